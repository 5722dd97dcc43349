// "Can this happen?": the explorer looks for a schedule that leads to the states in the grid.
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Finding, Refusal } from "#engine";
import catalogue from "#words/widget-what-if";
import { messageOf } from "../../errors";
import { JobTask } from "../../lab/job-task";
import { MEMORY_MIB } from "../../lab/jobs";
import type { Search } from "../../lab/worker";
import { defineOnce, LightElement } from "../../light-element";
import { translator } from "../../words";
import { field, menu, typedIn } from "../fields";
import { inFormWords } from "../network/parse";
import type { View, Widget } from "../view";
import { grid, Problem, refuseGaps } from "./grid";
import { rowsOnShow } from "./here";
import { blank, type Line, linesOf, type Row, stateOf } from "./sheet";

const BOUNDS = ["terms", "writes", "starts", "crashes", "restarts", "drops", "partitions"] as const;
const ORIGINS = ["nothing", "instant"] as const;
type Bound = (typeof BOUNDS)[number];

interface Question {
  /** Until something is typed, there are none. They hold for one algorithm and one set of nodes. */
  typed?: { cluster: string; rows: Row[] };
  origin: (typeof ORIGINS)[number];
  bounds: Partial<Record<Bound, string>>;
}

/** This is all that the form knows of the run on show. */
interface RunOnShow {
  algorithm: string;
  lines: Line[];
  blankRows: Row[];
  revision: number;
  instant: string;
}

interface Intents {
  /** Pauses the run, and gives a link to it. */
  hold(): string;
  play(scenario: string): void;
}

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
class ReachForm extends LightElement {
  readonly job: JobTask<"search"> = new JobTask(this, "search");
  @property({ attribute: false }) accessor run!: RunOnShow;
  /** It outlasts the run, so that playing the answer does not lose the question. */
  @state() private accessor question: Question = { origin: "nothing", bounds: {} };

  constructor(
    readonly language: string,
    private readonly intents: Intents,
  ) {
    super();
  }

  get #t() {
    return translator(catalogue, this.language);
  }

  get #cluster(): string {
    return [this.run.algorithm, ...this.run.blankRows.map(({ node }) => node)].join();
  }

  get #rows(): Row[] {
    const { typed } = this.question;
    return typed?.cluster === this.#cluster ? typed.rows : this.run.blankRows;
  }

  #change(changes: Partial<Question>): void {
    this.question = { ...this.question, ...changes };
    this.job.clear();
  }

  #type(rows: Row[]): void {
    this.#change({ typed: { cluster: this.#cluster, rows } });
  }

  #budget(): object {
    const { lines } = this.run;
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
    return { source: this.intents.hold(), changes, fromInstant: true, budget: this.#budget(), mebibytes: MEMORY_MIB };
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

  #verdict({ verdict, reached, stopped, assumptions }: Finding) {
    const play =
      reached &&
      html`<p><button class="primary" @click=${() => this.intents.play(reached.scenario)}
        >${this.#t("reach-play", { steps: reached.steps })}</button></p>`;
    return html`<strong>${verdict}</strong> ${stopped} ${play}
      <details ?open=${!reached}><summary>${this.#t("reach-assumptions")}</summary>
        <ul class="hint">${assumptions.map((it) => html`<li>${it}</li>`)}</ul>
      </details>`;
  }

  #bounds() {
    const t = this.#t;
    const { origin, bounds } = this.question;
    const origins = ORIGINS.map((value) => ({ value, label: t(`reach-from-${value}`) }));
    const suggested = suggestedBounds(this.#rows, this.run.lines);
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

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("run") ?? this.run;
    const hasMoved = this.question.origin === "instant" && before.instant !== this.run.instant;
    if (hasMoved || before.revision !== this.run.revision) this.job.clear();
  }

  protected override render() {
    const t = this.#t;
    const { isRunning, canRetry, finished, error, progress } = this.job;
    const problem = error ? this.#problem(error) : undefined;
    const sheet = { t, label: t("reach-grid"), lines: this.run.lines, rows: this.#rows, problem };
    // One button starts, cancels and retries, so that it keeps the focus.
    return html`<p class="hint">${t("reach-hint")}</p>
      ${grid({ ...sheet, flags: ["leads"], change: (rows) => this.#type(rows) })}
      ${this.#bounds()}
      <div class="actions">
        <button class="primary" @click=${this.#searchOrCancel}
          >${t(isRunning ? "reach-cancel" : canRetry ? "reach-retry" : "reach-search")}</button>
        <button class="quiet" @click=${() => this.#type(this.run.blankRows)}>${t("grid-clear")}</button>
        <span class="hint">${isRunning ? t("reach-progress", { states: progress.done }) : nothing}</span>
      </div>
      <div class="answer">
        <p class="error" role="alert">${problem?.message}</p>
        <div role="status">${finished ? this.#verdict(finished.result) : nothing}</div>
      </div>`;
  }
}

/** The one form lasts as long as the view, so a search goes on while another tab is open. */
export function createReach({ store, root, signal }: Widget): View {
  const { player } = store;
  const form = new ReachForm(store.language, {
    hold() {
      player.pause();
      return player.session.link();
    },
    play(scenario) {
      player.load(player.session.aside(scenario));
      root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
      player.play();
    },
  });
  signal.addEventListener("abort", () => form.job.clear());

  return {
    render() {
      const { step, time } = player.frame.position;
      form.run = {
        algorithm: player.lesson.algorithm,
        // The explorer's writes have no names.
        lines: linesOf(player.algorithm.stateKeys).filter(({ holds }) => holds !== "text"),
        blankRows: rowsOnShow(store).map(blank),
        revision: player.revision,
        instant: `${step} ${time}`,
      };
      return form;
    },
  };
}
