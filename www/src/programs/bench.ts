// The state of the Code tab for a program, and its intents. It feeds the player the steps that it lacks.
import type { CheckReport, CheckResult, Session } from "#engine";
import { messageOf } from "../errors";
import type { Change, Player } from "../player";
import { packFor } from "../words";
import { Draft } from "./drafts";
import type { Editor, Mistake } from "./editor";
import type { Results } from "./errands";
import { Sandbox, Stopped } from "./sandbox";

type Task = keyof Results;

/** The results that Check has given. It gives a score only once it has run to its end. */
export type Marks = CheckReport | { checks: CheckResult[] };

/** What Check or Find a bug said of one text. */
export type Verdict = { source: string } & ({ marks: Marks } | { finding: Results["search"] });

/** A run that went wrong. */
export interface Replay {
  /** The text of its scenario. */
  scenario: string;
  name: string;
  reason: string;
}

interface Listener {
  changed(): void;
  /** A run that the student asked for has begun to play. */
  playing(): void;
  /** There is a new verdict, or the first failure of one. */
  judged(): void;
  /** Check has run to its end. */
  marked(marks: CheckReport): void;
}

interface Work {
  source: string;
  /** It throws if the run is too large for a link. */
  link(): string;
  onCheck?(check: CheckResult): void;
}

function errandWith(lesson: Session, source: string): string {
  const edited = lesson.withSource(source);
  try {
    return edited.errand();
  } finally {
    edited.free();
  }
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
  hasChecks = false;
  draft: Draft | undefined;
  /** The failure in the picture, until another run or another text takes its place. */
  watched: Replay | undefined;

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
    if (change === "load" || change === "act") this.watched = undefined;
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

  /** Marks the text in the editor against the assignment as it was set, whatever the picture shows. */
  async check(): Promise<void> {
    this.stop();
    const source = this.#backToLesson();
    const checks: CheckResult[] = [];
    const hasFailed = () => checks.some(({ passed }) => !passed);
    this.verdict = { source, marks: { checks } };
    this.mistake = undefined;
    const onCheck = (check: CheckResult) => {
      const isFirstFailure = !check.passed && !hasFailed();
      checks.push(check);
      if (!this.mistake) this.#blame(source, check.replay ?? "");
      if (isFirstFailure) this.listener.judged();
    };
    const link = () => this.player.asSet((lesson) => errandWith(lesson, source));
    const marks = await this.#attempt("check", { source, link, onCheck });
    if (!marks) return;
    this.verdict = { source, marks };
    this.listener.changed();
    // A student who was shown a failure may be watching it by now.
    if (!hasFailed()) this.listener.judged();
    this.listener.marked(marks);
  }

  async search(): Promise<void> {
    this.stop();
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

  showReplay(replay: Replay): void {
    this.#guarded(() => {
      const lesson = this.#lesson ?? this.player.session.link();
      this.#load(this.player.session.aside(replay.scenario));
      this.watched = replay;
      this.#lesson = lesson;
      this.player.play();
      this.listener.changed();
      this.listener.playing();
    });
  }

  leaveReplay(): void {
    if (this.activity?.task !== "check") this.stop();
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
    const { lesson, program } = player.asSet((it) => ({ lesson: it.lesson(), program: it.program() }));
    this.draft = new Draft(lesson, player.starter ?? source);
    this.hasChecks = Boolean(program?.hasChecks);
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

  #runOnShow(): Work {
    return { source: this.player.program?.source ?? "", link: () => this.player.session.errand() };
  }

  /** Undefined if it came to nothing. */
  async #attempt<T extends Task>(task: T, work = this.#runOnShow()): Promise<Results[T] | undefined> {
    const { language } = this.player;
    const activity: Bench["activity"] = { task, errand: new AbortController() };
    const { signal } = activity.errand;
    const onProgress = (done: number, check?: CheckResult) => {
      if (signal.aborted) return;
      activity.done = done;
      if (check) work.onCheck?.(check);
      this.listener.changed();
    };
    this.activity = activity;
    this.problem = undefined;
    this.listener.changed();
    try {
      const errand = { task, source: work.source, link: work.link(), language, pack: packFor(language) };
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
