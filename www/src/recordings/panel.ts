// The Recording tab: the broken rules with their evidence, the elections, and the lines that were not understood.
// This script has its own copy of Lit, so it only returns templates, and keeps its state in the widget's store.
import { html, nothing } from "lit";
import type { BreachView, ElectionView, LineView, Position, RecordingView } from "#engine";
import catalogue, { type Messages } from "#words/recording";
import { messageOf } from "../errors";
import type { Widget } from "../widget/component";
import { typedIn } from "../widget/fields";
import { icon } from "../widget/icons";
import { withCode } from "../widget/program/code";
import type { Store } from "../widget/store";
import type { WorkKind } from "../widget/work";
import type { Translator } from "../words";
import styles from "./recording.css";
import type { RecordedRun } from "./run";

const PAGE = 20;

/** Each holds until the run moves. The list otherwise follows the instant on show. */
const TURNED_TO: WorkKind<{ first: number; move: object } | undefined> = { name: "elections page", blank: undefined };
const REFUSAL: WorkKind<{ text: string; move: object } | undefined> = { name: "what if refusal", blank: undefined };

interface View {
  store: Store;
  run: RecordedRun;
  outline: RecordingView;
  t: Translator<Messages>;
}

let sheet: CSSStyleSheet | undefined;

export function adoptStyles({ shadowRoot }: HTMLElement): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  if (shadowRoot && !shadowRoot.adoptedStyleSheets.includes(sheet))
    shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
}

/** Whether a position may be told of. A lecturer may be hiding the future. */
const isKnown = ({ hidesFuture, player }: Store, { step }: Position) =>
  !hidesFuture || step <= player.frame.position.step;

function jump({ store }: View, to: Position, label: string): unknown {
  const { player } = store;
  const { step } = player.frame.position;
  return html`<button class="quiet" aria-current=${to.step === step ? "step" : nothing}
    ?disabled=${to.step < step && !store.offers("back")} @click=${() => player.seek(to)}>${label}</button>`;
}

const quotation = ({ text }: LineView) => html`<code translate="no">${text}</code>`;

function breach(view: View, { claim, sentence, property, hint, evidence }: BreachView): unknown {
  if (!evidence.every(([position]) => isKnown(view.store, position))) return nothing;
  const rows = evidence.map(([position, line]) => html`<li>${jump(view, position, line.place)}${quotation(line)}</li>`);
  return html`<section class="breach">
    <h2>${icon("cross")}${view.t("recording-broken", { claim })}</h2>
    <p>${sentence}</p>
    <p class="advice"><code translate="no">${property}</code> · ${withCode(hint)}</p>
    <ul class="quoted" aria-label=${view.t("recording-evidence")}>${rows}</ul>
  </section>`;
}

function election(view: View, { term, time, began, won, outcome, account }: ElectionView, isCurrent: boolean): unknown {
  const { store, t } = view;
  if (!isKnown(store, won ?? began)) return nothing;
  return html`<li class=${won ? "won" : "open"} aria-current=${isCurrent ? "true" : nothing}>
    <div>${jump(view, began, t("recording-term", { term: String(term), time: store.phrases.time(time) }))}
      <b>${outcome}</b>${won ? jump(view, won, t("recording-to-win")) : nothing}</div>
    <p>${account.join(" ")}</p>
  </li>`;
}

function elections(view: View): unknown {
  const { store, run, outline, t } = view;
  const { move } = store.player;
  const total = outline.elections;
  const current = run.replay.latestElection();
  const turned = store.work.on(TURNED_TO);
  const first = turned.value?.move === move ? turned.value.first : Math.floor((current ?? 0) / PAGE) * PAGE;
  const page = run.replay.elections(first, PAGE, store.language);
  const turn = (label: string, to: number) => {
    const isPossible = 0 <= to && to < total;
    const go = () => {
      if (isPossible) turned.value = { first: to, move };
    };
    return html`<button class="quiet" aria-disabled=${!isPossible} @click=${go}>${label}</button>`;
  };
  const pager = html`<div class="actions">
    <span class="hint">${t("recording-page", { first: first + 1, last: first + page.length, total })}</span>
    ${turn(t("recording-earlier"), first - PAGE)}${turn(t("recording-later"), first + PAGE)}
  </div>`;
  return html`<section>
    <h2>${t("recording-elections")}</h2>
    ${total === 0 ? html`<p class="hint">${t("recording-no-elections")}</p>` : nothing}
    ${total > PAGE ? pager : nothing}
    <ol class="elections">${page.map((it, index) => election(view, it, first + index === current))}</ol>
  </section>`;
}

function changes(view: View): unknown {
  const { store, outline, t } = view;
  const known = outline.changes.filter(([position]) => isKnown(store, position));
  if (known.length === 0) return nothing;
  const row = ([position, sentence]: [Position, string]) =>
    html`<li>${jump(view, position, store.phrases.time(position.time))} ${sentence}</li>`;
  return html`<section><h2>${t("recording-members")}</h2><ol>${known.map(row)}</ol></section>`;
}

function unknownLines({ outline: { unknown, unknownLines }, t }: View): unknown {
  if (unknown === 0) return nothing;
  const row = (line: LineView) =>
    html`<li><span translate="no">${line.place}</span>${quotation(line)}${line.flaw ? html`<em>${withCode(line.flaw)}</em>` : nothing}</li>`;
  const more = unknown - unknownLines.length;
  return html`<details>
    <summary>${t("recording-unknown", { count: unknown })}</summary>
    <ul class="quoted">${unknownLines.map(row)}</ul>
    ${more > 0 ? html`<p class="hint">${t("recording-unknown-more", { count: more })}</p>` : nothing}
  </details>`;
}

function clusterMenu({ store, outline: { clusters, cluster }, t }: View): unknown {
  if (clusters.length === 1) return nothing;
  const choices = clusters.map(({ name, isBroken }, index) => {
    const label = isBroken ? t("recording-cluster-broken", { name }) : name;
    return html`<option value=${index} .selected=${index === cluster}>${label}</option>`;
  });
  const choose = (event: Event) => store.recordings.showCluster(Number(typedIn(event)));
  const label = t("recording-cluster");
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${choose}>${choices}</select></label>`;
}

function whatIf({ store, t }: View, { root }: Widget): unknown {
  const { move } = store.player;
  const refusal = store.work.on(REFUSAL);
  function open() {
    try {
      store.recordings.simulateFromHere();
      store.openTab("what-if");
      // This button has gone, and the keyboard must not be lost with it.
      root.querySelector<HTMLElement>("[role=tab][aria-selected=true]")?.focus();
    } catch (error) {
      refusal.value = { text: messageOf(error), move };
    }
  }
  return html`<button data-control="what-if" @click=${open}>${t("recording-what-if")}</button>
    <span class="error" role="alert">${refusal.value?.move === move ? refusal.value.text : nothing}</span>`;
}

export function recordingTab(widget: Widget, run: RecordedRun): unknown {
  const { store } = widget;
  const outline = run.outline(store.language);
  const t = store.words(catalogue);
  const view = { store, run, outline, t };
  const isSound = outline.breaches.length === 0 && !store.hidesFuture;
  return html`<div class="recording">
    <p class="hint">${outline.summary}</p>
    <div class="actions">${clusterMenu(view)}${outline.hasLogs ? whatIf(view, widget) : nothing}</div>
    ${isSound ? html`<p>${outline.acquittal}</p>` : outline.breaches.map((it) => breach(view, it))}
    ${unknownLines(view)}
    ${changes(view)}
    ${elections(view)}
  </div>`;
}
