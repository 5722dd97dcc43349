import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Mark } from "#engine";
import { defineOnce } from "../../light-element";
import { Component } from "../component";
import { typedIn } from "../fields";
import { type IconName, icon } from "../icons";
import { marksThatFit, trackLength } from "./marks";

const ICONS: Record<Mark["kind"], IconName> = {
  fault: "cross",
  repair: "tick",
  start: "play",
  elected: "crown",
  violation: "alert",
};

/** A slider through the run's time, under a mark for each fault and election. */
@defineOnce("ringleader-scrubber")
export class Scrubber extends Component {
  /** Where the run ended when its actions last changed, and the latest time that has been on show since. */
  #known = { player: {}, revision: 0, end: 0, reached: 0 };

  protected override render(): unknown {
    const { shown, hidesFuture, phrases } = this.store;
    const { t, time } = phrases;
    const now = shown.frame.position.time;
    const length = this.#measure();
    const marks = shown.timeline.marks.filter((mark) => !hidesFuture || this.#isBehind(mark));
    const mark = ({ kind, label, position }: Mark) =>
      html`<span
        class=${kind}
        title=${t("scrubber-mark", { time: time(position.time), label })}
        .style=${`left: ${(100 * position.time) / length}%`}
        @click=${() => shown.seek(position)}
      >${icon(ICONS[kind])}</span>`;
    // The left end is the start of the run, before whatever happens at 0 ms.
    const onInput = (event: Event) => {
      const to = Number(typedIn(event));
      if (to > 0) shown.seek({ time: to });
      else shown.rewind();
    };
    // The slider reports nothing if it is at 0 ms already.
    const onKey = ({ key }: KeyboardEvent) => key === "Home" && shown.rewind();
    return html`<div class="scrubber">
      <div class="marks" aria-hidden="true">${marksThatFit(marks, length).map(mark)}</div>
      <input
        type="range"
        aria-label=${t("scrubber")}
        aria-valuetext=${t("scrubber-value", { time: time(now), end: time(length) })}
        max=${length}
        .valueAsNumber=${live(now)}
        .style=${`--done: ${(100 * now) / length}%`}
        @input=${onInput}
        @keydown=${onKey}
      />
    </div>`;
  }

  #measure(): number {
    const { shown: player, hidesFuture } = this.store;
    const { revision, timeline, frame, lesson } = player;
    if (player !== this.#known.player || revision !== this.#known.revision) {
      this.#known = { player, revision, end: timeline.end, reached: 0 };
    }
    const known = this.#known;
    known.reached = Math.max(known.reached, frame.position.time);
    // Even the track's length would tell how long an election takes.
    return hidesFuture ? trackLength(lesson.timeout, known.reached) : trackLength(known.end, timeline.end);
  }

  /** Steps count differently in the two runs of a comparison, so there only the time tells. */
  #isBehind({ position }: Mark): boolean {
    const { time, step } = this.store.shown.frame.position;
    return this.store.comparison ? position.time < time : position.step <= step;
  }
}
