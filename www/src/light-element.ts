import { LitElement } from "lit";

/** A component that renders into itself, where the styles around it apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A page may include the script more than once, and the first copy serves them all. */
export const defineOnce = (name: string) => (element: CustomElementConstructor) => {
  if (!customElements.get(name)) customElements.define(name, element);
};
