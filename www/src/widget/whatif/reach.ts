// "Can this happen?": the explorer looks for a schedule that leads to the states in the grid.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Finding, Refusal } from "#engine";
import catalogue from "#words/widget-what-if";
import { messageOf } from "../../errors";
import { JobTask } from "../../lab/job-task";
import { MEMORY_MIB } from "../../lab/jobs";
import type { Search } from "../../lab/worker";
import { defineOnce } from "../../light-element";
import { Component } from "../component";
import { field, menu, typedIn } from "../fields";
import { inFormWords } from "../network/parse";
import type { WorkKind } from "../work";
import { grid, Problem, refuseGaps } from "./grid";
import { blank, type Line, linesOf, type Row, stateOf } from "./sheet";
import { rowsOnShow, TypedStates } from "./typed";

const BOUNDS = ["terms", "writes", "starts", "crashes", "restarts", "drops", "partitions"] as const;
const ORIGINS = ["nothing", "instant"] as const;
type Bound = (typeof BOUNDS)[number];

interface Question {
  origin: (typeof ORIGINS)[number];
  bounds: Partial<Record<Bound, string>>;
}

const QUESTION: WorkKind<Question> = { name: "bounds of a search", blank: { origin: "nothing", bounds: {} } };

/** Allows enough terms and writes for what the grid shows, and a start for each term. */
function suggestedBounds(rows: Row[], lines: Line[]): Partial<Record<Bound, number>> {
  const epochs = lines.filter(({ key, holds }) => holds === "ballot" || ["epochs", "count"].includes(key.kind));
  const typed = rows.flatMap(({ texts }) =>
    epochs.flatMap(({ id, isList }) =>
      (texts[id] ?? []).flatMap((text, index) => {
        const epoch = Number(text.match(/\d+/)?.[0]);
        return epoch ? [{ epoch, entry: isList && `${index} ${epoch}` }] : [];
      }),
    ),
  );
  const terms = Math.min(99, Math.max(2, ...typed.map(({ epoch }) => epoch)));
  return { terms, writes: new Set(typed.map(({ entry }) => entry).filter(Boolean)).size, starts: terms };
}

@defineOnce("ringleader-reach")
export class ReachForm extends Component {
  readonly job: JobTask<"search"> = new JobTask(this, "search");

  constructor() {
    super();
    this.afterChange(
      () => {
        const { revision, frame } = this.store.player;
        const rules = frame.options.map(({ value }) => value);
        return [
          revision,
          ...rules,
          ...(this.question.origin === "instant" ? Object.values(frame.position) : []),
        ].join();
      },
      () => this.job.clear(),
    );
  }

  get language(): string {
    return this.store.language;
  }

