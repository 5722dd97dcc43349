// The Quiz tab, GIFT and QTI take the same numbers for right, up to each decimal bound and no further.
import assert from "node:assert/strict";
import { test } from "node:test";
import { questionBank } from "#engine";
import { isRight } from "../../www/src/quiz/marking.ts";
import { withSession } from "./support/runs.js";

/** A whole number of units, each 10 to the minus `places`, written out exactly. */
function decimal(units, places) {
  const digits = String(Math.abs(units)).padStart(places + 1, "0");
  const point = digits.length - places;
  return `${units < 0 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point) || "0"}`;
}

/** Moodle widens the range by a part in 10^14: see `get_tolerance_interval` in its numerical question type. */
function moodleTakes(value, tolerance, typed) {
  const margin = tolerance + 1e-14 * Math.max(tolerance, Math.abs(value), 1e-14);
  return value - margin <= typed && typed <= value + margin;
}

function cases(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  // Each of the two has up to six digits, and they may end in different places.
  const amount = () => below(10 ** (1 + below(6))) * 10 ** below(4);
  const drawn = Array.from({ length: 199 }, () => ({
    places: below(13),
    value: amount() * (below(4) ? 1 : -1),
    tolerance: below(8) ? amount() : 0,
  }));
  return [{ places: 1, value: 7, tolerance: 1 }, ...drawn];
}

test("the Quiz tab, GIFT and QTI agree with exact arithmetic at every bound", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const asked = cases(seed);
    const tables = asked.map(
      ({ places, value, tolerance }, index) =>
        `[[questions]]\nprompt = "${index}"\nanswer = ${decimal(value, places)}\ntolerance = ${decimal(tolerance, places)}`,
    );
    const lesson = ['algorithm = "bully"', "built_in_questions = false", ...tables].join("\n");
    const { questions } = withSession(lesson, (session) => session.quiz());
    const bank = questionBank("Numbers", [lesson], [""], false, 0, 0);
    const numbersIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).map(Number));
    const gift = numbersIn(bank.gift, /\{#(.+):(.+)/g);
    const qti = numbersIn(bank.qti[1].text, /<vargte [^>]+>(.+)<\/vargte><varlte [^>]+>(.+)<\/varlte>/g);

    for (const [index, { places, value, tolerance }] of asked.entries()) {
      const [lowest, highest] = [10 * (value - tolerance), 10 * (value + tolerance)];
      for (const units of [lowest - 1, lowest, lowest + 1, 10 * value, highest - 1, highest, highest + 1]) {
        const typed = decimal(units, places + 1);
        const verdicts = [
          isRight(questions[index], typed),
          moodleTakes(...gift[index], Number(typed)),
          qti[index][0] <= Number(typed) && Number(typed) <= qti[index][1],
        ];
        const isWithin = lowest <= units && units <= highest;
        assert.deepEqual(verdicts, [isWithin, isWithin, isWithin], `${typed} for ${tables[index]}`);
      }
    }
  }
});
