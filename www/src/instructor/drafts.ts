// The instructor's lessons. Every tab shares one stored list, and changes it a lesson at a time.
import { tracked } from "../signals";
import { withDistinctTitles } from "../titles";
import type { Unsaved } from "./form/unsaved";
import type { Stored } from "./storage";

export interface Draft {
  readonly id: string;
  /** As of the last time that the text could be read. */
  readonly title: string;
  /** Exactly as typed, errors and all. */
  readonly text: string;
  readonly unsaved?: Unsaved;
}

export type DraftChanges = Partial<Omit<Draft, "id">>;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Drafts {
  @tracked accessor #all: Draft[] = [];
  @tracked accessor #isKept = true;
  readonly #storage: Stored;

  constructor(storage: Stored) {
    this.#storage = storage;
    this.refresh();
  }

  get all(): readonly Draft[] {
    return this.#all;
  }

  /** For menus: no two have one title. */
  get listed(): Draft[] {
    return withDistinctTitles(this.#all);
  }

  /** Whether the drafts will outlast this page. */
  get isKept(): boolean {
    return this.#isKept;
  }

  find(id: string | undefined): Draft | undefined {
    return this.#all.find((draft) => draft.id === id);
  }

  /** Takes in what other tabs have stored, unless that would lose what could not be stored here. */
  refresh(): void {
    const found = this.#storage.read();
    if (!this.#isKept || !Array.isArray(found)) return;
    const drafts = found.filter((it) => typeof it?.title === "string" && typeof it.text === "string");
    this.#all = drafts;
    // Version 1 gave its drafts no ID.
    if (drafts.some(({ id }) => !id)) this.#store(drafts.map((draft) => ({ id: newId(), ...draft })));
  }

  add({ id = newId(), ...content }: Omit<Draft, "id"> & { id?: string }): Draft {
    this.refresh();
    const draft = { id: this.find(id) ? newId() : id, ...content };
    this.#store([...this.#all, draft]);
    return draft;
  }

  /** If another tab has changed `draft` meanwhile, both versions are kept, and the result is a new draft. */
  revise(draft: Draft, changes: DraftChanges): Draft {
    this.refresh();
    const revised = { ...draft, ...changes };
    if (this.find(draft.id)?.text !== draft.text) return this.add(revised);
    this.#store(this.#all.map((other) => (other.id === draft.id ? revised : other)));
    return revised;
  }

  remove(draft: Draft): void {
    this.refresh();
    this.#store(this.#all.filter(({ id }) => id !== draft.id));
  }

  #store(drafts: Draft[]): void {
    this.#all = drafts;
    this.#isKept = this.#storage.write(drafts) || drafts.length === 0;
  }
}
