// Where a partition's walls stand. None comes between a node and a service that it still reaches.
import type { Frame, Id } from "#engine";
import { between, distance, type Point, type Route, towards } from "./geometry";
import type { Layout } from "./layout";

/** Points a few units apart. */
export type Wall = Point[];

/** Neighbours on the circle that share a side: slots from `first` up to, but without, `end`. */
export interface Sector {
  first: number;
  end: number;
  side: number;
}

const SPACING = 4;
/** Half the width of the gap that a wall leaves for an open route. */
const DOOR = 13;

/** Undefined for a service that the partition does not name, which every side reaches. */
export function sideOf(partition: Id[][], id: Id): number | undefined {
  const side = partition.findIndex((group) => group.includes(id));
  return side < 0 ? undefined : side;
}

export function areParted(partition: Id[][], a: Id, b: Id): boolean {
  const [one, other] = [sideOf(partition, a), sideOf(partition, b)];
  return one !== undefined && other !== undefined && one !== other;
}

/** How far a side's band reaches either way from the circle. */
export const bandReach = ({ nodeRadius, roomy }: Layout): number => nodeRadius + (roomy ? 11 : 5);

export function sectorsOf({ nodes, services, partition }: Frame, layout: Layout): Sector[] {
  const sectors: Sector[] = [];
  for (const { id } of [...nodes, ...services]) {
    const [slot, side, last] = [layout.place(id)?.slot, sideOf(partition, id), sectors.at(-1)];
    if (slot === undefined || side === undefined) continue;
    if (last?.side === side && last.end === slot) last.end += 1;
    else sectors.push({ first: slot, end: slot + 1, side });
  }
  const [first, last] = [sectors[0], sectors.at(-1)];
  if (!first || !last || first === last || first.side !== last.side || last.end < layout.slots) return sectors;
  return [...sectors.slice(1, -1), { ...last, end: first.end + layout.slots }];
}

function sampled(corners: Point[]): Wall {
  return corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from) return [to];
    const count = Math.ceil(distance(from, to) / SPACING);
    return Array.from({ length: count }, (_, step) => between(from, to, (step + 1) / count));
  });
}

/** In a graph, a short wall stands across each edge that the partition blocks. */
function barriers({ graph, partition }: Frame, layout: Layout): Point[][] {
  const blocked = (graph?.edges ?? []).filter(([a, b]) => areParted(partition, a, b));
  const routes = blocked.flatMap(([a, b]) => layout.route(a, b) ?? []);
  return routes.map((route) => [route.at(0.5, -DOOR - 8), route.at(0.5, DOOR)]);
}

function outlines(frame: Frame, layout: Layout): Point[][] {
  if (layout.kind === "graph") return barriers(frame, layout);
  const { centre, circle } = layout;
  const sectors = sectorsOf(frame, layout);
  const [outer, inner] = [circle + bandReach(layout) * 0.7, circle - bandReach(layout) - 10];
  const at = (slot: number, radius: number) => towards(centre, layout.angleOf(slot - 0.5), radius);
  const post = (slot: number) => [at(slot, outer), at(slot, inner)];

  const middle = frame.services.find(({ id }) => layout.place(id)?.slot === undefined);
  const middleSide = middle && sideOf(frame.partition, middle.id);
  if (middleSide !== undefined) {
    // The other sides are shut off from the service in the middle, too.
    const shutOff = ({ first, end }: Sector) => {
      const rim = Array.from({ length: 4 * (end - first) + 1 }, (_, quarter) => at(first + quarter / 4, inner));
      return end - first === layout.slots ? rim : [at(first, outer), ...rim, at(end, outer)];
    };
    return sectors.filter(({ side }) => side !== middleSide).map(shutOff);
  }

  const posts = sectors
    .filter(({ side }, index) => side !== sectors.at(index - 1)?.side)
    .map(({ first }) => post(first));
  const [one = [], other = []] = posts;
  return posts.length === 2 && !middle ? [[...one, ...other.toReversed()]] : posts;
}

/** The routes between each service and the nodes that it reaches. */
function serviceRoutes({ nodes, services, partition }: Frame, layout: Layout): Route[] {
  return services.flatMap(({ id: service }) =>
    nodes
      .filter(({ id }) => !areParted(partition, id, service))
      .flatMap(({ id }) => [layout.route(id, service) ?? [], layout.route(service, id) ?? []].flat()),
  );
}

export function wallsOf(frame: Frame, layout: Layout): Wall[] {
  if (frame.partition.length === 0) return [];
  const open = serviceRoutes(frame, layout).flatMap(({ points }) => points);
  const walls: Wall[] = [];
  for (const outline of outlines(frame, layout)) {
    walls.push([]);
    for (const point of sampled(outline)) {
      if (open.some((other) => distance(point, other) < DOOR)) walls.push([]);
      else walls.at(-1)?.push(point);
    }
  }
  return walls.filter((wall) => wall.length > 2);
}

const reaches = new WeakMap<Wall[], Map<Route, number | undefined>>();

/** The share of a route that lies before the first wall, if one stands in its way. */
export function reachOf(route: Route, walls: Wall[]): number | undefined {
  const known = reaches.get(walls) ?? new Map<Route, number | undefined>();
  reaches.set(walls, known);
  if (!known.has(route)) {
    const [bricks, near] = [walls.flat(), SPACING + route.length / route.points.length];
    const index = route.points.findIndex((point) => bricks.some((brick) => distance(point, brick) < near));
    known.set(route, index < 0 ? undefined : index / (route.points.length - 1));
  }
  return known.get(route);
}
