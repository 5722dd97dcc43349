import { effect, signal } from "@preact/signals-core";
import { html, nothing, render } from "lit";
import words from "#words/course";
import type { Player } from "../player";
import { watch } from "../signals";
import { type LeaderElection, modelOf } from "../widget/element";
import type { Store, Tab } from "../widget/store";
import { languageOf, translator } from "../words";
import { find } from "./find";
import { loadButtons, savePlace } from "./place";

/** The reader's own run outlasts a reload under this name. */
const OWN_RUN = "own run";

/** The page's one simulator, and the way there and back from any button in the text. */
export class Dock {
  readonly element = find<LeaderElection>("#simulator leader-election");
  /** This is a link to the reader's own run, from when a replay takes its place until it is put back. */
  readonly setAside = signal<string | undefined>(undefined);

  readonly #section = find("#simulator");
  readonly #bar = find("#return-bar");
  /** This is what brought the reader to the simulator. */
  readonly #origin = signal<{ trigger: HTMLElement; block: HTMLElement | null } | undefined>(undefined);
  #replayed: string | undefined;

  constructor() {
    effect(() => this.#renderBar());
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (visit?.type !== "navigate") this.setAside.value = this.store?.work.recall(OWN_RUN);
    // A phone may discard a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#keepOwnRun());
    addEventListener("pagehide", () => this.#keepOwnRun());
  }

  get player(): Player {
    const model = modelOf(this.element);
    if (!model) throw new Error("The simulator is not ready.");
    return model.player;
  }

  /** There is none until a lesson has opened. */
  get store(): Store | undefined {
    return modelOf(this.element)?.store;
  }

  /**
   * Brings the simulator into view. Above it go a button that returns to `trigger`, named after
   * the nearest `data-dock`, and a reminder of that block's `data-task`.
   */
  show(trigger: HTMLElement): void {
    this.#origin.value = { trigger, block: trigger.closest("[data-dock]") };
    if (this.#isBesideText) {
      // It is beside the text already, and the reader keeps their place.
      this.#section.scrollTop = 0;
      this.#section.focus({ preventScroll: true });
    } else {
      // Going as a link would lets the browser's own Back button return too.
      location.assign("#simulator");
      savePlace({ loadButton: loadButtons().indexOf(trigger) });
    }
  }

  /** At the end of a chapter, the page's foot pushes the simulator's top, where the tab begins, out of sight. */
  showTab(tab: Tab): void {
    this.store?.openTab(tab);
    if (!this.#isBesideText) return;
    const pushedBy = Number.parseFloat(getComputedStyle(this.#section).top) - this.#section.getBoundingClientRect().top;
    if (pushedBy > 0) scrollBy({ top: -pushedBy, behavior: "instant" });
  }

  /** Shows a scenario file's text, and sets the reader's own run aside for `putBack`. */
  replay(scenario: string, trigger: HTMLElement): void {
    if (!this.#isReplaying) this.setAside.value = this.link();
    this.#replayed = scenario;
    this.element.setAttribute("scenario", scenario);
    this.show(trigger);
  }

  /** Opens a lesson that the reader did not ask for, and so sets aside a run that they have had a hand in. */
  suggest(lesson: string): void {
    this.#setOwnRunAside();
    this.element.setAttribute("scenario", lesson);
  }

  /** Opens the path, at the reader's level. */
  openPath(): void {
    this.#setOwnRunAside();
    for (const name of ["scenario", "algorithm"]) this.element.removeAttribute(name);
    this.element.setAttribute("path", "");
  }

  #setOwnRunAside(): void {
    if (this.store && (this.player.frame.interfered || !this.player.lesson.name)) this.setAside.value = this.link();
  }

  /** A program and a level are kept in ways of their own, and a challenge may hold the student's name. */
  #keepOwnRun(): void {
    const { store } = this;
    if (!store) return;
    const { lesson, program, source } = store.player;
    const isByHand = (store.queries.actions().taken > 0 || source === undefined) && !store.path?.current;
    const isKept = isByHand && !(program || lesson.challenge || lesson.isRecording);
    const link = isKept ? store.queries.link() : this.setAside.value;
    if (link !== store.work.recall(OWN_RUN)) store.work.keep({ [OWN_RUN]: link });
  }

  /** An open tab may have taken the text's place. */
  uncoverText(): void {
    if (getComputedStyle(find(".contents")).visibility === "hidden") this.store?.openTab(undefined);
  }

  putBack(trigger: HTMLElement | undefined): void {
    this.element.setAttribute("scenario", this.setAside.value ?? "");
    this.setAside.value = undefined;
    if (trigger) this.show(trigger);
    else this.#section.focus({ preventScroll: true });
  }

  /** Pauses the run on show, and gives a link to it. */
  link(): string {
    const { player } = this;
    player.pause();
    return player.session.link(player.language);
  }

  get showsProgram(): boolean {
    return this.player.program !== null;
  }

  scenarioText(): string {
    return this.player.session.toml();
  }

  /**
   * Calls `onChange` when the run on show changes, or with `followsInstant` when it moves at all.
   * To set it aside for a replay is no change, and nor is to put it back. It returns a function that ends the watch.
   */
  watchRun(followsInstant: boolean, onChange: () => void): () => void {
    const { player } = this;
    const watching = new AbortController();
    const watchedReplay = this.#isReplaying ? this.#replayed : undefined;
    let revision = player.revision;
    let isAway = false;
    let move = player.move;
    const follow = () => {
      const wasAway = isAway;
      isAway = this.#isReplaying && this.#replayed !== watchedReplay;
      const isPutBack = wasAway && !watchedReplay && !this.setAside.value;
      if (isAway || isPutBack) revision = player.revision;
      else if (player.revision !== revision || (followsInstant && player.move !== move)) onChange();
      move = player.move;
    };
    watch(() => player.move, follow, watching.signal);
    return () => watching.abort();
  }

  get #isBesideText(): boolean {
    return getComputedStyle(this.#section).position === "sticky";
  }

  get #isReplaying(): boolean {
    return this.#replayed !== undefined && this.player.source === this.#replayed;
  }

  #goBack(): void {
    const { trigger, block } = this.#origin.value ?? {};
    this.#origin.value = undefined;
    this.uncoverText();
    const target = trigger?.isConnected ? trigger : (block ?? this.#section);
    const section = target.closest(".chapter > section");
    if (section && location.hash === "#simulator") history.replaceState(null, "", `#${section.id}`);
    if (target !== this.#section) target.scrollIntoView({ block: "center" });
    target.focus({ preventScroll: true });
  }

  #renderBar(): void {
    const { trigger, block } = this.#origin.value ?? {};
    this.#bar.classList.toggle("leads-back", trigger !== undefined);
    this.#bar.classList.toggle("holds-run", this.setAside.value !== undefined);
    const t = translator(words, languageOf(document.body));
    const place = block?.dataset.dock;
    const label = place ? t("course-back-to", { place }) : t("course-back-to-text");
    const toOwnRun = html`<button type="button" @click=${() => this.putBack(trigger)}>${t("course-back-to-own-run")}</button>`;
    render(
      html`<button type="button" id="way-back" @click=${() => this.#goBack()}>${label}</button>
        ${this.setAside.value ? toOwnRun : nothing}
        <div id="task">${block?.querySelector("[data-task]")?.cloneNode(true)}</div>`,
      this.#bar,
    );
  }
}
