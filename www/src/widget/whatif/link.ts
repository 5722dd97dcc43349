// What is typed in the What if tab, as the part of a share link that comes before the run.
import type { Source } from "../../player";
import { MOST_NODES } from "../loading/sources";
import type { Row } from "./sheet";

/** The rows of each grid in which something is typed. */
export interface Grids {
  here?: Row[];
  reach?: Row[];
}

/** Links hold this form for good. */
type PackedRow = [node: number, leads: boolean, down: boolean, texts: Row["texts"], touched: string[]];

const PART = /^\S*?(?:^|[#&])typed=1\.([\w-]+)&/;

const isTexts = (value: unknown) => Array.isArray(value) && value.every((it) => typeof it === "string");

function unpacked([node, leads, down, texts, touched]: PackedRow): Row {
  const isNode = Number.isInteger(node) && node >= 0;
  if (!isNode || ![touched, ...Object.values(texts)].every(isTexts)) throw new TypeError("Not a row");
  return { node, name: "", leads: leads === true, down: down === true, texts, touched };
}

function gridOf(packedRows: PackedRow[]): Row[] {
  const rows = packedRows.map(unpacked);
  const { size } = new Set(rows.map(({ node }) => node));
  if (size === 0 || size > MOST_NODES || size < rows.length) throw new TypeError("Not a cluster");
  return rows;
}

function packed({ node, leads, down, texts, touched }: Row): PackedRow {
  const filled = Object.entries(texts).filter(([, boxes]) => boxes.some(Boolean));
  return [node, leads, down, Object.fromEntries(filled), touched];
}

/** It is empty if nothing is typed. */
export function linkPart({ here, reach }: Grids): string {
  if (!here && !reach) return "";
  const bytes = new TextEncoder().encode(JSON.stringify({ here: here?.map(packed), reach: reach?.map(packed) }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `typed=1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&`;
}

export const hasGrids = (source: Source | undefined): boolean =>
  typeof source === "string" && /^\S*?(?:^|[#&])typed=/.test(source);

/** Undefined unless `source` is a link with such a part, and that is whole. The run opens either way. */
export function gridsIn(source: Source | undefined): Grids | undefined {
  const base64 = typeof source === "string" && PART.exec(source)?.[1];
  if (!base64) return undefined;
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const { here, reach } = JSON.parse(new TextDecoder().decode(bytes));
    return { here: here && gridOf(here), reach: reach && gridOf(reach) };
  } catch {
    return undefined;
  }
}
