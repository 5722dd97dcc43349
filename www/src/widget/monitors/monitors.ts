import { html, type TemplateResult } from "lit";
import type { Frame, MonitorView } from "#engine";
import { icon } from "../icons";
import type { Phrases } from "../phrases";
import type { Store } from "../store";

const ICONS = { holds: "tick", undecided: "dash", broken: "cross" } as const;

/** Green means known to hold. A promise that is not broken, but not kept yet either, is undecided. */
export function verdictOf({ t, time }: Phrases, { violations }: Frame, monitor: MonitorView) {
  const { property, claim, violated, undecided } = monitor;
  const violation = violated && violations.find((candidate) => candidate.property === property);
  if (violated) {
    const text = violation ? t("monitor-violation", { time: time(violation.time), what: violation.sentence }) : claim;
    return { state: "broken", text } as const;
  }
  return undecided
    ? ({ state: "undecided", text: t("monitor-reason", { claim, reason: undecided }) } as const)
    : ({ state: "holds", text: claim } as const);
}

/** Each promise that the algorithm makes, or the sentence that says how it was broken. */
export function monitors({ player: { frame }, phrases }: Store): TemplateResult {
  const items = frame.monitors.map((monitor) => {
    const { state, text } = verdictOf(phrases, frame, monitor);
    const spoken = html`<span class="visually-hidden">${phrases.t(`monitor-${state}`)} </span>`;
    return html`<li class=${state}>${icon(ICONS[state])}${spoken}${text}</li>`;
  });
  return html`<ul class="monitors" aria-label=${phrases.t("monitors")}>${items}</ul>`;
}
