// What the card above the picture has on a path: the hint, the solution, the outlook and the way on.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import challengeWords from "#words/widget-challenge";
import catalogue from "#words/widget-path";
import type { Widget } from "../component";
import { paragraphs } from "../fields";
import { withCode } from "../program/code";
import type { Store } from "../store";
import { visitTab } from "../tabs/tabs";
import type { Level } from "./levels";
import { goTo, titleOf } from "./map";
import type { PathStore } from "./store";

/** The button goes when it is pressed, so the keyboard moves to the card that takes its place. */
const switching =
  ({ root }: Widget, intent: () => void) =>
  () => {
    intent();
    root.querySelector<HTMLElement>(".challenge :is(button:not(.to-editor), summary)")?.focus({ preventScroll: true });
  };

/** It stays in sight throughout, where a caption would move on. */
export const task = ({ description }: Level): unknown => paragraphs(description, "task", withCode);

/** The solution lies behind the hint, so that nobody meets it first. */
export function hint(widget: Widget, path: PathStore, level: Level): unknown {
  const { store } = widget;
  const t = store.words(catalogue);
  const hasSolution = level.hasActions || level.program !== null;
  if (!level.hint && !hasSolution) return nothing;
  const show = () => path.showSolution();
  const solution = html`<button class="quiet" @click=${level.hasActions ? switching(widget, show) : show}>${t("path-show-solution")}</button>`;
  return keyed(
    level.key,
    html`<details><summary>${store.words(challengeWords)("challenge-hint")}</summary>
      ${withCode(level.hint)} ${hasSolution ? solution : nothing}</details>`,
  );
}

export function outlookButton(store: Store, path: PathStore): unknown {
  if (store.player.program) return nothing;
  return html`<button class="quiet" @click=${() => path.outlook.ask()}>${store.words(catalogue)("path-ask")}</button>`;
}

export function outlookAnswer(store: Store, { outlook: { view } }: PathStore): string | undefined {
  const t = store.words(catalogue);
  if (view?.answer === "yes") return t("path-yes", { count: view.actions });
  if (view?.answer === "unknown") return t("path-unknown", { attempts: view.attempts });
  return view && t(`path-${view.answer}`);
}

export function wayOnButton(widget: Widget, path: PathStore): unknown {
  const { view } = path.outlook;
  if (view?.answer !== "yes" || view.actions === 0) return nothing;
  const label = widget.store.words(catalogue)("path-show-way");
  return html`<button class="quiet" @click=${switching(widget, () => path.showWayOn())}>${label}</button>`;
}

/** What the level taught, and the way to the next. */
export function reward(widget: Widget, path: PathStore, level: Level): unknown {
  if (!path.isWon(level)) return nothing;
  const { store } = widget;
  const t = store.words(catalogue);
  const { next } = path;
  const { par } = level;
  const best = path.progress.best(level);
  const heading = par === null || best === undefined ? t("path-level-won") : t("path-level-won-in", { best, par });
  const goOn = () => {
    if (next) goTo(widget, path, next);
    else path.dialog = "map";
  };
  return html`<div class="reward">
    <p><strong>${heading}</strong> ${withCode(level.explanation)}</p>
    <button class="primary" @click=${goOn}>${next ? t("path-next", { title: titleOf(store, path, next) }) : t("path-finish")}</button>
  </div>`;
}

/** The way to the editor, and to the program of the stage before where this one was begun without it. */
function programButtons(widget: Widget, path: PathStore, level: Level): unknown {
  const { store } = widget;
  const t = store.words(catalogue);
  const drafts = store.program?.drafts;
  if (!level.draft || !drafts) return nothing;
  const toEditor = html`<button class="quiet to-editor" @click=${() => visitTab(widget, "code")}>${t("path-to-editor")}</button>`;
  const before = path.stageBefore(level);
  const earlier = before && path.progress.programOf(before);
  if (!before || earlier === undefined || earlier === drafts.text) return toEditor;
  const label = t("path-bring-program", { title: titleOf(store, path, before) });
  const bring = switching(widget, () => drafts.replaceText(earlier));
  return html`${toEditor}<button class="quiet" @click=${bring}>${label}</button>`;
}

/** The whole card, for a level that is no challenge, or while a solution plays. */
export function levelCard(widget: Widget, path: PathStore, level: Level): unknown {
  const { store } = widget;
  const t = store.words(catalogue);
  const card = (content: unknown) =>
    html`<div class="challenge level" role="group" aria-label=${t("path-level")}>${content}</div>`;
  if (path.isWatching || level.goal === "challenge") {
    const back = () => (path.isWatching ? path.stopWatching() : path.open(level));
    return card(html`<div class="reward">
      <p><strong>${t("path-watching")}</strong> ${level.explanation}</p>
      <button class="primary" @click=${switching(widget, back)}>${t("path-my-turn")}</button>
    </div>`);
  }
  return card(html`${task(level)}<div>
      <p><strong>${store.words(challengeWords)("challenge-goal")}</strong> ${t(`path-goal-${level.goal}`)}</p>
    </div>
    <div class="actions">${programButtons(widget, path, level)}${hint(widget, path, level)}</div>
    <div aria-live="polite">${reward(widget, path, level)}</div>`);
}
