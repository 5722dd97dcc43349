// Asks what the run on show does next, and then takes that step.
import { html } from "lit";
import type { Prediction } from "#engine";
import catalogue from "#words/widget-practice";
import { defineOnce } from "../../light-element";
import { isAnswered, isRight, type Response } from "../../quiz/marking";
import { questionView } from "../../quiz/question";
import { tracked } from "../../signals";
import { Component } from "../component";
import type { WorkKind } from "../work";

interface Round {
  prediction: Prediction;
  number: number;
  response?: Response;
  /** The run's revision when the question was asked. */
  revision: number;
  checked: boolean;
}

const SCORE: WorkKind<{ right: number; asked: number }> = { name: "predictions", blank: { right: 0, asked: 0 } };
const ROUND: WorkKind<Round | undefined> = { name: "latest prediction", blank: undefined };
/** The number under which a prediction was scored. Only its first answer counts. */
const SCORED_AS: WorkKind<number | undefined> = { name: "scored prediction", blank: undefined };

@defineOnce("ringleader-predictions")
export class Predictions extends Component {
  @tracked accessor #remark: "predict-nothing-left" | "predict-choose-first" | "predict-again" | undefined;

  constructor() {
    super();
    this.afterChange(
      () => this.store.player.runs,
      () => {
        this.#remark = undefined;
      },
    );
    this.afterChange(
      () => this.store.language,
      () => {
        const round = this.#current;
        const prediction = round && !round.checked && this.store.queries.prediction();
        if (prediction) this.#latest.value = { ...round, prediction };
      },
    );
  }

  get #score() {
    return this.store.work.on(SCORE);
  }

  get #latest() {
    return this.store.work.on(ROUND);
  }

  #scoredAs({ before, after, question }: Prediction) {
    const { origin, lesson } = this.store.player;
    return this.store.work.on(SCORED_AS, origin.source, lesson.nodes, before, after, question.key);
  }

  /** A question holds only at its own step of its own run. */
  get #current(): Round | undefined {
    const { revision, frame } = this.store.player;
    const round = this.#latest.value;
    if (round?.revision !== revision) return undefined;
    const { before, after } = round.prediction;
    return (round.checked ? after : before).step === frame.position.step ? round : undefined;
  }

  protected override render(): unknown {
    const t = this.store.words(catalogue);
    const round = this.#current;
    const isOpen = round && !round.checked;
    // The second half of a double click must not press whatever the button has become.
    const press = ({ detail }: MouseEvent) => detail > 1 || (isOpen ? this.#check(round) : this.#askNext());
    const score = this.#score.value.asked > 0 ? t("predict-score", this.#score.value) : "";
    return html`<div class="quiz predictions" role="group" aria-label=${t("predict")}>
      <strong>${t("predict")}</strong>
      <div>${round ? this.#question(round) : html`<p class="hint">${t("predict-hint")}</p>`}</div>
      <div class="tally">
        <button class="primary" @click=${press}>${t(isOpen ? "predict-check" : round ? "predict-next" : "predict-ask")}</button>
        <span role="status">${this.#remark ? t(this.#remark) : score}</span>
      </div>
    </div>`;
  }

  #question(round: Round): unknown {
    const { prediction, number, response, checked: marked } = round;
    const { language } = this.store;
    const respond = (response: Response) => {
      this.#latest.value = { ...round, response };
    };
    return questionView({ language, question: prediction.question, number, response, marked, respond });
  }

  #askNext(): void {
    const { player, queries } = this.store;
    const prediction = queries.prediction();
    this.#remark = prediction ? undefined : "predict-nothing-left";
    this.#latest.value = undefined;
    if (!prediction) return;
    player.seek(prediction.before);
    const scoredAs = this.#scoredAs(prediction).value;
    const number = scoredAs ?? this.#score.value.asked + 1;
    this.#latest.value = { prediction, number, revision: player.revision, checked: false };
    if (scoredAs) this.#remark = "predict-again";
    this.querySelector("input")?.focus({ preventScroll: true });
  }

  #check(round: Round): void {
    const { store } = this;
    const { question, after } = round.prediction;
    this.#remark = isAnswered(round.response) ? undefined : "predict-choose-first";
    if (this.#remark) return;
    const isCorrect = isRight(question, round.response);
    const { right, asked } = this.#score.value;
    const scoredAs = this.#scoredAs(round.prediction);
    if (!scoredAs.value) this.#score.value = { right: right + Number(isCorrect), asked: asked + 1 };
    scoredAs.value ??= round.number;
    this.#latest.value = { ...round, checked: true };
    store.player.seek(after);
    const t = store.words(catalogue);
    store.announce(t(isCorrect ? "predict-right" : "predict-wrong", { explanation: question.explanation }));
  }
}
