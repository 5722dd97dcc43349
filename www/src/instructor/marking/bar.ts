import { html, type TemplateResult } from "lit";
import type { Messages } from "#words/instructor-marking";
import type { Translator } from "../../words";

/** One line of the class at a glance. */
export const bar = (
  t: Translator<Messages>,
  share: { students: number; of: number },
  words: unknown,
  verdict: "pass" | "fail",
  button?: TemplateResult,
): TemplateResult =>
  html`<li class=${verdict}>
    <strong>${t("marking-share", share)}</strong>
    <span class="bar" aria-hidden="true"><span .style=${`width: ${(100 * share.students) / share.of}%`}></span></span>
    <span>${words}</span>${button}
  </li>`;
