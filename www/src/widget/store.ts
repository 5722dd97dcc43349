// Everything that one widget shows. Views read it and call its intents, and nothing else changes it.
import type { MessageName, MessageView } from "#engine";
import type { Change, Player, Source } from "../player";
import { Comparison, type ComparisonRequest, defaultRival } from "./compare/comparison";
import { keyOf } from "./frames";
import { type OwnLesson, ownLesson } from "./loading/own-lessons";
import { Phrases } from "./phrases";

/** "view" is a change to what is open or typed, which leaves the run as it is. */
export type StoreChange = Change | "view";

export type Tab = "code" | "diagram" | "nodes" | "network" | "what-if" | "compare" | "quiz" | "practice";

/** A piece of state that only one component cares about. Setting it renders the widget. */
export interface Cell<T> {
  readonly value: T;
  set(value: T): void;
}

/** Why a challenge lets the student do nothing just now. */
export type Obstacle = "needs-name" | "no-actions-left";

export class Store {
  readonly language: string;
  readonly phrases: Phrases;
  readonly #listeners = new Set<(change: StoreChange) => void>();
  readonly #lasting: Map<string, unknown>;

  #ownLessons: OwnLesson[] = [];
  #assignment: OwnLesson | undefined;
  #tab: Tab | undefined;
  #inspected: MessageName | undefined;
  #sharing = false;
  #wantedRival: string | undefined;
  #comparison: Comparison | Error | undefined;
  #turnedAway = false;
  #futureVeiled = false;
  #announcement = "";

