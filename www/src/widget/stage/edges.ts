// Adding and removing a graph's edges. Either makes another network, so the run starts again.
import type { Id } from "#engine";
import type { Store } from "../store";

/** Links two nodes, or unlinks them. It throws if the engine refuses the graph, and then changes nothing. */
export function toggleEdge(store: Store, a: Id, b: Id): void {
  const { frame, lesson } = store.player;
  const before = frame.graph?.edges ?? [];
  const others = before.filter((edge) => !(edge.includes(a) && edge.includes(b)));
  const edges = others.length < before.length ? others : [...before, [a, b]];
  const nodes = frame.nodes.map(({ id }) => id);
  // Once nodes have joined or left, the script is about others than those on show.
  const cast = String(nodes) === String(lesson.nodes) ? {} : { nodes, leader: null, events: [] };
  store.rebuild({ edges, ...cast });
}
