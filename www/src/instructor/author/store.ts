// The lesson being written. The form shows its text, and rewrites it. What the text cannot take is kept beside it.
import { type Anchor, anchorNotes, type Outline, type Review, type RunRequest, returnNotes, review } from "#engine";
import catalogue, { type Messages } from "#words/instructor";
import type { Dock } from "../../course/dock";
import { intent, tracked } from "../../signals";
import { inspect } from "../../widget/loading/own-lessons";
import { stepsOf } from "../../widget/program/loader";
import { ENGLISH, type Translator, translator } from "../../words";
import { checksOf } from "../assignment/keys";
import type { Context } from "../context";
import type { Draft, DraftChanges } from "../drafts";
import { textOf } from "../files";
import { type Fields, fieldsOf } from "../form/fields";
import { movedPath, NOTHING_UNSAVED, placesBefore, rearranged, type Unsaved, without } from "../form/unsaved";
import { sentenceOf } from "../inputs";
import type { Stored } from "../storage";
import { namesOf, requireSettled } from "../unsettled";

/** Long enough that a word is not judged half typed. */
const PAUSE_MS = 250;

/** The form's lists, each with what its items are known by. */
const NAMES: Record<string, (lesson: Outline) => string[]> = {
  questions: ({ questions }) => questions.map(({ prompt }) => prompt),
  checks: (lesson) => checksOf(lesson).map(({ name }) => name),
};

/** The lesson in a form that can be put back. */
interface Version {
  text: string;
  unsaved: Unsaved;
}

/** Gives the next version, or throws. With a `notice`, it can be undone. */
type Change = (now: Version & { lesson: Outline; language: string }) => {
  text: string;
  unsaved?: Unsaved;
  notice?: string;
};

/** What the last removal took from the lesson. */
interface Removal {
  part: string;
  notice: string;
  before: Version;
  /** The removal straight before it. */
  earlier: Removal | undefined;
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
  /** Values as they were typed. The lesson has tidied them, and showing that would move the caret. */
  @tracked accessor #accepted: Record<string, unknown> = {};
  @tracked accessor #unsaved = NOTHING_UNSAVED;
  #pause: number | undefined;
  @tracked accessor #programRun: ProgramRun | undefined;

  @tracked accessor draft: Draft | undefined;
  /** What the engine makes of the text, as of the last pause in typing. */
  @tracked accessor review: Review | undefined;
  /** The latest outline that had no error. */
  @tracked accessor lesson: Outline | undefined;
  @tracked accessor fields: Fields = new Map();
  /** The latest last. */
  @tracked accessor deleted: Draft[] = [];
  @tracked accessor removal: Removal | undefined;
  /** Why the last change to a part of the form was not made. */
  @tracked accessor failure: { part: string; problem: string } | undefined;
  /** The captions that are still astray could not be put back. */
  @tracked accessor areCaptionsStranded = false;
  /** The built-in assignment that a new one would copy, if any. */
  @tracked accessor beginning = "";
  @tracked accessor notice = "";
  @tracked accessor problem = "";

  constructor(context: Context, lastOpen: Stored) {
    this.context = context;
    this.#lastOpen = lastOpen;
    this.t = translator(catalogue, context.language);
    this.#show(context.drafts.find(String(lastOpen.read())) ?? context.drafts.all.at(-1));
  }

  /** What was last put in a field, or else its value in the lesson. */
  shown(path: string): unknown {
    return this.#unsaved.refused[path]?.value ?? this.#accepted[path] ?? this.fields.get(path)?.saved;
  }

