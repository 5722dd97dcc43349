// The ways to open a recording, and what the widget says of one.
import { html, nothing } from "lit";
import catalogue from "#words/widget-loading";
import { watch } from "../../signals";
import type { Panel, Widget } from "../component";
import { icon } from "../icons";
import { withCode } from "../program/code";
import type { Store } from "../store";

/** A challenge or a lesson without menus keeps its student to itself. */
const mayOpen = (store: Store) => store.offers("menus") && !store.player.lesson.challenge;

const open = (store: Store, files: File[]) => files.length > 0 && store.recordings.open(async () => ({ files }));

/** It is kept, as some browsers forget an input that is in no document while its dialogue is open. */
let picker: HTMLInputElement | undefined;

/** Asks for the files of a recording, and calls `onPicked` if any are chosen. */
export function pickRecording(store: Store, onPicked?: () => void): void {
  picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => open(store, [...(picker?.files ?? [])]) && onPicked?.());
  picker.click();
}

/** Opens the files that are dropped on `target`, unless something within it takes them. */
export function takeDrops(target: HTMLElement, storeOf: () => Store | undefined, signal?: AbortSignal): void {
  function take(event: DragEvent): void {
    const store = storeOf();
    const isTaken = event.defaultPrevented || (event.composedPath()[0] as Element).matches("[type=file]");
    if (isTaken || !store || !mayOpen(store) || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(store, [...event.dataTransfer.files]);
  }
  target.addEventListener("dragover", take, { signal });
  target.addEventListener("drop", take, { signal });
}

export function followRecordings({ store, host, signal }: Widget): void {
  takeDrops(host, () => store, signal);
  const packed = host.querySelector(":scope > script[type='application/x-recording']")?.textContent;
  if (packed) store.recordings.open((code) => code.packedFiles(packed));
  watch(
    () => store.recordings.shown,
    (shown) => {
      if (!shown) return;
      shown.code.adoptStyles(host);
      store.openTab("recording");
      if (!store.player.lesson.name) host.scrollIntoView({ block: "nearest" });
    },
    signal,
  );
}

/** A recording is of Raft, so no other algorithm's page is crowded with this. */
export function recordingButton(store: Store): unknown {
  if (store.player.lesson.algorithm !== "raft" || !mayOpen(store)) return nothing;
  const t = store.words(catalogue);
  const pick = () => pickRecording(store);
  return html`<button class="opener" aria-label=${t("recording-open")} title=${t("recording-open-hint")} @click=${pick}
    >${icon("folder")}</button>`;
}

export function recordingNotice({ store, root }: Widget): unknown {
  const t = store.words(catalogue);
  const { recordings } = store;
  const { isOpening, progress, problem, shown, left, closedByReload } = recordings;
  // Each of these buttons goes when it is pressed, and the keyboard must not be lost with it.
  const button = (label: string, act: () => void) => {
    const press = () => {
      root.querySelector<HTMLElement>(".menus select")?.focus({ preventScroll: true });
      act();
    };
    return html`<button class="quiet" @click=${press}>${label}</button>`;
  };
  if (problem) return html`<p class="notice" role="alert">${withCode(t("recording-refused", { problem }))}</p>`;
  if (progress !== undefined && !recordings.isAwaited) {
    const label = t("recording-opening");
    const cancel = button(t("recording-cancel"), () => recordings.cancel());
    return html`<p class="notice recorded">${label}<progress aria-label=${label} .value=${progress}></progress>${cancel}</p>`;
  }
  if (isOpening || shown) {
    return html`<p class="notice recorded" role="status">${t(isOpening ? "recording-opening" : "recording-notice")}</p>`;
  }
  if (left) return html`<p class="notice recorded">${button(t("recording-back"), () => store.load(left))}</p>`;
  if (!closedByReload || !mayOpen(store)) return nothing;
  const dismiss = () => {
    recordings.closedByReload = undefined;
  };
  return html`<p class="notice recorded" role="status">${t("recording-closed", { file: closedByReload })}
    ${button(t("recording-reopen"), () => pickRecording(store))}${button(t("recording-dismiss"), dismiss)}</p>`;
}

export const recordingPanel: Panel = {
  name: "recording",
  available: ({ recordings }) => recordings.shown !== undefined,
  isText: true,
  render(widget) {
    const { shown } = widget.store.recordings;
    return shown?.code.recordingTab(widget, shown.run);
  },
};
