// The Compare tab: the choice of a rival, and all that the two runs do not share.
import { html, nothing } from "lit";
import type { OptionView } from "#engine";
import words from "#words/widget-compare";
import { catalogue } from "../../engine";
import { messageOf } from "../../errors";
import type { Panel, Widget } from "../component";
import { menu } from "../fields";
import { optionText } from "../frames";
import styles from "./compare.css";
import { CLASSICS, type Comparison } from "./comparison";

function compareTab({ store }: Widget): unknown {
  const { player } = store;
  const t = store.words(words);

  function setting(option: OptionView): string {
    const { label, value } = option;
    if (typeof value === "boolean") return t(value ? "compare-option-on" : "compare-option-off", { label });
    return t("compare-option-set", { label, value: optionText(option) });
  }

  function differences({ rival, rivalOptions, unsharedOptions, unsharedActions, lacksStates }: Comparison) {
    const own = player.algorithm.title;
    const listed = (options: OptionView[]) => t.list(options.map(setting));
    return [
      t("compare-shared"),
      lacksStates && t("compare-own-states", { own, rival: rival.title }),
      rivalOptions.length > 0 && t("compare-rival-options", { rival: rival.title, options: listed(rivalOptions) }),
      unsharedOptions.length > 0 && t("compare-own-options", { own, options: listed(unsharedOptions) }),
      unsharedActions > 0 && t("compare-own-actions", { own, count: unsharedActions }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  function classic({ name, scenario, rival }: (typeof CLASSICS)[number]) {
    return html`<button @click=${() => store.open(scenario, { compare: { rival } })}>${t(`compare-${name}`)}</button>`;
  }

  const { comparison, comparisonProblem, rival } = store;
  const own = player.algorithm.name;
  const rivals = catalogue(store.language).map(({ name, title }) => ({
    value: name,
    label: title,
    disabled: name === own,
  }));
  const title = rivals.find(({ value }) => value === rival)?.label ?? rival;
  const note = comparison
    ? differences(comparison)
    : t("compare-refused", { rival: title, problem: messageOf(comparisonProblem) });
  return html`<div class="compare">
    <div class="fields">
      ${menu(t("compare-with"), rivals, rival, (rival) => store.compareWith({ rival }))}
      ${store.offers("menus") ? CLASSICS.map(classic) : nothing}
    </div>
    <p role="status" class=${comparison ? "hint" : "error"}>${note}</p>
  </div>`;
}

export const comparePanel: Panel = { name: "compare", styles, render: compareTab };
