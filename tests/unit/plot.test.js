import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue, ready } from "../../www/src/engine.ts";
import { seriesStyle } from "../../www/src/lab/series-style.ts";

await ready;

const range = (length) => Array.from({ length }, (_, index) => index);

function assertDistinct(styles) {
  const marks = styles.map(({ colour, symbol }) => `${colour.light} ${symbol}`);
  assert.equal(new Set(marks).size, marks.length, marks.join(", "));
}

test("every algorithm in every order has a mark of its own", () => {
  assert.ok(catalogue("en-GB").length > 8);
  assertDistinct(catalogue("en-GB").flatMap((_, group) => range(3).map((order) => seriesStyle(group, order))));
});

test("series that each stand alone have marks of their own, and neighbours differ in shape too", () => {
  const styles = range(24).map((index) => seriesStyle(index, index));
  assertDistinct(styles);
  for (const [index, style] of styles.slice(1).entries()) assert.notEqual(style.symbol, styles[index].symbol);
});

test("lines of one colour differ in their dashes, unless they are of one group", () => {
  const lines = range(24).map((group) => seriesStyle(group, 0));
  assert.equal(new Set(lines.map(({ colour, dash }) => `${colour.light} ${dash}`)).size, lines.length);
});
