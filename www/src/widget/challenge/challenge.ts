// The card above the picture in a challenge: the goal, the actions left, the verdict and the link.
import { html, nothing } from "lit";
import type { ChallengeView, Verdict } from "#engine";
import catalogue from "#words/widget-challenge";
import pathWords from "#words/widget-path";
import shareWords from "#words/widget-share";
import { messageOf } from "../../errors";
import { defineOnce } from "../../light-element";
import { tracked } from "../../signals";
import { Component } from "../component";
import { textBox } from "../fields";
import { fire } from "../host/events";
import { levelCard, hint as levelHint, outlookAnswer, outlookButton, reward, task, wayOnButton } from "../path/help";
import type { Level } from "../path/levels";
import type { PathStore } from "../path/store";
import { addressOf } from "../share/link";
import { linkField } from "../share/link-field";
import { visitTab } from "../tabs/tabs";
import type { WorkKind } from "../work";

interface Status {
  text: string;
  tone: "hint" | "error" | "solved";
}

/** One set of the student's actions. It ends when they act, reset or go back to the start. */
interface Attempt {
  link: string;
  verdict?: Verdict;
  /** What came of the last press of Draw or Copy. */
  note?: Status;
}

const STUDENT_NAME: WorkKind<string> = { name: "student's name", blank: "" };

@defineOnce("ringleader-challenge")
export class Challenge extends Component {
  @tracked accessor #attempt: Attempt = { link: "" };

  constructor() {
    super();
    this.afterChange(
      () => this.store.player.move,
      () => this.#followRun(),
    );
    this.afterChange(
      () => this.store.turnedAway,
      (turnedAway) => turnedAway && this.#turnAway(),
    );
    // On a small screen the editor, or the tab in which the level was won, is far from this card.
    this.afterChange(
      () => this.store.path?.wins,
      (wins) => wins && this.querySelector(".reward")?.scrollIntoView({ block: "nearest" }),
    );
    this.afterChange(
      () => this.store.language,
      () => {
        const { link, verdict } = this.#attempt;
        if (verdict) this.#attempt = { link, verdict: this.store.queries.verdict() ?? undefined };
      },
    );
  }

