// Where the walls and the arrows lie, and where a message that never arrives comes to its end.
import type { Arrow, Id } from "#engine";
import { between, clamp, distanceToSegment, type Point } from "../stage/geometry";
import { areParted } from "../stage/walls";
import type { Sheet } from "./sheet";

export interface Line {
  from: Point;
  to: Point;
}

/** A cross keeps this far from the arrows that arrive, where it can. */
const CLEARANCE = 7;

/** The heights of a partition's walls. A wall stands only where nothing above it reaches anything below. */
export function wallsOf(groups: Id[][], sheet: Sheet): number[] {
  const lanes = sheet.lanes.map(({ id }) => id);
  const parts = (index: number) =>
    lanes.slice(0, index).every((above) => lanes.slice(index).every((below) => areParted(groups, above, below)));
  return [...lanes.keys()].filter((index) => index > 0 && parts(index)).map((it) => sheet.top + it * sheet.laneHeight);
}

/** All the way from the sender to the receiver, even outside the diagram. */
function wholeLine({ name, from, to }: Arrow, sheet: Sheet): Line {
  const start = sheet.y(name.from);
  // A message from a node to itself is drawn as a short rise, which reaches no wall.
  const end = name.from === name.to ? start - sheet.laneHeight / 3 : sheet.y(name.to);
  return { from: { x: sheet.x(from), y: start }, to: { x: sheet.x(to), y: end } };
}

/** Where a message meets the wall that stops it, if one does. */
function atTheWall({ name, from, to }: Arrow, line: Line, sheet: Sheet): Point | undefined {
  const meetings = sheet.diagram.spans.flatMap(({ condition, ...span }) => {
    if (condition.kind !== "partition" || span.to <= from || span.from > to) return [];
    if (!areParted(condition.groups, name.from, name.to)) return [];
    const shares = wallsOf(condition.groups, sheet).map((y) => (y - line.from.y) / (line.to.y - line.from.y));
    return shares
      .filter((share) => share > 0 && share <= 1)
      .map((share) => {
        const { x, y } = between(line.from, line.to, share);
        const point = { x: clamp(x, sheet.x(span.from), sheet.x(span.to)), y };
        return { point, share, isStanding: point.x === x };
      });
  });
  // Walls may move during its flight. If it meets none while that stands, it is drawn to the nearest.
  meetings.sort((a, b) => Number(b.isStanding) - Number(a.isStanding) || a.share - b.share);
  return meetings[0]?.point;
}

/** Between two lanes if the network lost it, and at the receiver if that could not take it. */
function clearEnd({ fate }: Arrow, line: Line, delivered: Line[], sheet: Sheet): Point {
  const lanes = Math.max(1, Math.round(Math.abs(line.to.y - line.from.y) / sheet.laneHeight));
  const gaps = Array.from({ length: lanes }, (_, gap) => gap).sort(
    (a, b) => Math.abs(a - lanes / 2) - Math.abs(b - lanes / 2),
  );
  const shares =
    fate === "lost"
      ? [0.5, 0.7, 0.3].flatMap((within) => gaps.map((gap) => (gap + within) / lanes))
      : [0, 0.15, 0.3, 0.45].map((short) => 1 - short / lanes);
  const near = delivered.filter(({ from, to }) => from.x < line.to.x + CLEARANCE && to.x > line.from.x - CLEARANCE);
  const onTheLine = shares.map((share) => between(line.from, line.to, share));
  // A message that is dropped early can lie wholly along another, so its cross may stand at the instant of the loss.
  const atTheLoss = fate === "lost" ? onTheLine.map(({ y }) => ({ x: line.to.x, y })) : [];
  const ends = [...onTheLine, ...atTheLoss].map((end) => ({
    end,
    room: Math.min(CLEARANCE, ...near.map(({ from, to }) => distanceToSegment(end, from, to))),
  }));
  return ends.reduce((best, next) => (next.room > best.room ? next : best)).end;
}

/** The part that lies within the time that the diagram shows. */
function clipped({ from, to }: Line, sheet: Sheet): Line | undefined {
  const right = sheet.x(sheet.diagram.drawnTo);
  if (to.x < sheet.left) return undefined;
  const at = (x: number) => between(from, to, (x - from.x) / (to.x - from.x));
  return { from: from.x < sheet.left ? at(sheet.left) : from, to: to.x > right ? at(right) : to };
}

/** The line of each arrow that reaches into the diagram. */
export function linesOf(sheet: Sheet): Map<Arrow, Line> {
  const { arrows } = sheet.diagram;
  const delivered = arrows.filter((it) => it.fate === "arrived" && !it.routine).map((it) => wholeLine(it, sheet));
  const lines = new Map<Arrow, Line>();
  for (const arrow of arrows) {
    const line = wholeLine(arrow, sheet);
    const stopped = arrow.fate === "arrived" ? undefined : atTheWall(arrow, line, sheet);
    const fails = arrow.fate === "lost" || arrow.fate === "refused";
    const to = stopped ?? (fails ? clearEnd(arrow, line, arrow.routine ? [] : delivered, sheet) : line.to);
    const visible = clipped({ ...line, to }, sheet);
    if (visible) lines.set(arrow, visible);
  }
  return lines;
}
