// "Mark the homework". Results belong to the challenge and the sheet that gave them, and go when either changes.
import {
  type Attempt,
  ClassSheet,
  type Gradebook,
  type GradebookFormat,
  Marking,
  type Marks,
  type SheetLayout,
} from "#engine";
import catalogue, { type Messages } from "#words/instructor-marking";
import { speakIn } from "../../engine";
import { stepsOf } from "../../widget/program/loader";
import { type Translator, translator } from "../../words";
import type { Context } from "../context";
import type { Draft } from "../drafts";
import { bytesOf, textOf } from "../files";
import { sentenceOf } from "../inputs";

/** How long to mark before letting the page draw. */
const SLICE_MS = 30;
const FIRST_CHALLENGE = "chang-roberts/challenge-worst-case";

interface SheetFile {
  name: string;
  content: string | Uint8Array;
}

interface Columns {
  names?: number[];
  link?: number;
}

interface Job {
  marking: Marking;
  /** The challenge's name or text. */
  source: string;
  /** Ends the Python that runs for it. */
  control: AbortController;
  /** What it is busy with, in words. */
  progress?: string;
  marks?: Marks;
}

export class MarkingStore {
  readonly t: Translator<Messages>;
  readonly context: Context;
  readonly #openLesson: () => Draft | undefined;
  /** A draft's ID or a built-in name. Until there is one, the menu follows the lesson being written. */
  #challenge: string | undefined;
  #columns: Columns = {};
  #job: Job | undefined;

  pasted = "";
  /** It takes the place of what is pasted. */
  workbook: SheetFile | undefined;
  layout: SheetLayout | undefined;
  attempt: Attempt = "best";
  format: GradebookFormat = "plain";
  roster: SheetFile | undefined;
  /** What full marks are worth, as it was typed. If it is blank, the class list says. */
  points = "";
  problem = "";
  /** What there is to say of the last download. */
  remarks: string[] = [];

  constructor(context: Context, openLesson: () => Draft | undefined) {
    this.context = context;
    this.#openLesson = openLesson;
    this.t = translator(catalogue, context.language);
  }

  get challenge(): string {
    const chosen = this.#challenge;
    const stillExists = chosen?.includes("/") || this.context.drafts.find(chosen);
    return (stillExists ? chosen : this.#openLesson()?.id) ?? FIRST_CHALLENGE;
  }

  get #source(): string {
    return this.context.drafts.find(this.challenge)?.text ?? this.challenge;
  }

  /** The lesson was edited or deleted after it was marked against. */
  get isOutdated(): boolean {
    return this.#job !== undefined && this.#job.source !== this.#source;
  }

  get progress(): string | undefined {
    return this.#job?.progress;
  }

  get marks(): Marks | undefined {
    return this.isOutdated ? undefined : this.#job?.marks;
  }

  chooseChallenge(challenge: string): void {
    this.#challenge = challenge;
    this.#discard();
    this.context.changed();
  }

  paste(text: string): void {
    this.pasted = text;
    this.workbook = this.layout = undefined;
    this.#columns = {};
    this.#discard();
    this.context.changed();
  }

  async open(file: File): Promise<void> {
    const opened = await this.#read(file);
    if (!opened) return;
    this.paste(typeof opened.content === "string" ? opened.content.replace(/\r\n?/g, "\n") : "");
    if (typeof opened.content !== "string") this.workbook = opened;
    await this.mark();
  }

  chooseColumns(columns: Columns): void {
    this.#columns = { ...this.#columns, ...columns };
    this.mark();
  }

  chooseAttempt(attempt: Attempt): void {
    this.attempt = attempt;
    this.remarks = [];
    this.#recount();
  }

  chooseFormat(format: GradebookFormat): void {
    this.format = format;
    this.remarks = [];
    this.context.changed();
  }

  choosePoints(typed: string): void {
    this.points = typed;
    this.chooseFormat(this.format);
  }

