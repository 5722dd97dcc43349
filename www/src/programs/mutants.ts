// Tries every small change to an instructor's solution against their checks.

import type { ChangedProgram } from "#engine";
import { anySignal } from "../any-signal";
import { packFor } from "../words";
import type { MarkRequest } from "./marker";
import { Sandbox } from "./sandbox";
import { explainStop, Stopped } from "./stopped";

/** Each Python takes much memory. */
const MOST_SANDBOXES = 4;
/** A mutant that ends Python in one of these ways would not get full marks. */
const FATAL = ["hung", "crashed", "memory"];

export interface Tally {
  count: number;
  tried: number;
  /** Those that still get full marks, in the order of their lines. */
  survivors: ChangedProgram[];
}

/** The solution is the instructor's own, so its mutants may share an interpreter. */
export async function tryMutants(
  { assignment, source, language }: MarkRequest,
  onProgress: (tally: Tally) => void,
  signal: AbortSignal,
): Promise<void> {
  const cores = Math.min(navigator.hardwareConcurrency || 1, MOST_SANDBOXES);
  const first = new Sandbox();
  const sandboxes = [first, ...Array.from({ length: cores - 1 }, () => new Sandbox())];
  const close = () => {
    for (const sandbox of sandboxes) sandbox.close();
  };
  const request = { link: assignment, language, pack: packFor(language) };
  // A sandbox takes over its signal's handler, so each request has a signal of its own.
  const ending = new AbortController();
  const own = () => anySignal([signal, ending.signal]);
  signal.addEventListener("abort", close);
  try {
    const mutants = await first.run({ ...request, task: "mutants", source }, () => {}, own());
    const fates = new Map<ChangedProgram, boolean>();
    const tell = () =>
      onProgress({ count: mutants.length, tried: fates.size, survivors: mutants.filter((it) => fates.get(it)) });
    const waiting = mutants.values();
    async function work(sandbox: Sandbox): Promise<void> {
      for (const mutant of waiting) {
        const passes = sandbox.run({ ...request, task: "passes", source: mutant.source }, () => {}, own());
        fates.set(mutant, await passes.catch(falseIfFatal));
        signal.throwIfAborted();
        tell();
      }
    }
    tell();
    await Promise.all(sandboxes.map(work));
  } catch (problem) {
    signal.throwIfAborted();
    throw problem instanceof Stopped ? new Error(explainStop(problem, language)) : problem;
  } finally {
    ending.abort();
    signal.removeEventListener("abort", close);
    close();
  }
}

function falseIfFatal(problem: unknown): false {
  if (problem instanceof Stopped && FATAL.includes(problem.why)) return false;
  throw problem;
}
