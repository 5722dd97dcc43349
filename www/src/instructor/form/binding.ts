import type { AuthorStore } from "../author/store";

/** A field's label, what it shows, and the function that takes what is put in it. */
export function bind<T = string>(store: AuthorStore, path: string): [label: string, value: T, set: (value: T) => void] {
  return [store.fields.get(path)?.label ?? "", store.shown(path) as T, (value) => store.fill(path, value)];
}