  /** A class list that cannot be used is not kept, and `remarks` then says why. */
  async chooseRoster(file: File | undefined): Promise<void> {
    const earlier = this.roster;
    this.roster = file && (await this.#read(file));
    this.remarks = [];
    if (!this.#recount()) this.roster = earlier;
    this.context.changed();
  }

  async mark(): Promise<void> {
    this.#challenge = this.challenge;
    this.#discard();
    let job: Job | undefined;
    try {
      job = this.#begin();
      await this.#tryProgram(job);
      await this.#markRows(job);
      job.marks = job.marking.marks(this.attempt, this.#classList());
    } catch (error) {
      if (job?.control.signal.aborted) return;
      this.problem = this.t("marking-refused", { problem: sentenceOf(error, this.context.language) });
    }
    if (job) job.progress = undefined;
    this.context.changed();
  }

  /** Undefined if it cannot be made, and `remarks` then says why. */
  gradebook(): Gradebook | undefined {
    return this.#remarking(() => {
      const points = this.points.trim() ? Number(this.points.replace(",", ".")) : undefined;
      const gradebook = this.#job?.marking.gradebook(this.format, this.attempt, this.#classList(), points);
      this.remarks = gradebook ? [...(gradebook.scale ? [gradebook.scale] : []), ...gradebook.omissions] : [];
      return gradebook;
    });
  }

  linkToReplay(row: number): string | undefined {
    return this.#remarking(() => this.#job?.marking.linkToReplay(row));
  }

  /** A lesson whose Python cannot run gives no marks at all. */
  async #tryProgram(job: Job): Promise<void> {
    const errand = job.marking.trialErrand();
    if (!errand) return;
    job.progress = this.t("marking-starting");
    const steps = await this.#waitFor(job, stepsOf(errand, this.context.language, job.control.signal));
    job.marking.judgeTrial(steps);
  }

  async #markRows(job: Job): Promise<void> {
    const { marking, control } = job;
    let deadline = performance.now() + SLICE_MS;
    let waiting: number;
    do {
      const errand = marking.nextErrand();
      // If Python gives out on one row, that row gets no steps and so no mark.
      const asked = errand && stepsOf(errand, this.context.language, control.signal).catch(() => "");
      waiting = marking.markNext(asked ? await this.#waitFor(job, asked) : "");
      job.progress = this.t("marking-progress", { waiting });
      if (performance.now() < deadline) continue;
      await this.#waitFor(job, new Promise((resolve) => setTimeout(resolve)));
      deadline = performance.now() + SLICE_MS;
    } while (waiting > 0);
  }

  /** Lets the page draw meanwhile. It throws if the job has been discarded by then. */
  async #waitFor<T>(job: Job, work: Promise<T>): Promise<T> {
    this.context.changed();
    const result = await work;
    job.control.signal.throwIfAborted();
    speakIn(this.context.language);
    return result;
  }

  #classList(): ClassSheet | undefined {
    return this.roster && new ClassSheet(this.roster.content, {});
  }

  /** The rule for attempts and the class list both decide whose rows are whose, and which count. */
  #recount(): Marks | undefined {
    const job = this.#job;
    return this.#remarking(() => {
      if (job?.marks) job.marks = job.marking.marks(this.attempt, this.#classList());
      return job?.marks;
    });
  }

  #remarking<T>(work: () => T): T | undefined {
    speakIn(this.context.language);
    try {
      return work();
    } catch (error) {
      this.remarks = [sentenceOf(error, this.context.language)];
      return undefined;
    } finally {
      this.context.changed();
    }
  }

  #begin(): Job {
    speakIn(this.context.language);
    const sheet = new ClassSheet(this.workbook?.content ?? this.pasted, this.#columns);
    try {
      this.layout = sheet.layout();
      this.#job = { source: this.#source, control: new AbortController(), marking: new Marking(this.#source, sheet) };
      return this.#job;
    } finally {
      sheet.free();
    }
  }

  #discard(): void {
    this.#job?.control.abort();
    this.#job?.marking.free();
    this.#job = undefined;
    this.problem = "";
    this.remarks = [];
  }

  async #read(file: File): Promise<SheetFile | undefined> {
    const read = /\.(xlsx|ods)$/i.test(file.name) ? bytesOf : textOf;
    try {
      return { name: file.name, content: await read(file, this.context.language) };
    } catch (error) {
      this.problem = sentenceOf(error, this.context.language);
      this.context.changed();
      return undefined;
    }
  }
}
