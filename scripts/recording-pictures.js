// Takes the picture of docs/raft-labs.md, of a made-up run in which a late AppendEntries cuts a log short.
import sharp from "sharp";
import { launchChromium } from "../tests/browser/support/browser.js";

const NODES = [0, 1, 2];

/** P0 commits three entries with P1, which then drops one, and wins the next term without it. */
function recording() {
  /** @type {string[]} */
  const lines = [];
  let time = 0;
  /** @type {(node: number, event: string, keys: object) => void} */
  const write = (node, event, keys) => void lines.push(JSON.stringify({ node, event, ...keys, time }));
  /** @type {(node: number, role: string, term: number, voted_for: number, length: number, commit: number) => void} */
  const state = (node, role, term, voted_for, length, commit) =>
    write(node, "state", { role, term, voted_for, log: Array(length).fill(1), commit });
  /** @type {(from: number, to: number, kind: string, body: object) => () => void} */
  function send(from, to, kind, body) {
    const id = lines.length;
    write(from, "send", { to, kind, id, body });
    return () => {
      time += 10;
      write(to, "receive", { from, kind, id });
    };
  }
  /** @type {(node: number, voter: number, Term: number, length: number) => void} */
  function elect(node, voter, Term, length) {
    time += 200;
    state(node, "candidate", Term, node, length, 0);
    send(node, voter, "RequestVote", { Term, LastLogIndex: length, LastLogTerm: Term - 1 })();
    state(voter, "follower", Term, node, 0, 0);
    send(voter, node, "RequestVoteReply", { Term, VoteGranted: true })();
    state(node, "leader", Term, node, length, 0);
  }
  /** @type {(length: number) => () => void} */
  function append(length) {
    time += 30;
    state(0, "leader", 1, 0, length, 0);
    return send(0, 1, "AppendEntries", { Term: 1, PrevLogIndex: 0, Entries: length });
  }

  for (const node of NODES) write(node, "boot", { voters: NODES });
  for (const node of NODES) state(node, "follower", 0, -1, 0, 0);
  elect(0, 1, 1, 0);
  const arriveLate = append(2);
  append(3)();
  state(1, "follower", 1, 0, 3, 0);
  send(1, 0, "AppendEntriesReply", { Term: 1, Success: true })();
  state(0, "leader", 1, 0, 3, 3);
  arriveLate();
  state(1, "follower", 1, 0, 2, 0);
  elect(1, 2, 2, 2);
  return Buffer.from(lines.join("\n"));
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  await page.goto(new URL("../dist/embed.html?algorithm=raft", import.meta.url).href);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a recording" }).click(),
  ]);
  await chooser.setFiles({ name: "TestFigure8.jsonl", mimeType: "text/plain", buffer: recording() });
  // The second line of the evidence is the one at which the entry was dropped.
  await page.getByRole("list", { name: "The lines that show it" }).getByRole("button").nth(1).click();
  await page.getByRole("group", { name: "Caption" }).getByText("P1 drops entry 3.").waitFor();
  const shot = await page.screenshot();
  await sharp(shot).webp({ quality: 85 }).toFile("docs/images/recording.webp");
} finally {
  await browser.close();
}
