// Whatever is pasted, linked or loaded, the page's own readers refuse it or give what their callers expect.
// `make fuzz` runs these on many more cases.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Shelf } from "../../www/src/programs/shelf.ts";
import { MOST_NODES } from "../../www/src/widget/loading/sources.ts";
import { Progress } from "../../www/src/widget/path/progress.ts";
import { gridsIn, linkPart } from "../../www/src/widget/whatif/link.ts";
import { logsIn } from "../../www/src/widget/whatif/paste.ts";
import { linesOf, stateOf } from "../../www/src/widget/whatif/sheet.ts";
import { Work } from "../../www/src/widget/work.ts";

const CASES = 1000 * Number(process.env.FUZZ_SCALE ?? 1);
const TOKEN = /"[^"]*"|\w+|[^\w]/g;
const JSON_SPLINTERS = ["0", "2", "-1", "1.5", "1e400", "null", "true", "[]", "{}", '""', '"__proto__"', '"é"', ""];

/** Gives `accepts` the texts with a token or two replaced. It must accept some, and refuse some. */
function fuzz(texts, splinters, accepts) {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  let accepted = 0;
  for (let count = 0; count < CASES; count++) {
    const tokens = texts[below(texts.length)].match(TOKEN);
    for (let left = below(2); left >= 0; left--) tokens[below(tokens.length)] = splinters[below(splinters.length)];
    const text = tokens.join("");
    try {
      if (accepts(text)) accepted++;
    } catch (cause) {
      throw new Error(JSON.stringify(text), { cause });
    }
  }
  assert.ok(accepted > CASES / 50 && accepted < CASES, `${accepted} of ${CASES} were accepted`);
}

test("mutated logs are refused by a line, or read as boxes that were all in the text", () => {
  const tables = [
    "S1: 1 1 2\nS2: 1 _ 3\nS3: empty",
    "Index\t1\t2\nleader\t1\t4\n(a)\t1\t",
    "| Server | Log |\n|--|--|\n| **S1** | 1 1 2 |\n| S2 | `[1, 1]` |",
    "1,1,2\r\n1,,3\r\n",
  ];
  fuzz(tables, [..." \t\n\r|,;:=[]()-_?0é中\0", "", "12", "S9", "Index", "\n\n", "🗳"], (text) => {
    const { logs, doubt, line } = logsIn(text);
    if (doubt) assert.ok(line.length > 0 && line.length <= 60);
    else {
      assert.ok(logs.length > 0 && logs.length <= text.split(/[\r\n]/).length);
      for (const box of logs.flat()) assert.ok(!/\s/.test(box) && text.replace(/\*\*|`/g, "").includes(box), box);
    }
    return !doubt;
  });
});

test("a mutated `typed=` is refused, or is a cluster that the grid can show and share", () => {
  const kinds = { log: "epochs", values: "names", term: "count" };
  const lines = linesOf(Object.entries(kinds).map(([name, kind]) => ({ name, kind })));
  const read = (json) => gridsIn(`#typed=1.${Buffer.from(json).toString("base64url")}&run=`);
  const row = (node) => [node, true, false, { log: ["1", "3"], values: ["", "é"] }, ["log"]];
  const grids = [{ here: [row(1), row(2)] }, { reach: [row(0)] }].map((it) => JSON.stringify(it));
  fuzz(grids, JSON_SPLINTERS, (json) => {
    const found = read(json);
    for (const rows of Object.values(found ?? {}).filter(Boolean)) {
      const nodes = rows.map((it) => stateOf(it, lines).node);
      assert.ok(nodes.every((node, place) => node >= 0 && nodes.indexOf(node) === place));
      assert.equal(linkPart(gridsIn(linkPart(found))), linkPart(found));
    }
    return found;
  });
  const cluster = (length) => read(JSON.stringify({ here: Array.from({ length }, (_, node) => row(node)) }));
  assert.deepEqual(
    [0, MOST_NODES, MOST_NODES + 1].map((it) => cluster(it)?.here.length),
    [undefined, MOST_NODES, undefined],
  );
});

test("a mutated progress file loses no win and no program, and one that is refused changes nothing", () => {
  const stage = { key: "stage", title: "Stage", source: "stage", draft: { id: "stage", starter: "pass" } };
  const levels = [{ key: "first" }, stage];
  const file = (actions, program) =>
    JSON.stringify({ format: "ringleader-progress", version: 1, levels: { first: { actions }, stage: { program } } });
  fuzz([file(1, "# Theirs"), file(9, "pass")], JSON_SPLINTERS, (text) => {
    const shelf = new Shelf(new Work());
    const progress = new Progress(shelf);
    assert.equal(progress.merge(file(3, "# Mine"), levels), 2);
    const before = progress.toFile(levels);
    const isRefused = typeof progress.merge(text, levels) === "string";
    if (isRefused) assert.equal(progress.toFile(levels), before);
    assert.ok([0, 1, 2, 3].includes(progress.best(levels[0])));
    assert.ok(shelf.keys.some((key) => shelf.get(key).includes("# Mine")));
    return !isRefused;
  });
});
