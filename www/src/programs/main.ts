// programs.js: the editor and the interpreter, which a widget loads when it first opens a program.
import { render } from "lit/html.js";
import catalogue from "#words/program-bench";
import type { Widget } from "../widget/view";
import { translator } from "../words";
import { Bench, type Replay } from "./bench";
import styles from "./bench.css";
import { Editor } from "./editor";
import layout from "./layout.css";
import { benchView } from "./view";

export { stepsOf } from "./whole-runs";

/** Runs the widget's programs from now on, and returns the content of their Code tab. `explain` is told which failure the picture shows. */
export function attach({ store, host, root, signal }: Widget, explain: (failure?: Replay) => void): HTMLElement {
  const { player } = store;
  const t = translator(catalogue, store.language);
  const shadow = root.getRootNode() as ShadowRoot;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles + layout);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];

  const element = Object.assign(document.createElement("div"), { className: "bench" });
  const reveal = (selector: string) => root.querySelector(selector)?.scrollIntoView({ block: "nearest" });

  function show(): void {
    if (signal.aborted) return;
    root.classList.toggle("has-program", Boolean(bench.draft));
    element.dataset.busy = String(Boolean(bench.activity));
    render(benchView({ bench, editor, t }), element);
    explain(bench.watched);
  }

  const editor: Editor = new Editor({
    root: shadow,
    label: t("bench-editor"),
    onEdit: (isOwn) => bench.edited(isOwn),
    onRun: () => bench.run(),
  });
  const bench: Bench = new Bench(player, editor, {
    changed: show,
    playing: () => [".stage", ".notice.replayed"].forEach(reveal),
    judged() {
      element.querySelector(".notes")?.scrollTo(0, 0);
      // Unless the student has gone on to something else.
      if (element.matches(":focus-within, :hover")) reveal(".results li, .results:not(:has(li))");
    },
    marked({ passed, score }) {
      host.dispatchEvent(new CustomEvent("assignment", { detail: { passed, score }, bubbles: true }));
    },
  });

  player.subscribe((change) => {
    bench.follow(change);
    if (change === "load" || change === "act") show();
  }, signal);
  // A link holds what the student sees in the editor.
  let wasSharing = store.sharing;
  store.subscribe(() => {
    const hasOpened = store.sharing && !wasSharing;
    wasSharing = store.sharing;
    if (hasOpened) bench.useText();
  });
  addEventListener("storage", ({ key }) => key === bench.draft?.key && bench.catchUp(), { signal });
  addEventListener("pageshow", () => bench.catchUp(), { signal });
  signal.addEventListener("abort", () => {
    bench.close();
    editor.destroy();
    root.classList.remove("has-program");
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((it) => it !== sheet);
  });
  bench.follow("load");
  show();
  return element;
}
