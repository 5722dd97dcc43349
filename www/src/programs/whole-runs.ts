// Plays a lesson's run to its end in the sandbox, for a key or a verdict. No editor is involved.
import type { RunErrand } from "#engine";
import catalogue from "#words/program-bench";
import { packFor, translator } from "../words";
import { Sandbox, Stopped } from "./sandbox";
import { problemView } from "./view";

/** Python takes seconds to start and much memory to keep, so it stays this long, in ms, for another errand. */
const LINGER = 60_000;

const sandbox = new Sandbox();
let waiting = 0;
let closing: number | undefined;

export async function stepsOf(errand: RunErrand, language: string, signal: AbortSignal): Promise<string> {
  clearTimeout(closing);
  waiting += 1;
  try {
    return String(await sandbox.run({ ...errand, task: "steps", language, pack: packFor(language) }, () => {}, signal));
  } catch (problem) {
    throw problem instanceof Stopped ? new Error(problemView(problem, translator(catalogue, language))) : problem;
  } finally {
    waiting -= 1;
    if (waiting === 0) closing = setTimeout(() => sandbox.close(), LINGER);
  }
}
