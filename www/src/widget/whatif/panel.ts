// The What if tab: start from any state, and ask what can follow.
import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { cache } from "lit/directives/cache.js";
import { live } from "lit/directives/live.js";
import "./here";
import catalogue from "#words/widget-what-if";
import { defineOnce } from "../../light-element";
import { Component, type Panel } from "../component";
import { gridsIn, hasGrids } from "./link";
import "./reach";
import styles from "./whatif.css";

type Mode = "here" | "reach";

@defineOnce("ringleader-what-if")
export class WhatIfTab extends Component {
  @state() accessor mode: Mode = "here";

  constructor() {
    super();
    this.afterChange(
      () => this.store.player.origin,
      ({ source }) => {
        const linked = gridsIn(source);
        if (linked) this.mode = linked.here ? "here" : "reach";
      },
    );
  }

  protected override render(): unknown {
    const { widget } = this;
    const t = this.store.words(catalogue);
    const choice = (mode: Mode) => {
      const choose = () => {
        this.mode = mode;
      };
      return html`<label class="check"><input type="radio" name="what-if" .checked=${live(this.mode === mode)}
        @change=${choose} />${t(`mode-${mode}`)}</label>`;
    };
    const { source } = this.store.player.origin;
    const isDamaged = hasGrids(source) && !gridsIn(source);
    const view =
      this.mode === "here"
        ? html`<ringleader-what-if-here .widget=${widget}></ringleader-what-if-here>`
        : html`<ringleader-reach .widget=${widget}></ringleader-reach>`;
    // Without a form, Chromium never frees radio buttons that leave a shadow root, nor the panel around them.
    return html`<div class="what-if">
      <form method="dialog" @submit=${(event: Event) => event.preventDefault()}>
        <div class="modes" role="radiogroup" aria-label=${t("modes")}>${choice("here")}${choice("reach")}</div>
      </form>
      ${isDamaged ? html`<p class="error" role="alert">${t("link-damaged")}</p>` : nothing}
      ${cache(view)}
    </div>`;
  }
}

export const whatIfPanel: Panel = {
  name: "what-if",
  styles,
  // It starts other runs, which a challenge does not allow.
  available: (store) =>
    store.offers("what-if") && !store.player.lesson.challenge && store.player.algorithm.stateKeys.length > 0,
  render: (widget) => html`<ringleader-what-if .widget=${widget}></ringleader-what-if>`,
};
