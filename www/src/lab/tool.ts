// The frame of a lab tool: a form that starts a job, its progress, and then its result.
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Progress } from "#engine";
import catalogue from "#words/lab";
import type { Dock } from "../course/dock";
import { messageOf } from "../errors";
import { LightElement } from "../light-element";
import { translator } from "../words";
import { JobTask } from "./job-task";
import type { Finished } from "./jobs";
import type { InputOf, JobName, ResultOf } from "./worker";

export interface Summary {
  /** A screen reader reads this out. */
  headline: string;
  tone?: "good" | "bad";
  details?: unknown;
}

export interface Labels {
  title: string;
  introduction: string;
  start: string;
}

export interface LabContext {
  dock: Dock;
  language: string;
}

export abstract class LabTool<Name extends JobName, Question> extends LightElement {
  readonly language: string;

  @state() protected accessor question: Question;
  protected readonly dock: Dock;
  protected readonly job: JobTask<Name>;
  protected abstract readonly labels: Labels;

  constructor({ dock, language }: LabContext, job: Name, question: Question) {
    super();
    this.dock = dock;
    this.language = language;
    this.job = new JobTask(this, job);
    this.question = question;
  }

  protected abstract renderControls(): unknown;
  protected abstract jobInput(): InputOf<Name>;
  protected abstract describeProgress(progress: Progress): string;
  protected abstract summariseCancelled(progress: Progress): Summary;
  protected abstract summarise(finished: Finished<ResultOf<Name>>): Summary;

  protected describeError(error: unknown): string {
    return messageOf(error);
  }

  /** The result goes, as it answered another question. */
  protected change(changes: Partial<Question>): void {
    this.question = { ...this.question, ...changes };
    this.job.clear();
  }

  protected start(): void {
    void this.job.start(() => this.jobInput());
  }

  #startOrCancel(event: Event): void {
    event.preventDefault();
    if (this.job.isRunning) this.job.cancel();
    else this.start();
  }

  #summary(): Summary | undefined {
    const { finished, wasCancelled, error, progress } = this.job;
    if (finished) return this.summarise(finished);
    if (wasCancelled) return this.summariseCancelled(progress);
    return error ? { headline: this.describeError(error), tone: "bad" } : undefined;
  }

  protected override render() {
    const t = translator(catalogue, this.language);
    const { title, introduction, start } = this.labels;
    const { isRunning, canRetry, progress } = this.job;
    const summary = this.#summary();
    const meter =
      () => html`<progress aria-label=${t("lab-progress", { tool: title })} .value=${progress.share}></progress>
      <span class="hint">${this.describeProgress(progress)}</span>`;
    // One button starts, cancels and retries, so that it keeps the focus.
    return html`<section class="card lab-tool" aria-label=${title}>
      <h3>${title}</h3>
      <p class="lead">${introduction}</p>
      <form @submit=${this.#startOrCancel} novalidate>
        <fieldset class="controls" ?disabled=${isRunning}>${this.renderControls()}</fieldset>
        <div class="actions">
          <button class="primary">${isRunning ? t("lab-cancel") : canRetry ? t("lab-retry") : start}</button>
          ${isRunning ? meter() : nothing}
        </div>
      </form>
      <p role="status" class="headline ${summary?.tone ?? ""}">${summary?.headline ?? nothing}</p>
      <div>${summary?.details ?? nothing}</div>
    </section>`;
  }
}
