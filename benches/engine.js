// The simulator's raw speed in wasm, with no history.
import assert from "node:assert/strict";
import { electInJavaScript } from "./baseline.js";
import { count, figure, freshEngine, race, range } from "./support.js";

const allStart = (nodes) => ({ algorithm: "chang-roberts", nodes, events: nodes.map((start) => ({ at: 0, start })) });
const worstCase = (size) => allStart(range(size).reverse());
const worstCost = (size) => (size * (size + 1)) / 2 + size;

async function raft() {
  const SECONDS = 5000;
  const { Session, countDeliveries } = await freshEngine();
  // Played once with history, to learn who leads at each second.
  const session = new Session({ algorithm: "raft", network: { delay: [10, 15] } });
  for (const second of range(SECONDS)) {
    session.seek(1000 * second);
    for (const leader of session.snapshot().leaders) {
      session.act({ crash: leader });
      session.act({ restart: leader });
    }
  }
  const deliveries = countDeliveries(session);
  const [time] = race([() => countDeliveries(session)]);
  const millions = deliveries / time / 1000;
  return {
    measure: "Five-node Raft in wasm, its leader restarted each simulated second",
    result: `${figure(millions)} million deliveries a second`,
    target: "2.5 million",
    met: millions >= 2.5,
  };
}

async function againstJavaScript() {
  const { Session, countDeliveries } = await freshEngine();
  const scenario = worstCase(1000);
  const session = new Session(scenario);
  const [wasm, plain] = race([
    () => assert.equal(countDeliveries(session), worstCost(1000)),
    () => assert.equal(electInJavaScript(scenario.nodes), worstCost(1000)),
  ]);
  return {
    measure: `Chang–Roberts's worst case, n = 1,000 (${count(worstCost(1000))} messages)`,
    result: `${figure(wasm)} ms in wasm; ${figure(plain)} ms in plain JavaScript`,
    target: "No slower",
    met: wasm <= plain,
  };
}

async function growth() {
  const SIZES = [100, 1000, 10_000];
  const { Session, countDeliveries } = await freshEngine();
  const costs = SIZES.map((size) => {
    const session = new Session(worstCase(size));
    const repeats = Math.ceil(5e6 / worstCost(size));
    const elect = () => {
      for (const _ of range(repeats)) assert.equal(countDeliveries(session), worstCost(size));
    };
    return (1e6 * race([elect], 3)[0]) / (repeats * worstCost(size));
  });
  const ratio = Math.max(...costs) / Math.min(...costs);
  return {
    measure: `Cost per message in that worst case, n = ${SIZES.map(count).join(" / ")}`,
    result: `${costs.map(figure).join(" / ")} ns (${figure(ratio)}×)`,
    target: "Within 2×",
    met: ratio <= 2,
  };
}

async function memory() {
  const SIZES = [2500, 5000, 10_000];
  const bytes = [];
  for (const size of SIZES) {
    const { sweep, memory } = await freshEngine();
    const before = memory.buffer.byteLength;
    const plan = { algorithms: ["chang-roberts"], sizes: [size], orders: ["random"], starters: "all" };
    sweep({ ...plan, runs: 1, seed: 0 }, () => {});
    bytes.push((memory.buffer.byteLength - before) / size);
  }
  return {
    measure: `Peak memory per node of a ring, all starting, n = ${SIZES.map(count).join(" / ")}`,
    result: `${bytes.map(figure).join(" / ")} bytes`,
    target: "Linear in n",
    met: bytes.at(-1) <= 1.25 * bytes[0],
  };
}

export async function* engineRows() {
  for (const row of [raft, againstJavaScript, growth, memory]) yield await row();
}
