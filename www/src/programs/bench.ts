// The state of the Code tab for a program, and its intents. It feeds the player the steps that it lacks.
import type { CheckReport, Session } from "#engine";
import { messageOf } from "../errors";
import type { Change, Player } from "../player";
import { packFor } from "../words";
import { Draft } from "./drafts";
import type { Editor, Mistake } from "./editor";
import type { Results } from "./errands";
import { Sandbox, Stopped } from "./sandbox";

type Task = keyof Results;

/** What Check or Find a bug said of one text. */
export type Verdict = { source: string } & ({ marks: Results["check"] } | { finding: Results["search"] });

interface Listener {
  changed(): void;
  /** A run that the student asked for has begun to play. */
  playing(): void;
  /** There is a new verdict. `marks` are those of Check. */
  judged(marks?: CheckReport): void;
}

/** The first failure among saved steps, or in a scenario that holds some. */
function mistakeIn(steps: string): Mistake | undefined {
  const [, reply] = /^[\da-f]{16} (\{"error":".*\})$/m.exec(steps) ?? [];
  try {
    const { error, line } = JSON.parse(reply ?? "");
    return { line, text: error };
  } catch {
    return undefined;
  }
}

export class Bench {
  /** `done` is undefined while Python starts. */
  activity: { task: Task; done?: number; errand: AbortController } | undefined;
  problem: Stopped | undefined;
  mistake: Mistake | undefined;
  verdict: Verdict | undefined;
  isKept = true;
  /** What the lesson asks, which the caption shows only until the first step. */
  handout = "";
  draft: Draft | undefined;

  readonly #sandbox = new Sandbox();
  /** The link of the lesson that a replay has taken the place of. */
  #lesson: string | undefined;
  /** The source of the run on show. */
  #running: string | undefined;
  /** The step that was last asked for. If that did not bring it, asking again will not. */
  #lastErrand: number | undefined;
  /** An action has changed what lies ahead, so it is worked out before the run gets there. */
  #looksAhead = false;
  #isLoading = false;
  #whenKnown: "wait" | "resume" | "begin" = "wait";

  constructor(
    private readonly player: Player,
    private readonly editor: Editor,
    private readonly listener: Listener,
  ) {}

  get showsReplay(): boolean {
    return this.#lesson !== undefined;
  }

  get isEdited(): boolean {
    return this.#running !== undefined && this.editor.text !== this.#running;
  }

  /** Told of everything that happens to the player. */
  follow(change: Change): void {
    const { player } = this;
    const source = player.program?.source ?? undefined;
    if (change === "load" || change === "act") [this.#lastErrand, this.#looksAhead] = [undefined, change === "act"];
    if (change === "load" && !this.#isLoading && (source !== this.#running || player.source)) this.#open(source);
    if (source === undefined) return;
    if (change !== "tick" && change !== "mode" && !this.isEdited) this.editor.light(player.frame.moment?.rules[0]);
    if (player.playing && this.#whenKnown === "wait" && player.session.lacksStep()) this.#whenKnown = "resume";
    void this.#supply();
  }

  edited(isOwn: boolean): void {
    if (isOwn && this.draft) this.isKept = this.draft.save(this.editor.text);
    this.problem = this.mistake = undefined;
    this.listener.changed();
  }

  /** Takes in what another tab has saved, so that the next key pressed here does not overwrite it. */
  catchUp(): void {
    if (this.draft) this.editor.replace(this.draft.load(), { isOwn: false });
  }

  /** Makes the run on show that of the text in the editor. */
  useText(): void {
    if (this.isEdited) this.#loadText();
  }

  run(): void {
    this.stop();
    this.#whenKnown = "begin";
    this.#loadText();
  }

  async check(): Promise<void> {
    const source = this.#backToLesson();
    const marks = await this.#attempt("check");
    if (!marks) return;
    this.verdict = { source, marks };
    this.#blame(source, marks.checks.map(({ replay }) => replay).join("\n"));
    this.listener.judged(marks);
  }

  async search(): Promise<void> {
    const source = this.#backToLesson();
    const finding = await this.#attempt("search");
    if (!finding) return;
    this.verdict = { source, finding };
    this.#blame(source, finding.counterexample?.scenario ?? "");
    this.listener.judged();
  }

  stop(): void {
    this.activity?.errand.abort();
    this.activity = this.#lastErrand = undefined;
    this.#whenKnown = "wait";
    this.listener.changed();
  }

  showReplay(scenario: string): void {
    this.#guarded(() => {
      const lesson = this.#lesson ?? this.player.session.link();
      this.#load(this.player.session.aside(scenario));
      this.#lesson = lesson;
      this.player.play();
      this.listener.playing();
    });
  }

  leaveReplay(): void {
    this.#backToLesson();
  }

  refuse(sentence: string): void {
    this.problem = new Stopped("refused", sentence);
    this.listener.changed();
  }

  close(): void {
    this.#running = undefined;
    this.stop();
    this.#sandbox.close();
  }

  /** A lesson has come from elsewhere. */
  #open(source: string | undefined): void {
    const { player, editor } = this;
    this.problem = this.mistake = this.verdict = this.draft = this.#lesson = undefined;
    this.#running = source;
    this.stop();
    if (source === undefined) return;
    // A widget that changes its language comes back with the student's program already running.
    const asSet = player.session.aside(player.source ?? player.session.link());
    const lesson = asSet.lesson();
    this.draft = new Draft(lesson, player.starter ?? source);
    asSet.free();
    this.handout = lesson.description;
    editor.open(this.draft.load());
    const [, quoted] = lesson.description.split("`");
    if (quoted) editor.pointAt(quoted);
    // A link shows its own run. Any other waits until the player has told all its listeners of this one.
    if (!/(^|[#&])run=/.test(player.source ?? "")) queueMicrotask(() => this.useText());
  }

  /** Makes the run on show the lesson's, with the text in the editor, and returns that text. */
  #backToLesson(): string {
    const lesson = this.#lesson;
    this.#lesson = undefined;
    this.stop();
    if (lesson) this.#guarded(() => this.#load(lesson));
    this.useText();
    return this.editor.text;
  }

  #loadText(): void {
    this.#guarded(() => this.#load(this.player.session.withSource(this.editor.text)));
  }

  #load(run: Session | string): void {
    this.problem = undefined;
    this.#isLoading = true;
    try {
      this.player.load(run, { isSameLesson: true });
    } finally {
      this.#isLoading = false;
    }
    this.#running = this.player.program?.source ?? undefined;
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (problem) {
      this.refuse(messageOf(problem));
    }
    this.listener.changed();
  }

  #blame(source: string, steps: string): void {
    const mistake = source === this.editor.text && mistakeIn(steps);
    if (mistake) {
      this.mistake = mistake;
      this.editor.blame(mistake);
    }
    this.listener.changed();
  }

  async #supply(): Promise<void> {
    // Whatever else this change sets off comes first, and may ask for something else.
    await Promise.resolve();
    const { player } = this;
    const source = this.#running;
    if (source === undefined || this.activity) return;
    const { revision, frame } = player;
    const isStuck = player.session.lacksStep() && frame.position.step !== this.#lastErrand;
    if (!isStuck && !this.#looksAhead) return;
    [this.#lastErrand, this.#looksAhead] = [frame.position.step, false];
    const steps = await this.#attempt("steps");
    if (steps === undefined) return;
    if (player.revision !== revision) {
      // These steps are of a run that has since been reset or changed, so the new one must ask for its own.
      this.#lastErrand = undefined;
      return;
    }
    const then = this.#whenKnown;
    this.#whenKnown = "wait";
    this.#guarded(() => player.learn(steps));
    this.#blame(source, steps);
    // A student with a mistake to read stays at its line.
    if (then === "resume" || (then === "begin" && !this.mistake)) player.play();
    if (then === "begin" && !this.mistake) this.listener.playing();
  }

  /** Undefined if it came to nothing. */
  async #attempt<T extends Task>(task: T): Promise<Results[T] | undefined> {
    const { language, program, session } = this.player;
    const activity: Bench["activity"] = { task, errand: new AbortController() };
    const { signal } = activity.errand;
    const onProgress = (done: number) => {
      activity.done = done;
      this.listener.changed();
    };
    this.activity = activity;
    this.problem = undefined;
    this.listener.changed();
    try {
      const errand = { task, source: program?.source ?? "", link: session.errand(), language, pack: packFor(language) };
      const result = await this.#sandbox.run(errand, onProgress, signal);
      return signal.aborted ? undefined : result;
    } catch (problem) {
      if (signal.aborted) return undefined;
      this.problem = problem instanceof Stopped ? problem : new Stopped("refused", messageOf(problem));
      // Asking for the run's steps now would only meet the same end.
      this.#lastErrand = this.player.frame.position.step;
      return undefined;
    } finally {
      if (this.activity === activity) this.activity = undefined;
      this.listener.changed();
      setTimeout(() => this.#supply());
    }
  }
}
