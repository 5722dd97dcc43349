// The language menu: a globe, with the browser's own menu lying unseen over it.
import { html } from "lit";
import { LANGUAGES, learn, packFile } from "../../languages";
import type { Widget } from "../component";
import { options, select } from "../fields";
import { icon } from "../icons";
import { remember } from "../loading/last-visit";
import type { Store } from "../store";

const CHOICES = LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name }));

/** After each choice, `onMissing` is given the language if its pack could not be had. */
export function languageMenu({ store, host, root }: Widget, onMissing: (language?: string) => void): unknown {
  const label = store.phrases.t("menu-language");
  async function choose(language: string) {
    root.querySelector<HTMLElement>(".language select")?.focus();
    const isLearnt = (await learn(language)) === language;
    if (isLearnt) {
      host.lang = language;
      remember(host, { language });
    }
    onMissing(isLearnt ? undefined : language);
  }
  return html`<span class="language" title=${label} translate="no">
    ${icon("globe")}${select(label, options(CHOICES, store.language), choose)}
  </span>`;
}

export const missingPackNotice = ({ phrases: { t } }: Store, language: string): unknown =>
  html`<p class="notice" role="alert">${t("language-missing", { file: packFile(language) })}</p>`;
