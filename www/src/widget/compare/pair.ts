import { type Comparison, type Frame, type Position, Session, type Timeline } from "#engine";

export type PairFrame = Frame & { sides: Frame[] };

/**
 * A copy of a run that takes a rival along, from one of the engine's stops to the next.
 * Being a session, it can be given to a player, and so to the usual controls.
 */
export class Pair extends Session {
  readonly comparison: Comparison;
  readonly #rival: Session;
  #stopsPassed = 0;
  #time = 0;

  /** Takes ownership of `rival`. The two go on at least until `time`. */
  constructor(own: Session, rival: Session, time: number, language: string) {
    super(own.toml(), language);
    this.#rival = rival;
    this.comparison = this.compare(rival, time, language);
  }

  get stopsPassed(): number {
    return this.#stopsPassed;
  }

  /** Goes to where the first run is at `position`. The rival may have several stops there, and `stops` says which. */
  align({ time, step }: Position, stops?: number): void {
    const all = this.comparison.stops;
    const firstAhead = all.findIndex((stop) => stop.time > time || (stop.steps[0] ?? 0) > step);
    const passed = step === 0 && time === 0 ? 0 : firstAhead < 0 ? all.length : firstAhead;
    this.#goToStop(Math.min(stops ?? passed, all.length));
    if (time > this.#time) this.#goTo(Math.min(time, this.comparison.end), [step, null]);
  }

  /** Both runs as one, which is what sets the pace of Play. */
  override frame(language: string): PairFrame {
    const own = super.frame(language);
    const other = this.#rival.frame(language);
    const { stops, end } = this.comparison;
    const { moment } = stops[this.#stopsPassed - 1]?.steps[0] === null ? other : own;
    return {
      ...own,
      sides: [own, other],
      moment: moment && { ...moment, say: null, stop: false },
      messages: [...own.messages, ...other.messages],
      finished: this.#stopsPassed === stops.length && this.#time === end,
      endless: false,
    };
  }

  override timeline(language: string): Timeline {
    const { end } = this.comparison;
    const theirs = this.#rival
      .timeline(language)
      .marks.filter(({ kind }) => kind === "elected" || kind === "violation");
    return {
      end,
      marks: [...super.timeline(language).marks, ...theirs].filter(({ position }) => position.time <= end),
    };
  }

  override upcoming(): number {
    return this.comparison.stops[this.#stopsPassed]?.time ?? this.comparison.end;
  }

  override play(time: number): boolean {
    const next = this.comparison.stops[this.#stopsPassed];
    const halts = next !== undefined && next.time <= time;
    if (halts) this.#goToStop(this.#stopsPassed + 1);
    else this.#goTo(Math.min(time, this.comparison.end));
    return halts;
  }

  override step(): void {
    this.play(this.upcoming());
  }

  override back(): void {
    const last = this.comparison.stops[this.#stopsPassed - 1];
    this.#goToStop(last?.time === this.#time ? this.#stopsPassed - 1 : this.#stopsPassed);
  }

  override reset(): void {
    this.#goToStop(0);
  }

  /** Steps count differently in the two runs, so only step 0, the start, means anything here. */
  override seek(time: number, step?: number | null): void {
    this.#goToStop(step === 0 ? 0 : this.comparison.stops.findLastIndex((stop) => stop.time <= time) + 1);
    if (step !== 0) this.#goTo(Math.min(time, this.comparison.end));
  }

  override free(): void {
    this.#rival.free();
    super.free();
  }

  #goToStop(count: number): void {
    this.#stopsPassed = count;
    const { time, steps } = this.comparison.stops[count - 1] ?? { time: 0, steps: [0, 0] };
    this.#goTo(time, steps);
  }

  #goTo(time: number, [own, other]: (number | null)[] = []): void {
    this.#time = time;
    super.seek(time, own);
    this.#rival.seek(time, other);
  }
}
