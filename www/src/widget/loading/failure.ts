import { html, nothing, type TemplateResult } from "lit";
import catalogue from "#words/widget-loading";
import { explainStartFailure } from "../../engine";
import { messageOf } from "../../errors";
import { translator } from "../../words";

export interface Failure {
  error: unknown;
  language: string;
  /** There is none if the engine itself cannot run. */
  wayOut?: { to: "last-run" | "lessons"; take(): void };
}

/** What stands in the widget's place when a lesson cannot be shown. */
export function failure({ error, language, wayOut }: Failure): TemplateResult {
  const t = translator(catalogue, language);
  const lines = (wayOut ? messageOf(error) : explainStartFailure((error as Error).cause, language)).split("\n");
  return html`<div class="failure" role="alert" lang=${language}>
    <strong>${t(wayOut ? "failure-lesson" : "failure-engine")}</strong>
    ${lines.map((line) => html`<p>${line}</p>`)}
    ${wayOut ? html`<button @click=${wayOut.take}>${t(`failure-to-${wayOut.to}`)}</button>` : nothing}
  </div>`;
}
