// Where things lie in the picture, for frames from the real engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { scenariosOf } from "../../www/src/engine.ts";
import { disc, distance, overlaps, rectangle } from "../../www/src/widget/stage/geometry.ts";
import { regionsOf } from "../../www/src/widget/stage/grid.ts";
import { Layout } from "../../www/src/widget/stage/layout.ts";
import { gridNeeds, watcherOf } from "../../www/src/widget/stage/paint-grid.ts";
import { marksOf } from "../../www/src/widget/stage/paint-marks.ts";
import { timeLeft } from "../../www/src/widget/stage/paint-timers.ts";
import { shareScene } from "../../www/src/widget/stage/scene.ts";
import { zoomFor } from "../../www/src/widget/stage/surface.ts";
import { areParted, reachOf, wallsOf } from "../../www/src/widget/stage/walls.ts";
import { algorithmOf, frameAt, nodes, withSession } from "./support/runs.js";

/** A phone, a 700 px column, a laptop and a projector. */
const SIZES = [
  [340, 304],
  [370, 360],
  [800, 400],
  [610, 470],
];
const BARE = { client: false, button: undefined };

const layoutOf = (name, frame, [width, height], corners = BARE) =>
  new Layout(width, height, algorithmOf(name).layout, frame, corners);

test("the nodes stay within the picture, and off each other, the client and the button", () => {
  for (const name of ["chang-roberts", "raft", "lease"]) {
    for (let count = 1; count <= 16; count++) {
      const frame = frameAt(`algorithm = "${name}"\n${nodes(count)}`, 0);
      for (const [width, height] of SIZES) {
        const button = rectangle({ x: width - 76, y: 0, width: 76, height: 28 });
        const layout = layoutOf(name, frame, [width, height], { client: true, button });
        const bodies = frame.nodes.map(({ id }) => layout.place(id)).map((place) => disc(place, place.radius));
        const where = `${name}, ${count} nodes, ${width} × ${height}`;
        for (const [index, body] of bodies.entries()) {
          const others = [...bodies.slice(0, index), button, layout.place("client").badge];
          assert.ok(!others.some((other) => overlaps(body, other)), where);
          assert.ok(Math.abs(body.x - width / 2) + body.halfWidth < width / 2, where);
          assert.ok(Math.abs(body.y - height / 2) + body.halfHeight < height / 2, where);
          const { x, y } = layout.place(frame.nodes[index].id).start;
          assert.ok(Math.min(x, y, width - x, height - y) >= 11, `${where}: a start button sticks out`);
        }
      }
    }
  }
});

/** Every way to put some of five nodes on one side, as a list of those. */
const SUBSETS = Array.from({ length: 30 }, (_, bits) => [1, 2, 3, 4, 5].filter((id) => (bits + 1) & (1 << (id - 1))));

test("a wall stands between a node and a service only if the partition parts them", () => {
  for (const [name, service, later] of [
    ["lease", "lock", "start"],
    ["lease", "lock", "write"],
    ["bully", "store", "write"],
  ]) {
    for (const apart of SUBSETS.flatMap((ids) => [ids, [...ids, service]])) {
      const events = `[{ at = 0, partition = [${JSON.stringify(apart)}] }, { at = 99, ${later} = 5 }]`;
      const frame = frameAt(`algorithm = "${name}"\nleader = 5\nevents = ${events}`, 1);
      for (const size of SIZES) {
        const layout = layoutOf(name, frame, size);
        const walls = wallsOf(frame, layout);
        assert.ok(walls.length > 0, `${name}: no wall around ${apart}`);
        for (const { id } of frame.nodes) {
          const stopped = reachOf(layout.route(id, service), walls) !== undefined;
          // A door that is left for the store may lie on the way to the lock.
          if (stopped || frame.services.length === 1) {
            assert.equal(
              stopped,
              areParted(frame.partition, id, service),
              `${name}, ${apart} apart: P${id} at ${size}`,
            );
          }
          for (const other of frame.services.filter((it) => !areParted(frame.partition, id, it.id))) {
            const gaps = layout.route(id, other.id).points.flatMap((it) => walls.flat().map((at) => distance(it, at)));
            assert.ok(Math.min(...gaps) > 10, `${name}, ${apart} apart: P${id} to ${other.id} at ${size}`);
          }
        }
      }
    }
  }
});

const NEEDS = {
  rows: 5,
  nameWidth: 28,
  stampWidth: 32,
  textWidth: { inline: 7, stacked: 7 },
  entries: 0,
  hasVotes: true,
  optional: false,
};

test("the grid lies beside the nodes or below them, never over them, and within the picture", () => {
  for (const [width, height] of [...SIZES.slice(1), [340, 420]]) {
    const room = regionsOf(width, height, NEEDS);
    const { area, columns } = room.grid;
    assert.ok(area.x >= room.width || area.y >= room.height, `${width} × ${height}`);
    assert.equal(area.x >= room.width, width > 1.2 * height);
    const last = room.grid.cell(NEEDS.rows - 1, columns - 1);
    assert.ok(columns >= 4 && last.x + last.halfWidth <= width && last.y + last.halfHeight <= height);
  }
});

