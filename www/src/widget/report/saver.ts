// Sends a score until the platform has taken it.
import { tracked } from "../../signals";
import type { Platform } from "./platform";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

export class Saver {
  readonly #platform: Platform;
  #wait = FIRST_WAIT_MS;
  #timer: number | undefined;
  #hasLeft = false;

  @tracked accessor isSaved = true;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.isSaved = !this.#hasLeft && this.#platform.save();
    if (!this.isSaved && !this.#hasLeft) this.#timer = setTimeout(() => this.save(), this.#wait);
    this.#wait = this.isSaved ? FIRST_WAIT_MS : Math.min(2 * this.#wait, LONGEST_WAIT_MS);
  }

  retry(): void {
    if (!this.isSaved) this.save();
  }

  leave(): void {
    if (this.#hasLeft) return;
    this.retry();
    clearTimeout(this.#timer);
    this.#hasLeft = true;
    this.#platform.leave?.();
  }
}
