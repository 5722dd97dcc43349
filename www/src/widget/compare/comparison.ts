// A run beside the same run under another algorithm.
import { type AlgorithmView, type Election, type Frame, type OptionView, type Position, Session } from "#engine";
import { catalogue } from "../../engine";
import { Player, withSession } from "../../player";
import { optionText } from "../frames";
import { Pair, type PairFrame } from "./pair";

export const CLASSICS = [
  { name: "ring-and-bully", scenario: "chang-roberts/leader-dies", rival: "bully" },
  { name: "bully-and-raft", scenario: "bully/split-brain", rival: "raft" },
] as const;

export interface ComparisonRequest {
  rival: string;
  /** How many of the comparison's stops lie behind, as a link records. By default, it opens at the run's instant. */
  stops?: number;
}

export interface Side {
  algorithm: AlgorithmView;
  frame: Frame;
  /** Those of the whole run. */
  elections: Election[];
}

/** The rival that the reader last chose, unless that is the algorithm on show or none at all. */
export function defaultRival({ algorithm: { name: own }, language }: Player, wanted: string | undefined): string {
  const candidates = [wanted, ...CLASSICS.map(({ rival }) => rival)];
  return candidates.find((name) => name !== own && catalogue(language).some((it) => it.name === name)) ?? own;
}

/** Those of the options at the start of `session` that are not their algorithm's defaults. */
function changedOptions(session: Session, { name: algorithm }: AlgorithmView, language: string): OptionView[] {
  const plain = withSession(new Session({ algorithm }, language), (it) => it.frame(language));
  const defaults = new Map(plain.options.map((option) => [option.name, optionText(option)]));
  return session.frame(language).options.filter((option) => optionText(option) !== defaults.get(option.name));
}

export class Comparison {
  /** Moves both runs together. */
  readonly player: Player;
  readonly rival: AlgorithmView;
  /** The rival's options that differ from its defaults, to match the first run. */
  readonly rivalOptions: OptionView[];
  /** The first run's options that differ from its defaults, and that the rival does not share. */
  readonly unsharedOptions: OptionView[];
  readonly #own: AlgorithmView;
  readonly #pair: Pair;

  /** Opens where the first run is at `position`. Throws if the rival cannot run this scenario. */
  constructor(
    { session, algorithm, speed, language }: Player,
    { rival, stops }: ComparisonRequest,
    position: Position,
  ) {
    this.#own = algorithm;
    this.rival = catalogue(language).find(({ name }) => name === rival) as AlgorithmView;
    // Against an algorithm that always watches its leader, it is only fair that the rival watches too.
    const { detection } = this.rival;
    const watches = !algorithm.detection && detection && { options: { [detection]: true } };
    const other = session.rebuild({ algorithm: rival, ...watches }, language);
    this.rivalOptions = changedOptions(other, this.rival, language);

    this.#pair = new Pair(session, other, position.time, language);
    const isShared = (option: OptionView) => this.rivalOptions.some(({ name }) => name === option.name);
    this.unsharedOptions = changedOptions(this.#pair, algorithm, language).filter((option) => !isShared(option));
    this.#pair.align(position, stops);
    this.player = new Player(this.#pair, { language });
    this.player.speed = speed;
  }

  /** How many of the first run's actions the rival lacks. */
  get unsharedActions(): number {
    return this.#pair.comparison.unshared;
  }

  /** Whether the rival starts without the states, such as logs, that the first run's nodes are given. */
  get lacksStates(): boolean {
    return this.#pair.comparison.lacks_states;
  }

  /** What opens this comparison again, at the instant on show. */
  get request(): Required<ComparisonRequest> {
    return { rival: this.rival.name, stops: this.#pair.stopsPassed };
  }

  /** The fragment of a link that opens both runs. */
  link(): string {
    const { rival, stops } = this.request;
    return `compare=${rival}.${stops}&${this.#pair.link(this.player.language)}`;
  }

  get sides(): Side[] {
    const { elections } = this.#pair.comparison;
    return (this.player.frame as PairFrame).sides.map((frame, index) => ({
      algorithm: index === 0 ? this.#own : this.rival,
      frame,
      elections: elections[index] ?? [],
    }));
  }

  free(): void {
    this.player.free();
  }
}
