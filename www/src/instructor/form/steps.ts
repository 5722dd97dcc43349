import { html, nothing, type TemplateResult } from "lit";
import { captionStep, type Outline, removeStep, type Step } from "#engine";
import { Phrases } from "../../widget/phrases";
import type { AuthorStore } from "../author/store";
import { hint, once, textInput, tick } from "../inputs";
import { bind } from "./binding";

function stepRow(store: AuthorStore, step: Step, index: number, time: string): TemplateResult {
  const { t } = store;
  const { language } = store.context;
  const number = index + 1;
  const say = bind(
    store,
    `steps.${index}.say`,
    step.say,
    (say) => (text) => captionStep(text, index, say, step.stop, language),
  );
  const stop = bind(
    store,
    `steps.${index}.stop`,
    step.stop,
    (on) => (text) => captionStep(text, index, step.say, on, language),
  );

  function remove() {
    let lost: string[] = [];
    function rewrite(text: string) {
      const removed = removeStep(text, index, language);
      lost = removed.lostCaptions;
      return removed.text;
    }
    const captions = () => t.list(lost.map((caption) => t("form-quoted", { caption })));
    store.reshape("steps", rewrite, () => t("form-step-removed", { count: lost.length, captions: captions() }));
  }
  const button = html`<button aria-label=${t("form-step-remove", { number })} @click=${once(remove)}>${t("form-remove")}</button>`;
  return html`<li>
    <p><strong>${time}</strong> ${step.caption}</p>
    ${textInput(t("form-caption", { number }), ...say, t("form-caption-example"))}
    <div class="row">${tick(t("form-stop"), ...stop, t("form-stop-at", { number }))}${step.scripted ? button : nothing}</div>
  </li>`;
}

export function stepsPart(store: AuthorStore, { steps, hasMoreSteps }: Outline): TemplateResult {
  const { time } = new Phrases(store.context.language);
  return html`${hint(store.t("form-steps-about"))}
    <ol class="steps">${steps.map((step, index) => stepRow(store, step, index, time(step.time)))}</ol>
    ${hasMoreSteps ? hint(store.t("form-more-steps")) : nothing}`;
}
