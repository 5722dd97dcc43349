// The Quiz tab: the lesson's own questions, then the algorithm's.
import { Task } from "@lit/task";
import { html } from "lit";
import type { Quiz } from "#engine";
import catalogue from "#words/quiz";
import { messageOf } from "../errors";
import { defineOnce } from "../light-element";
import { Component, type Panel } from "../widget/component";
import { fire } from "../widget/host/events";
import type { WorkKind } from "../widget/work";
import { checkView, type Sitting, UNTOUCHED } from "./check";
import styles from "./check.css";

/** Each set of questions keeps its answers while others are on show. */
const SITTING: WorkKind<Sitting> = { name: "quiz", blank: UNTOUCHED };

@defineOnce("ringleader-quiz")
export class QuizTab extends Component {
  readonly #quiz = new Task(this, {
    args: () => [this.store.player.runs, this.store.language],
    task: (_, { signal }) => {
      const quiz = this.store.queries.quiz(signal);
      this.#readyAtOnce = quiz instanceof Promise ? undefined : quiz;
      return quiz;
    },
  });
  /** Only a program's keys take any time. The rest must be there when the tab is scrolled into view. */
  #readyAtOnce: Quiz | undefined;

  protected override render(): unknown {
    const t = this.store.words(catalogue);
    const status = (sentence: string) => html`<p role="status">${sentence}</p>`;
    return this.#quiz.render({
      pending: () => (this.#readyAtOnce ? this.#check(this.#readyAtOnce) : status(t("quiz-working-out"))),
      complete: (quiz) => this.#check(quiz),
      error: (problem) => status(t("quiz-no-keys", { problem: messageOf(problem) })),
    });
  }

  #check(quiz: Quiz): unknown {
    const sitting = this.store.work.on(SITTING, quiz.id);
    return checkView({
      language: this.store.language,
      questions: quiz.questions,
      sitting: sitting.value,
      change(next) {
        sitting.value = next;
      },
      onResult: (result) => fire(this.widget.host, "quiz", result),
    });
  }
}

export const quizPanel: Panel = {
  name: "quiz",
  isText: true,
  styles,
  available: (store) => store.offers("quiz") && store.player.lesson.hasQuestions,
  render: (widget) => html`<ringleader-quiz .widget=${widget}></ringleader-quiz>`,
};
