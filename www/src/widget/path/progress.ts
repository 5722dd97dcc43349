// Which levels a student has won, and the file that carries that to another browser. docs/privacy.md lists the keys.
import { Draft, SavedDraft } from "../../programs/drafts";
import type { Shelf } from "../../programs/shelf";
import type { Level } from "./levels";

/** Each level has a key of its own, so that two tabs cannot overwrite each other's wins. */
const WON = "ringleader-won-";
const FORMAT = "ringleader-progress";
const VERSION = 1;

export const MOST_FILE_BYTES = 5_000_000;

export type Refusal = "not-progress" | "too-new" | "other-path" | "too-large";

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text?.trim() ?? "");
  } catch {
    return undefined;
  }
}

export class Progress {
  constructor(private readonly shelf: Shelf) {}

  /** The fewest actions with which it has been won, which is 0 if it counts none. */
  best({ key }: Pick<Level, "key">): number | undefined {
    const actions = parsed(this.shelf.get(WON + key));
    return isCount(actions) ? actions : undefined;
  }

  record(level: Level, actions: number): void {
    if (actions < (this.best(level) ?? Number.POSITIVE_INFINITY)) this.shelf.set(WON + level.key, String(actions));
  }

  /** Programs stay. It returns the function that takes that back. */
  forget(levels: Level[]): () => void {
    const wins = levels.map((level) => ({ level, actions: this.best(level) }));
    for (const { key } of levels) this.shelf.set(WON + key, undefined);
    return () => {
      for (const { level, actions } of wins) if (actions !== undefined) this.record(level, actions);
    };
  }

  get isKept(): boolean {
    return !this.shelf.unstoredKeys.some((key) => key.startsWith(WON));
  }

  /** There is none until the student has changed the level's starter. */
  programOf({ draft }: Level): string | undefined {
    return draft && new SavedDraft(draft.id, this.shelf).text;
  }

  /** Gives `to` the student's program for `from`, unless they have already begun on it. */
  carry(from: Level, to: Level): void {
    const text = this.programOf(from);
    const draft = this.#draftOf(to);
    if (text !== undefined && draft?.isEmpty) draft.save(text);
  }

  toFile(levels: Level[]): string {
    const entries = levels
      .map((level) => [level.key, { actions: this.best(level), program: this.programOf(level) }] as const)
      .filter(([, { actions, program }]) => actions !== undefined || program !== undefined);
    return `${JSON.stringify({ format: FORMAT, version: VERSION, levels: Object.fromEntries(entries) }, null, 2)}\n`;
  }

  /** Adds what a file holds, and gives how many levels that was about. A program that it replaces is set aside. */
  merge(text: string, levels: Level[]): number | Refusal {
    const { format, version, levels: saved } = Object(parsed(text));
    if (format !== FORMAT || !isCount(version) || Object(saved) !== saved) return "not-progress";
    if (version > VERSION) return "too-new";
    const known = levels.filter(({ key }) => Object.hasOwn(saved, key));
    if (known.length === 0 && Object.keys(saved).length > 0) return "other-path";
    for (const level of known) {
      const { actions, program } = Object(saved[level.key]);
      if (isCount(actions)) this.record(level, actions);
      const draft = this.#draftOf(level);
      if (!draft || typeof program !== "string") continue;
      const replaced = draft.load();
      draft.save(program);
      draft.setAside(replaced);
    }
    return known.length;
  }

  #draftOf({ draft, title, source }: Level): Draft | undefined {
    return draft && new Draft(draft.id, this.shelf, { title, source }, draft.starter);
  }
}
