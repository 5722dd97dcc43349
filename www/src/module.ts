// The npm package's ES module. Where there is a page, it also defines <leader-election>.
import "./too-old";
import { LeaderElection } from "./widget/element";

export type { Report, TraceEntry } from "#engine";
export { ready } from "./engine";
export { Simulation } from "./simulation";
export type { LeaderElection };

declare global {
  interface HTMLElementTagNameMap {
    "leader-election": LeaderElection;
  }
}

// A page may include the script once for each widget. The first copy serves them all.
if (globalThis.customElements && !customElements.get("leader-election")) {
  customElements.define("leader-election", LeaderElection);
}
