// Everything that one widget shows. Views read it and call its intents, and nothing else changes it.
import { computed } from "@preact/signals-core";
import type { Action, ActionDetails, ActionValues, Control, Id, MessageName, MessageView, OptionValue } from "#engine";
import type { Move, Origin, Player, Source } from "../player";
import { ProgramStore, type Surroundings } from "../programs/store";
import { intent, tracked, watch } from "../signals";
import { type Catalogue, type Messages, type Translator, translator } from "../words";
import { Comparison, type ComparisonRequest, defaultRival } from "./compare/comparison";
import { keyOf } from "./frames";
import { inspect, type OwnLesson, ownLesson } from "./loading/own-lessons";
import { prefersStillness } from "./motion";
import type { PathStore } from "./path/store";
import { Phrases } from "./phrases";
import { loadPrograms } from "./program/loader";
import { Queries } from "./queries";
import { RecordingStore } from "./recording/store";
import { hasGrids } from "./whatif/link";
import { Work } from "./work";

export type Tab = "recording" | "code" | "diagram" | "nodes" | "network" | "what-if" | "compare" | "quiz" | "practice";

/** A player as the views see it. They read it and move it through time, but cannot reach its session. */
export type Playhead = Omit<Player, "session" | "asSet" | "load" | "act" | "learn" | "free">;

/** Why a challenge lets the student do nothing just now. */
export type Obstacle = "needs-name" | "no-actions-left";

export class Store {
  readonly work: Work;
  readonly queries: Queries;
  readonly recordings: RecordingStore;
  /** There is none unless the element asks for a path. */
  @tracked accessor path: PathStore | undefined;

  readonly #player: Player;
  /** As text, so that the phrases outlast a move that leaves the names as they were. */
  readonly #names = computed(() => JSON.stringify(this.#player.lesson.names));
  readonly #phrases = computed(() => new Phrases(this.language, JSON.parse(this.#names.value)));
  @tracked accessor #ownLessons: OwnLesson[] = [];
  @tracked accessor #assignment: OwnLesson | undefined;
  @tracked accessor #tab: Tab | undefined;
  @tracked accessor #inspected: { name: MessageName; run: number } | undefined;
  @tracked accessor #sharing = false;
  @tracked accessor #wantedRival: string | undefined;
  @tracked accessor #comparison: Comparison | Error | undefined;
  @tracked accessor #turnedAwayAfter: Move | undefined;
  @tracked accessor #futureVeiled = false;
  @tracked accessor #announcement = "";
  @tracked accessor #program: ProgramStore | "loading" | "missing" | undefined;
  /** The move of the run from which the comparison was made. */
  #comparedAfter: Move | undefined;
  /** The lesson in which the student is going step by step, and so wants no click to set the run going. */
  #steppingIn: Origin | undefined;
  /** The run in which the student has chosen the options for themselves. */
  #optionsChosenDuring: number | undefined;

  constructor(player: Player, signal: AbortSignal, work = new Work()) {
    this.#player = player;
    this.work = work;
    this.queries = new Queries(player);
    this.recordings = new RecordingStore(player, work, signal);
    watch(
      () => player.move,
      (move) => move === this.#comparedAfter || this.#compare(),
      signal,
    );
    // A message's details close for good when it arrives, and do not open again on the way back.
    watch(
      () => this.inspected === undefined,
      (isGone) => isGone && this.inspect(undefined),
      signal,
    );
    watch(
      () => player.origin,
      ({ source }) => hasGrids(source) && this.#tab !== "compare" && this.openTab("what-if"),
      signal,
    );
    watch(
      () => player.lesson.opensOnQuiz && player.origin,
      (origin) => origin && !this.#tab && this.openTab("quiz"),
      signal,
    );
    signal.addEventListener("abort", () => this.comparison?.free());
  }

  // What there is to show.

  get player(): Playhead {
    return this.#player;
  }

  /** What the transport moves: the comparison while there is one, and otherwise the run. */
  get shown(): Playhead {
    return this.comparison?.player ?? this.#player;
  }

  get language(): string {
    return this.#player.language;
  }

  get phrases(): Phrases {
    return this.#phrases.value;
  }

