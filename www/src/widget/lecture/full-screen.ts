/** Chromium alone lets a page keep the Escape key in full screen. */
type Keyboard = { lock(keys: string[]): Promise<void>; unlock(): void };
const keyboard = () => (navigator as { keyboard?: Keyboard }).keyboard;

/** Spreads an element over the screen, or where that is forbidden over its frame or window. */
export class FullScreen {
  /** Keeps the element's place, so that the host page does not reflow beneath it. */
  readonly #standIn = document.createElement("div");
  #entered = false;

  constructor(private readonly element: HTMLElement) {}

  get isNative(): boolean {
    return this.element.matches(":fullscreen");
  }

  async enter(): Promise<void> {
    this.#entered = true;
    this.#standIn.style.height = `${this.element.offsetHeight}px`;
    this.element.after(this.#standIn);
    this.element.classList.add("lecture");
    // It is refused in a frame without `allowfullscreen`, and on a phone.
    await this.element.requestFullscreen?.().catch(() => {});
    if (!this.#entered) this.leave();
    else if (this.isNative)
      keyboard()
        ?.lock(["Escape"])
        .catch(() => {});
    else this.fillWindow();
  }

  /** Its style does that. As a popover, from Safari 17, it also escapes a host that is scaled or clipped. */
  fillWindow(): void {
    this.element.popover = "manual";
    this.element.showPopover?.();
  }

  leave(): void {
    if (this.isNative) {
      keyboard()?.unlock();
      document.exitFullscreen();
    }
    this.#entered = false;
    this.element.popover = null;
    this.element.classList.remove("lecture");
    this.#standIn.remove();
  }
}
