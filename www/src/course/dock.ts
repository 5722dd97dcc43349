import { effect, signal } from "@preact/signals-core";
import { html, nothing, render } from "lit";
import words from "#words/course";
import { watch } from "../signals";
import { playerOf } from "../widget/element";
import { languageOf, translator } from "../words";
import { find } from "./find";
import { loadButtons, savePlace } from "./place";

/** The page's one simulator, and the way there and back from any button in the text. */
export class Dock {
  readonly element = find("#simulator leader-election");
  /** This is a link to the reader's own run, from when a replay takes its place until it is put back. */
  readonly setAside = signal<string | undefined>(undefined);

  readonly #section = find("#simulator");
  readonly #bar = find("#return-bar");
  /** This is what brought the reader to the simulator. */
  readonly #origin = signal<{ trigger: HTMLElement; block: HTMLElement | null } | undefined>(undefined);
  #replayed: string | undefined;

  constructor() {
    effect(() => this.#renderBar());
  }

  /**
   * Brings the simulator into view. Above it go a button that returns to `trigger`, named after
   * the nearest `data-dock`, and a reminder of that block's `data-task`.
   */
  show(trigger: HTMLElement): void {
    this.#origin.value = { trigger, block: trigger.closest("[data-dock]") };
    if (getComputedStyle(this.#section).position === "sticky") {
      // It is beside the text already, and the reader keeps their place.
      this.#section.scrollTop = 0;
      this.#section.focus({ preventScroll: true });
    } else {
      // Going as a link would lets the browser's own Back button return too.
      location.assign("#simulator");
      savePlace({ loadButton: loadButtons().indexOf(trigger) });
    }
  }

  /** Shows a scenario file's text, and sets the reader's own run aside for `putBack`. */
  replay(scenario: string, trigger: HTMLElement): void {
    if (!this.#isReplaying) this.setAside.value = this.link();
    this.#replayed = scenario;
    this.element.setAttribute("scenario", scenario);
    this.show(trigger);
  }

  putBack(trigger: HTMLElement): void {
    this.element.setAttribute("scenario", this.setAside.value ?? "");
    this.setAside.value = undefined;
    this.show(trigger);
  }

  /** Pauses the run on show, and gives a link to it. */
  link(): string {
    const player = playerOf(this.element);
    player.pause();
    return player.session.link(player.language);
  }

  get showsProgram(): boolean {
    return playerOf(this.element).program !== null;
  }

  scenarioText(): string {
    return playerOf(this.element).session.toml();
  }

  /**
   * Calls `onChange` when the run on show changes, or with `followsInstant` when it moves at all.
   * To set it aside for a replay is no change, and nor is to put it back. It returns a function that ends the watch.
   */
  watchRun(followsInstant: boolean, onChange: () => void): () => void {
    const player = playerOf(this.element);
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

  get #isReplaying(): boolean {
    return this.#replayed !== undefined && playerOf(this.element).source === this.#replayed;
  }

  #goBack(trigger: HTMLElement, block: HTMLElement | null): void {
    this.#origin.value = undefined;
    const target = trigger.isConnected ? trigger : block;
    const section = target?.closest(".chapter > section");
    if (section && location.hash === "#simulator") history.replaceState(null, "", `#${section.id}`);
    target?.scrollIntoView({ block: "center" });
    target?.focus();
  }

  #renderBar(): void {
    this.#bar.hidden = !this.#origin.value;
    if (!this.#origin.value) return;
    const { trigger, block } = this.#origin.value;
    const t = translator(words, languageOf(document.body));
    const place = block?.dataset.dock;
    const label = place ? t("course-back-to", { place }) : t("course-back-to-text");
    const toOwnRun = html`<button type="button" @click=${() => this.putBack(trigger)}>${t("course-back-to-own-run")}</button>`;
    render(
      html`<button type="button" id="way-back" @click=${() => this.#goBack(trigger, block)}>${label}</button>
        ${this.setAside.value ? toOwnRun : nothing}
        <div id="task">${block?.querySelector("[data-task]")?.cloneNode(true)}</div>`,
      this.#bar,
    );
  }
}
