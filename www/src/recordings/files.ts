// Turns files into a recording. They are read in the page, and go nowhere else.
import { Opening, type Replay } from "#engine";
import catalogue from "#words/recording";
import { translator } from "../words";

/** The page draws and answers after each stretch of work of so many milliseconds. */
const STRETCH = 40;

export interface Watcher {
  /** Told the share that is done, from 0 to 1. */
  onProgress(share: number): void;
  signal: AbortSignal;
}

/** Unlike a timer, a message is not held back in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export async function openFiles(
  { files, cluster }: { files: File[]; cluster?: string },
  language: string,
  { onProgress, signal }: Watcher,
): Promise<Replay> {
  Opening.admit(
    files.reduce((bytes, { size }) => bytes + size, 0),
    language,
  );
  const read = async (file: File) => {
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch (cause) {
      throw new Error(translator(catalogue, language)("recording-unreadable", { file: file.name }), { cause });
    }
  };
  const opening = new Opening(
    files.map(({ name }) => name),
    await Promise.all(files.map(read)),
    cluster,
  );
  try {
    for (;;) {
      signal.throwIfAborted();
      for (const began = performance.now(); performance.now() - began < STRETCH; ) {
        const replay = opening.advance(language);
        if (replay) return replay;
      }
      onProgress(opening.done());
      await nextTask();
    }
  } finally {
    opening.free();
  }
}

interface Packed {
  cluster: string | null;
  files: { name: string; deflated: string }[];
}

/** What `ringleader view --html` has put in a page: see src/cli/view/page.rs. */
export async function packedFiles(json: string): Promise<{ files: File[]; cluster?: string }> {
  const { cluster, files }: Packed = JSON.parse(json);
  const unpacked = files.map(async ({ name, deflated }) => {
    const text = atob(deflated);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new File([await new Response(stream).arrayBuffer()], name);
  });
  return { files: await Promise.all(unpacked), cluster: cluster ?? undefined };
}
