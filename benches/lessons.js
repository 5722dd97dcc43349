// What a student or an instructor waits for: seeking in a long run, its memory, and marking a class.
import assert from "node:assert/strict";
import { figure, freshEngine, median, milliseconds, race, range } from "./support.js";

async function seek() {
  const { Session } = await freshEngine("student");
  const session = new Session({ algorithm: "raft", leader: 5, until: 560_000 });
  session.run();
  const { step, time } = session.frame().position;
  assert.ok(step >= 100_000);
  // Strides of the golden ratio land all over the run, backwards and forwards.
  const targets = range(200).map((index) => Math.floor(((index * 0.618034) % 1) * time));
  const times = targets.map((target) =>
    milliseconds(() => {
      session.seek(target);
      session.frame();
    }),
  );
  return {
    measure: "Seeking in a 100,000-event Raft run, to the frame for the page",
    result: `${figure(median(times))} ms; slowest of ${times.length}, ${figure(Math.max(...times))} ms`,
    target: "Under 50 ms",
    met: Math.max(...times) < 50,
  };
}

async function longestPlay() {
  const HOUR = 3_600_000;
  const megabytes = [];
  for (const { name, detection } of (await freshEngine("student")).algorithms()) {
    const { Session, memory } = await freshEngine("student");
    const options = detection ? { [detection]: true } : {};
    const session = new Session({ algorithm: name, nodes: range(16), leader: 16, options, network: { loss: 0.05 } });
    session.seek(1000 * HOUR);
    // An algorithm with no heartbeats has nothing to do until it is started.
    if (session.frame().position.step === 10_000_000) megabytes.push(memory.buffer.byteLength / 1e6);
  }
  assert.ok(megabytes.length >= 10, `only ${megabytes.length} algorithms played on`);
  const most = Math.max(...megabytes);
  return {
    measure: "The engine's memory after the longest possible play of 16 nodes, worst algorithm",
    result: `${figure(most)} MB`,
    target: "32 MB at most",
    met: most <= 32,
  };
}

async function marking() {
  const CHALLENGE = "chang-roberts/challenge-worst-case";
  const { ClassSheet, Marking, Session } = await freshEngine();
  const rows = range(500).map((number) => {
    const session = new Session(CHALLENGE).drawnFor(`Student ${number}`, "en");
    session.act({ start: 1 + (number % 7) }, "en");
    session.run();
    return `Student ${number},#${session.link("en")}`;
  });
  const mark = () => {
    const marking = new Marking(CHALLENGE, new ClassSheet(["Name,Link", ...rows].join("\n"), {}, "en"), "en");
    while (marking.markNext("", "en") > 0);
    const verdicts = new Set(marking.marks("best", null, "en").rows.map(({ verdict }) => verdict));
    assert.deepEqual(verdicts, new Set(["pass", "fail"]));
  };
  const [time] = race([mark], 3);
  return { measure: "Marking 500 links in wasm", result: `${figure(time)} ms`, target: "Under 5 s", met: time < 5000 };
}

export async function* lessonRows() {
  yield await seek();
  yield await longestPlay();
  yield await marking();
}
