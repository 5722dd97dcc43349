import { html, render } from "lit";
import words from "#words/course";
import { catalogue, scenariosOf } from "../engine";
import { languageOf, translator } from "../words";
import type { Dock } from "./dock";
import { loadButtons, savedPlace } from "./place";

/**
 * Gives each `data-lessons` block a button for every lesson of its algorithm, and makes each
 * `data-load` button load the lesson that it names.
 */
export function mountLessons(dock: Dock): void {
  const language = languageOf(document.body);
  const t = translator(words, language);
  for (const { name, title } of catalogue(language)) {
    const block = document.querySelector<HTMLElement>(`[data-lessons="${name}"]`);
    if (!block) continue;
    const buttons = scenariosOf(name, language).map(
      (it) => html`<button type="button" data-load=${it.name}>${it.title}</button>`,
    );
    render(
      html`<p class="label">${t("course-run-a-lesson")}</p>
        <div class="actions" role="group" aria-label=${t("course-lessons-of", { algorithm: title })}>${buttons}</div>`,
      block,
    );
  }

  function load(button: HTMLElement): void {
    dock.element.setAttribute("scenario", button.dataset.load ?? "");
    dock.show(button);
  }
  for (const button of loadButtons()) button.addEventListener("click", () => load(button));

  // After a reload, the reader has the same lesson and the same way back.
  const pressed = loadButtons()[savedPlace().loadButton ?? -1];
  if (pressed) load(pressed);
}
