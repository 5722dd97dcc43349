import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import { keyed } from "lit/directives/keyed.js";
import words from "#words/program";
import { catalogue } from "../../engine";
import { defineOnce } from "../../light-element";
import { Component } from "../component";
import { checkbox, field, options, select } from "../fields";
import type { Store } from "../store";
import { counterpart, type Entry, lessonsOnOffer } from "./lessons";

const UNLISTED = "unlisted";

const load = (store: Store, entry: Entry | undefined) => entry && store.load(entry.source);

function algorithms(store: Store): unknown {
  const { player } = store;
  const { t } = store.phrases;
  const all = catalogue(store.language);
  const groups = [...new Set(all.map(({ family }) => family))].map((family) => {
    const choices = all.filter((it) => it.family === family).map(({ name, title }) => ({ value: name, label: title }));
    return html`<optgroup label=${family}>${options(choices, player.algorithm.name)}</optgroup>`;
  });
  const own = { value: "program", label: store.words(words)("program-menu") };
  groups.push(html`${options([own], player.algorithm.name)}`);
  const choose = (algorithm: string) => load(store, counterpart(store, algorithm));
  return field(t("menu-algorithm"), select(t("menu-algorithm"), groups, choose));
}

function scenarios(store: Store): unknown {
  const { player } = store;
  const { t } = store.phrases;
  const { own, builtIn, current } = lessonsOnOffer(store);
  const list = (entries: Entry[]) =>
    options(
      entries.map(({ key, title }) => ({ value: key, label: title })),
      current?.key,
    );
  const group = (label: string, entries: Entry[]) =>
    entries.length > 0 ? html`<optgroup label=${label}>${list(entries)}</optgroup>` : nothing;
  const unlisted = { value: UNLISTED, label: player.lesson.title || t("own-run"), disabled: true };
  const content = [
    own.length > 0 ? [group(t("menu-own"), own), group(t("menu-built-in"), builtIn)] : list(builtIn),
    current ? nothing : options([unlisted], UNLISTED),
  ];
  const choose = (chosen: string) =>
    load(
      store,
      [...own, ...builtIn].find(({ key }) => key === chosen),
    );
  return field(t("menu-scenario"), select(t("menu-scenario"), keyed(player.algorithm.name, content), choose));
}

/** The Algorithm and Scenario menus, and the switch for failure detection in lessons that use it. */
@defineOnce("ringleader-menus")
export class Menus extends Component {
  /** The switch stays on show during the run in which the student has turned it off. */
  @state() accessor switchedDuring: number | undefined;

  protected override render(): unknown {
    const { store } = this;
    const hasMenus = store.offers("menus");
    const menus = () => html`<div class="menus">${hasMenus ? algorithms(store) : nothing}${scenarios(store)}</div>`;
    return html`<div class="pickers">${hasMenus || store.ownLessons.length > 1 ? menus() : nothing}${this.#detection()}</div>`;
  }

  #detection(): unknown {
    const { store } = this;
    const { algorithm, frame, runs } = store.player;
    const option = algorithm.detection;
    const isOn = frame.options.some(({ name, value }) => name === option && value);
    if (!option || !store.offers("options") || !(isOn || this.switchedDuring === runs)) return nothing;
    return checkbox(store.phrases.t("menu-detection"), isOn, (on) => {
      this.switchedDuring = runs;
      store.act("options", { [option]: on });
    });
  }
}
