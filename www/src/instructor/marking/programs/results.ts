// The class by check and by reason, and a row for each student.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { withCode } from "../../../widget/program/code";
import { cautions, hint } from "../../inputs";
import { bar } from "../bar";
import { percent } from "./feedback";
import { commonestReasons, firstFailure, type MarkedClass } from "./marked-class";
import type { ClassStore } from "./store";
import { flagsOf, submissionView } from "./submission";

function glance(store: ClassStore, { assignment, outcomes }: MarkedClass): unknown {
  const { t } = store;
  const reports = outcomes.flatMap((it) => it?.report ?? []);
  if (reports.length === 0) return nothing;
  const narrow = (words: string, label: string, students: number[]) =>
    html`<button aria-label=${t("class-show-named", { words, label })} @click=${() => {
      store.selection = { label, students };
    }}>${words}</button>`;
  const byCheck = assignment.checks.map((name, check) => {
    const failing = outcomes.flatMap((it, student) => (it?.report?.checks[check]?.passed === false ? [student] : []));
    const label = reports[0]?.checks[check]?.hidden ? t("class-hidden", { name }) : name;
    const button = failing.length > 0 ? narrow(t("class-show-failing"), label, failing) : undefined;
    return bar(t, { students: reports.length - failing.length, of: reports.length }, label, "pass", button);
  });
  const byReason = commonestReasons(outcomes).map(({ reason, students }) => {
    const share = { students: students.length, of: reports.length };
    return bar(t, share, withCode(reason), "fail", narrow(t("class-show-these"), reason, students));
  });
  const list = (title: string, bars: TemplateResult[]) =>
    bars.length > 0 ? html`<h4>${title}</h4><ul class="glance" aria-label=${title}>${bars}</ul>` : nothing;
  return html`${list(t("class-by-check"), byCheck)}${list(t("class-by-reason"), byReason)}`;
}

function row(store: ClassStore, marked: MarkedClass, student: number): TemplateResult {
  const { t } = store;
  const outcome = marked.outcomes[student];
  const report = outcome?.report;
  const failure = firstFailure(outcome);
  const why = failure ? t("class-why", failure) : outcome ? (outcome.problem ?? "") : t("class-not-reached");
  return html`<tr>
    <th scope="row"><button class="replay" data-student=${student} @click=${() => {
      store.opened = { student };
    }}>${marked.students[student]?.name || t("marking-no-name")}</button></th>
    <td class=${report ? (report.passed ? "pass" : "fail") : "unmarked"}>${report ? percent(t, report.score) : t("class-no-score")}</td>
    <td>${withCode(why)}${cautions(flagsOf(store, marked, student))}</td>
  </tr>`;
}

function table(store: ClassStore, marked: MarkedClass): TemplateResult {
  const { t, selection } = store;
  const headings = [t("marking-name"), t("class-score"), t("marking-why")];
  const students = selection?.students ?? [...marked.students.keys()];
  const rows = students.map((it) => guard([marked.id, it, marked.outcomes[it]], () => row(store, marked, it)));
  const narrowed =
    selection &&
    html`<p class="narrowed">${t("class-narrowed", { count: students.length, label: selection.label })}
      <button @click=${() => {
        store.selection = undefined;
      }}>${t("class-show-all")}</button></p>`;
  return html`<div role="status">${narrowed}</div>
    <div class="scroll marks" tabindex="0" role="region" aria-label=${t("marking-marks")}>
      <table><thead><tr>${headings.map((it) => html`<th scope="col">${it}</th>`)}</tr></thead><tbody>${rows}</tbody></table>
    </div>`;
}

export function classResults(store: ClassStore, marked: MarkedClass, downloads: unknown): TemplateResult {
  return html`<div class="results programs">
    ${guard([marked], () => glance(store, marked))}
    ${marked.alike.length > 0 ? hint(store.t("class-about-flags")) : nothing}
    ${table(store, marked)}
    ${submissionView(store, marked)}
    ${downloads}
  </div>`;
}
