// "Write a lesson": where lessons come from and go to, around the form and the text.
import { html, nothing, type TemplateResult } from "lit";
import type { Dock } from "../../course/dock";
import { download } from "../../download";
import { menu } from "../../widget/fields";
import { beginningsView } from "../assignment/beginnings";
import type { Draft } from "../drafts";
import { formView } from "../form/view";
import { fileButton, hint, once, problemLine } from "../inputs";
import { editorView } from "./editor";
import type { AuthorStore } from "./store";

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["lesson"];
  return `${words.join("-").slice(0, 60)}.toml`;
}

export function authorView(store: AuthorStore, dock: Dock, root: HTMLElement): TemplateResult {
  const { t } = store;
  const find = (selector: string) => root.querySelector<HTMLInputElement>(selector);

  const selectTitle = () => find(".lesson-form input")?.select();

  async function saveRun() {
    await store.saveRunOf(dock);
    selectTitle();
  }

  /** The menu names the lesson, which tells a screen reader that it has opened. */
  async function openFile(file: File) {
    await store.open(file);
    if (!store.problem) find(".desk select")?.focus({ preventScroll: true });
  }

  function remove() {
    store.delete();
    find(".deleted button")?.focus({ preventScroll: true });
  }

  function restore() {
    store.undelete();
    find(".desk select")?.focus();
  }

  function desk({ id, title, text }: Draft) {
    const { drafts } = store.context;
    const lessons = drafts.listed.map((draft) => ({ value: draft.id, label: draft.title }));
    const tryIt = ({ target }: Event) =>
      store.handOver((text) => {
        dock.element.setAttribute("scenario", text);
        dock.show(target as HTMLElement);
      });
    const save = () => store.handOver((text) => download(fileName(title), text, "application/toml"));
    return html`<div class="desk">
      <div class="actions">
        ${menu(t("author-lessons"), lessons, id, (chosen) => store.choose(chosen))}
        <button ?disabled=${!store.review?.lesson} @click=${tryIt}>${t("author-try")}</button>
        <button @click=${save}>${t("author-download")}</button>
        <button @click=${once(remove)}>${t("author-delete")}</button>
      </div>
      ${hint(t(drafts.isKept ? "author-kept" : "author-not-kept"))}
      <div role="status">${store.notice ? html`<p class="caution">${store.notice}</p>` : nothing}</div>
      <div class="panes">${formView(store)}${editorView(store, text)}</div>
    </div>`;
  }

  const last = store.deleted.at(-1);
  const undo = (title: string) =>
    html`${t("author-deleted", { title, more: store.deleted.length - 1 })}
      <button @click=${once(restore)}>${t("author-undo")}</button>`;
  return html`<div>
    <p>${t("author-about")}</p>
    <div class="actions">
      <button class="primary" @click=${once(saveRun)}>${t("author-save")}</button>
      <button @click=${({ target }: Event) => dock.show(target as HTMLElement)}>${t("author-to-simulator")}</button>
      ${fileButton(t("author-open"), ".toml,.txt", openFile)}
    </div>
    ${beginningsView(store, selectTitle)}
    ${problemLine(store.problem)}
    <p class="hint deleted" role="status">${last ? undo(last.title) : nothing}</p>
    ${store.draft ? desk(store.draft) : nothing}
  </div>`;
}
