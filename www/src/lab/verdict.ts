// What the explorer found, as the lab shows it.
import { html, nothing } from "lit";
import type { Counterexample, Finding, Reached } from "#engine";
import type { Messages } from "#words/lab";
import { download } from "../download";
import type { Translator } from "../words";
import type { Finished } from "./jobs";
import type { Summary } from "./tool";

type Replay = (scenario: string, trigger: HTMLElement) => void;

const list = (sentences: string[]) => html`<ul class="hint">${sentences.map((it) => html`<li>${it}</li>`)}</ul>`;

/** Green means that every promise is known to hold. */
function toneOf({ counterexample, has_goal, complete, undecided }: Finding): Summary["tone"] {
  if (has_goal) return undefined;
  if (counterexample) return "bad";
  return complete && undecided.length === 0 ? "good" : undefined;
}

export function verdict(
  { result: finding, seconds }: Finished<Finding>,
  t: Translator<Messages>,
  replay: Replay,
): Summary {
  const { counterexample, reached, states, stopped, not_looked_for: unseen } = finding;

  const schedule = ({ steps, by_walk, scenario }: Counterexample | Reached, lead: string, file: string) =>
    html`<p>${lead} ${t("explorer-steps", { steps })} ${by_walk ? t("explorer-by-walk") : nothing}</p>
      <div class="actions">
        <button class="primary" @click=${({ target }: Event) => replay(scenario, target as HTMLElement)}>
          ${t("explorer-step-through")}
        </button>
        <button @click=${() => download(file, scenario, "application/toml")}>${t("explorer-download")}</button>
      </div>`;

  const bug = ({ sentence }: Counterexample) => (finding.has_goal ? t("explorer-bug-besides", { sentence }) : sentence);
  const effort = { states, seconds: t.number(seconds, { maximumFractionDigits: 2 }) };
  return {
    headline: finding.verdict,
    tone: toneOf(finding),
    details: [
      reached ? schedule(reached, "", "reached.toml") : nothing,
      counterexample ? schedule(counterexample, bug(counterexample), "counterexample.toml") : nothing,
      stopped ? html`<p>${stopped}</p>` : nothing,
      html`<p class="hint">${t(finding.complete ? "explorer-effort-complete" : "explorer-effort", effort)}</p>`,
      unseen.length > 0 ? html`<h4>${t("explorer-not-looked-for")}</h4>${list(unseen)}` : nothing,
      html`<details><summary>${t("explorer-assumptions")}</summary>${list(finding.assumptions)}</details>`,
    ],
  };
}
