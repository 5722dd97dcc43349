// The Code tab of a lesson that holds Python. What is in it comes from www/src/programs.
import { html, nothing } from "lit/html.js";
import catalogue from "#words/program";
import { translator } from "../../words";
import type { Cell, Store } from "../store";
import type { Panel, Widget } from "../view";
import { withCode } from "./code";
import { type Failure, loadPrograms, PROGRAMS_FILE } from "./loader";

type Content = HTMLElement | "loading" | "missing" | undefined;

const contents = new WeakMap<Store, Cell<Content>>();

const failures = new WeakMap<Store, Cell<Failure | undefined>>();

export const hasSource = (store: Store): boolean => store.player.program?.source != null;

/** A program must run whether or not its tab is open. */
export function watchForPrograms(widget: Widget): void {
  const { store, signal } = widget;
  const content = store.cell<Content>(undefined);
  contents.set(store, content);
  const failure = store.cell<Failure | undefined>(undefined);
  failures.set(store, failure);
  const explain = (shown?: Failure) => shown !== failure.value && failure.set(shown);
  let hadSource = false;

  async function follow(): Promise<void> {
    const isNew = hasSource(store) && !hadSource;
    hadSource = hasSource(store);
    if (isNew && !store.tab) store.openTab("code");
    if (!hadSource || (content.value && content.value !== "missing")) return;
    content.set("loading");
    const bundle = await loadPrograms().catch(() => undefined);
    if (!signal.aborted) content.set(bundle?.().attach(widget, explain) ?? "missing");
  }

  store.player.subscribe((change) => change === "load" && follow(), signal);
  void follow();
}

/** Says why the run on show failed, above the picture, since the caption moves on as it plays. */
export function failureNotice(store: Store): unknown {
  const failure = failures.get(store)?.value;
  return failure ? html`<p class="notice replayed"><b>${failure.name}</b> · ${withCode(failure.reason)}</p>` : nothing;
}

export const programPanel: Panel = {
  name: "code",
  available: (store) => store.offers("code") && hasSource(store),
  create: ({ store }) => ({
    render() {
      const content = contents.get(store)?.value;
      if (content instanceof HTMLElement) return content;
      const t = translator(catalogue, store.language);
      const sentence = content === "missing" ? t("program-missing", { file: PROGRAMS_FILE }) : t("program-loading");
      return html`<p role="status">${sentence}</p>`;
    },
  }),
};
