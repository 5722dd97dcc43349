// The small pieces that the instructor's forms are made of.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import catalogue from "#words/instructor";
import { messageOf } from "../errors";
import { field, typedIn } from "../widget/fields";
import { translator } from "../words";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine words an error as a clause. */
export function sentenceOf(error: unknown, language: string): string {
  const cause = capitalised(messageOf(error));
  return /[.?。？]$/.test(cause) ? cause : translator(catalogue, language)("instructor-sentence", { cause });
}

export const hint = (words: unknown): TemplateResult => html`<p class="hint">${words}</p>`;

export const problemLine = (problem: string | undefined): TemplateResult =>
  html`<p class="error" role="alert">${problem}</p>`;

export const cautions = (sentences: string[]): TemplateResult[] =>
  sentences.map((sentence) => html`<p class="caution">${sentence}</p>`);

/** For a button that removes something: the second half of a double click must not remove the next thing too. */
export const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) action();
  };

export const tick = (label: string, checked: boolean, set: (checked: boolean) => void, name?: string): TemplateResult =>
  html`<label class="tick"><input
    type="checkbox"
    aria-label=${name ?? nothing}
    .checked=${live(checked)}
    @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
  />${label}</label>`;

/** A checkbox for each of `choices`. `set` is given the ticked ones, in the order in which they were ticked. */
export function ticks<T>(legend: string, choices: [T, label: string][], ticked: T[], set: (ticked: T[]) => void) {
  const box = ([value, label]: [T, string]) =>
    tick(label, ticked.includes(value), (on) => set(on ? [...ticked, value] : ticked.filter((it) => it !== value)));
  return html`<fieldset><legend>${legend}</legend><div class="ticks">${choices.map(box)}</div></fieldset>`;
}

export const textInput = (label: string, value: string, set: (text: string) => void, placeholder?: string) =>
  html`<input
    aria-label=${label}
    autocomplete="off"
    placeholder=${placeholder ?? nothing}
    .value=${live(value)}
    @input=${(event: Event) => set(typedIn(event))}
  />`;

export const textArea = (label: string, value: string, set: (text: string) => void): TemplateResult =>
  html`<textarea rows="3" aria-label=${label} .value=${live(value)}
    @input=${(event: Event) => set(typedIn(event))}></textarea>`;

/** An input would drop the line breaks of a text that has any. */
export const textField = (label: string, value: string, set: (text: string) => void, placeholder?: string) =>
  field(label, value.includes("\n") ? textArea(label, value, set) : textInput(label, value, set, placeholder));

export function fileButton(label: string, accept: string, open: (file: File) => void): TemplateResult {
  const choose = ({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click();
  function chosen({ target }: Event) {
    const chooser = target as HTMLInputElement;
    const file = chooser.files?.[0];
    // Otherwise the same file, mended, could not be chosen again.
    chooser.value = "";
    if (file) open(file);
  }
  return html`<span><button @click=${choose}>${label}</button><input type="file" hidden accept=${accept} @change=${chosen} /></span>`;
}
