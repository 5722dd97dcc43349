// Tells a worker that hangs from a tab that was stalled, frozen or asleep.

/** In ms. */
const BEAT = 100;

/**
 * Counts a silence in beats of a timer, and not by the clock. However long the tab stalls, that is one beat, and
 * whatever the worker said meanwhile is heard before the next.
 */
export class Watchdog {
  readonly #timer: number;
  #silence = 0;

  /** `patience` is in ms. */
  constructor(patience: number, onSilence: () => void) {
    this.#timer = setInterval(() => {
      this.#silence += BEAT;
      if (this.#silence < patience) return;
      this.stop();
      onSilence();
    }, BEAT);
  }

  /** This once, it waits `extra` ms longer. */
  reset(extra = 0): void {
    this.#silence = -extra;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
