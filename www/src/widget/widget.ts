// Lays the widget's parts out.
import { html, nothing } from "lit";
import "./challenge/challenge";
import "./compare/side-by-side";
import "./inspector/inspector";
import "./lecture/lecture";
import "./log/log";
import "./menus/menus";
import "./stage/legend";
import "./stage/picture";
import "./waiting/waiting";
import type { MessageView } from "#engine";
import { defineOnce } from "../light-element";
import { tracked } from "../signals";
import { announceMoves } from "./announcer/announcer";
import { caption } from "./caption/caption";
import { Component } from "./component";
import { counters } from "./counters/counters";
import { listenForShortcuts } from "./host/shortcuts";
import { watchVisibility } from "./host/visibility";
import { languageMenu, missingPackNotice } from "./menus/language";
import { brokenPromises, otherPromises } from "./monitors/monitors";
import { pathBar } from "./path/bar";
import { failureNotice, followPrograms } from "./program/panel";
import { followRecordings, recordingButton, recordingNotice } from "./recording/view";
import type { ScoreKeeper } from "./report/keeper";
import { scoreReport } from "./report/report";
import { shareButton } from "./share/share";
import { panels } from "./tabs/panels";
import { tabs } from "./tabs/tabs";
import { Playback } from "./transport/playback";
import { transport } from "./transport/transport";

@defineOnce("ringleader-widget")
export class WidgetView extends Component {
  score: ScoreKeeper | undefined;

  /** The language whose pack could not be fetched, and the run during which it was asked for. */
  @tracked accessor #missing: { language: string; run: number } | undefined;
  /** The messages whose labels the picture has had to shorten, for the legend to spell out. */
  @tracked accessor #shortened: MessageView[] = [];

  protected override firstUpdated(): void {
    const { widget } = this;
    announceMoves(widget);
    followPrograms(widget);
    followRecordings(widget);
    listenForShortcuts(widget);
    const playback = new Playback(widget.store, widget.signal);
    watchVisibility(widget, (seen) => playback.setSeen(seen));
  }

  protected override willUpdate(): void {
    const { language, program } = this.store;
    if (this.lang !== language) this.lang = language;
    // The course page gives the widget more room while a tab is open.
    this.widget.host.toggleAttribute("data-tab-open", this.store.tab !== undefined);
    this.widget.host.toggleAttribute("data-own-recording", this.store.recordings.showsOwn);
    this.classList.toggle("has-program", program?.drafts.draft !== undefined);
  }

  protected override render(): unknown {
    const { widget, store } = this;
    const { lesson, runs } = store.player;
    const onMissing = (language?: string) => {
      this.#missing = language ? { language, run: runs } : undefined;
    };
    return html`
      <div class="bar">
        ${store.path?.current ? nothing : html`<ringleader-menus .widget=${widget}></ringleader-menus>`}
        ${store.path ? pathBar(widget, store.path) : nothing}
        <div class="tools">
          ${scoreReport(store, this.score)}${recordingButton(store)}${shareButton(store)}${languageMenu(widget, onMissing)}
          <ringleader-lecture .widget=${widget}></ringleader-lecture>
        </div>
      </div>
      <ringleader-share .widget=${widget}></ringleader-share>
      ${this.#missing?.run === runs ? missingPackNotice(store, this.#missing.language) : nothing}
      ${lesson.notice ? html`<p class="notice" role="note">${lesson.notice}</p>` : nothing}
      ${failureNotice(store)}${recordingNotice(widget)}
      <ringleader-challenge .widget=${widget}></ringleader-challenge>
      <ringleader-side-by-side .widget=${widget}></ringleader-side-by-side>
      ${this.#scene()}
      ${store.recordings.isAwaited ? nothing : tabs(widget, panels)}
      <div class="visually-hidden" role="status" .textContent=${store.announcement}></div>`;
  }

  #scene(): unknown {
    const { widget, store } = this;
    const onShortened = ({ detail }: CustomEvent<MessageView[]>) => {
      this.#shortened = detail;
    };
    return html`<div class=${store.obstacle ? "scene held-back" : "scene"} ?hidden=${Boolean(store.comparison) || store.recordings.isAwaited}>
      <div class="figure">
        <ringleader-picture .widget=${widget} @shortened=${onShortened}></ringleader-picture>
        ${transport(widget)}
        <ringleader-legend .widget=${widget} .shortened=${this.#shortened}></ringleader-legend>
      </div>
      <div class="story">
        ${counters(store)}${caption(widget)}${brokenPromises(store)}
        <ringleader-waiting .widget=${widget}></ringleader-waiting>
        ${otherPromises(store)}
        <ringleader-inspector .widget=${widget}></ringleader-inspector>
        <ringleader-log .widget=${widget}></ringleader-log>
      </div>
    </div>`;
  }
}
