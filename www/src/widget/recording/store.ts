// The recordings that one widget has open. Their code is in recordings.js, which is fetched when first needed.
import { batch } from "@preact/signals-core";
import { type Replay, Session } from "#engine";
import catalogue from "#words/widget-loading";
import { messageOf } from "../../errors";
import { loadWorkerScript } from "../../lab/jobs";
import type { Player, Source } from "../../player";
import type { Watcher } from "../../recordings/files";
import type { RecordedRun } from "../../recordings/run";
import { tracked, watch } from "../../signals";
import { runSiteFile } from "../../site-files";
import { translator } from "../../words";
import type { Work } from "../work";

type Code = typeof import("../../recordings/main");

declare global {
  /** The file is one function, so that an export can take its text. */
  var ringleaderRecordings: (() => Code) | undefined;
}

const RECORDINGS_FILE = "recordings.js";

/** A lesson whose recording is empty stands for the files that were opened last. */
const OWN_FILES = { algorithm: "raft", recording: "", built_in_questions: false };

/** Files are not stored, so after a reload only the name of the first is left. */
const ON_SHOW = "recording on show";

export async function fetchRecordings(language: string): Promise<() => Code> {
  if (!globalThis.ringleaderRecordings) await runSiteFile(RECORDINGS_FILE).catch(() => {});
  if (globalThis.ringleaderRecordings) return globalThis.ringleaderRecordings;
  throw new Error(translator(catalogue, language)("load-no-recordings", { file: RECORDINGS_FILE }));
}

let code: Code | undefined;

async function loadCode(language: string): Promise<Code> {
  const [bundle] = await Promise.all([fetchRecordings(language), loadWorkerScript(language)]);
  code ??= bundle();
  await code.ready;
  return code;
}

export class RecordingStore {
  /** By their lessons' `recording`. Each keeps its instant while another run is on show. */
  readonly #replays = new Map<string, Replay>();
  @tracked accessor #shown: { run: RecordedRun; code: Code } | undefined;
  /** The run that What if began, and the lesson of its recording. */
  @tracked accessor #detour: { to: string; from: Source | undefined } | undefined;
  @tracked accessor #opening: AbortController | undefined;
  @tracked accessor #progress: number | undefined;
  /** The file that was on show when the page was reloaded. */
  @tracked accessor closedByReload: string | undefined;
  @tracked accessor #problem: string | undefined;

  constructor(
    private readonly player: Player,
    work: Work,
    private readonly signal: AbortSignal,
  ) {
    this.closedByReload = work.recall(ON_SHOW);
    watch(
      () => (this.showsOwn ? this.shown?.run.outline(player.language).files[0] : undefined),
      (file) => file !== work.recall(ON_SHOW) && work.keep({ [ON_SHOW]: file }),
      signal,
    );
    watch(
      () => player.runs,
      () => this.#follow(),
      signal,
    );
    signal.addEventListener("abort", () => {
      this.cancel();
      for (const replay of this.#replays.values()) replay.free();
    });
  }

  /** The recording on show, with the code that draws its tab. */
  get shown(): { run: RecordedRun; code: Code } | undefined {
    return this.#shown?.run === this.player.session ? this.#shown : undefined;
  }

  get showsOwn(): boolean {
    return this.shown?.run.recording() === OWN_FILES.recording;
  }

  /** The recording to go back to: the one that What if began from, or else the reader's own. */
  get left(): Source | undefined {
    const { lesson, origin } = this.player;
    if (this.#detour && this.#detour.to === origin.source) return this.#detour.from;
    return this.#replays.has("") && lesson.algorithm === "raft" ? OWN_FILES : undefined;
  }

  /** The lesson holds a recording that has not opened, so the run on show is an empty one. */
  get isAwaited(): boolean {
    return this.player.lesson.isRecording && !this.shown;
  }

  get isOpening(): boolean {
    return this.#opening !== undefined;
  }

  /** The share that has been opened, once that has taken a noticeable time. */
  get progress(): number | undefined {
    return this.#progress;
  }

  cancel(): void {
    this.#opening?.abort();
    this.#opening = this.#progress = this.#problem = undefined;
  }

  /** Why the last recording could not be opened. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** If they are refused, the run on show stays. */
  open(read: (code: Code) => Promise<{ files: File[]; cluster?: string }>): Promise<void> {
    this.closedByReload = undefined;
    const { language } = this.player;
    return this.#attempt(OWN_FILES, "", async (code, watcher) => code.openFiles(await read(code), language, watcher));
  }

  /** Starts a simulated run from the instant on show. It throws if too little is known of that. */
  simulateFromHere(): void {
    const { language, origin } = this.player;
    const to = this.shown?.run.replay.whatIf(language);
    if (!to) return;
    this.#detour = { to, from: origin.source };
    this.player.load(to);
    // The nodes that are down crash at 0 ms.
    this.player.seek({ time: 0 });
  }

  showCluster(index: number): void {
    const { run } = this.shown ?? {};
    const { source } = this.player.origin;
    if (run && source) this.#attempt(source, run.recording() ?? "", async () => run.replay.ofCluster(index));
  }

  #follow(): void {
    const { player } = this;
    this.cancel();
    const text = this.shown ? undefined : player.session.recording();
    const { source } = player.origin;
    if (text === undefined || !source) return;
    const files = [new File([text], "recording")];
    const open = async (code: Code, watcher: Watcher) =>
      this.#replays.get(text) ?? code.openFiles({ files }, player.language, watcher);
    this.#attempt(source, text, open);
  }

  async #attempt(source: Source, text: string, read: (code: Code, watcher: Watcher) => Promise<Replay>): Promise<void> {
    const turn = new AbortController();
    const isWanted = () => this.#opening === turn && !this.signal.aborted;
    const onProgress = (share: number) => {
      this.#progress = share;
    };
    this.cancel();
    this.#opening = turn;
    this.player.pause();
    let replay: Replay | undefined;
    try {
      const code = await loadCode(this.player.language);
      if (isWanted()) replay = await read(code, { onProgress, signal: turn.signal });
      if (replay && isWanted()) this.#show(source, text, replay, code);
    } catch (error) {
      if (isWanted()) this.#problem = messageOf(error);
    }
    if (replay !== this.#replays.get(text)) replay?.free();
    if (isWanted()) this.#opening = this.#progress = undefined;
  }

  #show(source: Source, text: string, replay: Replay, code: Code): void {
    const { player } = this;
    const replaced = this.#replays.get(text);
    const run = code.recordedRun(Session, source, replay, player.language);
    batch(() => {
      player.load(run, { from: source });
      this.#shown = { run, code };
      this.#replays.set(text, replay);
    });
    if (replaced !== replay) replaced?.free();
  }
}