test("an empty grid is shown only where it costs the nodes nothing, and any grid only if they still fit", () => {
  const optional = { ...NEEDS, optional: true };
  assert.ok(regionsOf(800, 400, optional).grid);
  assert.equal(regionsOf(370, 360, optional).grid, undefined);
  assert.equal(regionsOf(340, 304, { ...NEEDS, rows: 16 }).grid, undefined);
});

test("the grid scrolls to keep the end of the longest log in view", () => {
  const { grid } = regionsOf(610, 470, NEEDS);
  for (const writes of [0, 2, 9, 60]) {
    const events = Array.from({ length: writes }, (_, at) => `{ at = ${at}, write = 5 }`);
    const frame = frameAt(`algorithm = "raft"\nleader = 5\nevents = [${events}]`, 100);
    assert.equal(grid.scrolled(frame), Math.max(0, writes + 1 - grid.columns));
    assert.ok(grid.scrolled(frame) >= frame.logStart);
  }
});

test("the grid leaves the end of the longest log to keep the focus in view", () => {
  const nodes = [{ figure: { log: Array(48) } }];
  for (const width of [370, 610, 1200]) {
    const { grid } = regionsOf(width, 470, NEEDS);
    for (let logFocus = 101; logFocus <= 148; logFocus++) {
      const column = logFocus - grid.scrolled({ nodes, logStart: 100, logFocus });
      assert.ok(1 <= column && column <= grid.columns, `${logFocus} at ${width}`);
    }
  }
});

/** Calls `check` with the frame at every caption of an algorithm's lessons, or at their first hundred. */
function atEveryStep(algorithm, check) {
  for (const { name } of scenariosOf(algorithm)) {
    withSession(name, (session) => {
      for (let step = 0; step < 100; step++) {
        const frame = session.frame();
        check(frame, `${name}, step ${step}`);
        if (frame.finished) break;
        session.step();
      }
    });
  }
}

test("every lesson opens with its logs whole: on a phone, in a column, on a laptop and on a projector", () => {
  const pen = { measure: (text, size) => 0.56 * size * text.length };
  let longest = 0;
  for (const { name } of scenariosOf("raft")) {
    const frame = frameAt(name, 0);
    const needs = gridNeeds(pen, frame, algorithmOf("raft"));
    if (needs.optional) continue;
    longest = Math.max(longest, needs.entries);
    for (const [width, height] of [[340, 432], ...SIZES.slice(1)]) {
      assert.equal(regionsOf(width, height, needs).grid?.scrolled(frame), 0, `${name}, ${width} × ${height}`);
    }
  }
  assert.equal(longest, 12, "Figure 7 is among them");
});

test("the marks of votes and suspicions keep off their node's badge and off each other", () => {
  let seen = 0;
  for (const name of ["raft", "paxos", "omega"]) {
    atEveryStep(name, (frame, where) => {
      const layout = layoutOf(name, frame, SIZES[3]);
      for (const node of frame.nodes) {
        const boxes = marksOf(node, layout).map(({ box }) => box);
        seen += boxes.length;
        for (const [index, box] of boxes.entries()) {
          const others = [...layout.place(node.id).shapes, ...boxes.slice(0, index)];
          assert.ok(!others.some((other) => overlaps(box, other)), `${where}, ${node.name}`);
        }
      }
    });
  }
  assert.ok(seen > 100);
});

test("the nodes of a graph have words and badges only if they are large enough for them", () => {
  const frame = frameAt(`algorithm = "floodmax"\nshape = "grid"\n${nodes(16)}`, 0);
  const roomy = [SIZES[0], SIZES[3]].map((size) => layoutOf("floodmax", frame, size).place(1).roomy);
  assert.deepEqual(roomy, [false, true]);
});

test("with two leaders, a row bears the marks of the one that its node follows", () => {
  const frame = frameAt("raft/minority-leader", 230);
  const watchers = frame.nodes.map((node) => watcherOf(node, frame)?.leader.id);
  assert.deepEqual(watchers, [undefined, 1, 1, 5, undefined]);
});

test("of random timers, the one with the shortest arc runs out first", () => {
  const frame = frameAt('algorithm = "raft"', 0);
  const order = (measure) => frame.nodes.toSorted((a, b) => measure(a) - measure(b)).map(({ id }) => id);
  assert.deepEqual(
    order((node) => timeLeft(node, 0)),
    order((node) => node.timers[0].dueAt),
  );
  assert.equal(new Set(frame.nodes.map((node) => timeLeft(node, 0))).size, 5);
});

test("heartbeats leave the scene as it is, but a new entry or a leader's new mark does not", () => {
  const source = 'algorithm = "raft"\nleader = 5\nevents = [{ at = 100, write = 5 }]';
  const [early, later, written] = [40, 90, 101].map((time) => frameAt(source, time));
  assert.ok(later.position.step > early.position.step && shareScene(early, later));
  assert.ok(!shareScene(later, written));
  later.nodes[4].figure.replicas[0].matched += 1;
  assert.ok(!shareScene(early, later));
});

test("the picture grows with its room and its type, and is never reduced", () => {
  assert.equal(zoomFor(340, 304, 16, false), 1);
  assert.equal(zoomFor(960, 880, 16, false), 2);
  assert.equal(zoomFor(1240, 800, 16, true), 2);
  assert.equal(zoomFor(480, 440, 20, false), 1.25);
});