  refusalsIn(part: string): { path: string; name: string; problem: string }[] {
    return Object.entries(this.#unsaved.refused).flatMap(([path, { problem }]) => {
      const field = this.fields.get(path);
      return field && path.startsWith(part) ? [{ path, name: field.name, problem }] : [];
    });
  }

  /** The captions that an edit of the text has parted from their steps. */
  get astray(): Anchor[] {
    return this.#unsaved.anchors.filter(({ isAstray }) => isAstray);
  }

  get personalWarnings(): string[] {
    const astray = this.review?.lesson?.astrayWhenDrawn ?? [];
    return astray.length > 0 ? [this.t("form-personal-astray", namesOf(astray, this.context.language))] : [];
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

  offer(beginning: string): void {
    this.beginning = beginning;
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
  saveRunOf(dock: Dock): Promise<void> {
    return this.add(() => {
      const { language } = this.context;
      // The simulator's own engine is the student's, which makes no lessons.
      const text = inspect(dock.link(), (run) => run.asLesson(dock.player.origin.starter, language), language);
      return { title: this.t("author-untitled"), text };
    });
  }

  open(file: File): Promise<void> {
    return this.add(async () => ({ title: file.name, text: await textOf(file, this.context.language) }));
  }

  @intent delete(): void {
    if (!this.draft) return;
    this.deleted = [...this.deleted, this.draft];
    this.context.proofs.stop(this.draft.id);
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
    const contentOf = (draft: Draft | undefined) => JSON.stringify([draft?.text, draft?.unsaved]);
    if (!theirs || contentOf(theirs) !== contentOf(mine)) this.#show(theirs ?? drafts.all.at(-1));
    if (theirs && theirs.text !== mine?.text) this.notice = this.t("author-changed-elsewhere");
  }

  // Intents on the open lesson.

  @intent type(text: string): void {
    this.#accepted = {};
    this.#store({ text });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.settle(), PAUSE_MS);
  }

  /** Reviews what was typed, without waiting for a pause. */
  @intent settle(): void {
    if (this.#pause === undefined) return;
    const { lesson, fields } = this;
    this.#review();
    const edited = this.review?.lesson;
    if (!lesson || !edited) return;
    const moves = Object.entries(NAMES).map(([list, of]) => ({ list, order: placesBefore(of(lesson), of(edited)) }));
    // A value that was changed in the text is newer than one that the form refused.
    const isOutdated = (path: string) => {
      const now = this.fields.get(moves.reduce((it, { list, order }) => movedPath(it, list, order) ?? "", path));
      return JSON.stringify(now?.saved) !== JSON.stringify(fields.get(path)?.saved);
    };
    const refused = without(this.#unsaved.refused, isOutdated);
    this.#unsaved = moves.reduce((it, { list, order }) => rearranged(it, list, order), { ...this.#unsaved, refused });
    this.#store({});
  }

  /** Each field is saved on its own, so one that is refused holds up no other. */
  @intent fill(path: string, value: unknown): void {
    this.settle();
    if (!this.#write(path, value)) return;
    // This may be just what a refused field was waiting for.
    for (const [other, { value }] of Object.entries(this.#unsaved.refused)) this.#write(other, value);
  }

  /** Gives up a refused value, so that its field shows the lesson's again. */
  @intent discard(path: string): void {
    this.#accepted = without(this.#accepted, (it) => it === path);
    this.#unsaved = { ...this.#unsaved, refused: without(this.#unsaved.refused, (it) => it === path) };
    this.#store({});
  }

  @intent reshape(part: string, change: Change): void {
    this.settle();
    const { language } = this.context;
    const before = { text: this.draft?.text ?? "", unsaved: this.#unsaved };
    const earlier = this.removal;
    try {
      const { text, unsaved, notice } = change({ ...before, lesson: this.lesson as Outline, language });
      this.#adopt({ text, unsaved: unsaved ?? before.unsaved });
      this.#accepted = {};
      if (notice) this.removal = { part, notice, before, earlier };
    } catch (error) {
      this.failure = { part, problem: this.t("form-not-changed", { problem: sentenceOf(error, language) }) };
    }
  }

  @intent undoRemoval(): void {
    const { removal } = this;
    if (!removal) return;
    this.reshape(removal.part, () => removal.before);
    this.removal = removal.earlier;
  }

  @intent returnCaptions(): void {
    this.reshape("steps", ({ text, unsaved }) => ({ text: returnNotes(text, unsaved.anchors, ENGLISH) }));
    this.areCaptionsStranded = this.astray.length > 0;
  }

  /** The author holds that the captions fit where they are now. */
  @intent acceptCaptions(): void {
    this.reshape("steps", ({ text, unsaved }) => ({ text, unsaved: { ...unsaved, anchors: [] } }));
  }

  /**
   * Gives the lesson's text to `use`, unless the form holds something else. It is no intent, as the
   * simulator's way back must take up its room before the page scrolls there.
   */
  handOver(use: (text: string) => void): void {
    this.settle();
    if (!this.draft) return;
    try {
      requireSettled(this.draft, this.context.language);
      use(this.draft.text);
    } catch (error) {
      this.problem = sentenceOf(error, this.context.language);
    }
  }

  /** The same for a button in a part of the form, which is then where a refusal is told. */
  @intent withSettled(part: string, use: (draft: Draft, lesson: Outline) => void): void {
    this.settle();
    const lesson = this.review?.lesson;
    if (!this.draft || !lesson) return;
    try {
      requireSettled(this.draft, this.context.language);
      use(this.draft, lesson);
    } catch (error) {
      this.failure = { part, problem: sentenceOf(error, this.context.language) };
    }
  }

  /** Returns whether the lesson took the value. If not, it is kept as refused. */
  #write(path: string, value: unknown): boolean {
    const field = this.fields.get(path);
    if (!field || !this.draft) return false;
    const unsaved = this.#unsaved;
    try {
      const refused = without(unsaved.refused, (it) => it === path);
      this.#adopt({ text: field.write(this.draft.text, value), unsaved: { ...unsaved, refused } });
      this.#accepted = { ...this.#accepted, [path]: value };
      return true;
    } catch (error) {
      const problem = sentenceOf(error, this.context.language);
      this.#unsaved = { ...unsaved, refused: { ...unsaved.refused, [path]: { value, problem } } };
      this.#store({});
      return false;
    }
  }

  /** It throws if the text would be no lesson: the form never spoils the text. */
  #adopt({ text, unsaved }: Version): void {
    const result = review(text, undefined, this.context.language);
    if (!result.lesson) throw new Error(result.cause);
    this.#unsaved = unsaved;
    this.#store({ text });
    this.#review(result);
  }

  #show(draft: Draft | undefined): void {
    this.draft = draft;
    this.lesson = undefined;
    this.fields = new Map();
    this.notice = "";
    this.#accepted = {};
    this.#unsaved = draft?.unsaved ?? NOTHING_UNSAVED;
    this.#clearRemarks();
    this.#review();
  }

  @intent #review(known?: Review): void {
    const result =
      this.draft &&
      this.#withSteps(this.draft.text, known ?? review(this.draft.text, undefined, this.context.language));
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.review = result;
    if (!this.draft || !result?.lesson) return;
    this.lesson = result.lesson;
    this.fields = fieldsOf(result.lesson, this.context.language);
    this.#unsaved = { ...this.#unsaved, anchors: anchorNotes(this.draft.text, this.#unsaved.anchors, ENGLISH) };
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

  #store(changes: DraftChanges): void {
    if (!this.draft) return;
    const revised = this.context.drafts.revise(this.draft, { ...changes, unsaved: this.#unsaved });
    if (revised.id !== this.draft.id) this.notice = this.t("author-both-kept");
    this.draft = revised;
    this.#clearRemarks();
    this.#lastOpen.write(revised.id);
  }

  /** Each was about a version of the lesson that is now past. */
  #clearRemarks(): void {
    this.removal = undefined;
    this.failure = undefined;
    this.areCaptionsStranded = false;
    this.problem = "";
  }
}
