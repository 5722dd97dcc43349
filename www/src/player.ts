import { type AlgorithmView, type Frame, type LessonView, type ProgramView, Session, type Timeline } from "#engine";
import { catalogue, speakIn } from "./engine";
import { ENGLISH } from "./words";

/** A built-in name, the text of a scenario file, a share link, or a scenario's keys as an object. */
export type Source = string | object;

export type Change =
  /** Another run took the place of the last. */
  | "load"
  | "act"
  /** The run reached its next caption, by Step or by Play. */
  | "step"
  /** The run jumped: Back, Reset or the scrubber. */
  | "seek"
  /** Play moved the clock, which it does up to once a frame. */
  | "tick"
  /** Play, Pause or the speed. */
  | "mode";

interface Options {
  language?: string;
  /** Throws to refuse a run, before it replaces the current one. */
  admit?(session: Session, language: string): void;
}

/** One run and a position in it, for any number of views to watch. It knows nothing of the DOM. */
export class Player {
  /** What the current lesson was loaded from, if that was a text. */
  source: string | undefined;
  /** The Python that the current lesson came with, whatever has been run in its place since. */
  starter: string | undefined;

  #language: string;
  readonly #admit: Options["admit"];
  #session: Session | undefined;
  /** What the current lesson was opened from, whatever has been made of its run since. */
  #origin: Source | undefined;
  #listeners = new Set<(change: Change) => void>();
  #revision = 0;
  #playing = false;
  #speed = 1;
  #clock: number | undefined;
  // Made on demand: a simulation that nobody draws may have thousands of nodes.
  #frame: Frame | undefined;
  #lesson: LessonView | undefined;
  #timeline: Timeline | undefined;
  #program: ProgramView | null | undefined;

  constructor(source: Source | Session, { language = ENGLISH, admit }: Options = {}) {
    this.#language = language;
    this.#admit = admit;
    this.load(source);
  }

  get language(): string {
    return this.#language;
  }

  set language(language: string) {
    this.#language = language;
    this.#frame = this.#lesson = this.#timeline = this.#program = undefined;
  }

  /** Whatever is asked of it straight away is answered in the player's language. */
  get session(): Session {
    if (!this.#session) throw new Error("This simulation ended when its element left the page.");
    speakIn(this.#language);
    return this.#session;
  }

  get frame(): Frame {
    this.#frame ??= this.session.frame();
    return this.#frame;
  }

  get lesson(): LessonView {
    this.#lesson ??= this.session.lesson();
    return this.#lesson;
  }

  /** How far the run is known to go, and its milestones. It grows when the run is played past its end. */
  get timeline(): Timeline {
    if (!this.#timeline || this.frame.position.time >= this.#timeline.end) this.#timeline = this.session.timeline();
    return this.#timeline;
  }

  /** Goes up whenever the run's actions change, so that what was worked out from them is out of date. */
  get revision(): number {
    return this.#revision;
  }

  /** Null unless the algorithm is a student's program. */
  get program(): ProgramView | null {
    if (this.#program === undefined) this.#program = this.session.program() ?? null;
    return this.#program;
  }

  get algorithm(): AlgorithmView {
    if (this.program) return this.program.algorithm;
    return catalogue(this.#language).find(({ name }) => name === this.lesson.algorithm) as AlgorithmView;
  }

  /** The frame's time, plus the fraction of a millisecond that Play has glided beyond it. */
  get clock(): number {
    return this.#clock ?? this.frame.position.time;
  }

  get playing(): boolean {
    return this.#playing;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    this.#notify("mode");
  }

  subscribe(listener: (change: Change) => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Takes ownership of a session. If the source is refused, the current run stays. */
  load(source: Source | Session, { isSameLesson = false } = {}): void {
    speakIn(this.#language);
    const session = source instanceof Session ? source : new Session(source);
    try {
      this.#admit?.(session, this.language);
    } catch (refusal) {
      session.free();
      throw refusal;
    }
    this.#session?.free();
    this.#session = session;
    if (!isSameLesson) this.source = typeof source === "string" ? source : undefined;
    // A session is always made from the run on show, and so may hold an edited program.
    if (!isSameLesson && session !== source) {
      this.#origin = source;
      this.starter = session.program()?.source ?? undefined;
    }
    this.#playing = false;
    this.#revised("load");
  }

  /** Reads the lesson as its author set it, though the run on show may have other nodes, or be a replay. */
  asSet<T>(read: (lesson: Session) => T): T {
    speakIn(this.#language);
    const lesson = new Session(this.#origin ?? this.session.link());
    try {
      return read(lesson);
    } finally {
      lesson.free();
    }
  }

  /** `action` is a scenario event without its time, such as `{ crash: 5 }`. */
  act(action: object): void {
    this.session.act(action);
    this.#revised("act");
  }

  /** Takes in steps that a program has worked out, and goes on to where the run had stopped for them. */
  learn(steps: string): void {
    this.session.learn(steps);
    this.#revised("seek");
  }

  step(): void {
    this.#jump("step", (session) => session.step());
  }

  /** Goes to the lesson's next event, election or violation, or else to its end. Back undoes it in one go. */
  nextStop(): void {
    this.#jump("seek", (session) => session.nextStop());
  }

  back(): void {
    this.#jump("seek", (session) => session.back());
  }

  run(): void {
    this.#jump("seek", (session) => session.run());
  }

  reset(): void {
    this.pause();
    this.session.reset();
    this.#revised("seek");
  }

  /** Goes to before the events at 0 ms. Unlike Reset, it keeps the student's actions. */
  rewind(): void {
    this.seek({ time: 0, step: 0 });
  }

  seek({ time, step }: { time: number; step?: number }): void {
    this.#jump("seek", (session) => session.seek(time, step));
  }

  /** Whether the run has events of its own, and so teaching points and an end. */
  get scripted(): boolean {
    return this.session.isScripted();
  }

  /** Whether a lesson has played out, or the run was cut short, so that another step would only add empty time. */
  get exhausted(): boolean {
    if (this.frame.stopped) return true;
    return this.scripted && this.frame.finished && this.session.upcoming() === undefined;
  }

  /** Whether Play has nothing left to show. */
  get ended(): boolean {
    return this.exhausted || (this.frame.finished && !this.frame.endless);
  }

  play(): void {
    if (this.ended) this.rewind();
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** Moves the picture to `clock`, and the engine with it. True if that reached a caption. */
  glide(clock: number, { arrive }: { arrive: boolean }): boolean {
    const time = Math.floor(clock);
    const moves = arrive || time > this.frame.position.time;
    const captioned = moves && this.session.play(time);
    if (moves) this.#frame = undefined;
    this.#clock = captioned ? undefined : clock;
    this.#notify(captioned ? "step" : "tick");
    return captioned;
  }

  /** Returns the run's memory to the engine. The player is of no use afterwards. */
  free(): void {
    this.#listeners.clear();
    this.#session?.free();
    this.#session = this.#frame = undefined;
  }

  #jump(change: Change, move: (session: Session) => void): void {
    this.pause();
    move(this.session);
    this.#moved(change);
  }

  #setPlaying(playing: boolean): void {
    if (playing === this.#playing) return;
    this.#playing = playing;
    this.#notify("mode");
  }

  #revised(change: Change): void {
    this.#revision += 1;
    this.#timeline = this.#program = undefined;
    this.#moved(change);
  }

  #moved(change: Change): void {
    this.#frame = this.#lesson = this.#clock = undefined;
    this.#notify(change);
  }

  #notify(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
