// The lesson being written. Its text is the only truth: the form shows that text, and rewrites it.
import { type Outline, type Review, type RunErrand, review } from "#engine";
import catalogue, { type Messages } from "#words/instructor";
import { speakIn } from "../../engine";
import { stepsOf } from "../../widget/program/loader";
import { type Translator, translator } from "../../words";
import type { Context } from "../context";
import type { Draft } from "../drafts";
import { textOf } from "../files";
import { sentenceOf } from "../inputs";
import type { Stored } from "../storage";

/** Long enough that a word is not judged half typed. */
const PAUSE_MS = 250;

export type Rewrite = (text: string, lesson: Outline) => string;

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

/** The latest run of the lesson's Python. It holds for as long as the errand's link is the same. */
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
  readonly #entries = new Map<string, Entry>();
  #pause: number | undefined;
  #programRun: ProgramRun | undefined;

  draft: Draft | undefined;
  /** What the engine makes of the text, as of the last pause in typing. */
  review: Review | undefined;
  /** The latest outline that had no error. */
  lesson: Outline | undefined;
  /** The latest last. */
  deleted: Draft[] = [];
  removal: Removal | undefined;
  notice = "";
  problem = "";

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
    const { answers = [], noAnswers, errand } = this.lesson ?? {};
    const key = answers[index];
    if (key !== undefined) return this.t("form-computed", { key });
    const problem = errand ? this.#programRun?.problem : noAnswers;
    if (!problem) return this.t("form-computing");
    return this.t("form-not-computed", { problem: sentenceOf(problem, this.context.language) });
  }

  // Intents on the list of lessons.

  choose(id: string | undefined): void {
    this.#show(this.context.drafts.find(id));
    this.#lastOpen.write(this.draft?.id);
    this.context.changed();
  }

  /** `make` gives the new lesson, or throws. */
  async add(make: () => Promise<{ title: string; text: string }> | { title: string; text: string }): Promise<void> {
    try {
      this.choose(this.context.drafts.add(await make()).id);
    } catch (error) {
      this.problem = sentenceOf(error, this.context.language);
      this.context.changed();
    }
  }

  open(file: File): void {
    this.add(async () => ({ title: file.name, text: await textOf(file, this.context.language) }));
  }

  delete(): void {
    if (!this.draft) return;
    this.deleted.push(this.draft);
    this.context.drafts.remove(this.draft);
    this.choose(this.context.drafts.all.at(-1)?.id);
  }

  undelete(): void {
    const draft = this.deleted.pop();
    if (draft) this.choose(this.context.drafts.add(draft).id);
  }

  followOtherTab(): void {
    const { drafts } = this.context;
    const mine = this.draft;
    drafts.refresh();
    const theirs = drafts.find(mine?.id);
    if (mine && !theirs) this.deleted.push(mine);
    if (!theirs || theirs.text !== mine?.text) this.#show(theirs ?? drafts.all.at(-1));
    if (theirs && theirs.text !== mine?.text) this.notice = this.t("author-changed-elsewhere");
    this.context.changed();
  }

  // Intents on the open lesson.

  type(text: string): void {
    this.#entries.clear();
    this.#store({ text });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.settle(), PAUSE_MS);
    this.context.changed();
  }

  /** Reviews what was typed, without waiting for a pause. */
  settle(): void {
    if (this.#pause === undefined) return;
    this.#review();
    this.context.changed();
  }

  /** Each field is saved on its own, so one that is refused holds up no other. */
  fill(field: string, value: unknown, rewrite: Rewrite): void {
    const entry = { value, rewrite, problem: this.#apply(rewrite) };
    this.#entries.set(field, entry);
    // This may be just what a refused field was waiting for.
    for (const other of this.#entries.values()) {
      if (other.problem && !entry.problem) other.problem = this.#apply(other.rewrite);
    }
    this.context.changed();
  }

  /** Adds or removes something, which renumbers the part's fields. With a `notice`, it can be undone. */
  reshape(part: string, rewrite: Rewrite, notice?: () => string): void {
    const before = this.draft?.text ?? "";
    const problem = this.#apply(rewrite);
    if (problem) this.#entries.set(part, { value: undefined, rewrite: (text) => text, problem });
    else this.#forget(part);
    if (notice && !problem) this.removal = { part, notice: notice(), before };
    this.context.changed();
  }

  undoRemoval(): void {
    const { removal } = this;
    if (removal) this.reshape(removal.part, () => removal.before);
  }

  #forget(part: string): void {
    for (const field of this.#entries.keys()) if (field.startsWith(part)) this.#entries.delete(field);
  }

  /** Returns why not, if the rewritten text would be no lesson: the form never spoils the text. */
  #apply(rewrite: Rewrite): string | undefined {
    speakIn(this.context.language);
    try {
      const text = rewrite(this.draft?.text ?? "", this.lesson as Outline);
      const result = review(text);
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
    this.lesson = this.removal = undefined;
    this.notice = this.problem = "";
    this.#entries.clear();
    this.#review();
  }

  #review(known?: Review): void {
    speakIn(this.context.language);
    const result = this.draft && this.#withSteps(this.draft.text, known ?? review(this.draft.text));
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
    const errand = bare.lesson?.errand;
    if (errand && errand.link !== this.#programRun?.link) void this.#runProgram(errand);
    const steps = errand && this.#programRun?.steps;
    return steps ? review(text, steps) : bare;
  }

  async #runProgram(errand: RunErrand): Promise<void> {
    const { language } = this.context;
    const run: ProgramRun = { link: errand.link, control: new AbortController() };
    this.#programRun?.control.abort();
    this.#programRun = run;
    try {
      run.steps = await stepsOf(errand, language, run.control.signal);
    } catch (error) {
      run.problem = sentenceOf(error, language);
    }
    // While the author types, the next pause brings a review anyway.
    if (run !== this.#programRun || this.#pause !== undefined) return;
    this.#review();
    this.context.changed();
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
