// The What if tab: start from any state, and ask what can follow.
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import catalogue from "#words/widget-what-if";
import { translator } from "../../words";
import type { Panel, View, Widget } from "../view";
import { createHere } from "./here";
import { createReach } from "./reach";
import styles from "./whatif.css";

function createWhatIf(widget: Widget): View {
  const { store } = widget;
  const t = translator(catalogue, store.language);
  const views = { here: createHere(widget), reach: createReach(widget) };
  const chosen = store.cell<keyof typeof views>("here");

  const mode = (name: keyof typeof views) =>
    html`<label class="check"><input type="radio" name="what-if" .checked=${live(chosen.value === name)}
      @change=${() => chosen.set(name)} />${t(`mode-${name}`)}</label>`;
  // Without a form, Chromium never frees radio buttons that leave a shadow root, nor the panel around them.
  const modes = () =>
    html`<form method="dialog" @submit=${(event: Event) => event.preventDefault()}>
      <div class="modes" role="radiogroup" aria-label=${t("modes")}>${mode("here")}${mode("reach")}</div>
    </form>`;

  return {
    render: () => html`<div class="what-if">${modes()}${views[chosen.value].render()}</div>`,
  };
}

export const whatIfPanel: Panel = {
  name: "what-if",
  styles,
  // It starts other runs, which a challenge does not allow.
  available: (store) =>
    store.offers("what-if") && !store.player.lesson.challenge && store.player.algorithm.stateKeys.length > 0,
  create: createWhatIf,
};
