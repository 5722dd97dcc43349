// The browser's storage, as programs use it. What the browser will not take lasts as long as the widget does.
import type { Signal } from "@preact/signals-core";
import type { Work, WorkKind } from "../widget/work";

type Texts = ReadonlyMap<string, string>;

const UNSTORED: WorkKind<Texts> = { name: "programs", blank: new Map() };

/** A sandboxed page has no storage, and a full one takes no more. Both throw. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** Every change sets this, so whoever has read the shelf reads it again. */
  readonly #unstored: Signal<Texts>;

  constructor(work: Work) {
    this.#unstored = work.on(UNSTORED);
  }

  get keys(): string[] {
    return [...new Set([...(attempt(Object.keys) ?? []), ...this.unstoredKeys])].sort();
  }

  /** The keys of what will go with the page. */
  get unstoredKeys(): string[] {
    return [...this.#unstored.value.keys()];
  }

  get(key: string): string | undefined {
    return this.#unstored.value.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** With no text, it removes the key. */
  set(key: string, text: string | undefined): void {
    const unstored = new Map(this.#unstored.value);
    const isStored = attempt((storage) => {
      if (text === undefined) storage.removeItem(key);
      else storage.setItem(key, text);
      return true;
    });
    if (isStored || text === undefined) unstored.delete(key);
    else unstored.set(key, text);
    this.#unstored.value = unstored;
  }

  /** Another tab has changed the storage. */
  refresh(): void {
    this.#unstored.value = new Map(this.#unstored.value);
  }
}
