// Draws a line chart with Observable Plot. Its legend is inside the SVG, so that it also stands alone as a file.
import * as Plot from "@observablehq/plot";
import type { Colour, SeriesStyle } from "./series-style";

export type XY = [x: number, y: number];

export interface Point {
  at: XY;
  spread: [least: number, most: number];
  tooltip: string;
  /** A point that has a run to watch is drawn solid. */
  scenario?: string | null | undefined;
}

export interface Line {
  name: string;
  /** The legend shows this under the name. */
  note: string;
  style: SeriesStyle;
  path: XY[];
  points?: Point[];
  /** This is drawn as a broad, pale curve behind the line. */
  backdrop?: XY[] | undefined;
}

export interface Chart {
  description: string;
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  lines: Line[];
}

interface Medium {
  width: number;
  paint(colour: Colour): string;
  tickFormat(value: number): string;
}

/** Its `value` is the point under the pointer. */
export type Picture = SVGSVGElement & Plot.Plot;

const INK = { light: "#1d2026", dark: "#e7e6e1" };
const MUTED = { light: "#5a606b", dark: "#a4a9b3" };
const PAPER = { light: "#ffffff", dark: "#1c1f25" };
const LEGEND = { top: 66, left: 16, width: 240, height: 40 };
const MARGINS = { marginTop: 12, marginRight: 16, marginLeft: 62 };
/** The pointer picks the nearest point within this many pixels. */
const POINTER_RADIUS = 14;
/** Points this close together, in pixels, cover each other. */
const COVERED = 3;
const BAND = { strokeWidth: 8, strokeOpacity: 0.2, strokeLinecap: "butt" };

const watchable = ({ lines }: Chart) => lines.flatMap(({ points = [] }) => points).filter((it) => it.scenario);

/** A logarithmic axis has no zero, so a value below 1 is drawn at 1. */
function positionIn(chart: Chart): (at: XY) => XY {
  const clamp = (value: number, { type }: Plot.ScaleOptions) => (type === "log" ? Math.max(1, value) : value);
  return ([x, y]) => [clamp(x, chart.x), clamp(y, chart.y)];
}

function symbolOf({ style }: Line, isSolid: boolean, { paint }: Medium): Plot.DotOptions {
  return { symbol: style.symbol, r: 4, stroke: paint(style.colour), fill: paint(isSolid ? style.colour : PAPER) };
}

function strokeOf({ style, points }: Line, { paint }: Medium): Plot.MarkOptions {
  return { stroke: paint(style.colour), strokeDasharray: style.dash, strokeWidth: points ? 1.25 : 2 };
}

function seriesMarks(line: Line, position: (at: XY) => XY, medium: Medium): Plot.Markish {
  const path = line.path.map(position);
  const curve = Plot.line(path, strokeOf(line, medium));
  // A bare line carries its symbol once, so that colour is not all that tells it from the others.
  if (!line.points) return [curve, Plot.dot(path.slice(path.length >> 1).slice(0, 1), symbolOf(line, true, medium))];

  const bar = ({ at: [x], spread }: Point) => spread.map((y) => position([x, y]));
  const dots = (points: Point[], isSolid: boolean) =>
    Plot.dot(
      points.map(({ at }) => position(at)),
      {
        ...symbolOf(line, isSolid, medium),
        title: points.map(({ tooltip }) => tooltip),
        className: isSolid ? "opens" : undefined,
      },
    );
  const solid = line.points.filter((it) => it.scenario);
  const hollow = line.points.filter((it) => !it.scenario);
  const stroke = medium.paint(line.style.colour);
  const bars = line.points.map((point) => Plot.line(bar(point), { stroke, strokeWidth: 2 }));
  return [curve, bars, dots(hollow, false), dots(solid, true)];
}

