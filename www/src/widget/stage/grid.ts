// Shares the picture between the nodes and the grid of logs, and says where each cell of the grid lies.
import type { Frame } from "#engine";
import { type Area, type Box, clamp, rectangle } from "./geometry";

export const HEADER = 18;
/** Under each row of cells, for the leader's marks. */
const GUTTER = 7;
export const KEY_LINE = 15;
const GAP = 8;
const ROW = { least: 20, most: 42 };
const VOTE = 38;
/** A cell this tall holds a value over its term. */
export const TWO_LINES = 25;
/** The grid has room for at least this many columns, and narrows its cells to show at most that. */
const COLUMNS = { least: 4, most: 13 };
/** With this much room the nodes have enough, and the grid may have the rest. */
const AMPLE = 360;
/** Kept free above a grid at the side, for the picture's button. */
const HEADROOM = 30;

/** What the grid must hold. Widths are of its widest texts. */
export interface GridNeeds {
  rows: number;
  nameWidth: number;
  stampWidth: number;
  /** Of a cell's value and term: side by side, and one over the other. */
  textWidth: { inline: number; stacked: number };
  /** The length of the longest log. */
  entries: number;
  hasVotes: boolean;
  /** No log has an entry in this run, so the grid is shown only where it costs the nodes nothing. */
  optional: boolean;
}

/** In steps, so that the grid does not shift with every new entry. */
export const stepped = (width: number): number => Math.ceil(width / 8) * 8;
const cellHeight = (rowHeight: number) => rowHeight - Math.max(GUTTER, rowHeight * 0.28);

/** How wide a cell would like to be, how narrow it may get, and how many would show whole logs and a spare cell. */
function cellsFor({ textWidth, entries }: GridNeeds, rowHeight: number) {
  const text = cellHeight(rowHeight) >= TWO_LINES ? textWidth.stacked : textWidth.inline;
  const natural = clamp(stepped(text + 6), 26, 64);
  const wanted = Math.min(COLUMNS.most, Math.ceil((entries + 1) / 4) * 4);
  return { natural, narrowest: clamp(Math.ceil(text) + 8, 15, natural), wanted };
}

export class Grid {
  readonly rowHeight: number;
  readonly columns: number;
  readonly cellWidth: number;
  /** The left edges of the stamps, of the votes if there is room for them, and of the cells. */
  readonly stampsAt: number;
  readonly votesAt: number | undefined;
  readonly cellsAt: number;

  constructor(
    readonly area: Area,
    readonly needs: GridNeeds,
    readonly keyLines: number,
  ) {
    this.rowHeight = (area.height - HEADER - keyLines * KEY_LINE) / needs.rows;
    this.stampsAt = area.x + needs.nameWidth;
    const afterStamps = this.stampsAt + needs.stampWidth + GAP;
    const right = area.x + area.width;
    const { natural, narrowest, wanted } = cellsFor(needs, this.rowHeight);
    const votesFit = needs.hasVotes && right - afterStamps - VOTE >= Math.max(5 * natural, wanted * narrowest);
    this.votesAt = votesFit ? afterStamps - GAP / 2 : undefined;
    this.cellsAt = afterStamps + (votesFit ? VOTE : 0);
    const fitting = (width: number) => Math.max(1, Math.floor((right - this.cellsAt) / width));
    this.columns = clamp(wanted, fitting(natural), fitting(narrowest));
    this.cellWidth = Math.min((right - this.cellsAt) / this.columns, natural * 1.25);
  }

  cell(row: number, column: number): Box {
    const [x, y] = [this.cellsAt + column * this.cellWidth, this.area.y + HEADER + row * this.rowHeight];
    return rectangle({ x: x + 1, y, width: this.cellWidth - 2, height: cellHeight(this.rowHeight) });
  }

  /** How many entries lie left of the first column. The focus stays in view, or else the longest log's end and one cell more. */
  scrolled({ nodes, logStart, logFocus }: Frame): number {
    const longest = logStart + Math.max(0, ...nodes.map(({ figure }) => figure.log?.length ?? 0));
    const toEnd = longest + Math.min(1, this.columns - 1) - this.columns;
    const hidesFocus = logFocus !== null && logFocus <= toEnd;
    return Math.max(logStart, hidesFocus ? logFocus - Math.ceil(this.columns / 2) : toEnd);
  }
}

export interface Regions {
  /** The room for the nodes, from the top left corner. */
  width: number;
  height: number;
  grid?: Grid;
}

/** The grid goes beside the nodes or below them, whichever leaves them more room. */
export function regionsOf(width: number, height: number, needs: GridNeeds | undefined): Regions {
  const whole = { width, height };
  if (!needs) return whole;
  const sizeOf = (room: Regions) => Math.min(room.width, room.height);
  const widthFor = (columns: number, cell: number) => needs.nameWidth + needs.stampWidth + GAP + columns * cell + 2;
  const heightFor = (rowHeight: number, keyLines: number) => HEADER + needs.rows * rowHeight + keyLines * KEY_LINE;
  const choices: Regions[] = [];

  const tall = Math.min(heightFor(ROW.most, 2), height - HEADROOM);
  const { natural, narrowest, wanted } = cellsFor(needs, (tall - heightFor(0, 2)) / needs.rows);
  const across = clamp(
    width - Math.min(height, AMPLE) - GAP,
    Math.max(170, widthFor(COLUMNS.least, natural), Math.min(widthFor(wanted, narrowest), width / 2)),
    widthFor(COLUMNS.most, natural) + VOTE,
  );
  if (tall >= heightFor(ROW.least - 3, 2)) {
    const area = { x: width - across, y: Math.max(HEADROOM, (height - tall) / 2), width: across - 2, height: tall };
    choices.push({ width: width - across - GAP, height, grid: new Grid(area, needs, 2) });
  }

  const down = clamp(height - width, heightFor(ROW.least + (needs.rows > 5 ? -1 : 2), 1), heightFor(ROW.most - 6, 1));
  const wide = Math.min(width - 4, widthFor(COLUMNS.most, cellsFor(needs, 0).natural) + VOTE);
  const area = { x: (width - wide) / 2, y: height - down, width: wide, height: down };
  choices.push({ width, height: height - down - 2, grid: new Grid(area, needs, 1) });

  const [best = whole] = choices.sort((a, b) => sizeOf(b) - sizeOf(a));
  // Any smaller, and the nodes' buttons would touch.
  const least = needs.optional ? 0.9 * sizeOf(whole) : 100 + 12.5 * needs.rows;
  return sizeOf(best) >= least ? best : whole;
}
