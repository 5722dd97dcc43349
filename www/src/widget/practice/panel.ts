// The Practice tab: questions that the engine makes up, so that they cannot be memorised.
import { html } from "lit";
import "./exercises";
import "./predictions";
import type { Panel } from "../component";
import styles from "./practice.css";

export const practicePanel: Panel = {
  name: "practice",
  styles,
  isText: true,
  // Its exercises are about an algorithm that the engine knows.
  available: (store) => store.offers("practice") && !store.player.program,
  render: (widget) => html`<div class="practice">
    <ringleader-predictions .widget=${widget}></ringleader-predictions>
    <ringleader-exercises .widget=${widget}></ringleader-exercises>
  </div>`,
};