/** The entry is placed in pixels, and so it opts out of the chart's scales. */
function legendMarks(line: Line, [x, y]: XY, medium: Medium): Plot.Markish {
  const inPixels = { x: { value: ([x]: XY) => x, scale: null }, y: { value: ([, y]: XY) => y, scale: null } };
  const sample = [x - 12, x + 12].map((end) => [end, y]);
  const isLonePoint = line.path.length === 0 && line.points !== undefined;
  const text = (words: string, options: Plot.TextOptions) =>
    Plot.text([[x + 20, y]], { ...inPixels, text: [words], textAnchor: "start", ...options });
  return [
    line.backdrop && Plot.line(sample, { ...inPixels, ...BAND, stroke: medium.paint(line.style.colour) }),
    isLonePoint ? null : Plot.line(sample, { ...inPixels, ...strokeOf(line, medium) }),
    Plot.dot([[x, y]], { ...inPixels, ...symbolOf(line, !isLonePoint, medium) }),
    text(line.name, {}),
    text(line.note, { dy: 16, fill: medium.paint(MUTED) }),
  ];
}

export function drawChart(chart: Chart, medium: Medium): Picture {
  const { lines } = chart;
  const { width, paint, tickFormat } = medium;
  const position = positionIn(chart);
  const bottom = MARGINS.marginTop + Math.round(Math.min(380, Math.max(240, width / 2)));
  const columns = Math.max(1, Math.floor(width / LEGEND.width));
  const marginBottom = LEGEND.top + Math.ceil(lines.length / columns) * LEGEND.height - 8;
  const legendPlace = (index: number): XY => [
    LEGEND.left + ((index % columns) * width) / columns,
    bottom + LEGEND.top + Math.floor(index / columns) * LEGEND.height,
  ];
  // A formula that several lines of one colour share is drawn once, so that it is no darker.
  const banded = new Map(lines.map((line) => [`${line.style.colour.light} ${line.backdrop}`, line]));
  const band = ({ backdrop = [], style }: Line) =>
    Plot.line(backdrop.map(position), { ...BAND, stroke: paint(style.colour) });
  const pointed = Plot.pointer({
    x: ({ at }: Point) => position(at)[0],
    y: ({ at }: Point) => position(at)[1],
    maxRadius: POINTER_RADIUS,
  });
  const axis = { grid: true, line: true, inset: 8, tickFormat, labelAnchor: "center", labelArrow: "none" } as const;

  const picture = Plot.plot({
    ...MARGINS,
    width,
    height: bottom + marginBottom,
    marginBottom,
    ariaLabel: chart.description,
    style: { color: paint(INK), background: paint(PAPER), fontSize: "13px" },
    x: { ...axis, labelOffset: 42, ticks: Math.max(3, Math.round(width / 90)), ...chart.x },
    y: { ...axis, ticks: 5, ...chart.y },
    marks: [
      [...banded.values()].map(band),
      lines.map((line) => seriesMarks(line, position, medium)),
      lines.map((line, index) => legendMarks(line, legendPlace(index), medium)),
      Plot.dot(watchable(chart), { ...pointed, r: POINTER_RADIUS, stroke: paint(MUTED), className: "pointed" }),
    ],
  }) as Picture;
  // A screen reader takes the chart as one image, and finds its figures in the table that follows.
  picture.setAttribute("role", "img");
  for (const part of picture.children) part.setAttribute("aria-hidden", "true");
  return picture;
}

/** The point under the pointer, and all that lie on it. */
export function pointedAt(chart: Chart, picture: Picture): Point[] {
  const pointed: Point | null = picture.value;
  if (!pointed) return [];
  const position = positionIn(chart);
  const gap = ({ at }: Point, axis: 0 | 1) => {
    const scale = picture.scale(axis ? "y" : "x");
    return scale?.apply(position(at)[axis]) - scale?.apply(position(pointed.at)[axis]);
  };
  return watchable(chart).filter((point) => Math.hypot(gap(point, 0), gap(point, 1)) <= COVERED);
}
