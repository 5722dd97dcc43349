// What passes between the page and the worker that runs a program.
import type { CheckReport, CheckResult, Finding } from "#engine";
import type { LanguagePack } from "../words";

export interface Results {
  steps: string;
  check: CheckReport;
  search: Finding;
}

export interface WorkerRequest<Task extends keyof Results = keyof Results> {
  task: Task;
  source: string;
  /** The run, as a share link. */
  link: string;
  language: string;
  pack: LanguagePack | undefined;
}

/** A program can forge any of these, so the page shows them only as text. */
export type Report =
  | { type: "ready" }
  /** A second Python is starting, for an assignment's properties. */
  | { type: "starting" }
  | { type: "progress"; done: number; check?: CheckResult }
  | { type: "done"; result: unknown }
  /** The engine would not take the request. The worker is fit for another. */
  | { type: "refused"; problem: string }
  | { type: "broken"; problem: string; line?: number; isOutOfMemory?: boolean };