  /** It belongs to an algorithm, so that playing the answer does not lose the question. */
  get #work() {
    return this.store.work.on(QUESTION, this.store.player.lesson.algorithm);
  }

  private get question(): Question {
    return this.#work.value;
  }

  get #t() {
    return this.store.words(catalogue);
  }

  /** The explorer's writes have no names. */
  get #lines(): Line[] {
    return linesOf(this.store.player.algorithm.stateKeys).filter(({ holds }) => holds !== "text");
  }

  get #rows(): Row[] {
    return new TypedStates(this.store, "reach").rows ?? rowsOnShow(this.store).map(blank);
  }

  #type(rows: Row[] | undefined): void {
    this.job.clear();
    new TypedStates(this.store, "reach").rows = rows;
  }

  #change(changes: Partial<Question>): void {
    this.job.clear();
    this.#work.value = { ...this.question, ...changes };
  }

  #play(scenario: string): void {
    this.store.playAside(scenario);
    this.widget.root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  #budget(): object {
    const lines = this.#lines;
    refuseGaps(this.#rows, lines, this.#t);
    const states = this.#rows.map((row) => ({ ...stateOf(row, lines), ...(row.leads && { role: "leader" }) }));
    const reach = states.filter((state) => Object.keys(state).length > 1);
    if (reach.length === 0) throw new Problem(this.#t("reach-empty"));
    const suggested = suggestedBounds(this.#rows, lines);
    const bounds = BOUNDS.map((key) => {
      const typed = this.question.bounds[key]?.trim();
      return [key, typed ? (/^\d+$/.test(typed) ? Number(typed) : typed) : suggested[key]];
    });
    return { ...Object.fromEntries(bounds), reach };
  }

  #jobInput(): Search {
    const fresh = { state: null, leader: null, events: [], until: null, nodes: this.#rows.map(({ node }) => node) };
    const changes = this.question.origin === "nothing" ? fresh : undefined;
    this.store.player.pause();
    const source = this.store.queries.link();
    return { source, changes, fromInstant: true, budget: this.#budget(), mebibytes: MEMORY_MIB };
  }

  async #searchOrCancel(): Promise<void> {
    if (this.job.isRunning) return this.job.cancel();
    await this.job.start(() => this.#jobInput());
    await this.updateComplete;
    if (this.job.finished || this.job.error) this.querySelector(".answer")?.scrollIntoView({ block: "nearest" });
  }

  #problem(error: unknown): Problem {
    if (error instanceof Problem) return error;
    const key = BOUNDS.find((it) => it === (error as Refusal).path?.[0]);
    return new Problem(inFormWords(messageOf(error), key && `“${this.#t("reach-bound", { key })}”`));
  }

  #verdict({ verdict, reached, stopped, assumptions, not_looked_for: unseen }: Finding) {
    const play =
      reached &&
      html`<p><button class="primary" @click=${() => this.#play(reached.scenario)}
        >${this.#t("reach-play", { steps: reached.steps })}</button></p>`;
    return html`<strong>${verdict}</strong> ${stopped} ${play}
      <details ?open=${!reached}><summary>${this.#t("reach-assumptions")}</summary>
        <ul class="hint">${assumptions.map((it) => html`<li>${it}</li>`)}</ul>
        <p ?hidden=${unseen.length === 0}>${this.#t("reach-not-looked-for")}</p>
        <ul class="hint">${unseen.map((it) => html`<li>${it}</li>`)}</ul>
      </details>`;
  }

  #bounds() {
    const t = this.#t;
    const { origin, bounds } = this.question;
    const origins = ORIGINS.map((value) => ({ value, label: t(`reach-from-${value}`) }));
    const suggested = suggestedBounds(this.#rows, this.#lines);
    const box = (key: Bound) => {
      const label = t("reach-bound", { key });
      const set = (event: Event) => this.#change({ bounds: { ...bounds, [key]: typedIn(event) } });
      return field(
        label,
        html`<input inputmode="numeric" autocomplete="off" aria-label=${label} placeholder=${suggested[key] ?? 0}
          .value=${live(bounds[key] ?? "")} @input=${set} />`,
      );
    };
    return html`<details><summary>${t("reach-bounds")}</summary><div class="fields bounds">
      ${menu(t("reach-origin"), origins, origin, (it) => this.#change({ origin: it as Question["origin"] }))}
      ${BOUNDS.map(box)}
    </div></details>`;
  }

  /** A search goes on while another tab is open, but not once the widget has gone. */
  protected override firstUpdated(): void {
    this.widget.signal.addEventListener("abort", () => this.job.clear());
  }

  protected override render() {
    const t = this.#t;
    const { isRunning, canRetry, finished, error, progress } = this.job;
    const problem = error ? this.#problem(error) : undefined;
    const sheet = { t, label: t("reach-grid"), lines: this.#lines, rows: this.#rows, problem };
    // One button starts, cancels and retries, so that it keeps the focus.
    return html`<p class="hint">${t("reach-hint")}</p>
      ${grid({ ...sheet, flags: ["leads"], change: (rows) => this.#type(rows) })}
      ${this.#bounds()}
      <div class="actions">
        <button class="primary" @click=${this.#searchOrCancel}
          >${t(isRunning ? "reach-cancel" : canRetry ? "reach-retry" : "reach-search")}</button>
        <button class="quiet" @click=${() => this.#type(undefined)}>${t("grid-clear")}</button>
        <span class="hint">${isRunning ? t("reach-progress", { states: progress.done }) : nothing}</span>
      </div>
      <div class="answer">
        <p class="error" role="alert">${problem?.message}</p>
        <div role="status">${finished ? this.#verdict(finished.result) : nothing}</div>
      </div>`;
  }
}
