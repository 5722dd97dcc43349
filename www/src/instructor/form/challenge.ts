import { html, nothing, type TemplateResult } from "lit";
import type { Outline } from "#engine";
import { menu } from "../../widget/fields";
import type { AuthorStore } from "../author/store";
import { cautions, hint, once, textField, tick, ticks } from "../inputs";
import { ownRunView } from "../proof/view";
import { bind } from "./binding";
import { actionChoices } from "./controls";
import { addChallenge, removeChallenge } from "./reshaping";

function goalFields(store: AuthorStore, { menu: offered }: Outline): TemplateResult {
  const { t } = store;
  const promises = offered.promises.map(([value, label]) => ({ value, label }));
  const [label, ...violation] = bind(store, "challenge.violation");
  return html`<fieldset>
    <legend>${t("form-goal")}</legend>
    ${hint(t("form-goal-about"))}
    <div class="fields">
      ${textField(...bind(store, "challenge.messages"), t("form-messages-example"))}
      ${textField(...bind(store, "challenge.leaders"), t("form-leaders-example"))}
      ${menu(label, [{ value: "", label: t("form-no-violation") }, ...promises], ...violation)}
      ${offered.hasTerms ? textField(...bind(store, "challenge.leaderless_terms")) : nothing}
    </div>
  </fieldset>`;
}

export function challengePart(store: AuthorStore, lesson: Outline): TemplateResult {
  const { t } = store;
  if (!lesson.challenge) {
    return html`${hint(t("form-challenge-about"))}
      <button @click=${once(() => addChallenge(store))}>${t("form-challenge-add")}</button>`;
  }
  const [legend, ...allow] = bind<string[]>(store, "challenge.allow");
  return html`${goalFields(store, lesson)}
    ${ticks(legend, actionChoices(store, lesson), ...allow)}
    <div class="fields">${textField(...bind(store, "challenge.budget"))}${textField(...bind(store, "challenge.hint"))}</div>
    ${tick(...bind<boolean>(store, "challenge.personal"))}
    ${hint(t("form-personal-about"))}
    ${cautions(store.personalWarnings)}
    ${ownRunView(store, lesson)}
    <button @click=${once(() => removeChallenge(store))}>${t("form-challenge-remove")}</button>`;
}
