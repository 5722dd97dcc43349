// The complexity lab: measured messages, time and rounds against the textbook's curves.
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import {
  nodeLimit,
  type Order,
  type Point,
  type Progress,
  type Series,
  type Spread,
  type Starters,
  type Sweep,
  type SweepPlan,
} from "#engine";
import words, { type Messages } from "#words/complexity";
import type { Dock } from "../course/dock";
import { catalogue } from "../engine";
import { defineOnce } from "../light-element";
import { checkbox, menu } from "../widget/fields";
import { type Translator, translator } from "../words";
import type { Chart, Line } from "./chart";
import type { Finished } from "./jobs";
import "./plot";
import { seriesStyle } from "./series-style";
import { table } from "./table";
import { type LabContext, LabTool, type Summary } from "./tool";

const SIZES = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const RUNS = [10, 100, 1000];
const ORDERS: Order[] = ["best", "worst", "random"];
const MEASURES = ["messages", "time", "rounds"] as const;
type Measure = (typeof MEASURES)[number];
type Words = Translator<Messages>;

const has = (series: Series, measure: Measure) => measure !== "rounds" || series.hasRounds;
const nameOf = (t: Words, { title, order }: Series) => t("complexity-series", { title, order });
const figure = (t: Words, value: number) => t.number(value, { maximumFractionDigits: value < 10 ? 2 : 1 });

function inWords(t: Words, { mean, least, most }: Spread): string {
  return least === most ? figure(t, mean) : t("complexity-spread", { mean: figure(t, mean), least, most });
}

function chartOf(t: Words, all: Series[], measure: Measure): Chart {
  const algorithms = [...new Set(all.map(({ algorithm }) => algorithm))];
  const line = (series: Series): Line => ({
    name: nameOf(t, series),
    note: series.textbook[measure]?.formula ?? t("complexity-no-formula"),
    style: seriesStyle(algorithms.indexOf(series.algorithm), ORDERS.indexOf(series.order)),
    backdrop: series.textbook[measure]?.samples,
    path: series.points.map(({ nodes, measured }) => [nodes, measured[measure].mean]),
    points: series.points.map(({ nodes, measured: { [measure]: spread }, scenario }) => ({
      at: [nodes, spread.mean],
      spread: [spread.least, spread.most],
      tooltip: t("complexity-point", { series: nameOf(t, series), nodes, cost: inWords(t, spread) }),
      scenario,
    })),
  });
  const label = { measure: t("complexity-measure", { measure }) };
  return {
    description: t("complexity-description", label),
    x: { label: t("complexity-x-axis"), type: "log" },
    y: { label: t("complexity-y-axis", label), type: "log" },
    lines: all.filter((series) => has(series, measure)).map(line),
  };
}

function tableOf(t: Words, series: Series, dock: Dock) {
  const name = nameOf(t, series);
  const measures = MEASURES.filter((measure) => has(series, measure));
  const caption = t("complexity-table", { series: name, arrangement: series.arrangement });
  const opener = ({ nodes, scenario }: Point) =>
    scenario
      ? html`<button aria-label=${t("complexity-watch-label", { nodes, series: name })}
          @click=${(event: Event) => dock.replay(scenario, event.currentTarget as HTMLElement)}>${t("complexity-watch")}</button>`
      : nothing;
  const predicted = ({ textbook }: Point, measure: Measure) => {
    const value = textbook[measure];
    if (typeof value !== "number") return "–";
    const cost = figure(t, value);
    return series.textbook[measure]?.isUpperBound ? t("complexity-at-most", { cost }) : cost;
  };
  const headings = measures.flatMap((measure) => [
    t("complexity-measure", { measure }),
    t("complexity-textbook", { measure }),
  ]);
  const row = (point: Point) => [
    html`${t.number(point.nodes)} ${opener(point)}`,
    ...measures.flatMap((measure) => [inWords(t, point.measured[measure]), predicted(point, measure)]),
  ];
  return table(caption, [t("complexity-nodes"), ...headings], series.points.map(row));
}

type Choice<Value> = [value: Value, label: string];

function picker<Value>(label: string, choices: Choice<Value>[], chosen: Value, choose: (value: Value) => void) {
  const items = choices.map(([value, label]) => ({ value: String(value), label }));
  const pick = (picked: string) => choose(choices.find(([value]) => String(value) === picked)?.[0] ?? chosen);
  return menu(label, items, String(chosen), pick);
}

