// The lesson being written. Its text is the only truth: the form shows that text, and rewrites it.
import { type Outline, type Review, type RunRequest, review } from "#engine";
import catalogue, { type Messages } from "#words/instructor";
import { intent, tracked } from "../../signals";
import { playerOf } from "../../widget/element";
import { stepsOf } from "../../widget/program/loader";
import { type Translator, translator } from "../../words";
import type { Context } from "../context";
import type { Draft } from "../drafts";
import { textOf } from "../files";
import { sentenceOf } from "../inputs";
import type { Stored } from "../storage";

/** Long enough that a word is not judged half typed. */
const PAUSE_MS = 250;

export type Rewrite = (text: string, lesson: Outline, language: string) => string;

/** What was last put in one of the form's fields. It stays on show even if the lesson cannot take it. */
interface Entry {
  value: unknown;
  rewrite: Rewrite;
  problem?: string;
}

/** What the last removal took from the lesson, and the text from before it. */
interface Removal {
  part: string;
  notice: string;
  before: string;
}

/** The latest run of the lesson's Python. It holds for as long as the request's link is the same. */
interface ProgramRun {
  link: string;
  control: AbortController;
  steps?: string;
  problem?: string;
}

export class AuthorStore {
  readonly t: Translator<Messages>;
  readonly context: Context;
  readonly #lastOpen: Stored;
  @tracked accessor #entries: ReadonlyMap<string, Entry> = new Map();
  #pause: number | undefined;
  @tracked accessor #programRun: ProgramRun | undefined;

  @tracked accessor draft: Draft | undefined;
  /** What the engine makes of the text, as of the last pause in typing. */
  @tracked accessor review: Review | undefined;
  /** The latest outline that had no error. */
  @tracked accessor lesson: Outline | undefined;
  /** The latest last. */
  @tracked accessor deleted: Draft[] = [];
  @tracked accessor removal: Removal | undefined;
  @tracked accessor notice = "";
  @tracked accessor problem = "";

  constructor(context: Context, lastOpen: Stored) {
    this.context = context;
    this.#lastOpen = lastOpen;
    this.t = translator(catalogue, context.language);
    this.#show(context.drafts.find(String(lastOpen.read())) ?? context.drafts.all.at(-1));
  }

  /** `field` is a path such as "challenge.hint", whose first word is the form's part. */
  entry<T>(field: string): T | undefined {
    return this.#entries.get(field)?.value as T | undefined;
  }

