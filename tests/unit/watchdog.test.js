import assert from "node:assert/strict";
import { test } from "node:test";
import { Watchdog } from "../../www/src/programs/watchdog.ts";

test("only a whole silence counts, however long the work goes on", (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const onSilence = t.mock.fn();
  const watchdog = new Watchdog(1_000, onSilence);
  const wait = (beats) => {
    for (let beat = 0; beat < beats; beat++) t.mock.timers.tick(100);
  };
  for (let pulse = 0; pulse < 100; pulse++) {
    wait(9);
    watchdog.reset();
  }
  assert.equal(onSilence.mock.callCount(), 0);
  wait(10);
  assert.equal(onSilence.mock.callCount(), 1);
});

test("a stall longer than its patience is no silence", async (t) => {
  const onSilence = t.mock.fn();
  const watchdog = new Watchdog(300, onSilence);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  await new Promise((resolve) => setTimeout(resolve));
  watchdog.stop();
  assert.equal(onSilence.mock.callCount(), 0);
});
