// The changes that add, remove or move parts of the form, and so renumber its fields.
import { type AuthoredQuestion, arrangeList, removeStep, setKey } from "#engine";
import type { AuthorStore } from "../author/store";
import { BLANK, type Kind, otherAnswersOf, withKind, withoutChoice } from "./question-edits";
import { rearranged, without } from "./unsaved";

export function addQuestion(store: AuthorStore): void {
  store.reshape("questions", ({ text, lesson, language }) => ({
    text: setKey(text, "questions", [...lesson.questions, BLANK], language),
  }));
}

export function moveQuestion(store: AuthorStore, from: number, to: number): void {
  store.reshape("questions", ({ text, unsaved, lesson, language }) => {
    const order = [...lesson.questions.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
    return {
      text: arrangeList(text, ["questions"], order, language),
      unsaved: rearranged(unsaved, "questions", order),
    };
  });
}

export function removeQuestion(store: AuthorStore, index: number): void {
  store.reshape("questions", ({ text, unsaved, lesson, language }) => {
    const order = [...lesson.questions.keys()].toSpliced(index, 1);
    const shorter = arrangeList(text, ["questions"], order, language);
    return {
      text: order.length > 0 ? shorter : setKey(shorter, "questions", null, language),
      unsaved: rearranged(unsaved, "questions", order),
      notice: store.t("form-question-removed"),
    };
  });
}

export function changeKind(store: AuthorStore, index: number, kind: Kind): void {
  store.reshape("questions", ({ text, unsaved, lesson: { questions }, language }) => {
    const path = `questions.${index}`;
    const question = questions[index] as AuthoredQuestion;
    const others = otherAnswersOf(question, unsaved.otherAnswers[path]);
    return {
      text: setKey(text, "questions", questions.with(index, withKind(question, kind, others)), language),
      unsaved: { ...unsaved, otherAnswers: { ...unsaved.otherAnswers, [path]: others } },
      notice: store.t("form-kind-changed"),
    };
  });
}

export function addChoice(store: AuthorStore, index: number): void {
  store.reshape("questions", ({ text, lesson: { questions }, language }) => {
    const question = questions[index] as AuthoredQuestion;
    const longer = { ...question, choices: [...(question.choices ?? []), ""] };
    return { text: setKey(text, "questions", questions.with(index, longer), language) };
  });
}

export function removeChoice(store: AuthorStore, index: number, place: number): void {
  store.reshape("questions", ({ text, unsaved, lesson: { questions }, language }) => {
    const path = `questions.${index}`;
    const number = place + 1;
    const question = questions[index] as AuthoredQuestion;
    const rest = withoutChoice(question, number);
    if (!rest) throw new Error(store.t("form-choice-is-the-answer", { number }));
    const order = [...(question.choices ?? []).keys()].toSpliced(place, 1);
    const shorter = arrangeList(text, ["questions", String(index), "choices"], order, language);
    const others = otherAnswersOf(question, unsaved.otherAnswers[path]);
    const right = others.right?.map((it) => order.indexOf(it - 1) + 1).filter(Boolean);
    const otherAnswers = { ...unsaved.otherAnswers, [path]: { ...others, right } };
    return {
      text: setKey(shorter, "questions", questions.with(index, rest), language),
      unsaved: rearranged({ ...unsaved, otherAnswers }, `${path}.choice`, order),
      notice: store.t("form-choice-removed"),
    };
  });
}

export function addChallenge(store: AuthorStore): void {
  store.reshape("challenge", ({ text, lesson, language }) => {
    const first = { goal: { messages: lesson.menu.messages }, allow: ["start", "crash"], budget: 1 };
    return { text: setKey(text, "challenge", first, language) };
  });
}

export function removeChallenge(store: AuthorStore): void {
  store.reshape("challenge", ({ text, unsaved, language }) => ({
    text: setKey(text, "challenge", null, language),
    unsaved: { ...unsaved, refused: without(unsaved.refused, (path) => path.startsWith("challenge.")) },
    notice: store.t("form-challenge-removed"),
  }));
}

export function removeScriptedStep(store: AuthorStore, index: number): void {
  const { t } = store;
  store.reshape("steps", ({ text, unsaved, language }) => {
    // The engine keeps each caption with the step that it is on now, so that must be the right one.
    if (store.astray.length > 0) throw new Error(t("form-captions-first"));
    const removed = removeStep(text, index, language);
    const lost = removed.lostCaptions.map((caption) => t("form-quoted", { caption }));
    return {
      text: removed.text,
      unsaved: { ...unsaved, anchors: [] },
      notice: t("form-step-removed", { count: lost.length, captions: t.list(lost) }),
    };
  });
}
