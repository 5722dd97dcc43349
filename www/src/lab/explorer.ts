// "Find a bug": the explorer's form.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { budgetOf, type Finding, type Hunt, hunts, type Progress, type Refusal } from "#engine";
import catalogue from "#words/lab";
import { defineOnce } from "../light-element";
import { checkbox, field, options, select, typedIn } from "../widget/fields";
import { translator } from "../words";
import { type Finished, MEMORY_MIB } from "./jobs";
import { type LabContext, LabTool, type Summary } from "./tool";
import { verdict } from "./verdict";
import type { Search } from "./worker";

/** A search of the simulator's own run begins after its last event, or at the instant on show. */
const OWN_ORIGINS = ["scenario", "instant"] as const;
/** The defaults of these keys depend on the run. */
const AUTOMATIC = ["starts", "terms"];

interface Question {
  /** This is a hunt's key, or one of `OWN_ORIGINS`. */
  origin: string;
  withSafeguard: boolean;
  /** These are the numbers of `[explore]`, as typed. One left empty takes the engine's default. */
  counts: Record<string, string>;
  earlyTimers: boolean;
}

function questionFor(origin: string, source: string): Question {
  const { counts, earlyTimers } = budgetOf(source);
  const typed = counts.map(([key, count]) => [key, `${count ?? ""}`]);
  return { origin, withSafeguard: false, counts: Object.fromEntries(typed), earlyTimers };
}

/** What is no number goes as typed, for the engine to refuse. */
function budgetFor({ counts, earlyTimers }: Question, source: string): object {
  const given = Object.entries(counts).filter(([, typed]) => typed.trim());
  const numbers = given.map(([key, typed]) => [key, Number.isNaN(Number(typed)) ? typed : Number(typed)]);
  return { ...Object.fromEntries(numbers), early_timers: earlyTimers, reach: budgetOf(source).reach };
}

@defineOnce("lab-bug-finder")
export class BugFinder extends LabTool<"search", Question> {
  readonly #t = translator(catalogue, this.language);
  protected readonly labels = {
    title: this.#t("explorer-title"),
    introduction: this.#t("explorer-introduction", { mebibytes: MEMORY_MIB }),
    start: this.#t("explorer-start"),
  };

  readonly #hunts: Hunt[];
  #stopWatching: (() => void) | undefined;

  constructor(context: LabContext) {
    const known = hunts(context.language);
    const { key, source } = known[0] as Hunt;
    super(context, "search", questionFor(key, source));
    this.#hunts = known;
    this.dock.setAside.subscribe(() => this.requestUpdate());
  }

  #huntOf(origin: string): Hunt | undefined {
    return this.#hunts.find(({ key }) => key === origin);
  }

  #chooseOrigin(origin: string): void {
    this.#stopWatching?.();
    this.change(questionFor(origin, this.#huntOf(origin)?.source ?? this.dock.scenarioText()));
  }

  #countBox(key: string, typed: string) {
    const label = this.#t("explorer-count", { key });
    const set = (event: Event) => this.change({ counts: { ...this.question.counts, [key]: typedIn(event) } });
    return field(
      label,
      html`<input inputmode="numeric" autocomplete="off" aria-label=${label} .value=${live(typed)} @input=${set}
        placeholder=${AUTOMATIC.includes(key) ? this.#t("explorer-automatic") : "0"} />`,
    );
  }

  #wayBack() {
    const putBack = () => this.dock.putBack(this.querySelector("form .primary") as HTMLElement);
    return html`<div class="actions">
      <span class="hint">${this.#t("explorer-set-aside")}</span>
      <button type="button" @click=${putBack}>${this.#t("explorer-back-to-own-run")}</button>
    </div>`;
  }

  protected renderControls() {
    const t = this.#t;
    const { origin, withSafeguard, counts, earlyTimers } = this.question;
    const hunt = this.#huntOf(origin);
    const readyMade = this.#hunts.map(({ key, title }) => ({ value: key, label: title }));
    const own = OWN_ORIGINS.map((value) => ({ value, label: t("explorer-own", { origin: value }) }));
    const origins = html`<optgroup label=${t("explorer-ready-made")}>${options(readyMade, origin)}</optgroup>
      <optgroup label=${t("explorer-your-own")}>${options(own, origin)}</optgroup>`;
    const originMenu = select(t("explorer-origin"), origins, (chosen) => this.#chooseOrigin(chosen));
    const safeguard = (option: string) =>
      checkbox(t("explorer-safeguard", { option }), withSafeguard, (on) => this.change({ withSafeguard: on }));
    return html`${field(t("explorer-origin"), originMenu)}
      <p class="hint">${hunt?.description ?? t("explorer-own-description", { origin })}</p>
      ${hunt?.safeguard ? safeguard(hunt.safeguard) : nothing}
      ${!hunt && this.dock.setAside.value ? this.#wayBack() : nothing}
      <details ?open=${!hunt}>
        <summary>${t("explorer-budget")}</summary>
        <div class="budget">${Object.entries(counts).map(([key, typed]) => this.#countBox(key, typed))}</div>
        ${checkbox(t("explorer-early-timers"), earlyTimers, (on) => this.change({ earlyTimers: on }))}
      </details>`;
  }

  protected jobInput(): Search {
    const { origin, withSafeguard } = this.question;
    const hunt = this.#huntOf(origin);
    const fromInstant = origin === "instant";
    this.#stopWatching?.();
    if (!hunt) this.#stopWatching = this.dock.watchRun(fromInstant, () => this.job.clear());
    if (!hunt && this.dock.showsProgram) throw new Error(this.#t("explorer-has-program"));
    const source = hunt?.source ?? this.dock.link();
    const changes = withSafeguard ? { options: null } : undefined;
    return { source, changes, fromInstant, budget: budgetFor(this.question, source), mebibytes: MEMORY_MIB };
  }

  protected describeProgress({ done, share, walks }: Progress): string {
    return this.#t("explorer-progress", { states: done, percent: Math.round(100 * share), walks });
  }

  protected override describeError(error: unknown): string {
    const { path = [], reason } = error as Refusal;
    const key = Object.keys(this.question.counts).find((it) => it === path[0]);
    if (!key) return super.describeError(error);
    return this.#t("explorer-bad-count", { label: this.#t("explorer-count", { key }), reason });
  }

  protected summariseCancelled({ done }: Progress): Summary {
    const details = html`<p>${this.#t("explorer-cancelled-after", { states: done })}</p>`;
    return { headline: this.#t("explorer-cancelled"), details };
  }

  protected summarise(finished: Finished<Finding>): Summary {
    return verdict(finished, this.#t, (scenario, trigger) => this.dock.replay(scenario, trigger));
  }
}
