// The form beside a lesson's text.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Outline, setKey } from "#engine";
import { field, typedIn } from "../../widget/fields";
import type { AuthorStore } from "../author/store";
import { hint, problemLine, textField } from "../inputs";
import { bind } from "./binding";
import { challengePart } from "./challenge";
import { controlsPart } from "./controls";
import { questionsPart } from "./questions";
import { stepsPart } from "./steps";

function introductionPart(store: AuthorStore, lesson: Outline): TemplateResult {
  const text = (key: "title" | "description") =>
    bind(
      store,
      `introduction.${key}`,
      lesson[key],
      (value) => (text, _, language) => setKey(text, key, value || null, language),
    );
  const [description, setDescription] = text("description");
  const label = store.t("form-description");
  const area = html`<textarea rows="3" aria-label=${label} .value=${live(description)}
    @input=${(event: Event) => setDescription(typedIn(event))}></textarea>`;
  return html`${textField(store.t("form-title"), ...text("title"))}${field(label, area)}`;
}

const PARTS = [
  ["introduction", introductionPart],
  ["steps", stepsPart],
  ["challenge", challengePart],
  ["questions", questionsPart],
  ["controls", controlsPart],
] as const;

/** A button that removes itself leaves the focus nowhere, so its part takes it. */
function keepFocus({ currentTarget }: Event): void {
  if (document.activeElement !== document.body) return;
  (currentTarget as Element).querySelector("summary")?.focus({ preventScroll: true });
}

export function formView(store: AuthorStore): TemplateResult {
  const { t, lesson, removal } = store;
  const isWaiting = !store.review?.lesson;
  const undo = html`${removal?.notice} <button @click=${() => store.undoRemoval()}>${t("author-undo")}</button>`;
  const parts = PARTS.map(
    ([name, view], index) => html`<details ?open=${index === 0} @click=${keepFocus}>
      <summary>${t(`form-part-${name}`)}</summary>
      <fieldset aria-label=${t(`form-part-${name}`)} ?disabled=${isWaiting}>${lesson && view(store, lesson)}</fieldset>
      <div class="remarks">
        <p class="hint" role="status">${removal?.part === name ? undo : nothing}</p>
        ${problemLine(store.problemsIn(name).join(" "))}
      </div>
    </details>`,
  );
  return html`<div class="lesson-form">${isWaiting ? hint(t("form-waiting")) : nothing}${parts}</div>`;
}
