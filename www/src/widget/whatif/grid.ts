// A table of boxes: a row for each node, and a column for each entry of its log.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Messages } from "#words/widget-what-if";
import type { Translator } from "../../words";
import { typedIn } from "../fields";
import { shadeToken } from "../stage/palette";
import { gapIn, type Line, lengthOf, type Row, withFlag, withText } from "./sheet";

/** Why a sheet was refused, and the key at fault if one is. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly node?: number,
    readonly key?: string,
  ) {
    super(message);
  }
}

interface Grid {
  t: Translator<Messages>;
  label: string;
  lines: Line[];
  rows: Row[];
  flags: ("leads" | "down")[];
  problem: Problem | undefined;
  change(rows: Row[]): void;
}

const FEWEST_COLUMNS = 4;
const MOST_COLUMNS = 40;

const nameOf = ({ key, part }: Line, t: Grid["t"]) => (part ? t(`grid-${part}`, { key: key.label }) : key.label);

export function refuseGaps(rows: Row[], lines: Line[], t: Grid["t"]): void {
  for (const row of rows) {
    const gap = gapIn(row, lines);
    if (!gap) continue;
    const message = t("grid-gap", { node: row.name, line: nameOf(gap.line, t), index: gap.index + 1 });
    throw new Problem(message, row.node, gap.line.key.name);
  }
}

/** Up and Down go to the same box of the next node, as in a spreadsheet. */
function moveBetweenNodes(event: KeyboardEvent): void {
  const box = event.target as HTMLElement;
  const node = box.closest("tbody");
  const next = { ArrowUp: node?.previousElementSibling, ArrowDown: node?.nextElementSibling }[event.key];
  const place = [...(node?.querySelectorAll<HTMLElement>("input") ?? [])].indexOf(box);
  const target = next?.querySelectorAll("input")[place];
  if (!target) return;
  event.preventDefault();
  target.focus();
  target.select();
}

export function grid({ t, label, lines, rows, flags, problem, change }: Grid): TemplateResult {
  const lists = lines.filter((line) => line.isList);
  const singles = lines.filter((line) => !line.isList);
  const longest = Math.max(0, ...rows.flatMap(({ texts }) => lists.map(({ id }) => lengthOf(texts[id]))));
  // There is always a spare box to type the next entry in. Of a very long log, only the end shows.
  const last = Math.max(FEWEST_COLUMNS, longest + 1);
  const columns = Array.from({ length: last }, (_, index) => index).slice(-MOST_COLUMNS);

  function box(row: Row, line: Line, index = 0) {
    const text = row.texts[line.id]?.[index] ?? "";
    const values = { node: row.name, line: nameOf(line, t), index: index + 1 };
    const isShaded = line.key.kind === "epochs" && /^\d+$/.test(text);
    const isInUse = index < Math.max(1, lengthOf(row.texts[line.id]));
    const set = (event: Event) =>
      change(rows.map((other) => (other === row ? withText(row, line, index, typedIn(event)) : other)));
    return html`<input class="holds-${line.holds}" autocomplete="off" autocapitalize="off" spellcheck="false"
      inputmode=${line.holds === "number" ? "numeric" : nothing}
      placeholder=${line.holds === "ballot" && index === 0 ? t("grid-ballot-form") : nothing}
      aria-label=${line.isList ? t("grid-entry", values) : t("grid-box", values)}
      aria-invalid=${isInUse && problem?.node === row.node && problem.key === line.key.name}
      .style=${isShaded ? `--shade: var(--${shadeToken(Number(text))})` : ""}
      .value=${live(text)} @input=${set} />`;
  }

  function flag(row: Row, name: Grid["flags"][number]) {
    const toggle = () => change(rows.map((other) => (other === row ? withFlag(row, name, !row[name]) : other)));
    return html`<input type="checkbox" aria-label=${t("grid-box", { node: row.name, line: t(`grid-${name}`) })}
      .checked=${live(row[name])} @change=${toggle} />`;
  }

  function node(row: Row) {
    const spanning = (content: unknown) => html`<td rowspan=${lists.length}>${content}</td>`;
    const name = html`<th scope="rowgroup" rowspan=${lists.length}>${row.name}</th>`;
    const rest = [...singles.map((line) => box(row, line)), ...flags.map((it) => flag(row, it))];
    const line = (list: Line, place: number) => html`<tr>
      ${place === 0 ? name : nothing}
      ${lists.length > 1 ? html`<td class="line">${nameOf(list, t)}</td>` : nothing}
      ${columns.map((index) => html`<td class="entry">${box(row, list, index)}</td>`)}
      ${place === 0 ? rest.map(spanning) : nothing}
    </tr>`;
    return html`<tbody>${lists.map(line)}</tbody>`;
  }

  const headings = [...singles.map((line) => nameOf(line, t)), ...flags.map((name) => t(`grid-${name}`))];
  const corner = lists.length === 1 && lists[0] ? nameOf(lists[0], t) : t("grid-entries");
  return html`<div class="sheet" role="region" aria-label=${label} tabindex="0" @keydown=${moveBetweenNodes}><table>
    <thead><tr>
      <th scope="col" colspan=${lists.length > 1 ? 2 : 1}>${corner}</th>
      ${columns.map((index) => html`<th scope="col" class="entry">${index + 1}</th>`)}
      ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr></thead>
    ${rows.map(node)}
  </table></div>`;
}
