import { html, nothing, type TemplateResult } from "lit";
import type { Outline } from "#engine";
import actionWords from "#words/widget-challenge";
import { translator } from "../../words";
import type { AuthorStore } from "../author/store";
import { capitalised, hint, ticks } from "../inputs";
import { bind } from "./binding";

export function actionChoices(store: AuthorStore, { menu }: Outline): [string, string][] {
  const t = translator(actionWords, store.context.language);
  return menu.actions.map((name) => [name, capitalised(t(`action-${name}`))]);
}

export function controlsPart(store: AuthorStore, lesson: Outline): TemplateResult {
  const { t } = store;
  const { menu, challenge } = lesson;
  const [, ...controls] = bind<string[]>(store, "controls");
  const parts = menu.parts.map((name): [string, string] => [name, t("form-control", { name })]);
  return html`${hint(t(challenge ? "form-controls-in-challenge" : "form-controls-about"))}
    ${challenge ? nothing : ticks(t("form-actions"), actionChoices(store, lesson), ...controls)}
    ${ticks(t("form-tools"), parts, ...controls)}`;
}
