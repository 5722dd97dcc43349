// A platform's SCORM 1.2 adapter, and what it takes to know that its server has a value.

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** For each element that is saved, a harmless value that differs from the one given. */
const NEIGHBOURS = {
  "core.exit": () => "",
  "core.lesson_status": (status: string) => (status === "incomplete" ? "browsed" : "incomplete"),
  "core.score.min": nextScore,
  "core.score.max": nextScore,
  "core.score.raw": nextScore,
  suspend_data: (state: string) => `${state},`,
};

/** Elements of `cmi`, by the rest of their names. */
export type Values = Partial<Record<keyof typeof NEIGHBOURS, string>>;

function nextScore(score: string): string {
  return Math.abs(Number(score) - 0.01).toFixed(2);
}

function frameWithApi(start: Window | null | undefined): Window | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if (Reflect.get(frame, "API")?.LMSInitialize) return frame;
    } catch {
      // A frame of another origin refuses to be read, but one above it may not.
    }
  }
  return undefined;
}

/** A platform answers "false" when it cannot reach its server, or throws. */
function succeeds(call: () => string): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

export class Adapter {
  readonly #frame: Window;
  readonly #api: Api;
  /** What the server is known to hold. */
  readonly #confirmed = new Map<string, string>();
  #lastCommitFailed = false;

  /** Begins the visit. Returns nothing if there is no platform, or it refuses. */
  static connect(): Adapter | undefined {
    const frame = frameWithApi(window) ?? frameWithApi(top?.opener);
    const adapter = frame && new Adapter(frame);
    return adapter && succeeds(() => adapter.#api.LMSInitialize("")) ? adapter : undefined;
  }

  private constructor(frame: Window) {
    this.#frame = frame;
    this.#api = Reflect.get(frame, "API");
  }

  get(name: string): string {
    return String(this.#api.LMSGetValue(`cmi.${name}`));
  }

  /**
   * True if the server is known to hold `values`.
   *
   * Moodle sends only the values that have changed since its last request, even if that one failed.
   * So a second try at a score of 80 commits 79.99 first, which makes 80 a change again.
   */
  save(values: Values): boolean {
    const entries = Object.entries(values) as [keyof Values, string][];
    const unconfirmed = entries.filter(([name, value]) => this.#confirmed.get(name) !== value);
    if (this.#lastCommitFailed) this.#commit(unconfirmed.map(([name, value]) => [name, NEIGHBOURS[name](value)]));
    this.#lastCommitFailed = !this.#commit(entries);
    for (const [name, value] of unconfirmed) {
      if (this.#lastCommitFailed) this.#confirmed.delete(name);
      else this.#confirmed.set(name, value);
    }
    return !this.#lastCommitFailed;
  }

  /** `length` is that of the visit, as HHHH:MM:SS. */
  finish(length: string): void {
    this.#set("core.session_time", length);
    succeeds(() => this.#api.LMSFinish(""));
  }

  #set(name: string, value: string): boolean {
    return succeeds(() => this.#api.LMSSetValue(`cmi.${name}`, value));
  }

  /** Where a request cannot be made, Moodle sends a beacon, which gets no reply, and answers "true" all the same. */
  #commit(entries: [string, string][]): boolean {
    const areSet = entries.map(([name, value]) => this.#set(name, value)).every(Boolean);
    const { navigator } = this.#frame;
    const { sendBeacon } = navigator;
    let sentBeacon = false;
    navigator.sendBeacon = (...request) => {
      sentBeacon = true;
      return sendBeacon.apply(navigator, request);
    };
    const isTaken = succeeds(() => this.#api.LMSCommit(""));
    navigator.sendBeacon = sendBeacon;
    return areSet && isTaken && !sentBeacon && navigator.onLine;
  }
}
