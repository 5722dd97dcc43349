import { html, nothing, type TemplateResult } from "lit";
import { type ChallengeKeys, type Goal, type Outline, setKey } from "#engine";
import { menu } from "../../widget/fields";
import { Phrases } from "../../widget/phrases";
import type { AuthorStore, Rewrite } from "../author/store";
import { hint, once, textField, tick, ticks } from "../inputs";
import { bind } from "./binding";
import { actionChoices } from "./controls";
import { numberOrText, parseCount, parseLeaders } from "./typed-values";

const withKeys =
  (changes: Partial<Record<keyof ChallengeKeys, unknown>>): Rewrite =>
  (text, { challenge }, language) =>
    setKey(text, "challenge", { ...challenge, ...changes }, language);

function goalFields(store: AuthorStore, goal: Goal, { menu: offered }: Outline): TemplateResult {
  const { t } = store;
  const part = (key: keyof Goal, saved: string, parse: (typed: string) => unknown) =>
    bind(store, `challenge.${key}`, saved, (typed) => (text, lesson, language) => {
      return withKeys({ goal: { ...lesson.challenge?.goal, [key]: parse(typed) } })(text, lesson, language);
    });
  const { name } = new Phrases(store.context.language);
  const messages = part("messages", [...new Set(goal.messages)].join("–"), parseCount);
  const named = goal.leaders ? goal.leaders.map(name).join(", ") || t("form-nobody") : "";
  const leaders = part("leaders", named, (typed) => parseLeaders(typed, t("form-nobody")));
  const promises = offered.promises.map(([value, label]) => ({ value, label }));
  const violation = part("violation", goal.violation ?? "", (value) => value || null);
  const terms = part("leaderless_terms", String(goal.leaderless_terms ?? ""), parseCount);
  return html`<fieldset>
    <legend>${t("form-goal")}</legend>
    ${hint(t("form-goal-about"))}
    <div class="fields">
      ${textField(t("form-messages"), ...messages, t("form-messages-example"))}
      ${textField(t("form-leaders"), ...leaders, t("form-leaders-example"))}
      ${menu(t("form-violation"), [{ value: "", label: t("form-no-violation") }, ...promises], ...violation)}
      ${offered.hasTerms ? textField(t("form-terms"), ...terms) : nothing}
    </div>
  </fieldset>`;
}

export function challengePart(store: AuthorStore, lesson: Outline): TemplateResult {
  const { t } = store;
  const { challenge } = lesson;
  const replace = (keys: object | null, notice?: () => string) =>
    once(() => store.reshape("challenge", (text, _, language) => setKey(text, "challenge", keys, language), notice));
  if (!challenge) {
    const first = { goal: { messages: lesson.menu.messages }, allow: ["start", "crash"], budget: 1 };
    return html`${hint(t("form-challenge-about"))}<button @click=${replace(first)}>${t("form-challenge-add")}</button>`;
  }
  const allow = bind(store, "challenge.allow", challenge.allow, (allow) => withKeys({ allow }));
  const budget = bind(store, "challenge.budget", String(challenge.budget), (it) =>
    withKeys({ budget: numberOrText(it) }),
  );
  const clue = bind(store, "challenge.hint", challenge.hint ?? "", (it) => withKeys({ hint: it || null }));
  const personal = bind(store, "challenge.personal", Boolean(challenge.personal), (isOn) =>
    withKeys({ personal: isOn ? lesson.menu.personal : null }),
  );
  return html`${goalFields(store, challenge.goal, lesson)}
    ${ticks(t("form-allow"), actionChoices(store, lesson), ...allow)}
    <div class="fields">${textField(t("form-budget"), ...budget)}${textField(t("form-hint"), ...clue)}</div>
    ${tick(t("form-personal"), ...personal)}
    ${hint(t("form-personal-about"))}
    <button @click=${replace(null, () => t("form-challenge-removed"))}>${t("form-challenge-remove")}</button>`;
}
