// What is typed in the two grids. It outlasts a change of rule or of nodes, and goes into share links.
import { isAlive } from "../frames";
import type { Store } from "../store";
import type { WorkKind } from "../work";
import { gridsIn, linkPart } from "./link";
import { linesOf, type Row, textsOf } from "./sheet";

interface Typed {
  /** They may be of nodes that the run on show lacks. */
  rows?: Row[];
  /** The run now holds them, so the grid follows it again. */
  areRunning?: boolean;
}

type Grid = "here" | "reach";

const TYPED: WorkKind<Typed | undefined> = { name: "typed states", blank: undefined };

export function rowsOnShow({ player, queries }: Store): Row[] {
  const lines = linesOf(player.algorithm.stateKeys);
  return queries.settableStates().flatMap((state) => {
    const shown = player.frame.nodes.find(({ id }) => id === state.node);
    if (!shown) return [];
    const { name, leads } = shown;
    return [{ node: Number(shown.id), name, leads, down: !isAlive(shown), texts: textsOf(state, lines), touched: [] }];
  });
}

export class TypedStates {
  constructor(
    private readonly store: Store,
    private readonly grid: Grid = "here",
  ) {}

  /** States to start from belong to a lesson. Those to look for belong to its algorithm, unless a link brought some. */
  get #work() {
    const { origin, lesson } = this.store.player;
    const isOfLesson = this.grid === "here" || this.#linked !== undefined;
    return this.store.work.on(TYPED, this.grid, isOfLesson ? origin.source : lesson.algorithm);
  }

  get #linked(): Row[] | undefined {
    return gridsIn(this.store.player.origin.source)?.[this.grid];
  }

  get #typed(): Typed {
    return this.#work.value ?? { rows: this.#linked };
  }

  /** A row for each node on show, unless nothing is typed. */
  get rows(): Row[] | undefined {
    const { rows, areRunning } = this.#typed;
    if (!rows || areRunning) return undefined;
    return this.store.player.frame.nodes.map(({ id, name }) => {
      const empty = { node: Number(id), leads: false, down: false, texts: {}, touched: [] };
      return { ...(rows.find(({ node }) => node === id) ?? empty), name };
    });
  }

  /** The rows of nodes that are not on show are kept, for when they come back. */
  set rows(rows: Row[] | undefined) {
    const absent = this.#typed.rows?.filter(({ node }) => !rows?.some((row) => row.node === node)) ?? [];
    this.#work.value = { rows: rows && [...rows, ...absent] };
  }

  handToRun(): void {
    this.#work.value = { ...this.#typed, areRunning: true };
  }

  /** The run that held them has given way to a blank one. */
  bringBack(): void {
    this.#work.value = { ...this.#typed, areRunning: false };
  }
}

/** What a share link holds before its run. */
export const typedInLink = (store: Store): string =>
  linkPart({ here: new TypedStates(store, "here").rows, reach: new TypedStates(store, "reach").rows });