  words<M extends Messages>(catalogue: Catalogue<M>): Translator<M> {
    return translator(catalogue, this.language);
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
    if (this.#inspected?.run !== this.#player.runs) return undefined;
    const key = keyOf(this.#inspected.name);
    return this.#player.frame.messages.find(({ name }) => keyOf(name) === key);
  }

  get rival(): string {
    return defaultRival(this.#player, this.#wantedRival);
  }

  get comparison(): Comparison | undefined {
    return this.#comparison instanceof Comparison ? this.#comparison : undefined;
  }

  /** Why the rival cannot run this scenario, if it cannot. */
  get comparisonProblem(): Error | undefined {
    return this.#comparison instanceof Error ? this.#comparison : undefined;
  }

  /** There is none until a lesson that holds Python has been opened, and the editor has come. */
  get program(): ProgramStore | undefined {
    return this.#program instanceof ProgramStore ? this.#program : undefined;
  }

  get isEditorMissing(): boolean {
    return this.#program === "missing";
  }

  get announcement(): string {
    return this.#announcement;
  }

  /** Whether the lesson gives its students this action or part, by its name in `controls`. */
  offers(control: Control): boolean {
    const { lesson, algorithm } = this.#player;
    return !lesson.withheld.includes(control) && !algorithm.unsuited.includes(control);
  }

  /** Each message waits until the student clicks it. */
  get deliversByHand(): boolean {
    return this.#player.frame.manual && this.offers("deliver");
  }

  /** Nothing may show what lies ahead of the present, because the class is to predict it. */
  get hidesFuture(): boolean {
    return this.#futureVeiled || this.#player.lesson.hideFuture;
  }

  get actionsLeft(): number {
    const { challenge } = this.#player.lesson;
    return challenge ? Math.max(0, challenge.budget - this.queries.actions().spent) : Number.POSITIVE_INFINITY;
  }

  get obstacle(): Obstacle | undefined {
    const { challenge } = this.#player.lesson;
    if (challenge?.personal && !challenge.student) return "needs-name";
    return this.actionsLeft === 0 ? "no-actions-left" : undefined;
  }

  /** The student has just tried to act, and met the obstacle. */
  get turnedAway(): boolean {
    return this.#turnedAwayAfter === this.#player.move;
  }

  // Intents on the run. Those that only move through time are the player's own. Each throws if it is refused.

  /** Shows what the element's attributes or a link ask for, which no earlier comparison may cover. */
  @intent open(source: Source | undefined, { ownLessons = this.#ownLessons, compare }: OpenOptions = {}): void {
    this.#ownLessons = ownLessons;
    if (source !== undefined) this.#player.load(source);
    if (compare && this.offers("compare")) this.compareWith(compare);
    else this.openTab(this.#tab === "compare" ? undefined : this.#tab);
  }

  /** Shows another lesson, and leaves every tab as it is. */
  load(source: Source): void {
    this.#player.load(source);
  }

  /** Adds an event to the run, as in `act("crash", 5)`. It throws if the engine refuses that. */
  act<A extends Action>(key: A, value: ActionValues[A], details?: ActionDetails[A]): void {
    const action = { [key]: value, ...details };
    const player = this.#player;
    if (key === "options") this.#optionsChosenDuring = player.runs;
    // The action belongs at the instant on show, which a comparison may have moved.
    if (this.comparison) player.seek(this.comparison.player.frame.position);
    if (this.obstacle) this.#turnedAwayAfter = player.move;
    // A student who does just what the lesson was about to do is following it, not changing it.
    else if (player.session.isNextInScript(action, this.language)) player.step();
    else player.act(action);
  }

  /** A click in the picture. On a run at rest it also plays what follows, so that it is seen to have an effect. */
  actAndPlay<A extends Action>(key: A, value: ActionValues[A], details?: ActionDetails[A]): void {
    const player = this.#player;
    const isAtRest = player.frame.finished || player.frame.position.step === 0;
    const isWatching = this.#steppingIn !== player.origin && !this.hidesFuture && !prefersStillness();
    const plays = player.playing || (isAtRest && isWatching);
    if (plays && key === "crash") this.#detectCrashOf(value as Id);
    this.act(key, value, details);
    // A challenge's actions may all belong at one instant.
    const hasActionsLeft = player.lesson.challenge && this.actionsLeft > 0;
    if (plays && !hasActionsLeft && !this.turnedAway && !player.ended) player.play();
  }

  /** A built-in lesson scripts who misses its leader. A crash that it did not foresee needs real heartbeats. */
  #detectCrashOf(node: Id): void {
    const player = this.#player;
    const { algorithm, frame, lesson, session } = player;
    const option = frame.options.find(({ name }) => name === algorithm.detection);
    const isOursToChange = lesson.name && !lesson.challenge && this.#optionsChosenDuring !== player.runs;
    if (!option || option.value || !isOursToChange || !frame.leaders.includes(node)) return;
    if (!session.isNextInScript({ crash: node }, this.language)) player.act({ options: { [option.name]: true } });
  }

  /** It holds until another lesson is opened. */
  setStepping(isStepping: boolean): void {
    this.#steppingIn = isStepping ? this.#player.origin : undefined;
  }

  /** Starts the student's own run: this one with some top-level keys replaced, and taken on to `time`. */
  rebuild(changes: object, time?: number): void {
    const rebuilt = this.#player.session.rebuild({ title: this.phrases.t("own-run"), ...changes }, this.language);
    if (time !== undefined) rebuilt.seek(time);
    this.#player.load(rebuilt);
  }

  /** The same story is told again under the new rule, up to the same instant. In a challenge it is an action. */
  changeRule(name: string, value: OptionValue): void {
    const { session, lesson, language } = this.#player;
    if (lesson.challenge) {
      this.act("options", { [name]: value });
      return;
    }
    this.#player.load(session.retell({ options: { [name]: value } }, { title: this.phrases.t("own-run") }, language));
  }

  /** The same story is told again with some top-level keys replaced, up to the same instant. */
  retell(changes: object): void {
    const { session, language } = this.#player;
    this.#player.load(session.retell({ options: {} }, { title: this.phrases.t("own-run"), ...changes }, language));
  }

  /** Plays a run that proves something, under this lesson's controls. */
  playAside(scenario: string): void {
    this.#player.load(this.#player.session.aside(scenario, this.language));
    this.#player.play();
  }

  /** Returns from such a run to a link made before it. It is the same lesson, so the work on it is still there. */
  comeBack(link: string): void {
    this.#player.load(link, { isSameLesson: true });
  }

  /** Draws a personal challenge's ring. Drawing the same one again must not wipe the work done on it. */
  drawFor(name: string): void {
    const { session, lesson, language } = this.#player;
    const drawn = session.drawnFor(name, language);
    if (drawn.lesson(language).challenge?.student === lesson.challenge?.student) drawn.free();
    else this.#player.load(drawn);
  }

  takeBackLaterActions(): void {
    this.#player.load(this.#player.session.withoutLaterActions());
  }

  // Intents on what is shown.

  /** The language's pack must have been loaded. */
  @intent setLanguage(language: string): void {
    if (language === this.language) return;
    const retitled = (lesson: OwnLesson) => ({
      ...lesson,
      title: inspect(lesson.source, (session) => session.lesson(language).title, language) || lesson.title,
    });
    this.#player.language = language;
    this.#ownLessons = this.#ownLessons.map(retitled);
    this.#compare(this.comparison?.request.stops);
  }

  async loadEditor(surroundings: Surroundings): Promise<void> {
    if (this.#program && !this.isEditorMissing) return;
    this.#program = "loading";
    const bundle = await loadPrograms().catch(() => undefined);
    if (surroundings.signal.aborted) return;
    this.#program = bundle ? new ProgramStore(this.#player, this.work, bundle(), surroundings) : "missing";
  }

  /** `source` is what the element has just opened. */
  noteAssignment(source: string): void {
    const lesson = ownLesson(source, this.#player.session, this.language);
    this.#assignment = lesson.isAssignment ? lesson : undefined;
  }

  /** A lecturer may hide it in a lesson that does not ask for that. */
  hideFuture(hide: boolean): void {
    this.#futureVeiled = hide;
  }

  @intent openTab(tab: Tab | undefined): void {
    this.#tab = tab;
    this.#compare();
  }

  @intent compareWith({ rival, stops }: ComparisonRequest): void {
    this.#wantedRival = rival;
    this.#tab = "compare";
    this.#compare(stops);
  }

  @intent inspect(name: MessageName | undefined): void {
    if (name) this.#player.pause();
    this.#inspected = name && { name, run: this.#player.runs };
  }

  deliverByHand(on: boolean): void {
    // A lesson that opens by hand has yet to say so, and would undo the student's choice when it did.
    if (!on && this.#player.session.isNextInScript({ manual: true }, this.language)) this.#player.step();
    this.act("manual", on);
  }

  /** A click on a message. */
  touch(name: MessageName): void {
    if (this.deliversByHand && !this.#player.frame.messages.some((it) => it.held && keyOf(it.name) === keyOf(name))) {
      this.act("deliver", name);
    } else this.inspect(name);
  }

  @intent showShare(open: boolean): void {
    this.#sharing = open;
    if (!open) return;
    this.shown.pause();
    // A link holds what the student sees in the editor.
    this.program?.useText();
  }

  /** Says something to screen readers, politely. */
  announce(text: string): void {
    this.#announcement = text;
  }

  /** A comparison is of the run as it stands, so it is made afresh whenever that moves. Otherwise it keeps its instant. */
  #compare(stops?: number): void {
    const last = this.#comparedAfter === this.#player.move ? this.comparison?.player : undefined;
    const position = last?.frame.position;
    this.#comparedAfter = this.#player.move;
    this.comparison?.free();
    this.#comparison = undefined;
    if (this.#tab === "compare" && !this.offers("compare")) this.#tab = undefined;
    if (this.#tab !== "compare") return;
    this.#player.pause();
    try {
      this.#comparison = new Comparison(
        this.#player,
        { rival: this.rival, stops },
        position ?? this.#player.frame.position,
      );
    } catch (problem) {
      this.#comparison = problem as Error;
    }
  }
}

interface OpenOptions {
  ownLessons?: OwnLesson[];
  compare?: ComparisonRequest;
}
