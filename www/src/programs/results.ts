// What Check or Find a bug said, under the editor.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { CheckResult, FailureCounts, Finding } from "#engine";
import type { Messages } from "#words/program-editor";
import { icon } from "../widget/icons";
import { MOST_NODES } from "../widget/loading/sources";
import { withCode } from "../widget/program/code";
import type { Translator } from "../words";
import type { Marks } from "./checker";
import type { ProgramStore, Replay } from "./store";

export interface Parts {
  program: ProgramStore;
  language: string;
  t: Translator<Messages>;
}

function replayButton({ program, t }: Parts, run: Omit<Replay, "source">) {
  const replay = { ...run, source: program.checker.verdict?.source ?? "" };
  return html`<button class="quiet" aria-label=${t("program-editor-watch-named", { name: replay.name })}
    @click=${() => program.showReplay(replay)}>${icon("play")}${t("program-editor-watch")}</button>`;
}

function countsView({ t }: Parts, { nodes, messages, limit }: FailureCounts) {
  const entry = (name: unknown, count: number) =>
    html`<div><dt>${name}</dt><dd>${t("program-editor-count", { count })}</dd></div>`;
  const kinds = Object.entries(messages.kinds).map(([kind, count]) => entry(html`<code>${kind}</code>`, count));
  return html`<p class="extent">${t("program-editor-too-large-to-draw")}</p>
    <dl class="counts">
      ${entry(t("program-editor-count-nodes"), nodes)}
      ${entry(t("program-editor-count-messages"), messages.total + messages.heartbeats)}
      ${limit == null ? nothing : entry(t("program-editor-count-limit"), limit)}
      ${kinds}
    </dl>`;
}

function checkView(
  parts: Parts,
  { name, passed, reason, replay, counts, complete, states }: CheckResult,
  check: number,
) {
  const { t } = parts;
  // A search that stopped early earns its mark, but proves nothing.
  const outcome = passed ? (complete === false ? "unproven" : "passed") : "failed";
  const scenario = counts && counts.nodes <= MOST_NODES ? replay : undefined;
  return html`<li class=${outcome}>
    <span role="img" aria-label=${t(passed ? "program-editor-passed" : "program-editor-failed")}>${icon(passed ? "tick" : "cross")}</span>
    <div>
      <b>${name}</b>
      ${outcome === "unproven" ? html`<p class="caveat">${t("program-editor-unproven")}</p>` : nothing}
      <p class="reason">${withCode(reason)}</p>
      ${passed || states == null ? nothing : html`<p class="extent">${t("program-editor-search-ended", { states })}</p>`}
      ${counts && !scenario ? countsView(parts, counts) : nothing}
    </div>
    ${scenario ? replayButton(parts, { scenario, name, reason, check }) : nothing}
  </li>`;
}

function totalView({ program, t }: Parts, marks: Marks) {
  if (!("score" in marks)) {
    return program.runner.task === "check" ? nothing : html`<p class="total">${t("program-editor-unfinished")}</p>`;
  }
  const count = { passed: marks.checks.filter((check) => check.passed).length, count: marks.checks.length };
  return html`<p class=${marks.passed ? "total passed" : "total"}>${t("program-editor-total", count)}</p>`;
}

function marksView(parts: Parts, marks: Marks) {
  const failuresFirst = [...marks.checks.entries()].sort(([, a], [, b]) => Number(a.passed) - Number(b.passed));
  // Rows are keyed, so that a button keeps the focus as more results come.
  const rows = repeat(
    failuresFirst,
    ([place]) => place,
    ([place, check]) => checkView(parts, check, place),
  );
  // A screen reader says the total, and leaves the rows to be read at leisure.
  return html`${totalView(parts, marks)}<ul aria-live="off">${rows}</ul>`;
}

function findingView(parts: Parts, { verdict, counterexample, stopped, assumptions, not_looked_for }: Finding) {
  return html`<p class="total">${verdict}</p>
    ${
      counterexample
        ? html`<ul><li class="failed">
            <span>${icon("cross")}</span>
            <p>${withCode(counterexample.sentence)}</p>
            ${replayButton(parts, { scenario: counterexample.scenario, name: counterexample.claim, reason: counterexample.sentence })}
          </li></ul>`
        : html`<p>${stopped}</p>
          <details><summary>${parts.t("program-editor-assumptions")}</summary>${assumptions.map((it) => html`<p>${it}</p>`)}</details>
          <details><summary>${parts.t("program-editor-not-looked-for")}</summary>${not_looked_for.map((it) => html`<p>${it}</p>`)}</details>`
    }`;
}

/** What has become of a watched failure, now that the text in the editor has been run. */
export function retryOutcome({ program, t }: Parts, { name, check }: Replay): unknown {
  const verdict = program.checker.verdict?.source === program.drafts.text ? program.checker.verdict : undefined;
  if (verdict && "finding" in verdict && check === undefined) {
    const found = verdict.finding.counterexample;
    return found
      ? withCode(t("program-editor-retry-found", { reason: found.sentence }))
      : t("program-editor-retry-not-found");
  }
  const result = verdict && "marks" in verdict && check !== undefined && verdict.marks.checks[check];
  if (!result) return t("program-editor-retry");
  return result.passed
    ? t("program-editor-retry-passes", { name })
    : withCode(t("program-editor-retry-fails", { name, reason: result.reason }));
}

/** A verdict stays while the student mends what it found, but says nothing of the new text. */
export function results(parts: Parts) {
  const { program, t } = parts;
  const { verdict } = program.checker;
  const isOutdated = verdict && verdict.source !== program.drafts.text;
  const content =
    verdict && ("marks" in verdict ? marksView(parts, verdict.marks) : findingView(parts, verdict.finding));
  return html`<div class=${isOutdated ? "results outdated" : "results"} aria-live="polite">
    ${isOutdated ? html`<p class="hint">${t("program-editor-outdated")}</p>` : nothing}${content}
  </div>`;
}
