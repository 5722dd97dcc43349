// The knowledge check, for the course page and the widget alike.
import { html, nothing, render, type TemplateResult } from "lit";
import type { Question } from "#engine";
import catalogue from "#words/quiz";
import { languageOf, translator } from "../words";
import { isAnswered, type QuizResult, type Response, resultOf } from "./marking";
import { questionView } from "./question";

/** One go at a set of questions. */
export interface Sitting {
  responses: (Response | undefined)[];
  marked: boolean;
}

export const UNTOUCHED: Sitting = { responses: [], marked: false };

interface Check {
  language: string;
  questions: Question[];
  sitting: Sitting;
  /** Keeps the sitting, and renders the check again before it returns. */
  change(sitting: Sitting): void;
  onResult?(result: QuizResult): void;
  /** What leads up to a question. */
  before?(index: number): unknown;
  /** What follows a question once it is marked. */
  afterMarked?(index: number): unknown;
}

export function checkView({
  language,
  questions,
  sitting,
  change,
  onResult,
  before,
  afterMarked,
}: Check): TemplateResult {
  const t = translator(catalogue, language);
  const { responses, marked } = sitting;
  const result = resultOf(questions, responses);
  const answered = questions.filter((_, index) => isAnswered(responses[index])).length;

  function changeAndFocus({ target }: Event, next: Sitting, selector: string) {
    const check = (target as Element).closest(".quiz");
    change(next);
    check?.querySelector<HTMLElement>(selector)?.focus();
  }

  // The score takes Submit's place and its focus, so a second Enter or tap meets nothing that wipes it.
  function submit(event: Event) {
    changeAndFocus(event, { responses, marked: true }, "[role=status]");
    onResult?.(result);
  }

  function ask(question: Question, index: number) {
    const respond = (response: Response) =>
      change({ marked, responses: questions.map((_, other) => (other === index ? response : responses[other])) });
    const view = questionView({ language, question, number: index + 1, response: responses[index], marked, respond });
    return html`${before?.(index)}${view}${marked ? afterMarked?.(index) : nothing}`;
  }

  // Submit is a plain button, because a sandboxed frame may not submit a form.
  const submitButton = html`<button class="primary" ?disabled=${answered < result.total} @click=${submit}>${t("quiz-submit")}</button>`;
  const retry = html`<button class="primary" @click=${(event: Event) => changeAndFocus(event, UNTOUCHED, "input")}>${t("quiz-retry")}</button>`;
  const { correct, total } = result;
  const tally = marked ? t("quiz-score", { correct, total }) : t("quiz-answered", { answered, total });
  return html`<div class="quiz">
    ${questions.map(ask)}
    <div class="tally">
      ${marked ? nothing : submitButton}
      <span role="status" tabindex="-1" class=${marked ? "total" : nothing}>${tally}</span>
      ${marked ? retry : nothing}
    </div>
  </div>`;
}

/** A check that stands alone in `container`. */
export function mountCheck(container: HTMLElement, questions: Question[]): void {
  const language = languageOf(container);
  const change = (sitting: Sitting) => void render(checkView({ language, questions, sitting, change }), container);
  change(UNTOUCHED);
}
