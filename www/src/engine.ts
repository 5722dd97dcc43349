import { XzReadableStream } from "xz-decompress";
import init, { type AlgorithmView, algorithms, type ScenarioView, scenarios } from "#engine";
import compressed from "#engine-wasm";
import words from "#words/widget-loading";
import { messageOf } from "./errors";
import { ENGLISH, translator } from "./words";

/** Why the engine did not start, given the browser's own error. */
export function explainStartFailure(cause: unknown, language: string): string {
  const t = translator(words, language);
  if (typeof WebAssembly === "undefined") return t("engine-no-wasm");
  if (/content.security.policy|CSP|unsafe-eval/i.test(messageOf(cause))) return t("engine-blocked");
  return t("engine-failed", { problem: messageOf(cause) });
}

/** The decoder is wasm too. A `Response` would hide why it was refused, behind "Failed to fetch". */
async function unpack(): Promise<ArrayBuffer> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const write = (chunk: Uint8Array<ArrayBuffer>) => void chunks.push(chunk);
  await new XzReadableStream(new Blob([compressed]).stream()).pipeTo(new WritableStream({ write }));
  return new Blob(chunks).arrayBuffer();
}

async function start(): Promise<void> {
  try {
    await init({ module_or_path: await unpack() });
  } catch (cause) {
    throw new Error(explainStartFailure(cause, ENGLISH), { cause });
  }
}

/** Resolves once anything imported from "#engine" may be called, or rejects with the reason why not. */
export const ready: Promise<void> = start();
// Each element shows the reason, so a page that never awaits this has nothing to handle.
ready.catch(() => {});

const known: Record<string, AlgorithmView[]> = {};

export function catalogue(language = ENGLISH): AlgorithmView[] {
  known[language] ??= algorithms(language);
  return known[language];
}

const listed: Record<string, ScenarioView[]> = {};

/** An algorithm's built-in scenarios. Listing them reads every one, so it is done once, and on demand. */
export function scenariosOf(algorithm: string, language = ENGLISH): ScenarioView[] {
  const key = `${algorithm} ${language}`;
  listed[key] ??= scenarios(algorithm, language);
  return listed[key];
}
