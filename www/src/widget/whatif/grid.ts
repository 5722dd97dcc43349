// A table of boxes: a row for each node, and a column for each entry of its log.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Culprit } from "#engine";
import type { Messages } from "#words/widget-what-if";
import type { Translator } from "../../words";
import { typedIn } from "../fields";
import { icon } from "../icons";
import { MOST_NODES } from "../loading/sources";
import { shadeToken } from "../stage/palette";
import { markOverflow, scrollOn } from "./overflow";
import { logsIn } from "./paste";
import { isPastEnd, misreadIn } from "./question";
import { gapIn, type Line, lengthOf, type Row, withAnotherNode, withFlag, withLogs, withText } from "./sheet";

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
  /** It is given if the grid is a question, in which a blank box can be anything. */
  culprits?: Culprit[];
  change(rows: Row[]): void;
  refuse(problem: Problem): void;
}

const FEWEST_COLUMNS = 4;
const MOST_COLUMNS = 40;
const MOST_PASTED = 10_000;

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

export function grid({ t, label, lines, rows, flags, problem, culprits, change, refuse }: Grid): TemplateResult {
  const isCulprit = (row: Row, key: string, index = 0) =>
    culprits?.some((it) => it.node === row.node && it.key === key && (it.index ?? index + 1) === index + 1) ?? false;
  const lists = lines.filter((line) => line.isList);
  const singles = lines.filter((line) => !line.isList);
  const longest = Math.max(0, ...rows.flatMap(({ texts }) => lists.map(({ id }) => lengthOf(texts[id]))));
  // There is always a spare box to type the next entry in. Of a very long log, only the end shows.
  const last = Math.max(FEWEST_COLUMNS, longest + 1);
  const columns = Array.from({ length: lists.length > 0 ? last : 0 }, (_, index) => index).slice(-MOST_COLUMNS);

  /** If some entries of the line at fault make no sense, the others are not to blame. */
  function isRefused(row: Row, line: Line, index: number): boolean {
    if (problem?.node !== row.node || problem.key !== line.key.name) return false;
    const misread = misreadIn(row, line);
    return misread.length > 0 ? misread.includes(index) : index < Math.max(1, lengthOf(row.texts[line.id]));
  }

  function paste(event: ClipboardEvent, row: Row, line: Line, index: number): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (line.key.kind !== "epochs") return;
    const pasted = text.length > MOST_PASTED ? "too long" : logsIn(text, row.node, index);
    if (!pasted) return;
    event.preventDefault();
    const first = rows.indexOf(row);
    if (pasted === "too long" || ("logs" in pasted && first + pasted.logs.length > MOST_NODES)) {
      refuse(new Problem(t("paste-too-much", { nodes: MOST_NODES, characters: MOST_PASTED })));
    } else if ("logs" in pasted) change(withLogs(rows, first, line, pasted.logs, lines));
    else refuse(new Problem(t("paste-refused", pasted)));
  }

  function box(row: Row, line: Line, index = 0) {
    const text = row.texts[line.id]?.[index] ?? "";
    const values = { node: row.name, line: nameOf(line, t), index: index + 1 };
    const isShaded = line.key.kind === "epochs" && /^\d+$/.test(text);
    const set = (event: Event) =>
      change(rows.map((other) => (other === row ? withText(row, line, index, typedIn(event)) : other)));
    const isBeyond = culprits && line.isList && !text && isPastEnd(row, lines, line, index);
    const form = line.holds === "ballot" && index === 0 ? t("grid-ballot-form") : undefined;
    return html`<input class="holds-${line.holds} ${isBeyond ? "beyond" : ""}" autocomplete="off" autocapitalize="off" spellcheck="false"
      inputmode=${line.holds === "number" && !culprits ? "numeric" : nothing}
      placeholder=${form ?? (culprits && !isBeyond ? "?" : nothing)}
      aria-label=${line.isList ? t("grid-entry", values) : t("grid-box", values)}
      aria-invalid=${isRefused(row, line, index) || isCulprit(row, line.key.name, index)}
      .style=${isShaded ? `--shade: var(--${shadeToken(Number(text))})` : ""}
      .value=${live(text)} @input=${set} @paste=${(event: ClipboardEvent) => paste(event, row, line, index)} />`;
  }

  function flag(row: Row, name: Grid["flags"][number]) {
    const toggle = () => change(rows.map((other) => (other === row ? withFlag(row, name, !row[name]) : other)));
    return html`<input type="checkbox" aria-label=${t("grid-box", { node: row.name, line: t(`grid-${name}`) })}
      aria-invalid=${name === "leads" && isCulprit(row, "role")} .checked=${live(row[name])} @change=${toggle} />`;
  }

  function node(row: Row) {
    const height = Math.max(1, lists.length);
    const remove = html`<button class="quiet remove" aria-label=${t("grid-remove", { node: row.name })}
      ?disabled=${rows.length === 1} @click=${() => change(rows.filter((it) => it !== row))}>${icon("cross")}</button>`;
    const spanning = (content: unknown) => html`<td rowspan=${height}>${content}</td>`;
    const name = html`<th scope="rowgroup" rowspan=${height}>${row.name}</th>`;
    const rest = [...singles.map((line) => box(row, line)), ...flags.map((it) => flag(row, it)), remove];
    const line = (list: Line, place: number) => html`<tr>
      ${place === 0 ? name : nothing}
      ${lists.length > 1 ? html`<td class="line">${nameOf(list, t)}</td>` : nothing}
      ${columns.map((index) => html`<td class="entry">${box(row, list, index)}</td>`)}
      ${place === 0 ? rest.map(spanning) : nothing}
    </tr>`;
    return html`<tbody>${lists.length > 0 ? lists.map(line) : html`<tr>${name}${rest.map(spanning)}</tr>`}</tbody>`;
  }

  const headings = [...singles.map((line) => nameOf(line, t)), ...flags.map((name) => t(`grid-${name}`))];
  const corner =
    lists.length === 1 && lists[0] ? nameOf(lists[0], t) : t(lists.length > 0 ? "grid-entries" : "grid-node");
  return html`<div class="sheet" role="region" aria-label=${label} tabindex="0"
    @keydown=${moveBetweenNodes} ${ref(markOverflow)}><table>
    <thead><tr>
      <th scope="col" colspan=${lists.length > 1 ? 2 : 1}>${corner}</th>
      ${columns.map((index) => html`<th scope="col" class="entry">${index + 1}</th>`)}
      ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      <td></td>
    </tr></thead>
    ${rows.map(node)}
  </table>
  <div class="foot">
    <button class="quiet" ?disabled=${rows.length >= MOST_NODES} @click=${() => change(withAnotherNode(rows))}
      >${t("grid-add")}</button>
    <button class="quiet more" tabindex="-1" @click=${scrollOn}>${t("grid-more")}</button>
  </div></div>`;
}
