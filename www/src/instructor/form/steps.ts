import { html, nothing, type TemplateResult } from "lit";
import type { Outline, Step } from "#engine";
import { Phrases } from "../../widget/phrases";
import type { AuthorStore } from "../author/store";
import { hint, once, textInput, tick } from "../inputs";
import { bind } from "./binding";
import { removeScriptedStep } from "./reshaping";

function stepRow(store: AuthorStore, step: Step, index: number, time: string): TemplateResult {
  const { t } = store;
  const number = index + 1;
  const remove = () => removeScriptedStep(store, index);
  const button = html`<button aria-label=${t("form-step-remove", { number })} @click=${once(remove)}>${t("form-remove")}</button>`;
  return html`<li>
    <p><strong>${time}</strong> ${step.caption}</p>
    ${textInput(...bind(store, `steps.${index}.say`), t("form-caption-example"))}
    <div class="row">${tick(...bind<boolean>(store, `steps.${index}.stop`), t("form-stop-at", { number }))}${step.scripted ? button : nothing}</div>
  </li>`;
}

export function stepsPart(store: AuthorStore, { steps, hasMoreSteps }: Outline): TemplateResult {
  const { time } = new Phrases(store.context.language);
  return html`${hint(store.t("form-steps-about"))}
    <ol class="steps">${steps.map((step, index) => stepRow(store, step, index, time(step.time)))}</ol>
    ${hasMoreSteps ? hint(store.t("form-more-steps")) : nothing}`;
}