/** What is ticked stays in the order of `choices`. */
function checkboxes<Value>(
  legend: string,
  choices: Choice<Value>[],
  ticked: Value[],
  choose: (ticked: Value[]) => void,
) {
  const values = choices.map(([value]) => value);
  const box = ([value, text]: Choice<Value>) =>
    checkbox(text, ticked.includes(value), (on) =>
      choose(values.filter((it) => (it === value ? on : ticked.includes(it)))),
    );
  return html`<fieldset><legend>${legend}</legend>${choices.map(box)}</fieldset>`;
}

interface Question {
  algorithms: string[];
  orders: Order[];
  largest: number;
  starters: Starters;
  runs: number;
}

@defineOnce("lab-complexity")
export class ComplexityLab extends LabTool<"sweep", Question> {
  readonly #t = translator(words, this.language);
  protected readonly labels = {
    title: this.#t("complexity-title"),
    introduction: this.#t("complexity-introduction"),
    start: this.#t("complexity-start"),
  };

  @state() private accessor measure: Measure = "messages";

  constructor(context: LabContext) {
    const algorithms = ["chang-roberts", "peterson"];
    super(context, "sweep", { algorithms, orders: ["best", "worst"], largest: 1000, starters: "all", runs: 10 });
  }

  /** Fills in the form and measures, for a link in the text such as `data-plot="itai-rodeh rounds"`. */
  plot(request: string): void {
    const [algorithm = "", measure] = request.split(" ");
    this.change({ algorithms: [algorithm], orders: ["random"], largest: 50, starters: "all", runs: 100 });
    this.measure = MEASURES.find((it) => it === measure) ?? "messages";
    this.start();
  }

  protected renderControls() {
    const t = this.#t;
    const { question } = this;
    const algorithms = catalogue(this.language).map(({ name, title }): Choice<string> => [name, title]);
    const orders = ORDERS.map((order): Choice<Order> => [order, t("complexity-order", { order })]);
    const sizes = SIZES.slice(2).map((size): Choice<number> => [size, t.number(size)]);
    const repeats = RUNS.map((runs): Choice<number> => [runs, t.number(runs)]);
    const starters: Choice<Starters>[] = [
      ["all", t("complexity-all-start")],
      ["one", t("complexity-one-starts")],
    ];
    const limits = algorithms.map(([name, title]) => t("complexity-limit", { title, limit: nodeLimit(name) }));
    return html`${checkboxes(t("complexity-algorithms"), algorithms, question.algorithms, (algorithms) => this.change({ algorithms }))}
      ${checkboxes(t("complexity-orders"), orders, question.orders, (orders) => this.change({ orders }))}
      <div class="fields">
        ${picker(t("complexity-largest"), sizes, question.largest, (largest) => this.change({ largest }))}
        ${picker(t("complexity-starters"), starters, question.starters, (starters) => this.change({ starters }))}
        ${picker(t("complexity-runs"), repeats, question.runs, (runs) => this.change({ runs }))}
      </div>
      <p class="hint">${t("complexity-limits", { limits: t.list(limits) })}</p>`;
  }

  protected jobInput(): SweepPlan {
    const { largest, ...plan } = this.question;
    const most = Math.min(largest, Math.max(...plan.algorithms.map(nodeLimit)));
    return { ...plan, sizes: SIZES.filter((size) => size <= most), seed: 0 };
  }

  protected describeProgress({ done }: Progress): string {
    return this.#t("complexity-progress", { points: done });
  }

  protected summariseCancelled(): Summary {
    return { headline: this.#t("complexity-cancelled") };
  }

  protected summarise({ result: { series, skipped, csv } }: Finished<Sweep>): Summary {
    const t = this.#t;
    const measures = MEASURES.filter((measure) => series.some((one) => has(one, measure)));
    const shown = measures.includes(this.measure) ? this.measure : "messages";
    const choices = measures.map((measure): Choice<Measure> => [measure, t("complexity-measure", { measure })]);
    const runs = series.flatMap(({ points }) => points).reduce((sum, point) => sum + point.runs, 0);
    const show = (measure: Measure) => {
      this.measure = measure;
    };
    const watch = ({ detail, target }: CustomEvent<string>) => this.dock.replay(detail, target as HTMLElement);
    return {
      headline: [t("complexity-done", { runs }), ...skipped].join(" "),
      details: html`<div class="fields">${picker(t("complexity-plot"), choices, shown, show)}</div>
        <lab-plot tabindex="-1" .chart=${chartOf(t, series, shown)} .language=${this.language} .fileName=${"complexity"}
          .caption=${t("complexity-key", { runs: this.question.runs })} .csv=${csv} @watch=${watch}></lab-plot>
        <details><summary>${t("complexity-figures")}</summary>${series.map((one) => tableOf(t, one, this.dock))}</details>`,
    };
  }
}
