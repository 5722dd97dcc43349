// Whether a response to a question is complete, and whether it is right.
import type { Question } from "#engine";

/** The choices made, counting from 0, or the text typed for a number. */
export type Response = number[] | string;

/** Takes a point or a comma for the decimal mark, but "1,000" for a thousand. NaN if it is no number. */
export function numberIn(typed: string): number {
  const text = typed.normalize("NFKC").replace(/\s/g, "").replace("−", "-");
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(",", "") : text.replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

export const isAnswered = (response: Response = []): boolean =>
  typeof response === "string" ? !Number.isNaN(numberIn(response)) : response.length > 0;

export const rightChoices = ({ key }: Question): number[] =>
  key.kind === "one" ? [key.choice] : key.kind === "all" ? key.choices : [];

/** There is no part mark: all that apply must be chosen, and no other. */
export function isRight(question: Question, response: Response = []): boolean {
  const { key } = question;
  if (typeof response === "string") {
    const number = numberIn(response);
    return key.kind === "number" && key.lowest <= number && number <= key.highest;
  }
  const right = rightChoices(question);
  return response.length > 0 && response.length === right.length && right.every((it) => response.includes(it));
}

export interface QuizResult {
  correct: number;
  total: number;
  /** For each question: the choice made, counting from 0; a list of them, if all that apply; or the number typed. */
  answers: (number | number[])[];
}

export function resultOf(questions: Question[], responses: (Response | undefined)[]): QuizResult {
  const answers = questions.map(({ key }, index) => {
    const response = responses[index] ?? [];
    if (typeof response === "string") return numberIn(response);
    return key.kind === "all" ? response.toSorted((a, b) => a - b) : (response[0] ?? -1);
  });
  const correct = questions.filter((question, index) => isRight(question, responses[index])).length;
  return { correct, total: questions.length, answers };
}
