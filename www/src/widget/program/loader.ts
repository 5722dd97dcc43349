// Finds programs.js, which holds the editor, and python.js. They are too large to be part of the widget.
import type { ProgramReport, RunRequest } from "#engine";
import catalogue from "#words/program";
import type { MarkOptions, MarkRequest } from "../../programs/marker";
import { loadSiteText, runSiteFile } from "../../site-files";
import { translator } from "../../words";

/** The file is one function, so that an export can take its text even where it cannot be fetched. */
type Bundle = () => Programs;

export type Programs = typeof import("../../programs/main");

declare global {
  var ringleaderPrograms: Bundle | undefined;
  /** python.js sets this to the script of the sandbox's worker, and so does an exported page. */
  var ringleaderPython: string | undefined;
}

export const PROGRAMS_FILE = "programs.js";
const PYTHON_FILE = "python.js";

export async function loadPrograms(): Promise<Bundle> {
  if (!globalThis.ringleaderPrograms) await runSiteFile(PROGRAMS_FILE);
  if (!globalThis.ringleaderPrograms) throw new Error(PROGRAMS_FILE);
  return globalThis.ringleaderPrograms;
}

export function loadPython(language: string): Promise<string> {
  return loadSiteText(PYTHON_FILE, "ringleaderPython").catch(() => {
    throw new Error(translator(catalogue, language)("program-no-python", { file: PYTHON_FILE }));
  });
}

/** One for the page, so that its requests share one Python. */
let shared: Programs | undefined;

/** Its editor is ready, but Python may not be. */
export async function sharedEditor(language: string): Promise<Programs> {
  const bundle = await loadPrograms().catch(() => {
    throw new Error(translator(catalogue, language)("program-missing", { file: PROGRAMS_FILE }));
  });
  shared ??= bundle();
  return shared;
}

export async function sharedPrograms(language: string): Promise<Programs> {
  const programs = await sharedEditor(language);
  await loadPython(language);
  return programs;
}

/**
 * Marks one program against an assignment, hidden checks included, in an interpreter that runs no other.
 * It rejects with the signal's reason, or with a sentence that says why there is no mark.
 */
export async function markProgram(request: MarkRequest, options?: MarkOptions): Promise<ProgramReport> {
  return (await sharedPrograms(request.language)).markProgram(request, options);
}

/**
 * Has a lesson's Python play a run to its end in the sandbox, and resolves to the steps for the engine to learn.
 * With no request there are none, and nothing is loaded. It rejects with a sentence that says why Python could not.
 */
export async function stepsOf(
  request: RunRequest | null | undefined,
  language: string,
  signal = new AbortController().signal,
): Promise<string> {
  if (!request) return "";
  return (await sharedPrograms(language)).stepsOf(request, language, signal);
}
