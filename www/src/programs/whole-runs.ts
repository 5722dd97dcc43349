// Plays a lesson's run to its end in the sandbox, for a key or a verdict. No editor is involved.
import type { RunRequest } from "#engine";
import { packFor } from "../words";
import { Sandbox } from "./sandbox";
import { explainStop, Stopped } from "./stopped";

/** Python takes seconds to start and much memory to keep, so it stays this long, in ms, for another request. */
const LINGER = 60_000;

const sandbox = new Sandbox();
let waiting = 0;
let closing: number | undefined;

export async function stepsOf(request: RunRequest, language: string, signal: AbortSignal): Promise<string> {
  clearTimeout(closing);
  waiting += 1;
  try {
    return String(
      await sandbox.run({ ...request, task: "steps", language, pack: packFor(language) }, () => {}, signal),
    );
  } catch (problem) {
    throw problem instanceof Stopped ? new Error(explainStop(problem, language)) : problem;
  } finally {
    waiting -= 1;
    if (waiting === 0) closing = setTimeout(() => sandbox.close(), LINGER);
  }
}