  problemsIn(part: string): string[] {
    return [...this.#entries].flatMap(([field, { problem }]) => (field.startsWith(part) && problem ? [problem] : []));
  }

  /** What the form says of the key of a question whose answer comes from the run. */
  computedKey(index: number): string {
    const { answers = [], noAnswers, request } = this.lesson ?? {};
    const key = answers[index];
    if (key !== undefined) return this.t("form-computed", { key });
    const problem = request ? this.#programRun?.problem : noAnswers;
    if (!problem) return this.t("form-computing");
    return this.t("form-not-computed", { problem: sentenceOf(problem, this.context.language) });
  }

  // Intents on the list of lessons.

  @intent choose(id: string | undefined): void {
    this.#show(this.context.drafts.find(id));
    this.#lastOpen.write(this.draft?.id);
  }

  /** `make` gives the new lesson, or throws. */
  async add(make: () => Promise<{ title: string; text: string }> | { title: string; text: string }): Promise<void> {
    try {
      this.choose(this.context.drafts.add(await make()).id);
    } catch (error) {
      this.problem = sentenceOf(error, this.context.language);
    }
  }

  /** Makes a lesson of what has been done in the simulator. */
  saveRunOf(simulator: Element): Promise<void> {
    return this.add(() => {
      const { session, origin } = playerOf(simulator);
      return { title: this.t("author-untitled"), text: session.asLesson(origin.starter, this.context.language) };
    });
  }

  open(file: File): void {
    this.add(async () => ({ title: file.name, text: await textOf(file, this.context.language) }));
  }

  @intent delete(): void {
    if (!this.draft) return;
    this.deleted = [...this.deleted, this.draft];
    this.context.drafts.remove(this.draft);
    this.choose(this.context.drafts.all.at(-1)?.id);
  }

  @intent undelete(): void {
    const draft = this.deleted.at(-1);
    this.deleted = this.deleted.slice(0, -1);
    if (draft) this.choose(this.context.drafts.add(draft).id);
  }

  @intent followOtherTab(): void {
    const { drafts } = this.context;
    const mine = this.draft;
    drafts.refresh();
    const theirs = drafts.find(mine?.id);
    if (mine && !theirs) this.deleted = [...this.deleted, mine];
    if (!theirs || theirs.text !== mine?.text) this.#show(theirs ?? drafts.all.at(-1));
    if (theirs && theirs.text !== mine?.text) this.notice = this.t("author-changed-elsewhere");
  }

  // Intents on the open lesson.

  @intent type(text: string): void {
    this.#entries = new Map();
    this.#store({ text });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.settle(), PAUSE_MS);
  }

  /** Reviews what was typed, without waiting for a pause. */
  @intent settle(): void {
    if (this.#pause === undefined) return;
    this.#review();
  }

  /** Each field is saved on its own, so one that is refused holds up no other. */
  @intent fill(field: string, value: unknown, rewrite: Rewrite): void {
    const entry = { value, rewrite, problem: this.#apply(rewrite) };
    this.#entries = new Map(this.#entries).set(field, entry);
    // This may be just what a refused field was waiting for.
    for (const other of this.#entries.values()) {
      if (other.problem && !entry.problem) other.problem = this.#apply(other.rewrite);
    }
  }

  /** Adds or removes something, which renumbers the part's fields. With a `notice`, it can be undone. */
  @intent reshape(part: string, rewrite: Rewrite, notice?: () => string): void {
    const before = this.draft?.text ?? "";
    const problem = this.#apply(rewrite);
    if (problem)
      this.#entries = new Map(this.#entries).set(part, { value: undefined, rewrite: (text) => text, problem });
    else this.#forget(part);
    if (notice && !problem) this.removal = { part, notice: notice(), before };
  }

  undoRemoval(): void {
    const { removal } = this;
    if (removal) this.reshape(removal.part, () => removal.before);
  }

  #forget(part: string): void {
    this.#entries = new Map([...this.#entries].filter(([field]) => !field.startsWith(part)));
  }

  /** Returns why not, if the rewritten text would be no lesson: the form never spoils the text. */
  #apply(rewrite: Rewrite): string | undefined {
    try {
      const text = rewrite(this.draft?.text ?? "", this.lesson as Outline, this.context.language);
      const result = review(text, undefined, this.context.language);
      if (!result.lesson) throw new Error(result.cause);
      this.#store({ text });
      this.#review(result);
      return undefined;
    } catch (error) {
      return this.t("form-not-saved", { problem: sentenceOf(error, this.context.language) });
    }
  }

  #show(draft: Draft | undefined): void {
    this.draft = draft;
    this.lesson = undefined;
    this.removal = undefined;
    this.notice = "";
    this.problem = "";
    this.#entries = new Map();
    this.#review();
  }

  @intent #review(known?: Review): void {
    const result =
      this.draft &&
      this.#withSteps(this.draft.text, known ?? review(this.draft.text, undefined, this.context.language));
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.review = result;
    if (!result?.lesson) return;
    this.lesson = result.lesson;
    const title = result.lesson.title || this.t("author-untitled");
    if (title !== this.draft?.title) this.#store({ title });
  }

  /** The review with the steps of the lesson's program in it. If those are not known yet, it sends for them. */
  #withSteps(text: string, bare: Review): Review {
    const request = bare.lesson?.request;
    if (request && request.link !== this.#programRun?.link) void this.#runProgram(request);
    const steps = request && this.#programRun?.steps;
    return steps ? review(text, steps, this.context.language) : bare;
  }

  async #runProgram(request: RunRequest): Promise<void> {
    const { language } = this.context;
    const run: ProgramRun = { link: request.link, control: new AbortController() };
    this.#programRun?.control.abort();
    this.#programRun = run;
    try {
      run.steps = await stepsOf(request, language, run.control.signal);
    } catch (error) {
      run.problem = sentenceOf(error, language);
    }
    if (run !== this.#programRun) return;
    this.#programRun = { ...run };
    // While the author types, the next pause brings a review anyway.
    if (this.#pause === undefined) this.#review();
  }

  #store(changes: { title?: string; text?: string }): void {
    if (!this.draft) return;
    const revised = this.context.drafts.revise(this.draft, changes);
    if (revised.id !== this.draft.id) this.notice = this.t("author-both-kept");
    this.draft = revised;
    this.removal = undefined;
    this.#lastOpen.write(revised.id);
  }
}
