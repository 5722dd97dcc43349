import { html, nothing } from "lit";
import type { Widget } from "../component";
import { options, select } from "../fields";
import { type IconName, icon } from "../icons";
import { type Command, hasStops, isPossible, perform } from "./commands";
import "./scrubber";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const LOOKS: Partial<Record<Command, string>> = { play: "primary", "next-stop": "quiet" };

/** Reset, Back, Play, Step, the scrubber, Next stop and the speed. */
export function transport(widget: Widget): unknown {
  const { store } = widget;
  const { t, time } = store.phrases;
  const speeds = SPEEDS.map((factor) => ({ value: String(factor), label: t("speed-factor", { factor }) }));

  const button = (command: Command, symbol: IconName, label: string) =>
    html`<button
      class=${LOOKS[command] ?? nothing}
      data-control=${command}
      aria-disabled=${isPossible(store, command) ? nothing : true}
      @click=${() => perform(store, command)}
    >${icon(symbol)}<span>${label}</span></button>`;

  function setSpeed(factor: string) {
    store.shown.speed = Number(factor);
  }

  const { playing, speed, frame } = store.shown;
  const mayGoBack = store.offers("back");
  return html`<div class="transport">
    <div class="buttons">
      ${button("reset", "reset", t("transport-reset"))}
      ${mayGoBack ? button("back", "back", t("transport-back")) : nothing}
      ${button("play", playing ? "pause" : "play", t(playing ? "transport-pause" : "transport-play"))}
      ${button("step", "step", t("transport-step"))}
    </div>
    <div class="track">
      ${mayGoBack ? html`<ringleader-scrubber .widget=${widget}></ringleader-scrubber>` : nothing}
      ${hasStops(store) ? button("next-stop", "skip", t("transport-next-stop")) : nothing}
      ${store.comparison ? html`<span class="time">${time(frame.position.time)}</span>` : nothing}
      ${select(t("speed"), options(speeds, String(speed)), setSpeed)}
    </div>
  </div>`;
}
