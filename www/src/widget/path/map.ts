// Every level in order, with what has been won, the ending, and the progress file.
import { html, nothing } from "lit";
import catalogue from "#words/widget-path";
import type { Widget } from "../component";
import { icon } from "../icons";
import type { Store } from "../store";
import { dialog } from "./dialog";
import { chaptersOf, type Level } from "./levels";
import type { PathStore } from "./store";

/** The button that was pressed has gone, and the keyboard must not be lost with it. */
export function goTo({ root }: Widget, path: PathStore, level: Level): void {
  path.open(level);
  const title = root.querySelector<HTMLElement>(".path-bar button");
  title?.focus({ preventScroll: true });
  for (const part of [title, root.querySelector(".challenge")]) part?.scrollIntoView({ block: "nearest" });
}

export const titleOf = (store: Store, path: PathStore, level: Level): string =>
  level.title || store.words(catalogue)("path-untitled", { number: path.levels.indexOf(level) + 1 });

function entry(widget: Widget, path: PathStore, level: Level): unknown {
  const t = widget.store.words(catalogue);
  const isWon = path.isWon(level);
  const par = level.par === null ? "" : t(path.isAtPar(level) ? "path-at-par" : "path-par", { par: level.par });
  return html`<li><button class=${isWon ? "won" : ""} aria-current=${level === path.current ? "step" : nothing}
    @click=${() => goTo(widget, path, level)}>
    <span class="number">${isWon ? icon("tick") : path.levels.indexOf(level) + 1}</span>
    <span class="name">${titleOf(widget.store, path, level)}</span>
    ${isWon ? html`<span class="visually-hidden">${t("path-won")}</span>` : nothing}
    <span class="hint">${par}</span>
  </button></li>`;
}

function ending({ store, root }: Widget, path: PathStore): unknown {
  const t = store.words(catalogue);
  const hasBuiltRaft = path.levels.at(-1)?.key === "path/raft-learn";
  function goOn() {
    path.openSequel("assignment/raft-log");
    root.querySelector<HTMLElement>(".path-bar button")?.focus();
  }
  const counted = path.levels.filter(({ par }) => par !== null);
  const atPar = counted.filter((it) => path.isAtPar(it)).length;
  return html`<div class="path-ending">
    ${icon("crown")}
    <p><strong>${t("path-finished", { count: path.levels.length })}</strong>
      ${counted.length > 0 ? t("path-finished-pars", { atPar, counted: counted.length }) : nothing}
      ${hasBuiltRaft ? t("path-finished-raft") : nothing}</p>
    ${hasBuiltRaft ? html`<button class="primary" @click=${goOn}>${t("path-sequel")}</button>` : nothing}
  </div>`;
}

function notice(store: Store, { notice }: PathStore): unknown {
  const t = store.words(catalogue);
  if (!notice) return nothing;
  if ("loaded" in notice) return t("path-loaded", { count: notice.loaded });
  if ("refused" in notice) return html`<span class="error">${t(`path-${notice.refused}`)}</span>`;
  return html`${t("path-forgotten")} <button class="quiet" @click=${notice.undo}>${t("path-undo")}</button>`;
}

function files(store: Store, path: PathStore): unknown {
  const t = store.words(catalogue);
  const choose = ({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  function load({ currentTarget }: Event) {
    const input = currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) void path.loadFile(file);
  }
  const where = path.isScored ? "path-scored" : path.progress.isKept ? "path-kept" : "path-not-kept";
  return html`<p class="hint">${t(where)}</p>
    <div class="actions">
      <button @click=${() => path.saveFile()}>${t("path-save")}</button>
      <button @click=${choose}>${t("path-load")}</button>
      <input type="file" accept=".json,application/json" hidden @change=${load} />
      ${path.isScored ? nothing : html`<button class="quiet" @click=${() => path.forget()}>${t("path-forget")}</button>`}
    </div>
    <p role="status">${notice(store, path)}</p>`;
}

export function map(widget: Widget, path: PathStore): unknown {
  const { store } = widget;
  const chapter = (levels: Level[]) =>
    html`<section>
      ${levels[0]?.chapter ? html`<h3>${levels[0].chapter}</h3>` : nothing}
      <ol>${levels.map((it) => entry(widget, path, it))}</ol>
    </section>`;
  const content = html`${path.isFinished ? ending(widget, path) : nothing}
    <div class="path-map">${chaptersOf(path.levels).map(chapter)}</div>
    ${files(store, path)}`;
  return dialog(store, store.words(catalogue)("path"), content, () => {
    path.dialog = undefined;
    path.notice = undefined;
  });
}
