// The bottom layer: partitions, the links between nodes, and cuts.
import type { Frame, Id } from "#engine";
import { isAlive } from "../frames";
import { disc, distanceToSegment, towards } from "./geometry";
import type { Layout } from "./layout";
import { shadeToken, type Token } from "./palette";
import type { Pen } from "./pen";
import { areParted, bandReach, sectorsOf, type Wall } from "./walls";

/** With more nodes than this, a line between every pair is only a grey blur. */
const LARGEST_DRAWN_MESH = 8;
const SIDE_TINTS: Token[] = ["kind-1", "kind-2", "kind-3", "kind-0", "kind-4"];

export const sideTint = (side: number): Token => SIDE_TINTS[side % SIDE_TINTS.length] ?? "line";
const sideLetter = (side: number): string => String.fromCharCode(65 + (side % 26));

/** The links that the picture draws and that no partition blocks, each once. */
export function linksOf({ nodes, services, partition, graph }: Frame, layout: Layout): [Id, Id][] {
  const alive = nodes.filter(isAlive);
  const pairs = (): [Id, Id][] => {
    if (layout.isRing) return alive.flatMap(({ id, next }) => (next === null || next === id ? [] : [[id, next]]));
    if (layout.kind === "graph") return graph?.edges ?? [];
    if (layout.kind === "hub") return services.slice(0, 1).flatMap((hub) => alive.map(({ id }) => [id, hub.id]));
    if (nodes.length > LARGEST_DRAWN_MESH) return [];
    return alive.flatMap((a, index) => alive.slice(index + 1).map((b): [Id, Id] => [a.id, b.id]));
  };
  return pairs().filter(([a, b]) => !areParted(partition, a, b));
}

export function paintLinks(pen: Pen, frame: Frame, layout: Layout, walls: Wall[]): void {
  if (layout.kind !== "graph") paintSides(pen, frame, layout);
  for (const wall of walls) pen.line(wall, { stroke: "bad", width: 2, dash: [6, 6] });
  if (layout.isRing) paintRing(pen, frame, layout);
  else if (layout.kind === "graph") paintGraph(pen, frame, layout);
  else paintMesh(pen, frame, layout);

  for (const { id, figure } of [...frame.nodes, ...frame.services].filter(isAlive)) {
    for (const { to, shade } of figure.edges) {
      const route = layout.route(id, to);
      if (route) pen.arrow(route, { stroke: shadeToken(shade), width: 3.5 }, 12);
    }
  }
  for (const [from, to] of frame.cuts) {
    const route = layout.route(from, to);
    if (!route) continue;
    pen.arrow(route, { stroke: "bad", dash: [2, 5] }, 8);
    pen.box(disc(route.at(0.5), 8), { fill: "paper", stroke: "bad" });
    pen.icon("cross", route.at(0.5), 11, "bad");
  }
}

/** Each live node points at whom it would send to now, so the arrows bend around the dead. */
function paintRing(pen: Pen, { nodes }: Frame, layout: Layout): void {
  pen.box(disc(layout.centre, layout.circle), { stroke: "line", width: 1, dash: [1, 5], opacity: 0.6 });
  const twoWay = layout.kind === "two-way-ring";
  for (const { id, next, previous } of nodes.filter(isAlive)) {
    const forwards = next !== null && layout.route(id, next, twoWay ? false : undefined);
    const backwards = twoWay && previous !== null && layout.route(id, previous, true);
    for (const route of [forwards, backwards]) if (route) pen.arrow(route, { stroke: "line" }, twoWay ? 7 : 9);
  }
}

/** Every edge stays on show, so that the graph can be read whatever befalls it. A tree's arrow takes its place. */
function paintGraph(pen: Pen, { nodes, graph }: Frame, layout: Layout): void {
  const places = nodes.flatMap(({ id }) => layout.place(id) ?? []);
  const pointsAt = (a: Id, b: Id) =>
    nodes.some((node) => node.id === a && isAlive(node) && node.figure.edges.some(({ to }) => to === b));
  for (const [a, b] of graph?.edges ?? []) {
    const [from, to, route] = [layout.place(a), layout.place(b), layout.route(a, b)];
    if (!from || !to || !route || pointsAt(a, b) || pointsAt(b, a)) continue;
    const bends = places.some((it) => it !== from && it !== to && distanceToSegment(it, from, to) < it.radius + 8);
    pen.line(bends ? [from, ...route.points, to] : [from, to], { stroke: "line", width: 1.5, opacity: 0.7 });
  }
}

function paintMesh(pen: Pen, frame: Frame, layout: Layout): void {
  if (layout.kind === "mesh" && frame.nodes.length > LARGEST_DRAWN_MESH) {
    pen.box(disc(layout.centre, layout.circle), { stroke: "rule" });
  }
  // These have a coloured trail instead, or a cut.
  const sends = frame.messages.filter(({ routine }) => !routine).map(({ name }) => [name.from, name.to]);
  const taken = new Set([...sends, ...frame.cuts].flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  for (const [a, b] of linksOf(frame, layout)) {
    const [from, to] = [layout.place(a), layout.place(b)];
    if (from && to && !taken.has(`${a} ${b}`)) pen.line([from, to], { stroke: "rule", width: 1.25 });
  }
}

/** Neighbours on the same side share a tinted band. */
function paintSides(pen: Pen, frame: Frame, layout: Layout): void {
  const { centre, circle } = layout;
  const sectors = sectorsOf(frame, layout);
  const scattered = sectors.length > new Set(sectors.map(({ side }) => side)).size;
  // Where colour stands for a term, it must not stand for a side too.
  const hasTerms = frame.nodes.some(({ figure }) => figure.stamp);
  for (const { first, end, side } of sectors) {
    const tint = hasTerms ? "muted" : sideTint(side);
    const slots = Array.from({ length: end - first }, (_, offset) => first + offset);
    // The first point comes twice, so that a lone node still has a line to be tinted by.
    const band = [first + 0.001, ...slots].map((slot) => towards(centre, layout.angleOf(slot), circle));
    pen.line(band, { stroke: tint, width: 2 * bandReach(layout), opacity: 0.11 });

    // Tint alone would not tell everyone which bands belong together.
    const inside = towards(centre, layout.angleOf((first + end - 1) / 2), circle - bandReach(layout) - 12);
    if (scattered) pen.text(sideLetter(side), inside, { size: 12, colour: tint });
  }
}
