import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type AuthoredQuestion, type Outline, setKey } from "#engine";
import { menu } from "../../widget/fields";
import type { AuthorStore, Rewrite } from "../author/store";
import { hint, once, textField, textInput, tick } from "../inputs";
import { bind } from "./binding";
import {
  BLANK,
  FEWEST_CHOICES,
  KINDS,
  type Kind,
  kindOf,
  rightChoices,
  withKind,
  withoutChoice,
} from "./question-edits";
import { numberOrText } from "./typed-values";

const withQuestions =
  (change: (questions: AuthoredQuestion[]) => object[]): Rewrite =>
  (text, lesson, language) => {
    const questions = change(lesson.questions);
    return setKey(text, "questions", questions.length > 0 ? questions : null, language);
  };

const withQuestion = (index: number, change: (question: AuthoredQuestion) => object): Rewrite =>
  withQuestions((questions) => questions.map((question, place) => (place === index ? change(question) : question)));

function choiceRows(store: AuthorStore, question: AuthoredQuestion, index: number, most: number): TemplateResult {
  const { t } = store;
  const { choices = [] } = question;
  const isSingle = kindOf(question) === "one";
  const [right, setRight] = bind(store, `questions.${index}.right`, rightChoices(question), (right) =>
    withQuestion(index, (it) => ({ ...it, answer: isSingle ? right[0] : right.toSorted((a, b) => a - b) })),
  );

  function row(choice: string, place: number) {
    const number = place + 1;
    const words = bind(store, `questions.${index}.choice.${place}`, choice, (text) =>
      withQuestion(index, (it) => ({ ...it, choices: it.choices?.with(place, text) })),
    );
    const others = isSingle ? [] : right.filter((it) => it !== number);
    const toggle = () => setRight(right.includes(number) ? others : [...others, number]);
    function without(question: AuthoredQuestion) {
      const rest = withoutChoice(question, number);
      if (!rest) throw new Error(t("form-choice-is-the-answer", { number }));
      return rest;
    }
    const remove = () => store.reshape("questions", withQuestion(index, without), () => t("form-choice-removed"));
    const button = html`<button aria-label=${t("form-choice-remove", { number })} @click=${once(remove)}>${t("form-remove")}</button>`;
    return html`<div class="row">
      <input type=${isSingle ? "radio" : "checkbox"} name="right-${index}" aria-label=${t("form-choice-right", { number })}
        .checked=${live(right.includes(number))} @change=${toggle} />
      ${textInput(t("form-choice", { number }), ...words)}${choices.length > FEWEST_CHOICES ? button : nothing}
    </div>`;
  }

  const longer = withQuestion(index, (it) => ({ ...it, choices: [...(it.choices ?? []), ""] }));
  const add = html`<p><button @click=${() => store.reshape("questions", longer)}>${t("form-choice-add")}</button></p>`;
  return html`${hint(t(isSingle ? "form-choices-one" : "form-choices-all"))}${choices.map(row)}
    ${choices.length < most ? add : hint(t("form-choices-full", { most }))}`;
}

function questionCard(store: AuthorStore, lesson: Outline, question: AuthoredQuestion, index: number): TemplateResult {
  const { t } = store;
  const kind = kindOf(question);
  const text = (key: keyof AuthoredQuestion, parse: (typed: string) => unknown) =>
    bind(store, `questions.${index}.${key}`, String(question[key] ?? ""), (typed) =>
      withQuestion(index, (it) => ({ ...it, [key]: parse(typed) })),
    );
  const kinds = KINDS.map((value) => ({ value, label: t(`form-kind-${value}`) }));
  const changeKind = (kind: string) =>
    store.reshape(
      "questions",
      withQuestion(index, (it) => withKind(it, kind as Kind)),
      () => t("form-kind-changed"),
    );
  const remove = () =>
    store.reshape(
      "questions",
      withQuestions((all) => all.toSpliced(index, 1)),
      () => t("form-question-removed"),
    );

  function answer() {
    if (question.choices) return choiceRows(store, question, index, lesson.menu.mostChoices);
    if (kind !== "number") return hint(store.computedKey(index));
    return html`<div class="fields">
      ${textField(t("form-number"), ...text("answer", numberOrText))}
      ${textField(t("form-tolerance"), ...text("tolerance", (typed) => (typed.trim() ? numberOrText(typed) : null)), "0")}
    </div>`;
  }

  return html`<fieldset class="question">
    <legend>${t("form-question", { number: index + 1 })}</legend>
    ${textField(t("form-prompt"), ...text("prompt", (typed) => typed))}
    ${menu(t("form-kind"), kinds, kind, changeKind)}
    ${answer()}
    ${textField(t("form-explanation"), ...text("explanation", (typed) => typed || null))}
    <button @click=${once(remove)}>${t("form-question-remove")}</button>
  </fieldset>`;
}

export function questionsPart(store: AuthorStore, lesson: Outline): TemplateResult {
  const { t } = store;
  const add = () =>
    store.reshape(
      "questions",
      withQuestions((all) => [...all, BLANK]),
    );
  const builtIn = bind(store, "questions.built-in", lesson.builtInQuestions, (isOn) => (text, _, language) => {
    return setKey(text, "built_in_questions", isOn ? null : false, language);
  });
  return html`${hint(t("form-questions-about"))}
    ${lesson.questions.map((question, index) => questionCard(store, lesson, question, index))}
    <p><button @click=${once(add)}>${t("form-question-add")}</button></p>
    ${tick(t("form-built-in-questions"), ...builtIn)}`;
}
