// A link to copy, as Share and a challenge both show one.
import { html, type TemplateResult } from "lit";
import { field } from "../fields";

/** Backwards, so that the start of the address is what shows. */
function selectAll(input: HTMLInputElement): void {
  input.setSelectionRange(0, input.value.length, "backward");
  input.scrollLeft = 0;
}

/** `onCopy` is told whether the browser let the link be copied. If not, it stays selected. */
export function linkField(
  link: string,
  labels: { field: string; button: string },
  onCopy: (copied: boolean) => void,
): TemplateResult {
  function copy({ currentTarget }: Event) {
    const input = (currentTarget as Element).previousElementSibling?.querySelector("input");
    if (!input || !link) return;
    input.focus();
    selectAll(input);
    // Unlike the asynchronous clipboard, this needs no permission from the page that frames the widget.
    onCopy(document.execCommand("copy"));
  }
  const onFocus = ({ target }: Event) => selectAll(target as HTMLInputElement);
  const input = html`<input readonly aria-label=${labels.field} .value=${link} @focus=${onFocus} />`;
  return html`${field(labels.field, input)}<button @click=${copy}>${labels.button}</button>`;
}
