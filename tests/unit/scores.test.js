import assert from "node:assert/strict";
import { test } from "node:test";
import { draftId } from "../../www/src/programs/drafts.ts";
import { Saver } from "../../www/src/widget/report/saver.ts";
import { Scorecard } from "../../www/src/widget/report/scorecard.ts";
import { renamedTasks, tasksOf, versionOneTasks } from "../../www/src/widget/report/tasks.ts";

function restored(tasks, state, versionOne) {
  const card = new Scorecard(tasks, versionOne);
  card.restore(JSON.parse(JSON.stringify(state)));
  return card;
}

test("each task counts once, at its best", () => {
  const card = new Scorecard(tasksOf([{ quiz: "q" }, { challenge: "c", quiz: "q" }, { quiz: null }]));
  const improved = [card.record("q", 0), card.record("q", 0.5), card.record("q", 0.25), card.record("other", 1)];
  assert.deepEqual(improved, [true, true, false, false]);
  assert.deepEqual([card.earned, card.done, card.total], [0.25, 1, 2]);
});

test("through any run of replaced packages, a task keeps only its own score, and the total never falls", () => {
  const packages = [["a"], ["b"], ["b", "a", "c"], ["c", "a"], ["d", "e", "f"]];
  for (const visits of packages.flatMap((one) =>
    packages.flatMap((two) => packages.map((three) => [one, two, three])),
  )) {
    let state = {};
    const solved = new Set();
    for (const tasks of visits) {
      const card = restored(tasks, state);
      assert.equal(card.done, tasks.filter((task) => solved.has(task)).length);
      card.record(tasks[0], 1);
      solved.add(tasks[0]);
      assert.ok(card.saved.best >= (state.best ?? 0));
      state = card.saved;
    }
  }
});

test("version 1's scores keep their total, and credit tasks only where it is known which they were", () => {
  const lessons = [{ challenge: "c", words: "A" }, { challenge: "c", words: "B" }, { quiz: "q" }, { quiz: "q" }];
  const [tasks, places, scores] = [tasksOf(lessons), versionOneTasks(lessons), [null, 1, 0.5]];
  const standing = ({ done, earned, best }) => [done, earned, best];
  assert.deepEqual(standing(restored(tasks, { scores })), [0, 0, 0.5]);
  assert.deepEqual(standing(restored(tasks, { scores }, places)), [2, 0.75, 0.75]);
  assert.deepEqual(standing(restored(tasks, { scores: [1, 1] }, places)), [0, 0, 1]);
});

test("old tasks make way for present ones, within the room that SCORM gives", () => {
  const old = Array.from({ length: 500 }, (_, index) => [`a${String(index).padStart(7, "0")}`, 1 / 3]);
  const card = restored(["present"], { tasks: Object.fromEntries(old) });
  card.record("present", 1);
  assert.equal(card.saved.tasks.present, 1);
  assert.ok(Object.entries(card.saved.tasks).join().length <= 4096);
});

test("a save is tried ever less often until it works, and once more on leaving", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const calls = [];
  let works = false;
  const saver = new Saver({ save: () => calls.push("save") && works, leave: () => calls.push("leave") });
  const after = (seconds) => {
    for (let second = 0; second < seconds; second++) t.mock.timers.tick(1000);
    return calls.splice(0);
  };
  saver.save();
  assert.equal(after(7).length, 4);
  works = true;
  assert.deepEqual([after(600), saver.isSaved], [["save"], true]);
  works = false;
  saver.save();
  saver.leave();
  assert.deepEqual(after(600), ["save", "save", "leave"]);
});

test("a score of version 1.1 moves to its assignment, or to neither of two that shared its ID", () => {
  const assignment = (id, old) => ({ assignment: id, renamed: [[old, id]] });
  function visit(lessons, state) {
    const card = new Scorecard(tasksOf(lessons), undefined, renamedTasks(lessons));
    card.restore(state);
    return card.saved;
  }
  const [a, b, c] = [assignment("a", "shared"), assignment("b", "shared"), assignment("c", "old")];
  const state = { tasks: { shared: 1, old: 0.5 }, best: 0.75 };
  assert.deepEqual(visit([a, a, c], state), { tasks: { a: 1, c: 0.5 }, best: 0.75 });
  assert.deepEqual(visit([a, b, a, c], state), { tasks: { c: 0.5 }, best: 0.75 });
  // Once it has moved, a change of rules does not inherit it.
  assert.deepEqual(visit([b], visit([a], state)), { tasks: { a: 1, old: 0.5 }, best: 1 });
});

test("work on a built-in assignment is kept under its name, whatever its title and starter", () => {
  const ids = ["1.1", "Rewritten"].map((text) => draftId({ name: "assignment/ring", title: text }, text));
  assert.deepEqual(ids, ["assignment/ring", "assignment/ring"]);
});

test("an assignment is done only at full marks, and keeps any lower score", () => {
  for (const score of [0, 0.5, 0.9999, 1]) {
    const card = new Scorecard(["assignment", "quiz"], undefined, undefined, ["assignment"]);
    card.restore({ tasks: { assignment: score, quiz: score } });
    assert.deepEqual([card.done, card.earned, card.isBegun], [score === 1 ? 2 : 1, score, true]);
  }
});
