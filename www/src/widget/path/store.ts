// A student's way along a path: where they are, what they have won, and the help that they ask for.
import { computed } from "@preact/signals-core";
import type { Session } from "#engine";
import { download } from "../../download";
import type { Player } from "../../player";
import { Shelf } from "../../programs/shelf";
import { intent, tracked, watch } from "../../signals";
import { remember } from "../loading/last-visit";
import type { Queries } from "../queries";
import type { Scorecard } from "../report/scorecard";
import type { Work } from "../work";
import { type Goal, type Level, readLevels } from "./levels";
import { Outlook } from "./outlook";
import { MOST_FILE_BYTES, Progress, type Refusal } from "./progress";

/** What came of the last thing that was done to the progress as a whole. */
export type Notice = { loaded: number } | { refused: Refusal } | { undo(): void };

interface Surroundings {
  /** As much of the widget's store as a path needs. */
  store: {
    work: Work;
    queries: Queries;
    load(source: string): void;
    comeBack(link: string): void;
    openTab(tab: "code" | undefined): void;
  };
  player: Player;
  host: HTMLElement;
  /** Where a score is reported, it alone says what is won. A file or a shared browser must not seem to earn marks. */
  card: Scorecard | undefined;
  signal: AbortSignal;
}

export class PathStore {
  readonly progress: Progress;
  readonly outlook: Outlook;
  @tracked accessor dialog: "map" | "program" | undefined;
  @tracked accessor notice: Notice | undefined;
  /** This counts the wins of this visit, for the views to answer each. */
  @tracked accessor wins = 0;

  readonly #around: Surroundings;
  readonly #levels;
  /** The run that shows a solution, and a link to the student's own. */
  @tracked accessor #watching: { run: number; ownRun: string } | undefined;

  constructor(sources: string[], around: Surroundings) {
    const { store, player, host, signal } = around;
    const shelf = new Shelf(store.work);
    this.#around = around;
    this.#levels = computed(() => readLevels(sources, player.language));
    this.progress = new Progress(shelf);
    this.outlook = new Outlook(player, signal);

    const on = (goal: Goal, isWon: (detail: CustomEvent["detail"]) => boolean) =>
      host.addEventListener(goal, (event) => isWon((event as CustomEvent).detail) && this.#win(goal), { signal });
    on("challenge", ({ solved }) => solved);
    on("assignment", ({ passed }) => passed);
    on("quiz", ({ correct, total }) => correct === total);
    watch(
      () => player.frame.finished && player.move.by !== "load",
      (hasEnded) => hasEnded && this.#win("ending"),
      signal,
    );
    for (const change of ["storage", "pageshow"]) addEventListener(change, () => shelf.refresh(), { signal });
  }

  get levels(): Level[] {
    return this.#levels.value;
  }

  /** There is none while the student has turned to some other lesson. */
  get current(): Level | undefined {
    const { source } = this.#around.player.origin;
    return this.levels.find((it) => it.source === source);
  }

  get isScored(): boolean {
    return this.#around.card !== undefined;
  }

  isWon(level: Level): boolean {
    const { card } = this.#around;
    return card && level.task ? card.scoreOf(level.task) === 1 : this.progress.best(level) !== undefined;
  }

  isAtPar(level: Level): boolean {
    const best = this.progress.best(level);
    return this.isWon(level) && level.par !== null && best !== undefined && best <= level.par;
  }

  get isFinished(): boolean {
    return this.levels.every((it) => this.isWon(it));
  }

  /** The first level after this one that is not won, going round to the start. */
  get next(): Level | undefined {
    const { levels, current } = this;
    const later = levels.slice(current ? levels.indexOf(current) + 1 : 0);
    return [...later, ...levels].find((it) => !this.isWon(it));
  }

  get isWatching(): boolean {
    return this.#watching?.run === this.#around.player.runs;
  }

  @intent open(level: Level): void {
    this.dialog = undefined;
    this.#show(level);
    remember(this.#around.host, { level: level.key });
  }

  /** Opens the level that the student was last on, or else the first that they have yet to win. */
  resume(key: string | undefined): void {
    const { levels } = this;
    const level = levels.find((it) => it.key === key) ?? levels.find((it) => !this.isWon(it)) ?? levels[0];
    if (level) this.#show(level);
  }

  /** The level whose program `level` goes on with. */
  stageBefore(level: Level): Level | undefined {
    return level.continues ? this.levels[this.levels.indexOf(level) - 1] : undefined;
  }

  /** Leaves the path for a lesson that goes on with the program of its last level. */
  @intent openSequel(source: string): void {
    const [sequel] = readLevels([source], this.#around.player.language);
    this.dialog = undefined;
    if (sequel) this.#show(sequel, this.levels.at(-1));
  }

  /** A program is carried on arrival and not on winning, so that it has whatever was mended in between. */
  #show(level: Level, before = this.stageBefore(level)): void {
    if (before && this.isWon(before)) this.progress.carry(before, level);
    this.#around.store.load(level.source);
    this.#around.store.openTab(level.draft ? "code" : undefined);
  }

  showSolution(): void {
    if (this.current?.hasActions) this.#watch(this.#around.player.asSet((lesson) => lesson.solution()));
    else this.dialog = "program";
  }

  showWayOn(): void {
    const way = this.outlook.way();
    if (way) this.#watch(way);
  }

  stopWatching(): void {
    if (this.#watching) this.#around.store.comeBack(this.#watching.ownRun);
  }

  saveFile(): void {
    download("ringleader-progress.json", this.progress.toFile(this.levels), "application/json");
  }

  async loadFile(file: Blob): Promise<void> {
    const text = file.size > MOST_FILE_BYTES ? undefined : await file.text().catch(() => "");
    const outcome = text === undefined ? "too-large" : this.progress.merge(text, this.levels);
    this.notice = typeof outcome === "number" ? { loaded: outcome } : { refused: outcome };
    // The editor must show the program that came in the file.
    if (typeof outcome === "number" && this.current?.draft) this.#around.store.load(this.current.source);
  }

  forget(): void {
    const restore = this.progress.forget(this.levels);
    const undo = () => {
      restore();
      this.notice = undefined;
    };
    this.notice = { undo };
  }

  @intent #watch(run: Session): void {
    const { store, player } = this.#around;
    const ownRun = this.isWatching && this.#watching ? this.#watching.ownRun : store.queries.link();
    player.load(run, { isSameLesson: true });
    this.#watching = { run: player.runs, ownRun };
    player.play();
  }

  @intent #win(goal: Goal): void {
    const { current } = this;
    if (current?.goal !== goal || this.isWatching) return;
    const { store, host } = this.#around;
    this.progress.record(current, goal === "challenge" ? store.queries.actions().taken : 0);
    remember(host, { level: current.key });
    this.wins += 1;
  }
}
