// The lesson's text, with line numbers and what the engine makes of it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { typedIn } from "../../widget/fields";
import { MOST_NODES } from "../../widget/loading/sources";
import { cautions, sentenceOf } from "../inputs";
import { namesOf } from "../unsettled";
import type { AuthorStore } from "./store";

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  area.scrollTo(0, (area.scrollHeight * line) / lines.length - area.clientHeight / 2);
}

function gutter(text: string, faulty: number): TemplateResult {
  const numbers = text.split("\n").map((_, index) => `${index + 1}\n`);
  const above = numbers.slice(0, Math.max(0, faulty - 1));
  const below = numbers.slice(faulty);
  const mark = faulty > 0 ? html`<mark>${numbers[faulty - 1]}</mark>` : nothing;
  return html`<pre aria-hidden="true">${above.join("")}${mark}${below.join("")}</pre>`;
}

function scrollGutter({ target }: Event): void {
  const area = target as HTMLElement;
  area.previousElementSibling?.scrollTo(0, area.scrollTop);
}

function strayCaptions(store: AuthorStore): unknown {
  const { t, astray, areCaptionsStranded } = store;
  if (astray.length === 0) return nothing;
  const names = namesOf(astray, store.context.language);
  const back = html`<button @click=${() => store.returnCaptions()}>${t("editor-return-captions")}</button>`;
  return html`<p class="caution">${t(areCaptionsStranded ? "editor-stranded" : "editor-astray", names)}</p>
    <p class="choices">
      ${areCaptionsStranded ? nothing : back}
      <button @click=${() => store.acceptCaptions()}>${t("editor-accept-captions")}</button>
    </p>`;
}

export function editorView(store: AuthorStore, stored: string): TemplateResult {
  const { t, review } = store;
  // As a text area reports it, or each render would write it afresh and move the caret.
  const text = stored.replace(/\r\n?/g, "\n");
  const lesson = review?.lesson;
  const line = review?.line ?? 0;

  function refusal(cause: string) {
    const go = () => selectLine(document.getElementById("lesson-text") as HTMLTextAreaElement, line);
    const problem = sentenceOf(
      line ? t("editor-at-line", { line: String(line), cause }) : cause,
      store.context.language,
    );
    const button = html`<button @click=${go}>${t("editor-go-to-line", { line: String(line) })}</button>`;
    return html`<p class="error">${problem}</p>${line ? button : nothing}`;
  }

  const unsaved = store.refusalsIn("").map(({ name }) => t("form-quoted", { caption: name }));
  const verdict =
    unsaved.length > 0
      ? html`<p class="error">${t("editor-behind", { fields: t.list(unsaved) })}</p>`
      : html`<p class="fine">${t("editor-fine")}</p>`;
  const isCrowded = lesson && lesson.menu.nodes.length > MOST_NODES;
  const warnings = [...(lesson?.warnings ?? []), ...(isCrowded ? [t("editor-crowded", { most: MOST_NODES })] : [])];
  return html`<div class="editor">
    <label for="lesson-text">${t("editor")}</label>
    <div class="sheet">
      ${gutter(text, line)}
      <textarea
        id="lesson-text"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby="lesson-report"
        aria-invalid=${!lesson}
        .value=${live(text)}
        @input=${(event: Event) => store.type(typedIn(event))}
        @blur=${() => store.settle()}
        @scroll=${scrollGutter}
      ></textarea>
    </div>
    <div id="lesson-report" class="report" role="status">
      ${lesson ? verdict : refusal(review?.cause ?? "")}
    </div>
    <div class="cautions" role="status">${lesson ? strayCaptions(store) : nothing}${cautions([...warnings, ...store.personalWarnings])}</div>
  </div>`;
}
