import assert from "node:assert/strict";
import { test } from "node:test";
import { withDistinctTitles } from "../../www/src/titles.ts";

const titled = (...titles) => withDistinctTitles(titles.map((title) => ({ title }))).map(({ title }) => title);

test("no two entries of a menu share a title, and one that is alone keeps its own", () => {
  assert.deepEqual(titled("A", "B", "A", "A"), ["A", "B", "A (2)", "A (3)"]);
  assert.deepEqual(titled("A", "A", "A (2)", "A (2)"), ["A", "A (3)", "A (2)", "A (2) (2)"]);
});
