import { html, type TemplateResult } from "lit";

/** The first column heads the rows, and the rest hold numbers. A cell is a text, a node or a template. */
export function table(caption: string, headings: string[], rows: unknown[][]): TemplateResult {
  const heading = (text: string, column: number) => html`<th scope="col" class=${column ? "number" : ""}>${text}</th>`;
  const cell = (content: unknown, column: number) =>
    column ? html`<td class="number">${content}</td>` : html`<th scope="row">${content}</th>`;
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${caption}><table>
    <caption>${caption}</caption>
    <thead><tr>${headings.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}
