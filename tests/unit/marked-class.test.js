import assert from "node:assert/strict";
import { test } from "node:test";
import { commonestReasons } from "../../www/src/instructor/marking/programs/marked-class.ts";

const failing = (...reasons) => ({
  report: { checks: [{ passed: true, reason: "Fine." }, ...reasons.map((reason) => ({ passed: false, reason }))] },
});

test("each student counts once, and reasons that differ only in nodes and numbers are one", () => {
  const outcomes = [
    failing("It sent 1,204 messages."),
    undefined,
    failing("P1 and P2 lead.", "It sent 9 messages."),
    { problem: "No file." },
    failing("P10, P3 and P7 lead."),
    failing(),
    failing("P4 and P5 lead."),
    failing("It sent 12 messages."),
  ];
  assert.deepEqual(commonestReasons(outcomes), [
    { reason: "P1 and P2 lead.", students: [2, 4, 6] },
    { reason: "It sent 1,204 messages.", students: [0, 7] },
  ]);
});
