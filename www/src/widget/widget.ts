// Lays the components out, and renders them whenever the store changes.
import { html, nothing, render } from "lit/html.js";
import { createAnnouncer } from "./announcer/announcer";
import { caption } from "./caption/caption";
import { createChallenge } from "./challenge/challenge";
import { createSideBySide } from "./compare/side-by-side";
import { counters } from "./counters/counters";
import { fireRunEvents } from "./host/events";
import { listenForShortcuts } from "./host/shortcuts";
import { watchVisibility } from "./host/visibility";
import { createInspector } from "./inspector/inspector";
import { createLecture } from "./lecture/lecture";
import { createLog } from "./log/log";
import { createLanguageMenu } from "./menus/language";
import { createMenus } from "./menus/menus";
import { monitors } from "./monitors/monitors";
import { failureNotice, watchForPrograms } from "./program/panel";
import { createScoreReport } from "./report/report";
import { createShare, shareButton } from "./share/share";
import { createLegend } from "./stage/legend";
import { createPicture } from "./stage/picture";
import type { StoreChange } from "./store";
import { panels } from "./tabs/panels";
import { createTabs } from "./tabs/tabs";
import { Playback } from "./transport/playback";
import { createTransport } from "./transport/transport";
import type { View, Widget } from "./view";

/** Between two captions of Play only the canvas needs every frame. The rest is rendered this often, in ms. */
const TICK_INTERVAL = 120;

function createLayout(widget: Widget): Required<View> {
  const { store } = widget;
  const picture = createPicture(widget);
  const views = {
    menus: createMenus(widget),
    language: createLanguageMenu(widget),
    score: createScoreReport(widget),
    lecture: createLecture(widget),
    share: createShare(widget),
    challenge: createChallenge(widget),
    picture,
    legend: createLegend(widget, picture.shortened),
    transport: createTransport(widget),
    log: createLog(widget),
    inspector: createInspector(widget),
    sideBySide: createSideBySide(widget),
    tabs: createTabs(widget, panels),
    announcer: createAnnouncer(widget),
  };

  const scene = () => html`
    <div class=${store.obstacle ? "scene held-back" : "scene"} ?hidden=${Boolean(store.comparison)}>
      <div class="figure">${views.picture.render()}${views.transport.render()}${views.legend.render()}</div>
      <div class="story">
        ${counters(store)}${caption(widget)}${monitors(store)}${views.inspector.render()}${views.log.render()}
      </div>
    </div>`;

  return {
    render() {
      const { notice } = store.player.lesson;
      return html`
        <div class="bar">
          ${views.menus.render()}
          <div class="tools">${views.score.render()}${shareButton(store)}${views.language.render()}${views.lecture.render()}</div>
        </div>
        ${views.share.render()}${views.language.notice()}
        ${notice ? html`<p class="notice" role="note">${notice}</p>` : nothing}
        ${failureNotice(store)}
        ${views.challenge.render()}
        ${store.comparison ? views.sideBySide.render() : nothing}
        ${scene()}
        ${views.tabs.render()}
        ${views.announcer.render()}`;
    },
    updated(change) {
      for (const view of Object.values<View>(views)) view.updated?.(change);
    },
  };
}

/** Shows the store in `widget.root` until the signal aborts. */
export function mountWidget(widget: Widget): void {
  const { store, root, signal } = widget;
  const layout = createLayout(widget);
  const pending: StoreChange[] = [];
  let renderedAt = 0;

  function show(change: StoreChange) {
    if (change !== "tick" || performance.now() - renderedAt >= TICK_INTERVAL) {
      renderedAt = performance.now();
      render(layout.render(), root);
    }
    layout.updated(change);
  }

  // Rendering can itself cause an intent, as when a field loses the focus. That one waits its turn.
  function enqueue(change: StoreChange) {
    if (pending.push(change) > 1) return;
    try {
      for (const next of pending) if (!signal.aborted) show(next);
    } finally {
      pending.length = 0;
    }
  }

  store.subscribe(enqueue);
  enqueue("load");
  signal.addEventListener("abort", () => render(nothing, root));

  watchForPrograms(widget);
  fireRunEvents(widget);
  listenForShortcuts(widget);
  const playback = new Playback(store, signal);
  watchVisibility(widget, (seen) => playback.setSeen(seen));
}
