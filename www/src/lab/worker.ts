// The worker does one of the lab's jobs in an engine of its own. The page then ends it, which frees its memory.
import { explore, type Progress, type Refusal, Session, sweep, timeToElect } from "#engine";
import { ready } from "../engine";
import { messageOf } from "../errors";
import type { LanguagePack } from "../words";

/** The page hears of progress at most this often, in ms. */
const PROGRESS_INTERVAL = 100;

export interface Search {
  /** This is the text of a scenario file, or a share link. */
  source: string;
  /** These top-level keys replace the scenario's own, and the run then starts afresh. */
  changes?: object;
  fromInstant: boolean;
  /** This has the keys of `[explore]`. */
  budget: object;
  mebibytes: number;
}

function search(
  { source, changes, fromInstant, budget, mebibytes }: Search,
  report: (progress: Progress) => void,
  language: string,
) {
  const opened = new Session(source, language);
  return explore(
    changes ? opened.rebuild(changes, language) : opened,
    fromInstant,
    budget,
    mebibytes,
    report,
    language,
  );
}

const JOBS = { search, sweep, timeToElect };

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  name: JobName;
  input: unknown;
  language: string;
  pack: LanguagePack | undefined;
}

export type JobMessage<Result = unknown> =
  | { type: "progress"; progress: Progress }
  | { type: "done"; result: Result; seconds: number }
  | { type: "failed"; error: Partial<Refusal> & { message: string } };

const send = (message: JobMessage) => postMessage(message);

let reportedAt = 0;

function report(progress: Progress): void {
  if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
  reportedAt = performance.now();
  send({ type: "progress", progress });
}

globalThis.onmessage = async ({ data: { name, input, language, pack } }: MessageEvent<JobRequest>) => {
  try {
    await ready;
    if (pack) globalThis.ringleaderLanguages = { [language]: pack };
    const began = performance.now();
    const result = JOBS[name](input as never, report, language);
    send({ type: "done", result, seconds: (performance.now() - began) / 1000 });
  } catch (error) {
    // An Error would lose a refusal's fields on its way to the page.
    send({ type: "failed", error: { ...(error as Partial<Refusal>), message: messageOf(error) } });
  }
};
