import { html, render } from "lit";
import words from "#words/course";
import { catalogue, scenariosOf } from "../engine";
import type { Tab } from "../widget/store";
import { type Grid, gridOnShow } from "../widget/whatif/typed";
import { languageOf, translator } from "../words";
import type { Dock } from "./dock";
import { anchorTarget, loadButtons, savedPlace, TURNED } from "./place";

/** A `data-lessons` block lists the lessons in its `data-only`, or else all of its algorithm's that no other does. */
function listLessons(): void {
  const language = languageOf(document.body);
  const t = translator(words, language);
  for (const { name, title } of catalogue(language)) {
    const blocks = [...document.querySelectorAll<HTMLElement>(`[data-lessons="${name}"]`)];
    const namedIn = ({ dataset }: HTMLElement) => dataset.only?.split(/\s+/).map((it) => `${name}/${it}`);
    const named = blocks.flatMap((block) => namedIn(block) ?? []);
    for (const block of blocks) {
      const all = scenariosOf(name, language);
      const lessons =
        namedIn(block)?.flatMap((wanted) => all.filter((it) => it.name === wanted)) ??
        all.filter((it) => !it.isRepeat && !named.includes(it.name));
      const buttons = lessons.map((it) => html`<button type="button" data-load=${it.name}>${it.title}</button>`);
      render(
        html`<p class="label">${t("course-run-a-lesson")}</p>
          <div class="actions" role="group" aria-label=${t("course-lessons-of", { algorithm: title })}>${buttons}</div>`,
        block,
      );
    }
  }
}

/** Turning to a chapter, or to one algorithm's part of it, opens its `data-opens` unless that algorithm is on show. */
function followChapters(dock: Dock, isNamedInAddress: boolean): void {
  const placeNow = () => anchorTarget()?.closest<HTMLElement>("[data-opens], .chapter");
  let place = isNamedInAddress ? placeNow() : undefined;
  function follow(): void {
    const next = placeNow();
    // Going to the simulator and back is no turn.
    if (next === place || (!next && location.hash)) return;
    place = next;
    dock.uncoverText();
    const lesson = place?.dataset.opens;
    const isOnShow = !dock.store?.path && dock.store?.player.lesson.algorithm === lesson?.split("/")[0];
    dock.element.removeAttribute("path");
    if (place?.matches("[data-path]")) dock.openPath();
    else if (lesson && !isOnShow) dock.suggest(lesson);
  }
  follow();
  addEventListener(TURNED, follow);
}

/**
 * Makes each `data-load` button load the lesson that it names. `data-tab` opens a tab as well, `data-grid`
 * chooses What if's question, and `data-stepping` keeps clicks from setting the run going.
 */
export function mountLessons(dock: Dock, isNamedInAddress: boolean): void {
  listLessons();
  followChapters(dock, isNamedInAddress);

  async function load(button: HTMLElement): Promise<void> {
    const { load: lesson = "", tab, grid, stepping } = button.dataset;
    dock.element.setAttribute("scenario", lesson);
    dock.show(button);
    await dock.element.ready.catch(() => {});
    if (grid && dock.store) gridOnShow(dock.store).value = grid as Grid;
    if (tab) dock.showTab(tab as Tab);
    dock.store?.setStepping(stepping !== undefined);
  }
  for (const button of loadButtons()) button.addEventListener("click", () => load(button));

  // After a reload, the reader has the same lesson and the same way back.
  const pressed = loadButtons()[savedPlace().loadButton ?? -1];
  if (pressed) void load(pressed);
}
