// How long Raft takes to elect a leader, as a distribution for each range of timeouts.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Distribution, type Progress, type Refusal, type TimeoutPlan, type Timings, timeoutPlan } from "#engine";
import catalogue, { type Messages } from "#words/lab-timeouts";
import { defineOnce } from "../light-element";
import { checkbox, field, typedIn } from "../widget/fields";
import { type Translator, translator } from "../words";
import type { Chart, Line, Point, XY } from "./chart";
import type { Finished } from "./jobs";
import "./plot";
import { seriesStyle } from "./series-style";
import { table } from "./table";
import { type LabContext, LabTool, type Summary } from "./tool";

const FIELDS = ["timeouts", "delay", "heartbeat", "logs"] as const;
type Words = Translator<Messages>;
/** This is the plan, with its ranges as they are typed. */
type Question = Omit<TimeoutPlan, "timeouts"> & { timeouts: string };

function preset(asInPaper: boolean): Question {
  const plan = timeoutPlan(asInPaper);
  return { ...plan, timeouts: plan.timeouts.join(", ") };
}

/** It has no mark between thousands, so that a range can be typed back as it is shown. */
const nameOf = (t: Words, { timeout: [low, high] }: Distribution) =>
  t("timeouts-range", { low: `${low}`, high: `${high}` });

/** Gives the measured curve, and the paper's figure as a hollow point of the same style. */
function linesOf(t: Words, distribution: Distribution, index: number, runs: number): Line[] {
  const { times, landmarks, published } = distribution;
  const [median] = landmarks;
  const step = (time: number, rank: number) => [rank, rank + 1].map((done): XY => [time, (100 * done) / runs]);
  const failure = t(times.length > 0 ? "timeouts-most-fail" : "timeouts-all-fail");
  const note = typeof median === "number" ? t("timeouts-median", { time: median }) : failure;
  const style = seriesStyle(index, index);
  const measured = { style, name: nameOf(t, distribution), note, path: times.flatMap(step) };
  if (!published) return [measured];
  const { text, point: at } = published;
  const point: Point = { at, spread: [at[1], at[1]], tooltip: text };
  const name = t("timeouts-in-paper", { range: measured.name });
  return [measured, { style, name, note: text, path: [], points: [point] }];
}

function chartOf(t: Words, distributions: Distribution[], runs: number): Chart {
  return {
    description: t("timeouts-plot"),
    x: { label: t("timeouts-x"), type: "log" },
    y: { label: t("timeouts-y"), domain: [0, 100] },
    lines: distributions.flatMap((distribution, index) => linesOf(t, distribution, index, runs)),
  };
}

function tableOf(t: Words, { distributions, runs }: Timings) {
  const orDash = (time: number | null | undefined) => (typeof time === "number" ? t.number(time) : "–");
  const cites = distributions.some(({ published }) => published);
  const columns = ["range", "median", "percentile", "slowest", "mean", "failed", ...(cites ? ["paper"] : [])];
  const headings = columns.map((column) => t("timeouts-column", { column }));
  const row = (it: Distribution) => [
    nameOf(t, it),
    ...[...it.landmarks, it.mean, runs - it.times.length].map(orDash),
    ...(cites ? [it.published?.text ?? "–"] : []),
  ];
  return html`${table(t("timeouts-table"), headings, distributions.map(row))}
    ${cites ? html`<p class="hint">${t("timeouts-difference")}</p>` : nothing}`;
}

@defineOnce("lab-timeouts")
export class TimeoutLab extends LabTool<"timeToElect", Question> {
  readonly #t = translator(catalogue, this.language);
  protected readonly labels = {
    title: this.#t("timeouts-title"),
    introduction: this.#t("timeouts-introduction"),
    start: this.#t("timeouts-start"),
  };

  constructor(context: LabContext) {
    super(context, "timeToElect", preset(false));
  }

  protected renderControls() {
    const t = this.#t;
    const box = (key: (typeof FIELDS)[number]) =>
      field(
        t(`timeouts-field-${key}`),
        html`<input autocomplete="off" aria-label=${t(`timeouts-field-${key}`)} .value=${live(this.question[key])}
          @input=${(event: Event) => this.change({ [key]: typedIn(event) })} />`,
      );
    return html`<div class="fields timeouts">${FIELDS.map(box)}</div>
      ${checkbox(t("timeouts-random-crash"), this.question.randomCrash, (randomCrash) => this.change({ randomCrash }))}
      <div class="actions">
        <button type="button" @click=${() => this.change(preset(true))}>${t("timeouts-as-in-paper")}</button>
        <button type="button" @click=${() => this.change(preset(false))}>${t("timeouts-defaults")}</button>
      </div>`;
  }

  protected jobInput(): TimeoutPlan {
    return { ...this.question, timeouts: this.question.timeouts.split(/[,;]/).filter((range) => range.trim()) };
  }

  protected describeProgress({ done }: Progress): string {
    return this.#t("timeouts-progress", { runs: done });
  }

  protected override describeError(error: unknown): string {
    const { path = [], reason } = error as Refusal;
    const key = FIELDS.find((it) => it === path[0]);
    if (!key) return super.describeError(error);
    return this.#t("timeouts-refused", { label: this.#t(`timeouts-field-${key}`), reason });
  }

  protected summariseCancelled(): Summary {
    return { headline: this.#t("timeouts-cancelled") };
  }

  protected summarise({ result }: Finished<Timings>): Summary {
    const t = this.#t;
    const { method, runs, distributions, plots, csv } = result;
    const figures = plots.map((members, number) => {
      const chosen = members.flatMap((index) => distributions[index] ?? []);
      const caption = plots.length > 1 ? t(number === 0 ? "timeouts-upper" : "timeouts-lower", { method }) : method;
      const fileName = number === 0 ? "time-to-elect" : `time-to-elect-${number + 1}`;
      return html`<lab-plot .chart=${chartOf(t, chosen, runs)} .language=${this.language} .caption=${caption}
        .fileName=${fileName} .csv=${csv}></lab-plot>`;
    });
    return { headline: t("timeouts-done", { runs }), details: [figures, tableOf(t, result)] };
  }
}
