// A student's work on one lesson, kept in the browser.
import type { Signal } from "@preact/signals-core";
import type { Work, WorkKind } from "../widget/work";

/** Where the host allows no storage, a program still lasts as long as the widget does. */
const UNSTORED: WorkKind<string | undefined> = { name: "program", blank: undefined };

function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export class Draft {
  readonly key: string;
  readonly #unstored: Signal<string | undefined>;

  /** `original` is the program that the lesson came with. Several lessons may start from the same one. */
  constructor(
    { name, title }: { name?: string | null; title: string },
    readonly original: string,
    work: Work,
  ) {
    this.key = `ringleader-program-${name ?? digest(title + original)}`;
    this.#unstored = work.on(UNSTORED, this.key);
  }

  /** Whether the text will outlast the page. */
  get isKept(): boolean {
    return this.#unstored.value === undefined;
  }

  load(): string {
    try {
      return this.#unstored.value ?? localStorage.getItem(this.key) ?? this.original;
    } catch {
      return this.original;
    }
  }

  save(text: string): void {
    try {
      if (text === this.original) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.#unstored.value = undefined;
    } catch {
      this.#unstored.value = text;
    }
  }
}
