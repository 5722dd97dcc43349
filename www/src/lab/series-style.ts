// Gives each series of a chart a colour, a symbol and a dash of its own.
import type { SymbolName } from "@observablehq/plot";

export interface Colour {
  light: string;
  dark: string;
}

export interface SeriesStyle {
  colour: Colour;
  symbol: SymbolName;
  dash: string;
}

const COLOURS: Colour[] = [
  { light: "#2152b3", dark: "#8fb4ff" },
  { light: "#b04f0c", dark: "#ffb070" },
  { light: "#0b7a6b", dark: "#5fd3c0" },
  { light: "#b0286e", dark: "#ff9cca" },
  { light: "#7a3fc0", dark: "#c9a6ff" },
  { light: "#6b6b00", dark: "#d6d66a" },
  { light: "#b3261e", dark: "#ff9a90" },
  { light: "#4a5160", dark: "#b9c0cc" },
];
const SYMBOLS: SymbolName[] = ["circle", "triangle", "square", "diamond", "star", "cross", "wye"];
const DASHES = ["none", "6 3", "2 3"];
/** The series of one group take up to this many neighbouring symbols. */
const GROUP_SIZE = 3;

const cycle = <Item>(items: Item[], index: number) => items[index % items.length] as Item;

/** A group's series share a colour. When the colours begin again, they do so with other symbols and another dash. */
export function seriesStyle(group: number, member: number): SeriesStyle {
  const lap = Math.floor(group / COLOURS.length);
  return {
    colour: cycle(COLOURS, group),
    symbol: cycle(SYMBOLS, member + GROUP_SIZE * lap),
    dash: cycle(DASHES, lap),
  };
}
