// The marks: the class at a glance, each row, and the file for the gradebook.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Attempt, CommonReason, GradebookFormat, Marked, Marks } from "#engine";
import type { Dock } from "../../course/dock";
import { download } from "../../download";
import { menu } from "../../widget/fields";
import { cautions, fileButton, hint, textField } from "../inputs";
import { bar } from "./bar";
import type { MarkingStore } from "./store";

export const SHEET_FILES = ".csv,.tsv,.txt,.xlsx,.ods";
const ATTEMPTS: Attempt[] = ["best", "first", "last"];
const FORMATS: GradebookFormat[] = ["plain", "moodle", "canvas"];

/** Makes the listener of a button that shows one row's run in the simulator. */
type Replay = (row: number) => (event: Event) => void;

function glance({ t }: MarkingStore, { rows, reasons }: Marks, replay: Replay): TemplateResult {
  const counted = rows.filter(({ counts }) => counts);
  const passed = counted.filter(({ verdict }) => verdict === "pass").length;
  const of = counted.length;
  const reasonBar = ({ reason, students, example }: CommonReason) =>
    bar(
      t,
      { students, of },
      reason,
      "fail",
      typeof example === "number"
        ? html`<button @click=${replay(example)}>${t("marking-example-run")}</button>`
        : undefined,
    );
  return html`<h4>${t("marking-glance")}</h4>
    <ul class="glance" aria-label=${t("marking-glance")}>${bar(t, { students: passed, of }, t("marking-passed"), "pass")}${reasons.map(reasonBar)}</ul>`;
}

function table({ t }: MarkingStore, rows: Marked[], replay: Replay): TemplateResult {
  const headings = (["line", "name", "verdict", "why"] as const).map(
    (it) => html`<th scope="col">${t(`marking-${it}`)}</th>`,
  );
  function row({ line, name, verdict, actions, reasons, flags, counts }: Marked, index: number) {
    const label = t("marking-replay-of", { line: String(line) });
    const button = html`<button class="replay" aria-label=${label} @click=${replay(index)}>${t("marking-replay")}</button>`;
    return html`<tr class=${counts ? nothing : "superseded"}>
      <td>${line}</td>
      <th scope="row">${name || t("marking-no-name")}</th>
      <td class=${verdict}>${t(`marking-verdict-${verdict}`)}</td>
      <td>${reasons.join(" ")} ${typeof actions === "number" ? button : nothing}${cautions(flags)}</td>
    </tr>`;
  }
  return html`<div class="scroll marks" tabindex="0" role="region" aria-label=${t("marking-marks")}>
    <table><thead><tr>${headings}</tr></thead><tbody>${rows.map(row)}</tbody></table>
  </div>`;
}

/** `more` are further buttons. */
export function downloads(store: MarkingStore, more: unknown = nothing): TemplateResult {
  const { t, format, roster, assignment } = store;
  function save() {
    const csv = store.gradebook()?.csv;
    if (csv === undefined) return;
    // Without the byte-order mark, Excel misreads accents. A gradebook needs none.
    if (format === "plain") download("marks.csv", `\uFEFF${csv}`, "text/csv");
    else download(`marks-${format}.csv`, csv, "text/csv");
  }
  const formats = FORMATS.map((value) => ({ value, label: t(`marking-format-${value}`) }));
  const rosterButton = roster
    ? html`<button @click=${() => store.chooseRoster(undefined)}>${t("marking-roster-remove", { name: roster.name })}</button>`
    : fileButton(t("marking-roster"), SHEET_FILES, (file) => store.chooseRoster(file));
  return html`<div class="actions">
      ${menu(t("marking-format"), formats, format, (it) => store.chooseFormat(it as GradebookFormat))}
      ${textField(t(assignment ? "class-points" : "marking-points"), store.points, (typed) => store.choosePoints(typed))}
      ${rosterButton}
      <button class="primary" @click=${save}>${t("marking-download")}</button>
      ${more}
    </div>
    ${hint(t(assignment && format === "plain" ? "class-plain-about" : `marking-format-${format}-about`))}
    <div role="status">${cautions(store.remarks)}</div>`;
}

export function resultsView(store: MarkingStore, marks: Marks, dock: Dock): TemplateResult {
  const { t } = store;
  const { rows } = marks;
  const replay: Replay = (row) => (event) => {
    const link = store.linkToReplay(row);
    if (!link) return;
    dock.element.setAttribute("scenario", link);
    dock.show(event.target as HTMLElement);
  };
  const attempts = ATTEMPTS.map((value) => ({ value, label: t(`marking-attempt-${value}`) }));
  const attemptMenu = menu(t("marking-attempt"), attempts, store.attempt, (it) => store.chooseAttempt(it as Attempt));
  return html`<div class="results">
    ${rows.length > 0 ? guard([marks], () => glance(store, marks, replay)) : nothing}
    ${rows.every(({ counts }) => counts) ? nothing : html`<div class="actions">${attemptMenu}</div>`}
    ${rows.some(({ flags }) => flags.length > 0) ? hint(t("marking-about-flags")) : nothing}
    ${guard([marks], () => table(store, rows, replay))}
    ${downloads(store)}
  </div>`;
}
