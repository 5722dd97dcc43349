// The nodes' states at the instant on show. Edit them, ask who can win, or start a run from them.

import { html, nothing } from "lit";
import { state } from "lit/decorators/state.js";
import type { Prospects, Refusal } from "#engine";
import catalogue from "#words/widget-what-if";
import { messageOf } from "../../errors";
import { defineOnce } from "../../light-element";
import { tracked } from "../../signals";
import { Component } from "../component";
import { checkbox } from "../fields";
import { isAlive } from "../frames";
import { icon } from "../icons";
import { inFormWords } from "../network/parse";
import type { Store } from "../store";
import type { WorkKind } from "../work";
import { grid, Problem, refuseGaps } from "./grid";
import { blank, lengthOf, linesOf, type Row, stateOf, textsOf } from "./sheet";

export function rowsOnShow({ player, queries }: Store): Row[] {
  const lines = linesOf(player.algorithm.stateKeys);
  return queries.settableStates().flatMap((state) => {
    const shown = player.frame.nodes.find(({ id }) => id === state.node);
    if (!shown) return [];
    const { name, leads } = shown;
    return [{ node: Number(shown.id), name, leads, down: !isAlive(shown), texts: textsOf(state, lines), touched: [] }];
  });
}

/** Until something is typed, the grid follows the run. */
const TYPED_STATES: WorkKind<Row[] | undefined> = { name: "states to start from", blank: undefined };

const prospects = ({ verdict, nodes }: Prospects) => html`<strong>${verdict}</strong><ul>
  ${nodes.map((it) => html`<li class=${it.can_win ? "can" : "cannot"}>${icon(it.can_win ? "tick" : "cross")}${it.sentence}</li>`)}
</ul>`;

@defineOnce("ringleader-what-if-here")
export class WhatIfHere extends Component {
  @state() accessor wantsNames = false;

  @tracked accessor #answer: { to: unknown[]; is: Prospects | Problem } | undefined;

  /** It belongs to a lesson and its nodes, and so outlasts a change of rule. */
  get #draft() {
    const { origin, lesson } = this.store.player;
    return this.store.work.on(TYPED_STATES, origin.source, lesson.nodes);
  }

  get #lines() {
    return linesOf(this.store.player.algorithm.stateKeys);
  }

  /** An answer goes when any part of this changes. */
  get #question(): unknown[] {
    const { runs, revision, frame, language } = this.store.player;
    return [runs, language, this.#draft.value ?? `${revision} ${frame.position.step}`];
  }

  protected override render(): unknown {
    const { store } = this;
    const t = store.words(catalogue);
    const draft = this.#draft.value;
    const rows = draft ?? rowsOnShow(store);
    const isCurrent = this.#question.every((part, index) => part === this.#answer?.to[index]);
    const answer = isCurrent ? this.#answer?.is : undefined;
    const problem = answer instanceof Problem ? answer : undefined;
    const names = this.#lines.find(({ key }) => key.kind === "names");
    const hasNames = rows.some(({ texts }) => names && lengthOf(texts[names.id]) > 0);
    const lines = this.#lines.filter(({ id }) => id !== names?.id || hasNames || this.wantsNames);
    const change = (rows: Row[] | undefined) => {
      store.player.pause();
      this.#draft.value = rows;
    };
    const showNames = (on: boolean) => {
      this.wantsNames = on;
    };
    const ask = html`<button class="primary" @click=${this.#whoCanWin}>${t("here-who-can-win")}</button>`;
    return html`<p class="hint">${t(draft ? "here-edited" : "here-following")}</p>
      ${grid({ t, label: t("here-grid"), lines, rows, flags: ["leads", "down"], problem, change })}
      <div class="actions">
        ${store.player.algorithm.comparesStates ? ask : nothing}
        <button @click=${() => this.#runFrom(rows)}>${t("here-run")}</button>
        <button class="quiet" @click=${() => change(rows.map(blank))}>${t("grid-clear")}</button>
        <button class="quiet" ?disabled=${!draft} @click=${() => change(undefined)}>${t("here-undo")}</button>
        ${names && !hasNames ? checkbox(t("here-names"), this.wantsNames, showNames) : nothing}
      </div>
      <div class="answer">
        <p class="error" role="alert">${problem?.message}</p>
        <div role="status">${answer && !(answer instanceof Problem) ? prospects(answer) : nothing}</div>
      </div>`;
  }

  #whoCanWin(): void {
    const { queries } = this.store;
    const draft = this.#draft.value;
    this.#attempt(() => (draft ? this.#withKeysOf(draft, (keys) => queries.prospects(keys)) : queries.prospects()));
  }

  #runFrom(rows: Row[]): void {
    const draft = this.#draft;
    this.#attempt(() => {
      this.#withKeysOf(rows, (keys) => this.store.rebuild(keys, 0));
      // The run now holds what was typed.
      draft.value = undefined;
      return null;
    });
    if (!this.#answer) this.widget.root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  #attempt(action: () => Prospects | null): void {
    this.store.player.pause();
    try {
      const is = action();
      this.#answer = is ? { to: this.#question, is } : undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#answer = { to: this.#question, is: error };
    }
    this.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
  }

  /** A run begins with one leader at most. What was copied from the picture gives way to what was typed. */
  #withKeysOf<T>(rows: Row[], use: (keys: object) => T): T {
    const t = this.store.words(catalogue);
    const lines = this.#lines;
    refuseGaps(rows, lines, t);
    const leaders = rows.filter(({ leads }) => leads);
    if (leaders.length > 1) throw new Problem(t("here-one-leader"));
    try {
      return use({
        nodes: rows.map(({ node }) => node),
        leader: leaders[0]?.node ?? null,
        state: rows.map((row) => stateOf(row, lines)),
        events: rows.filter(({ down }) => down).map(({ node }) => ({ at: 0, crash: node })),
        until: null,
      });
    } catch (error) {
      const [, place, key] = (error as Refusal).path ?? [];
      const row = rows[Number(place)];
      const line = lines.find((it) => it.key.name === key);
      if (!row || !line || line.isList || row.touched.includes(line.id) || lengthOf(row.texts[line.id]) === 0) {
        throw new Problem(inFormWords(messageOf(error), line && `“${line.key.label}”`), row?.node, line?.key.name);
      }
      const mended = rows.with(Number(place), { ...row, texts: { ...row.texts, [line.id]: [] } });
      this.#draft.value = mended;
      return this.#withKeysOf(mended, use);
    }
  }
}
