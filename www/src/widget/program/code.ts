import { html } from "lit";

/** Text about a program, in which `backticks` hold code. */
export const withCode = (text: string): unknown =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
