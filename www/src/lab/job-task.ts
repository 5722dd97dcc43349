// Ties one of the worker's jobs to a component, which renders again as the job goes on.
import { initialState, Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import type { Progress } from "#engine";
import { type Finished, LabMissing, runJob } from "./jobs";
import type { InputOf, JobName, ResultOf } from "./worker";

const NOT_BEGUN: Progress = { done: 0, share: 0, walks: 0 };

type Host = ReactiveControllerHost & { language: string };

export class JobTask<Name extends JobName> {
  progress = NOT_BEGUN;

  readonly #task: Task<[], Finished<ResultOf<Name>>>;
  /** There is none until a question is asked, or once it has changed. */
  #input: (() => InputOf<Name>) | undefined;

  constructor(host: Host, name: Name) {
    const onProgress = (progress: Progress) => {
      this.progress = progress;
      host.requestUpdate();
    };
    this.#task = new Task(host, {
      autoRun: false,
      task: (_, { signal }) =>
        this.#input ? runJob(name, this.#input(), { language: host.language, signal, onProgress }) : initialState,
    });
  }

  get isRunning(): boolean {
    return this.#has(TaskStatus.PENDING);
  }

  get finished(): Finished<ResultOf<Name>> | undefined {
    return this.#has(TaskStatus.COMPLETE) ? this.#task.value : undefined;
  }

  get wasCancelled(): boolean {
    return this.#has(TaskStatus.ERROR) && (this.#task.error as Error).name === "AbortError";
  }

  get error(): unknown {
    return this.#has(TaskStatus.ERROR) && !this.wasCancelled ? this.#task.error : undefined;
  }

  get canRetry(): boolean {
    return this.error instanceof LabMissing;
  }

  /** `input` may throw, to refuse what a form holds. This resolves when the job ends, however it does. */
  start(input: () => InputOf<Name>): Promise<void> {
    this.#input = input;
    this.progress = NOT_BEGUN;
    return this.#task.run();
  }

  cancel(): void {
    this.#task.abort();
  }

  /** Stops the job and forgets its answer, because the question has changed. */
  clear(): void {
    if (!this.#input) return;
    this.#input = undefined;
    void this.#task.run();
  }

  #has(status: TaskStatus): boolean {
    return this.#input !== undefined && this.#task.status === status;
  }
}
