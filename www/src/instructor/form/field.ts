/** One field of a lesson's form. */
export interface Field<T = unknown> {
  label: string;
  /** The label, with whatever else tells it from the other fields. */
  name: string;
  /** Its value in the lesson. */
  saved: T;
  /** The text with another value in it. It throws if the value cannot be read. */
  write(text: string, value: T): string;
}
