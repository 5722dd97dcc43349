// One student's code, beside the run in which it failed.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { CheckOutcome, PythonSource } from "#engine";
import { withCode } from "../../../widget/program/code";
import { cautions, hint } from "../../inputs";
import { replayOf } from "./feedback";
import type { MarkedClass } from "./marked-class";
import type { ClassStore } from "./store";

const MOST_TWINS_NAMED = 3;

export function flagsOf({ t }: ClassStore, { alike, students }: MarkedClass, student: number): string[] {
  const twins = alike.find((group) => group.includes(student))?.filter((it) => it !== student) ?? [];
  const names = twins.slice(0, MOST_TWINS_NAMED).map((it) => students[it]?.name ?? "");
  if (twins.length > names.length) names.push(t("class-more", { count: twins.length - names.length }));
  return twins.length > 0 ? [t("class-alike", { names: t.list(names) })] : [];
}

function listing(label: string, text: string): TemplateResult {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return html`<div class="listing" tabindex="0" role="region" aria-label=${label}>
    <pre aria-hidden="true">${lines.map((_, index) => index + 1).join("\n")}</pre><pre>${lines.join("\n")}</pre>
  </div>`;
}

/** The simulator has the main file beside its picture, with the line of each step lit. */
function work({ t }: ClassStore, { main, helpers }: PythonSource, check: CheckOutcome | undefined): TemplateResult {
  const replay = check && replayOf(check);
  const helper = ([path, text]: [string, string]) =>
    html`<details><summary>${path}</summary>${listing(path, text)}</details>`;
  return html`${check ? html`<p class="reason">${withCode(check.reason)}</p>` : nothing}
    ${check && !check.passed && !replay ? hint(t("class-no-run")) : nothing}
    ${replay ? keyed(replay, html`<leader-election scenario=${replay}></leader-election>`) : listing(t("class-code"), main)}
    ${Object.entries(helpers).map(helper)}`;
}

/** It is focused only once it is in the page. */
const arrive = (heading?: Element) => queueMicrotask(() => (heading as HTMLElement | undefined)?.focus());

export function submissionView(store: ClassStore, marked: MarkedClass): unknown {
  const { t, opened } = store;
  const handIn = opened && marked.students[opened.student];
  if (!opened || !handIn) return nothing;
  const { student } = opened;
  const outcome = marked.outcomes[student];
  const checks = outcome?.report?.checks ?? [];
  const shown = checks[opened.check ?? checks.findIndex(({ passed }) => !passed)];
  const choice = (check: CheckOutcome, index: number) =>
    html`<button aria-pressed=${check === shown} @click=${() => {
      store.opened = { student, check: index };
    }}>${check.passed ? "✓" : "✗"} ${check.hidden ? t("class-hidden", { name: check.name }) : check.name}</button>`;
  function close({ target }: Event) {
    const row = (target as Element).closest(".results")?.querySelector<HTMLElement>(`[data-student="${student}"]`);
    store.opened = undefined;
    row?.focus();
  }
  const name = handIn.name || t("marking-no-name");
  return keyed(
    student,
    html`<section class="submission" aria-label=${t("class-work-of", { name })}>
      <header><h4 tabindex="-1" ${ref(arrive)}>${name}</h4><button @click=${close}>${t("class-close")}</button></header>
      ${cautions([...(outcome?.problem ? [outcome.problem] : []), ...flagsOf(store, marked, student)])}
      <div class="checks">${checks.map(choice)}</div>
      ${handIn.program ? work(store, handIn.program, shown) : nothing}
    </section>`,
  );
}
