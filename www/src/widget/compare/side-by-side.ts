// What takes the usual scene's place while two algorithms are compared.
import { html, nothing } from "lit";
import catalogue from "#words/widget-compare";
import { defineOnce } from "../../light-element";
import { Component } from "../component";
import { counter } from "../counters/counters";
import { Stage } from "../stage/stage";
import type { Store } from "../store";
import { transport } from "../transport/transport";
import type { Side } from "./comparison";

/** The time to a leader, and the sentence that explains it. */
function timing(store: Store, { frame: { position, leaders }, elections }: Side): [string, string] {
  const { phrases } = store;
  const t = store.words(catalogue);
  const latest = elections.findLast(({ step }) => step <= position.step);
  if (!latest) {
    const [first] = leaders;
    return ["–", first === undefined ? t("compare-no-winner") : t("compare-unchanged", { node: phrases.name(first) })];
  }
  const win = { node: phrases.name(latest.node), took: phrases.time(latest.took) };
  return [win.took, latest.cause ? t("compare-won-after", { ...win, cause: latest.cause }) : t("compare-won", win)];
}

function side(store: Store, shown: Side, stage: Stage): unknown {
  const { phrases } = store;
  const t = store.words(catalogue);
  const { algorithm, frame } = shown;
  // An algorithm that chooses a value elects nobody.
  const [took, won] = algorithm.proposes ? [] : timing(store, shown);
  const caption = frame.moment?.caption;
  const broken = frame.violations[0]?.sentence;
  const leaders =
    frame.choice?.sentence ?? t("compare-leaders", { count: frame.leaders.length, names: phrases.leaders(frame) });
  return html`<div class="side" role="group" aria-label=${algorithm.title}>
      <p class="name"><b>${algorithm.title}</b><span>${leaders}</span></p>
      ${stage.element}
      <dl>
        ${counter(phrases.t("counter-messages"), t.number(frame.counts.total))}
        ${took ? counter(t("compare-time"), took) : nothing}
        ${counter(t("compare-violations"), html`<span class=${broken ? "error" : nothing}>${frame.violations.length}</span>`)}
      </dl>
      <div class="words" role="group" aria-label=${t("compare-caption", { algorithm: algorithm.title })}>
        ${caption ? html`<p>${caption}</p>` : nothing}
        ${broken && !caption?.includes(broken) ? html`<p class="error">${broken}</p>` : nothing}
        ${won ? html`<p class="hint">${won}</p>` : nothing}
      </div>
    </div>`;
}

@defineOnce("ringleader-side-by-side")
export class SideBySide extends Component {
  readonly #stages: Stage[] = [];

  constructor() {
    super();
    let lastMove: unknown;
    this.whileConnected(() => {
      const { comparison, phrases, language } = this.store;
      if (!comparison) return;
      const { clock, playing, move } = comparison.player;
      const ease = !playing && move !== lastMove && move.by !== "load";
      lastMove = move;
      for (const [index, { algorithm, frame }] of comparison.sides.entries()) {
        this.#stageAt(index).show({ frame, algorithm, phrases, language, clock, playing, ease });
      }
    });
  }

  protected override render(): unknown {
    const { store } = this;
    const sides = store.comparison?.sides.map((it, index) => side(store, it, this.#stageAt(index)));
    return sides ? html`<div class="versus">${sides}${transport(this.widget)}</div>` : nothing;
  }

  #stageAt(index: number): Stage {
    this.#stages[index] ??= new Stage(this.widget.signal);
    return this.#stages[index];
  }
}