  /** `before` is the store that this one replaces, in another language. */
  constructor(
    readonly player: Player,
    signal: AbortSignal,
    before?: Store,
  ) {
    this.#lasting = before ? before.#lasting : new Map();
    this.#tab = before?.tab;
    this.#assignment = before?.assignment;
    this.language = player.language;
    this.phrases = new Phrases(this.language);
    player.subscribe((change) => this.#follow(change), signal);
    signal.addEventListener("abort", () => {
      this.#listeners.clear();
      this.comparison?.free();
    });
  }

  /** Listeners are called in the order in which they came. */
  subscribe(listener: (change: StoreChange) => void): void {
    this.#listeners.add(listener);
  }

  cell<T>(initial: T): Cell<T> {
    return this.#cell(initial, () => undefined);
  }

  /** A cell that goes back to `initial` when another run is loaded. */
  runCell<T>(initial: T): Cell<T> {
    return this.#cell(initial, () => this.player.session);
  }

  /** What must outlive a change of language, such as a student's answers. It is made once for each name. */
  lasting<T>(name: string, make: () => T): T {
    if (!this.#lasting.has(name)) this.#lasting.set(name, make());
    return this.#lasting.get(name) as T;
  }

  // What there is to show.

  /** What the transport moves: the comparison while there is one, and otherwise the run. */
  get shown(): Player {
    return this.comparison?.player ?? this.player;
  }

  get ownLessons(): OwnLesson[] {
    return this.#ownLessons;
  }

  /** The assignment that the element sets, whichever lesson the student has since turned to. */
  get assignment(): OwnLesson | undefined {
    return this.#ownLessons.find(({ isAssignment }) => isAssignment) ?? this.#assignment;
  }

  get tab(): Tab | undefined {
    return this.#tab;
  }

  get sharing(): boolean {
    return this.#sharing;
  }

  /** The message whose details are open. */
  get inspected(): MessageView | undefined {
    const key = this.#inspected && keyOf(this.#inspected);
    return key ? this.player.frame.messages.find(({ name }) => keyOf(name) === key) : undefined;
  }

  get rival(): string {
    return defaultRival(this.player, this.#wantedRival);
  }

  get comparison(): Comparison | undefined {
    return this.#comparison instanceof Comparison ? this.#comparison : undefined;
  }

  /** Why the rival cannot run this scenario, if it cannot. */
  get comparisonProblem(): Error | undefined {
    return this.#comparison instanceof Error ? this.#comparison : undefined;
  }

  get announcement(): string {
    return this.#announcement;
  }

  /** Whether the lesson gives its students this action or part, by its name in `controls`. */
  offers(control: string): boolean {
    return !this.player.lesson.withheld.includes(control);
  }

  /** Nothing may show what lies ahead of the present, because the class is to predict it. */
  get hidesFuture(): boolean {
    return this.#futureVeiled || this.player.lesson.hideFuture;
  }

  get actionsLeft(): number {
    const { lesson, session } = this.player;
    return lesson.challenge ? Math.max(0, lesson.challenge.budget - session.spent()) : Number.POSITIVE_INFINITY;
  }

  get obstacle(): Obstacle | undefined {
    const { challenge } = this.player.lesson;
    if (challenge?.personal && !challenge.student) return "needs-name";
    return this.actionsLeft === 0 ? "no-actions-left" : undefined;
  }

  /** The student has just tried to act, and met the obstacle. */
  get turnedAway(): boolean {
    return this.#turnedAway;
  }

  // Intents. Those that only move through time are the player's own.

  /** Shows what the element's attributes or a link ask for, which no earlier comparison may cover. */
  open(source: Source | undefined, { ownLessons = this.#ownLessons, compare }: OpenOptions = {}): void {
    this.#ownLessons = ownLessons;
    if (source !== undefined) this.player.load(source);
    if (compare && this.offers("compare")) this.compareWith(compare);
    else this.openTab(this.#tab === "compare" ? undefined : this.#tab);
  }

  /** `source` is what the element has just opened. */
  noteAssignment(source: string): void {
    const lesson = ownLesson(source, this.player.session);
    this.#assignment = lesson.isAssignment ? lesson : undefined;
    this.#publish("view");
  }

  /** `action` is a scenario event without its time, such as `{ crash: 5 }`. It throws if that is refused. */
  act(action: object): void {
    if (this.obstacle) {
      this.#turnedAway = true;
      this.#publish("view");
    }
    // A student who does just what the lesson was about to do is following it, not changing it.
    else if (this.player.session.isNextInScript(action)) this.player.step();
    else this.player.act(action);
  }

  /** For a lecturer, in a lesson that does not ask for it. */
  hideFuture(hide: boolean): void {
    this.#futureVeiled = hide;
    this.#publish("view");
  }

  openTab(tab: Tab | undefined): void {
    this.#tab = tab;
    this.#compare();
    this.#publish("view");
  }

  compareWith({ rival, stops }: ComparisonRequest): void {
    this.#wantedRival = rival;
    this.#tab = "compare";
    this.#compare(stops);
    this.#publish("view");
  }

  inspect(message: MessageName | undefined): void {
    if (message) this.player.pause();
    this.#inspected = message;
    this.#publish("view");
  }

  showShare(open: boolean): void {
    if (open) this.shown.pause();
    this.#sharing = open;
    this.#publish("view");
  }

  /** Says something to screen readers, politely. */
  announce(text: string): void {
    this.#announcement = text;
    this.#publish("view");
  }

  #follow(change: Change): void {
    if (change !== "tick" && change !== "mode") this.#turnedAway = false;
    if (change === "load" || !this.inspected) this.#inspected = undefined;
    if (change === "load" && this.#tab === "compare" && !this.offers("compare")) this.#tab = undefined;
    if (change !== "tick" && change !== "mode") this.#compare();
    this.#publish(change);
  }

  /** A comparison is of the run as it stands, so it is made afresh whenever that moves. */
  #compare(stops?: number): void {
    if (this.#tab === "compare") this.player.pause();
    this.comparison?.free();
    this.#comparison = undefined;
    if (this.#tab !== "compare") return;
    try {
      this.#comparison = new Comparison(this.player, { rival: this.rival, stops });
      this.#comparison.player.subscribe((change) => this.#publish(change));
    } catch (problem) {
      this.#comparison = problem as Error;
    }
  }

  #cell<T>(initial: T, scope: () => unknown): Cell<T> {
    let kept = { value: initial, scope: scope() };
    return {
      get value() {
        return kept.scope === scope() ? kept.value : initial;
      },
      set: (value) => {
        kept = { value, scope: scope() };
        this.#publish("view");
      },
    };
  }

  #publish(change: StoreChange): void {
    for (const listener of this.#listeners) listener(change);
  }
}

interface OpenOptions {
  ownLessons?: OwnLesson[];
  compare?: ComparisonRequest;
}