  get #t() {
    return this.store.words(catalogue);
  }

  get #name() {
    return this.store.work.on(STUDENT_NAME);
  }

  /** Going back takes back no action: each is still judged, and handed in. */
  get #unspent(): number {
    const { player, queries } = this.store;
    return Math.max(0, (player.lesson.challenge?.budget ?? 0) - queries.actions().taken);
  }

  get #actionsAhead(): number {
    const { taken, spent } = this.store.queries.actions();
    return taken - spent;
  }

  /** The marker runs the lesson's own Python, so a verdict on any other would mislead. */
  get #isProgramEdited(): boolean {
    const { program, origin } = this.store.player;
    return (program?.source ?? undefined) !== origin.starter;
  }

  protected override render(): unknown {
    const { store } = this;
    const t = this.#t;
    const { challenge } = store.player.lesson;
    const { path } = store;
    const level = path?.current;
    if (path && level) return challenge ? this.#level(challenge, path, level) : levelCard(this.widget, path, level);
    if (!challenge) return nothing;
    const { text, tone } = this.#status();
    return html`<div class="challenge" role="group" aria-label=${t("challenge")}>
      ${this.#brief(challenge)}
      <div class="actions">
        ${challenge.personal ? this.#naming() : nothing}${store.obstacle === "needs-name" ? nothing : this.#handIn()}
      </div>
      <p><span role="status" class=${tone}>${text}</span> ${this.#takeBack()}</p>
    </div>`;
  }

  /** A level that shows its solution is for learning alone, so it has no link to hand in. */
  #level(challenge: ChallengeView, path: PathStore, level: Level): unknown {
    const { store, widget } = this;
    const answer = outlookAnswer(store, path);
    const { text, tone } = answer ? { text: answer, tone: "" } : this.#status();
    const offer = answer ? wayOnButton(widget, path) : this.#takeBack();
    const par = level.par === null ? nothing : store.words(pathWords)("path-par-is", { par: level.par });
    const tools = html`${level.hasActions ? this.#checkButton() : this.#handIn()}${outlookButton(store, path)}`;
    return html`<div class="challenge level" role="group" aria-label=${this.#t("challenge")}>
      ${task(level)}${this.#brief({ ...challenge, hint: "" }, par)}
      <div class="actions">
        ${challenge.personal ? this.#naming() : nothing}${store.obstacle === "needs-name" ? nothing : tools}
        ${levelHint(widget, path, level)}
      </div>
      <p class=${text || offer !== nothing ? nothing : "silent"}><span role="status" class=${tone}>${text}</span> ${offer}</p>
      <div aria-live="polite">${reward(widget, path, level)}</div>
    </div>`;
  }

  #takeBack(): unknown {
    const count = this.#actionsAhead;
    if (count === 0) return nothing;
    return html`<button class="quiet" @click=${() => this.store.takeBackLaterActions()}>${this.#t("challenge-take-back", { count })}</button>`;
  }

  #brief({ goal, allow, needsNetworkTab, hint, budget }: ChallengeView, par: unknown = nothing): unknown {
    const t = this.#t;
    const actions = allow.map((action) => t(`action-${action}`));
    const faults = html`<button class="quiet" @click=${() => visitTab(this.widget, "network")}>${t("challenge-faults")}</button>`;
    return html`<div>
      <p class="goal"><strong>${t("challenge-goal")}</strong> ${goal.join(" ")}</p>
      <p>${t("challenge-allowed", { actions: t.list(actions, "or") })}
        <strong>${t("challenge-left", { left: this.#unspent, budget })}</strong> ${par}
        ${needsNetworkTab ? faults : nothing}</p>
      ${hint ? html`<details><summary>${t("challenge-hint")}</summary>${hint}</details>` : nothing}
    </div>`;
  }

  #naming(): unknown {
    const t = this.#t;
    const draw = () => {
      try {
        this.store.drawFor(this.#name.value);
      } catch (error) {
        this.#note({ text: t("challenge-not-drawn", { problem: messageOf(error) }), tone: "error" });
      }
    };
    return html`<div class="naming">
      ${textBox(t("challenge-name"), this.#name, draw)}<button @click=${draw}>${t("challenge-draw")}</button>
    </div>`;
  }

  #checkButton(): unknown {
    const check = () => {
      this.store.player.run();
      this.#judge();
    };
    return html`<button @click=${check}>${this.#t("challenge-check")}</button>`;
  }

  #handIn(): unknown {
    const t = this.#t;
    const share = this.store.words(shareWords);
    const onCopy = (copied: boolean) =>
      this.#note({ text: share(copied ? "share-copied" : "share-not-copied"), tone: "hint" });
    return html`<div>
      ${this.#checkButton()}
      ${linkField(this.#attempt.link, { field: t("challenge-link"), button: t("challenge-copy") }, onCopy)}
    </div>`;
  }

  #status(): Status {
    const t = this.#t;
    const { obstacle, turnedAway } = this.store;
    const { note, verdict } = this.#attempt;
    if (obstacle && turnedAway && !note) return { text: t(`challenge-${obstacle}`), tone: "error" };
    if (this.#isProgramEdited) return { text: t("challenge-program-edited"), tone: "error" };
    if (note) return note;
    if (this.#actionsAhead > 0) return { text: t("challenge-ahead", { count: this.#actionsAhead }), tone: "hint" };
    if (verdict) {
      const reasons = verdict.reasons.join(" ");
      if (verdict.solved) return { text: t("challenge-solved", { reasons }), tone: "solved" };
      if (this.#unspent > 0) return { text: t("challenge-go-on", { reasons, left: this.#unspent }), tone: "hint" };
      return { text: t("challenge-not-solved", { reasons }), tone: "error" };
    }
    if (obstacle === "needs-name") return { text: t("challenge-needs-name"), tone: "hint" };
    if (obstacle) return { text: this.store.player.playing ? "" : t("challenge-now-check"), tone: "hint" };
    // A level has that in its caption.
    return { text: this.store.path?.current ? "" : t("challenge-now-act"), tone: "hint" };
  }

  #note(note: Status | undefined): void {
    this.#attempt = { ...this.#attempt, note };
  }

  #turnAway(): void {
    this.#note(undefined);
    if (this.store.obstacle === "needs-name") this.querySelector<HTMLElement>(".naming input")?.focus();
  }

  #followRun(): void {
    const { lesson, frame, move } = this.store.player;
    if (!lesson.challenge) return;
    if (move.by === "load" && lesson.challenge.student) this.#name.value = lesson.challenge.student;
    if (move.by === "load" || move.by === "act" || frame.atStart) this.#beginAttempt();
    if (frame.finished && frame.interfered && !this.#attempt.verdict) this.#judge();
  }

  #beginAttempt(): void {
    try {
      this.#attempt = { link: addressOf(this.store.queries.linkToHandIn(), this.widget.host) };
    } catch (error) {
      const text = this.store.words(shareWords)("share-no-link", { problem: messageOf(error) });
      this.#attempt = { link: "", note: { text, tone: "error" } };
    }
  }

  #judge(): void {
    if (this.#isProgramEdited) return;
    const { link, verdict: earlier } = this.#attempt;
    const verdict = earlier ?? this.store.queries.verdict() ?? undefined;
    this.#attempt = { link, verdict };
    // While actions are left, a goal that is not met is no failure.
    if (!verdict || earlier || (!verdict.solved && this.#unspent > 0)) return;
    fire(this.widget.host, "challenge", { solved: verdict.solved, link });
  }
}
