// Marks a class's programs on every core. Each result is stored as it comes, so that a reload loses none.

import { batch } from "@preact/signals-core";
import { alikePrograms, type HandIn, type Standing } from "#engine";
import catalogue, { type Messages } from "#words/instructor-marking";
import { anySignal } from "../../../any-signal";
import { messageOf } from "../../../errors";
import { intent, tracked } from "../../../signals";
import { markProgram } from "../../../widget/program/loader";
import { type Translator, translator } from "../../../words";
import { sentenceOf } from "../../inputs";
import type { HandedIn, MarkedClass, Outcome } from "./marked-class";
import { deleteClass, loadClass, saveClass, saveOutcome } from "./saved";

/** What one submission may take in all, as on the command line. */
const MOST_SECONDS = 600;
/** Python stops for these reasons because of the one program. Any other would stop it for the whole class. */
const OWN_FAULTS = ["hung", "crashed", "memory", "refused"];

export type Terms = Pick<HandedIn, "challenge" | "source" | "assignment">;

/** The part of the class that the table is narrowed to. */
export interface Selection {
  label: string;
  students: number[];
}

export class ClassStore {
  readonly t: Translator<Messages>;
  readonly language: string;
  @tracked accessor marked: MarkedClass | undefined;
  /** Aborting it is Stop. */
  @tracked accessor #work: AbortController | undefined;
  @tracked accessor isReading = false;
  /** Whether the class and its marks will outlast the page. */
  @tracked accessor isKept = true;
  @tracked accessor problem = "";
  /** There is one while the instructor is asked whether a new class may replace the one that is kept. */
  @tracked accessor answer: ((replaces: boolean) => void) | undefined;
  @tracked accessor selection: Selection | undefined;
  /** Whose code is on show, and beside the run of which check. */
  @tracked accessor opened: { student: number; check?: number } | undefined;

  constructor(language: string) {
    this.language = language;
    this.t = translator(catalogue, language);
  }

  get isBusy(): boolean {
    return this.#work !== undefined;
  }

  /** Those who have not yet had their turn. */
  get waiting(): number[] {
    return this.marked?.outcomes.flatMap((outcome, student) => (outcome ? [] : [student])) ?? [];
  }

  get standings(): Standing[] {
    const { students = [], outcomes = [] } = this.marked ?? {};
    return students.map(({ name, origin, person }, student) => ({
      name,
      origin,
      person,
      marks: outcomes[student]?.report?.marks ?? null,
      problem: outcomes[student]?.problem ?? this.t("class-not-reached"),
    }));
  }

  /** Takes up the class of an earlier visit, unless another has been opened meanwhile. */
  async restore(): Promise<void> {
    const saved = await loadClass();
    if (!this.isBusy) this.marked ??= saved;
  }

  /** The class before stays until `read` has given a new one, and the instructor has agreed to lose whoever is not in that. */
  mark(terms: Terms, read: (signal: AbortSignal) => Promise<HandIn[]> | HandIn[]): Promise<void> {
    return this.#working(async (signal) => {
      this.isReading = true;
      const students = await read(signal);
      signal.throwIfAborted();
      if (this.#wouldLoseWork(students) && !(await this.#askToReplace())) return;
      signal.throwIfAborted();
      const programs = students.map(({ program }) => program?.main ?? "");
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      const handedIn = { ...terms, id, students, alike: alikePrograms(programs, terms.assignment.starter) };
      batch(() => {
        this.#show({ ...handedIn, outcomes: students.map(() => undefined) });
        this.isReading = false;
      });
      this.isKept = await saveClass(handedIn);
      await this.#markWaiting(signal);
    });
  }

  carryOn(): Promise<void> {
    return this.#working((signal) => this.#markWaiting(signal));
  }

  @intent stop(): void {
    this.#work?.abort();
    this.#work = undefined;
    this.answer?.(false);
    this.isReading = false;
  }

  async delete(): Promise<void> {
    this.stop();
    await deleteClass();
    this.#show(undefined);
  }

  #wouldLoseWork(students: HandIn[]): boolean {
    const workOf = ({ name, program }: HandIn) => JSON.stringify([name, program]);
    const given = new Set(students.map(workOf));
    return this.marked?.students.some((it) => it.program && !given.has(workOf(it))) ?? false;
  }

  #askToReplace(): Promise<boolean> {
    return new Promise((resolve) => {
      this.answer = (replaces) => {
        this.answer = undefined;
        resolve(replaces);
      };
    });
  }

  @intent #show(marked: MarkedClass | undefined): void {
    this.marked = marked;
    this.selection = undefined;
    this.opened = undefined;
    this.problem = "";
  }

  async #working(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const control = new AbortController();
    batch(() => {
      this.stop();
      this.#work = control;
      this.problem = "";
    });
    try {
      await work(control.signal);
    } catch (error) {
      if (control.signal.aborted) return;
      // A refusal may begin with a file's name, which must keep its case.
      const key = this.isReading ? "class-refused" : "class-halted";
      this.problem = this.t(key, { problem: messageOf(error).replace(/\.$/, "") });
    }
    if (this.#work === control) this.stop();
  }

  async #markWaiting(signal: AbortSignal): Promise<void> {
    const { marked, waiting } = this;
    if (!marked) return;
    const takeTurns = async () => {
      for (let student = waiting.shift(); student !== undefined; student = waiting.shift()) {
        const outcome = await this.#outcomeOf(marked, student, signal);
        signal.throwIfAborted();
        // A result that is on show must be there after a reload.
        if (!(await saveOutcome(marked, student, outcome))) this.isKept = false;
        if (this.marked?.id !== marked.id) return;
        this.marked = { ...marked, outcomes: this.marked.outcomes.map((it, at) => (at === student ? outcome : it)) };
      }
    };
    await Promise.all(Array.from({ length: navigator.hardwareConcurrency || 1 }, takeTurns));
  }

  async #outcomeOf({ source, students }: HandedIn, student: number, signal: AbortSignal): Promise<Outcome> {
    const { program, problem = "" } = students[student] ?? {};
    if (!program) return { problem };
    const request = { assignment: source, source: program.main, helpers: program.helpers, language: this.language };
    const limit = AbortSignal.timeout(1_000 * MOST_SECONDS);
    try {
      return { report: await markProgram(request, { signal: anySignal([signal, limit]) }) };
    } catch (error) {
      if (limit.aborted) return { problem: this.t("class-over-limit", { seconds: MOST_SECONDS }) };
      if (!OWN_FAULTS.includes(Object(error).why)) throw error;
      return { problem: sentenceOf(error, this.language) };
    }
  }
}
