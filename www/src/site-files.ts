// Loads the scripts that lie beside the widget's own, which only some students need.

/** A module and an inline script have no address of their own, and look beside the page. */
const ownAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

interface Download {
  done: Promise<void>;
  /** How much has come, from 0 to 1, where the browser lets the page count. */
  share?: number;
}

declare global {
  var ringleaderDownloads: { files: Map<string, Download>; changes: EventTarget } | undefined;
}

globalThis.ringleaderDownloads ??= { files: new Map(), changes: new EventTarget() };
/** What is on its way. Every widget and script on a page shares this, so that no file is fetched twice at once. */
export const downloads = globalThis.ringleaderDownloads;

const tell = () => downloads.changes.dispatchEvent(new Event("change"));

function download(name: string, begin: (address: URL) => Promise<void>): Promise<void> {
  const underway = downloads.files.get(name);
  if (underway) return underway.done;
  const done = begin(new URL(name, ownAddress || document.baseURI)).finally(() => {
    downloads.files.delete(name);
    tell();
  });
  downloads.files.set(name, { done });
  tell();
  return done;
}

function runScript({ href }: URL): Promise<void> {
  return new Promise((resolve, reject) => {
    // A script is otherwise read in the encoding of its page, which may declare none.
    const script = Object.assign(document.createElement("script"), { src: href, charset: "utf-8" });
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(href));
    document.head.append(script);
  });
}

/** Runs the file, or waits for it if it is on its way. If it cannot be had, this rejects. */
export const runSiteFile = (name: string): Promise<void> => download(name, runScript);

/** How scripts/bundle.js begins a script that only sets a global to a text. */
const TEXT_FILE = /^\/\* (\d+) characters \*\/ globalThis\.\w+ = /;

/** A compressed response's own length says nothing of how much there is to read, so the file gives that. */
async function readText({ body }: Response, onShare: (share: number) => void): Promise<string> {
  const reader = (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  let total = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    total ||= Number(TEXT_FILE.exec(text.slice(0, 99))?.[1]);
    if (total) onShare(Math.min(1, text.length / total));
  }
  return JSON.parse(text.replace(TEXT_FILE, ""));
}

type TextGlobal = "ringleaderLab" | "ringleaderPython";

/**
 * The text to which a large file sets `global`. A script element tells nothing of its progress, so the file
 * is read if the page may do that, and otherwise run. If it cannot be had, this rejects.
 */
export async function loadSiteText(name: string, global: TextGlobal): Promise<string> {
  async function obtain(address: URL): Promise<void> {
    const response = address.protocol === "file:" ? undefined : await fetch(address).catch(() => undefined);
    // From another origin a script element sends cookies, and so may succeed where this did not.
    if (!response || (response.type === "cors" && !response.ok)) return runScript(address);
    globalThis[global] = await readText(response, (share) => {
      Object.assign(downloads.files.get(name) ?? {}, { share });
      tell();
    });
  }
  if (!globalThis[global]) await download(name, obtain);
  const text = globalThis[global];
  if (typeof text === "string") return text;
  globalThis[global] = undefined;
  throw new Error(name);
}
