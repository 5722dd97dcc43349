import { html } from "lit/html.js";
import type { Quiz } from "#engine";
import catalogue from "#words/quiz";
import { speakIn } from "../engine";
import { messageOf } from "../errors";
import { stepsOf } from "../widget/program/loader";
import type { Panel } from "../widget/view";
import { translator } from "../words";
import { checkView, type Sitting, UNTOUCHED } from "./check";
import styles from "./check.css";
import type { QuizResult } from "./marking";

/** The lesson's own questions, then the algorithm's. Each set keeps its answers while others are on show. */
export const quizPanel: Panel = {
  name: "quiz",
  isText: true,
  styles,
  available: (store) => store.offers("quiz") && store.player.lesson.hasQuestions,
  create({ store, host, signal }) {
    const { player, language } = store;
    const t = translator(catalogue, language);
    const sittings = store.lasting("sittings", () => new Map<string, Sitting>());
    /** The questions, or a sentence that says why there are none yet. */
    const quiz = store.cell<Quiz | string>("");
    const onResult = (detail: QuizResult) => host.dispatchEvent(new CustomEvent("quiz", { detail, bubbles: true }));
    let latest: AbortController | undefined;

    /** The keys come from the program that the lesson came with, whatever the student has made of it. */
    async function load(): Promise<void> {
      latest?.abort();
      latest = new AbortController();
      const turn = latest.signal;
      const show = (shown: Quiz | string) => turn.aborted || signal.aborted || quiz.set(shown);
      const { session, starter, program } = player;
      const lesson = program && starter !== undefined ? session.withSource(starter) : session;
      try {
        const errand = lesson.quizErrand();
        if (errand) show(t("quiz-working-out"));
        const steps = errand && (await stepsOf(errand, language, turn));
        speakIn(language);
        show(lesson.quiz(steps));
      } catch (problem) {
        show(t("quiz-no-keys", { problem: messageOf(problem) }));
      } finally {
        if (lesson !== session) lesson.free();
      }
    }

    return {
      render() {
        if (typeof quiz.value === "string") return html`<p role="status">${quiz.value}</p>`;
        const { id, questions } = quiz.value;
        const change = (sitting: Sitting) => {
          sittings.set(id, sitting);
          quiz.set({ id, questions });
        };
        return checkView({ language, questions, sitting: sittings.get(id) ?? UNTOUCHED, change, onResult });
      },
      updated(change) {
        if (change === "load") void load();
      },
    };
  },
};
