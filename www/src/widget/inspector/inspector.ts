// The details of the message that was clicked.
import { html, nothing } from "lit";
import { defineOnce } from "../../light-element";
import { Component } from "../component";
import { keyOf } from "../frames";
import { icon } from "../icons";
import { messageButtons, messageFacts } from "./message";

@defineOnce("ringleader-inspector")
export class Inspector extends Component {
  #hadFocus = false;

  constructor() {
    super();
    this.afterChange(
      () => this.store.inspected && keyOf(this.store.inspected.name),
      (key) => {
        if (key) this.querySelector<HTMLElement>(".inspector")?.focus();
        else if (this.#hadFocus) this.widget.root.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
      },
    );
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.querySelector(".inspector:focus-within") !== null;
  }

  protected override render(): unknown {
    const { store } = this;
    const message = store.inspected;
    if (!message) return nothing;
    const { t } = store.phrases;
    function onKey(event: KeyboardEvent) {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      store.inspect(undefined);
    }
    return html`<div class="inspector card" role="group" aria-label=${t("inspector")} tabindex="-1" @keydown=${onKey}>
      <div class="title">
        <span>${store.phrases.message(message)}</span>
        <button class="quiet" aria-label=${t("close")} @click=${() => store.inspect(undefined)}>${icon("cross")}</button>
      </div>
      ${messageFacts(store, message)}
      <div class="actions">${messageButtons(store, message)}</div>
    </div>`;
  }
}
