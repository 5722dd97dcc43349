// A chart in the page, with its caption and its downloads. It is redrawn to fit, so that its text never shrinks.
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import words from "#words/plot";
import { download } from "../download";
import { defineOnce, LightElement } from "../light-element";
import { ENGLISH, translator } from "../words";
import { type Chart, drawChart, type Picture, type Point, pointedAt } from "./chart";
import type { Colour } from "./series-style";

const FILE_WIDTH = 840;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const inReadersScheme = ({ light, dark }: Colour) => (darkScheme.matches ? dark : light);
const onWhite = ({ light }: Colour) => light;
/** A press would make Plot hold on to that point, and miss the next click. */
const KEEP_FROM_PLOT = { handleEvent: (event: Event) => event.stopPropagation(), capture: true };

/** It fires `watch`, with a scenario's text, when the reader chooses a point that has one. */
@defineOnce("lab-plot")
export class LabPlot extends LightElement {
  @property({ attribute: false }) accessor chart: Chart | undefined;
  @property({ attribute: false }) accessor language = ENGLISH;
  @property({ attribute: false }) accessor caption = "";
  /** The downloads are called this, with ".svg" and ".csv" after it. */
  @property({ attribute: false }) accessor fileName = "";
  @property({ attribute: false }) accessor csv = "";

  @state() private accessor width = 0;
  /** These points lie on each other where the last click fell, so the reader must choose. */
  @state() private accessor candidates: Point[] = [];

  #picture: Picture | undefined;
  readonly #repaint = () => this.requestUpdate("chart", undefined);
  // Drawing changes the height, which must not happen inside the observer's own call.
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#measure();
    this.#resizes.observe(this);
    darkScheme.addEventListener("change", this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    darkScheme.removeEventListener("change", this.#repaint);
  }

  #measure(): void {
    this.width = this.clientWidth || FILE_WIDTH;
  }

  #draw(width: number, paint: (colour: Colour) => string): Picture | undefined {
    const t = translator(words, this.language);
    const tickFormat = (value: number) => t.number(value, { notation: "compact" });
    return this.chart && drawChart(this.chart, { width, paint, tickFormat });
  }

  #saveSvg(): void {
    const picture = this.#draw(FILE_WIDTH, onWhite);
    if (picture) download(`${this.fileName}.svg`, new XMLSerializer().serializeToString(picture), "image/svg+xml");
  }

  #watch({ scenario }: Point): void {
    this.dispatchEvent(new CustomEvent("watch", { detail: scenario }));
  }

  async #choosePoint(): Promise<void> {
    const points = this.chart && this.#picture ? pointedAt(this.chart, this.#picture) : [];
    const [nearest, another] = points;
    this.candidates = another ? points : [];
    if (nearest && !another) return this.#watch(nearest);
    await this.updateComplete;
    this.querySelector<HTMLElement>("[role=group] button")?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("chart")) this.candidates = [];
    if (changed.has("chart") || changed.has("width")) this.#picture = this.#draw(this.width, inReadersScheme);
  }

  protected override render() {
    const t = translator(words, this.language);
    const choice = html`<p>${t("plot-which")}</p>
      <div class="actions" role="group" aria-label=${t("plot-which")}>
        ${this.candidates.map((point) => html`<button @click=${() => this.#watch(point)}>${point.tooltip}</button>`)}
      </div>`;
    return html`<figure>
        <div class="plot">
          <div @pointerdown=${KEEP_FROM_PLOT} @click=${this.#choosePoint}>${this.#picture}</div>
          ${this.candidates.length > 0 ? choice : nothing}
        </div>
        <figcaption>${this.caption}</figcaption>
      </figure>
      <div class="actions">
        <button @click=${this.#saveSvg}>${t("plot-download-svg")}</button>
        <button @click=${() => download(`${this.fileName}.csv`, this.csv, "text/csv")}>${t("plot-download-csv")}</button>
      </div>`;
  }
}
