// What every part of the widget is given, and the class of those that have state or a DOM of their own to tend.
import { effect, signal, untracked } from "@preact/signals-core";
import { property } from "lit/decorators/property.js";
import { LightElement } from "../light-element";
import type { Store } from "./store";

export interface Widget {
  store: Store;
  /** The custom element, on which events are fired. */
  host: HTMLElement;
  /** The top of the layout, inside the shadow root. */
  root: LightElement;
  /** Aborts when the element leaves the page. */
  signal: AbortSignal;
}

/** A tab. */
export interface Panel {
  /** It is also the control by which a lesson withholds the tab. */
  name: NonNullable<Store["tab"]>;
  styles?: string;
  /** By default a tab is available unless the lesson withholds its name. */
  available?(store: Store): boolean;
  /** It is a text to read, so Page Up and Page Down scroll it instead of stepping. */
  isText?: boolean;
  render(widget: Widget): unknown;
}

/**
 * A Lit element that also renders, at once, when a signal that it read changes.
 * It renders into the widget's one shadow root, and has no box of its own.
 */
export abstract class Component extends LightElement {
  @property({ attribute: false }) accessor widget!: Widget;

  readonly #requests = signal(0);
  #stop: (() => void) | undefined;

  protected get store(): Store {
    return this.widget.store;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.className) this.className = "component";
    this.#stop = effect(() => {
      this.#requests.value;
      this.requestUpdate();
      this.performUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  /** The updates that Lit schedules go through the effect too, which is what notes the signals that they read. */
  protected override scheduleUpdate(): void {
    if (this.isUpdatePending) this.#requests.value += 1;
  }

  /** Calls `react` after the first rendering, and after each in which `read` gives another value. */
  protected afterChange<Value>(read: () => Value, react: (value: Value, before: Value | undefined) => unknown): void {
    let last: { value: Value } | undefined;
    this.addController({
      hostUpdated() {
        const before = last;
        const value = read();
        last = { value };
        if (!before || before.value !== value) untracked(() => react(value, before?.value));
      },
    });
  }

  /** Runs `draw` whenever a signal that it read changes. Play can move a drawing so, with no template rendered. */
  protected whileConnected(draw: () => void): void {
    let stop: (() => void) | undefined;
    this.addController({
      hostUpdated() {
        stop ??= effect(draw);
      },
      hostDisconnected() {
        stop?.();
        stop = undefined;
      },
    });
  }
}
