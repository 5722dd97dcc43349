// What a student and an instructor bring to the main jobs, which are done in WebKit and with a screen reader.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { FINISHED } from "./manual.js";

export const scratch = mkdtempSync(join(tmpdir(), "ringleader-"));
after(() => rmSync(scratch, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export const HOMEWORK = {
  lesson: resolve("tests/released/version-1/homework/lesson.toml"),
  class: resolve("tests/released/version-1/homework/class.csv"),
  tally: "9 passed, 5 failed, 2 unreadable",
};

const ASSIGNMENT = `algorithm = "program"
title = "Rings"
nodes = [3, 1, 2]
events = [{ at = 0, start = 1 }]
program = { source = "from ringleader import Node" }
assignment = { checks = [{ name = "P3 starts", events = [{ at = 0, start = 3 }] }] }`;

export const PROGRAM = { assignment: ASSIGNMENT, solution: FINISHED };

/** Node 1 wins term 1. */
const ELECTION = [
  ...[1, 2, 3].map((node) => ({ time: 0, node, event: "state", role: "follower", term: 0, voted_for: null })),
  { time: 100, node: 1, event: "state", role: "candidate", term: 1, voted_for: 1 },
  { time: 110, node: 2, event: "state", role: "follower", term: 1, voted_for: 1 },
  { time: 120, node: 1, event: "state", role: "leader", term: 1, voted_for: 1 },
];

export const RECORDING = saved("run.jsonl", ELECTION.map((line) => `${JSON.stringify(line)}\n`).join(""));
