// Where a new assignment comes from: a copy of a built-in one, or next to nothing.
import { html, type TemplateResult } from "lit";
import { assignmentFiles } from "#engine";
import { scenariosOf } from "../../engine";
import { menu } from "../../widget/fields";
import type { AuthorStore } from "../author/store";
import { once } from "../inputs";
import blank from "./blank.toml";

export function beginningsView(store: AuthorStore, onAdded: () => void): TemplateResult {
  const { t } = store;
  const builtIn = scenariosOf("program", store.context.language).filter(({ name }) => name.startsWith("assignment/"));
  const choices = [
    { value: "", label: t("author-from-nothing") },
    ...builtIn.map(({ name, title }) => ({ value: name, label: title })),
  ];

  async function begin() {
    const text = new Map(assignmentFiles()).get(store.beginning) ?? blank;
    await store.add(() => ({ title: t("author-untitled"), text }));
    onAdded();
  }

  return html`<p>${t("author-assignment-about")}</p>
    <div class="actions beginnings">
      ${menu(t("author-start-from"), choices, store.beginning, (name) => store.offer(name))}
      <button @click=${once(begin)}>${t("author-new-assignment")}</button>
    </div>`;
}
