// Labelled controls. Each shows the value that it is given, and reports what the reader does to it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Choice {
  value: string;
  label: string;
  disabled?: boolean;
}

export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export const onEnter =
  (action: () => void) =>
  ({ key }: KeyboardEvent): void => {
    if (key === "Enter") action();
  };

/** A control under its label. The control needs an `aria-label` too, or a select's options would count as its name. */
export const field = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const options = (choices: Choice[], chosen: string | undefined): TemplateResult[] =>
  choices.map(
    ({ value, label, disabled }) =>
      html`<option value=${value} ?disabled=${disabled} .selected=${live(value === chosen)}>${label}</option>`,
  );

export const select = (label: string, content: unknown, choose: (value: string) => void): TemplateResult =>
  html`<select aria-label=${label} @change=${(event: Event) => choose(typedIn(event))}>${content}</select>`;

export const menu = (label: string, choices: Choice[], chosen: string | undefined, choose: (value: string) => void) =>
  field(label, select(label, options(choices, chosen), choose));

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void, describedBy?: string) {
  return html`<label class="check"><input
    type="checkbox"
    aria-describedby=${describedBy ?? nothing}
    .checked=${live(checked)}
    @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
  />${label}</label>`;
}

/** One line of text, which Enter submits. A sandboxed frame may not submit a real form. */
export function textBox(label: string, text: { value: string }, submit: () => void) {
  return field(
    label,
    html`<input
      aria-label=${label}
      autocomplete="off"
      spellcheck="false"
      .value=${live(text.value)}
      @input=${(event: Event) => {
        text.value = typedIn(event);
      }}
      @keydown=${onEnter(submit)}
    />`,
  );
}

/** Text in which a blank line starts a new paragraph. */
export const paragraphs = (
  text: string,
  className?: string,
  format = (text: string): unknown => text,
): TemplateResult[] =>
  text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) => html`<p class=${className ?? nothing}>${format(paragraph)}</p>`);
