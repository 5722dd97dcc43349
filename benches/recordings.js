// Opening a long recording: in the page's engine, and on the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commandLine, count, figure, freshEngine, milliseconds, range } from "./support.js";

const NODES = range(5);
const ROUNDS_IN_A_TERM = 50;
const TARGETS = [
  { events: 100_000, seconds: 2 },
  { events: 1_000_000, seconds: 20 },
];

/** A sound Raft whose leader changes every few seconds, and commits one entry in each round. */
function recordingOf(events) {
  const lines = [];
  const seqs = NODES.map(() => 0);
  let [time, ids, term, length] = [1.7e12, 0, 0, 0];
  const write = (node, event, keys) => {
    time += 0.25;
    lines.push(JSON.stringify({ time, node, event, seq: ++seqs[node - 1], ...keys }));
  };
  // Each log is cut to its last entry, as by a snapshot.
  const state = (node, role, leader, lastTerm, commit) =>
    write(node, "state", {
      role,
      term,
      voted_for: leader,
      log_start: Math.max(0, length - 1),
      log: [lastTerm],
      commit,
    });
  function call(from, to, kind, body, handle, answer) {
    const [id, reply] = [++ids, ++ids];
    write(from, "send", { to, kind, id, body });
    write(to, "receive", { from, kind, id });
    handle();
    write(to, "send", { to: from, kind, id: reply, reply_to: id, body: answer });
    write(from, "receive", { from: to, kind, id: reply });
  }

  for (const node of NODES) write(node, "boot", { voters: NODES });
  while (lines.length < events) {
    const lastTerm = term++;
    const leader = NODES[term % NODES.length];
    const others = NODES.filter((node) => node !== leader);
    state(leader, "candidate", leader, lastTerm, length);
    for (const node of others) {
      const bid = { Term: term, LastLogIndex: length, LastLogTerm: lastTerm };
      const vote = () => state(node, "follower", leader, lastTerm, length);
      call(leader, node, "RequestVote", bid, vote, { Term: term, VoteGranted: true });
    }
    state(leader, "leader", leader, lastTerm, length);
    for (const _ of range(ROUNDS_IN_A_TERM)) {
      time += 50;
      const append = { Term: term, PrevLogIndex: length++, Entries: [term] };
      state(leader, "leader", leader, term, length - 1);
      for (const node of others) {
        const store = () => state(node, "follower", leader, term, length - 1);
        call(leader, node, "AppendEntries", append, store, { Term: term, Success: true });
      }
      state(leader, "leader", leader, term, length);
    }
  }
  return Buffer.from(lines.slice(0, events).join("\n"));
}

async function inThePage(bytes) {
  const { Opening, memory } = await freshEngine();
  const before = memory.buffer.byteLength;
  const time = milliseconds(() => {
    const opening = new Opening(["run.jsonl"], [bytes]);
    let replay;
    while (!replay) replay = opening.advance("en");
    const { unknown, breaches, elections } = replay.outline("en");
    assert.deepEqual([unknown, breaches], [0, []]);
    assert(elections > 0);
    replay.timeline("en");
    replay.frame("en");
  });
  return { seconds: time / 1000, memory: memory.buffer.byteLength - before };
}

function onTheCommandLine(program, bytes) {
  const folder = mkdtempSync(join(tmpdir(), "ringleader-"));
  try {
    writeFileSync(join(folder, "run.jsonl"), bytes);
    return milliseconds(() => execFileSync(program, ["view", "run.jsonl"], { cwd: folder })) / 1000;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* recordingRows() {
  const program = commandLine();
  const perEvent = [];
  for (const { events, seconds } of TARGETS) {
    const bytes = recordingOf(events);
    const page = await inThePage(bytes);
    const native = onTheCommandLine(program, bytes);
    perEvent.push(page.memory / events);
    yield {
      measure: `Open and judge a recording of ${count(events)} events (${figure(bytes.length / 1e6)} MB)`,
      result: `${figure(page.seconds)} s in wasm; ${figure(native)} s on the command line`,
      target: `${seconds} s`,
      met: Math.max(page.seconds, native) <= seconds,
    };
  }
  yield {
    measure: "Peak memory per event of those, in wasm",
    result: `${perEvent.map(figure).join(" / ")} bytes`,
    target: "In proportion",
    met: perEvent[1] <= 1.25 * perEvent[0],
  };
}
