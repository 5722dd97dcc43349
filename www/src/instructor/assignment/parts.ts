// The form's parts for what holds in every check: the programs, the network and the rules.
import { html, type TemplateResult } from "lit";
import type { Outline } from "#engine";
import { type Choice, menu } from "../../widget/fields";
import type { AuthorStore } from "../author/store";
import { bind } from "../form/binding";
import { hint, textField, tick, ticks } from "../inputs";
import { codeField } from "./code-field";
import { MESSAGE_TERMS, PROMISES, SHAPES, WINNERS } from "./keys";

export function menuField<Word extends string>(
  store: AuthorStore,
  path: string,
  words: readonly Word[],
  labelOf: (word: Word) => string,
) {
  const [label, ...chosen] = bind(store, path);
  const choices: Choice[] = words.map((value) => ({ value, label: labelOf(value) }));
  return menu(label, choices, ...chosen);
}

export function ticksField(store: AuthorStore, path: string, words: string[]): TemplateResult {
  const [legend, ...ticked] = bind<string[]>(store, path);
  const choices = words.map((word): [string, string] => [word, store.t("form-word", { word })]);
  return ticks(legend, choices, ...ticked);
}

export function codePart(store: AuthorStore): TemplateResult {
  return html`${codeField(store, "starter")}${codeField(store, "solution")}${codeField(store, "properties")}
    ${hint(store.t("form-code-keys"))}`;
}

export function networkPart(store: AuthorStore, { menu: offered }: Outline): TemplateResult {
  const { t } = store;
  return html`${hint(t("form-network-about"))}
    <div class="fields">
      ${textField(...bind(store, "network.nodes"), offered.nodes.join(", "))}
      ${menuField(store, "network.shape", ["", ...SHAPES], (word) => (word ? t("form-word", { word }) : t("form-usual-shape")))}
      ${textField(...bind(store, "network.delay"), t("form-delay-example"))}
      ${textField(...bind(store, "network.loss"), "0")}
      ${textField(...bind(store, "network.duplicate"), "0")}
    </div>
    <fieldset>${["fifo", "members", "one_way"].map((key) => tick(...bind<boolean>(store, `network.${key}`)))}</fieldset>`;
}

export function rulesPart(store: AuthorStore): TemplateResult {
  const { t } = store;
  return html`${menuField(store, "rules.winner", WINNERS, (word) => t("form-winner-word", { word }))}
    ${textField(...bind(store, "rules.within"), t("form-within-example"))}
    ${tick(...bind<boolean>(store, "rules.majority"))}
    <fieldset>
      <legend>${t("form-most-messages")}</legend>
      ${hint(t("form-most-messages-about"))}
      <div class="fields">${MESSAGE_TERMS.map((term) => textField(...bind(store, `rules.${term}`)))}</div>
    </fieldset>
    ${ticksField(store, "rules.promises", PROMISES)}
    ${hint(t("form-promises-about"))}`;
}
