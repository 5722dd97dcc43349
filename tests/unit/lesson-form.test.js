// The lesson form against a model: type something, do any other things in any order, and it is still there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "smol-toml";
import { ready } from "../../www/src/engine.ts";
import { AuthorStore } from "../../www/src/instructor/author/store.ts";
import { Drafts } from "../../www/src/instructor/drafts.ts";
import { kindOf } from "../../www/src/instructor/form/question-edits.ts";
import * as form from "../../www/src/instructor/form/reshaping.ts";
import { requireSettled } from "../../www/src/instructor/unsettled.ts";

await ready;

function storage() {
  let text = "null";
  return {
    read: () => JSON.parse(text),
    write(value) {
      text = JSON.stringify(value);
      return true;
    },
  };
}

/** Gives a function that loads the page afresh, with `text` as its only lesson at first. */
function browserWith(text) {
  const [lessons, lastOpen] = [storage(), storage()];
  new Drafts(lessons).add({ title: "", text });
  return () => new AuthorStore({ drafts: new Drafts(lessons), proofs: { stop() {} }, language: "en" }, lastOpen);
}

function typeInto(store, path, text) {
  for (let length = 0; length <= text.length; length++) store.fill(path, text.slice(0, length));
}

function editText(store, from, to) {
  store.type(store.draft.text.replace(from, to));
  store.settle();
}

function randomFrom(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

const HEAD = `# about the file
title = "T" # about the title
algorithm = "chang-roberts"
nodes = [1, 2, 3, 4, 5]
network.delay = 10
events = [
  { at = 0, start = 1 }, # about the start
]
challenge = { goal = { messages = 99 }, allow = ["start"], budget = 3 }
`;
const asTable = (id) => `
# above ${id}.
[[questions]]
prompt = "${id}" # beside ${id}.
choices = [
  "a", # choice ${id}.
  "b",
  "c",
]
answer = [1, 3]
# below ${id}.
`;
const asLine = (id) => `  # above ${id}.
  { prompt = "${id}", choices = ["a", "b", "c"], answer = [1, 3] }, # below ${id}.
`;
const IDS = ["q1", "q2", "q3"];
const LAYOUTS = [HEAD + IDS.map(asTable).join(""), `${HEAD}questions = [\n${IDS.map(asLine).join("")}]\n`];

/** What may be typed in each field, and the value that it means. One with no value must be refused. */
const TYPINGS = {
  budget: [["7", 7], ["100", 100], ["150"], ["2,5"], ["1 0"], [""]],
  messages: [["14", 14], ["10 to 14", [10, 14]], ["10 or 14"], ["1,000"], ["10-"], ["14-10"]],
  leaders: [["P4", [4]], ["P4 and P5", [4, 5]], ["nobody", []], ["P4 or P5"], ["P2-P4"], ["not P4"], ["P45"]],
  hint: [["a # b", "a # b"]],
  answer: [["2.5", 2.5], ["-3", -3], ["2,5"], ["messages"], ["1e3"], ["0.12345678901234567"]],
  tolerance: [["0.5", 0.5], ["0,5"], ["1-"]],
};

function checkComments(text, questions, original) {
  for (const comment of original.match(/# about .*/g)) assert.ok(text.includes(comment), comment);
  const marks = [...text.matchAll(/(?:# \w+ |prompt = ")(q\d+)/g)].map((match) => match[1]);
  const owners = marks.filter((id, place) => id !== marks[place - 1]);
  assert.deepEqual(
    owners,
    questions.map(({ id }) => id),
  );
  for (const { id } of questions) {
    const own = new RegExp(`# \\w+ ${id}\\.`, "g");
    assert.deepEqual(text.match(own)?.sort(), original.match(own)?.sort());
  }
}

/** `typed` has the last typing in each field. Each is either in the lesson, or stops it from being published. */
function check(store, { questions, typed, captions }, original) {
  const lesson = structuredClone(parse(store.draft.text));
  const refused = [];
  function holds(path, [text, value], saved) {
    if (value !== undefined) return assert.deepEqual(saved, value, path);
    assert.equal(store.shown(path), text, path);
    refused.push(store.fields.get(path).name);
  }
  const challenge = { ...lesson.challenge, ...lesson.challenge.goal };
  for (const [key, typing] of Object.entries(typed)) holds(`challenge.${key}`, typing, challenge[key]);
  for (const [index, { kind, choices, right, typed }] of questions.entries()) {
    const saved = lesson.questions[index];
    assert.equal(kindOf(saved), kind);
    if (saved.choices) assert.deepEqual([saved.choices, saved.answer], [choices, kind === "one" ? right[0] : right]);
    if (kind !== "number") continue;
    for (const [key, typing] of Object.entries(typed)) holds(`questions.${index}.number.${key}`, typing, saved[key]);
  }
  checkComments(store.draft.text, questions, original);

  const astray = store.astray.map(({ say }) => say);
  for (const [say, caption] of captions) {
    const step = store.lesson.steps.find((it) => it.say === say);
    assert.equal(astray.includes(say), step.caption !== caption, say);
  }
  const publish = () => requireSettled(store.draft, "en");
  const named = [...refused, ...astray];
  if (named.length === 0) publish();
  else assert.throws(publish, ({ message }) => named.some((name) => message.includes(`“${name}”`)));
}

function play(seed, original) {
  const pick = randomFrom(seed);
  const load = browserWith(original);
  const question = (id, choices, right, kind) => ({ id, choices, right, kind, typed: {} });
  const questions = IDS.map((id) => question(id, ["a", "b", "c"], [1, 3], "all"));
  const model = { questions, typed: {}, captions: new Map() };
  let store = load();
  let count = IDS.length;
  const placeIn = (list) => pick([...list.keys()]);
  const actions = {
    typeInChallenge() {
      const key = pick(["budget", "messages", "leaders", "hint"]);
      model.typed[key] = pick(TYPINGS[key]);
      typeInto(store, `challenge.${key}`, model.typed[key][0]);
    },
    typeNumber(index, it) {
      const key = pick(["answer", "tolerance"]);
      form.changeKind(store, index, "number");
      it.kind = "number";
      it.typed[key] = pick(TYPINGS[key]);
      typeInto(store, `questions.${index}.number.${key}`, it.typed[key][0]);
    },
    typeChoice(index, it) {
      if (!["one", "all"].includes(it.kind)) return;
      const place = placeIn(it.choices);
      it.choices[place] = `c${++count}`;
      typeInto(store, `questions.${index}.choice.${place}`, it.choices[place]);
    },
    arrowThroughKinds(index, it) {
      for (let presses = 0; presses < 3; presses++) {
        it.kind = pick(["one", "all", "one", "all", "number", "messages", "leaders"]);
        form.changeKind(store, index, it.kind);
      }
    },
    add() {
      const it = question(`q${++count}`, ["", "", ""], [1], "one");
      form.addQuestion(store);
      store.fill(`questions.${questions.push(it) - 1}.prompt`, it.id);
    },
    move(index) {
      const to = placeIn(questions);
      form.moveQuestion(store, index, to);
      questions.splice(to, 0, ...questions.splice(index, 1));
    },
    remove(index) {
      form.removeQuestion(store, index);
      if (questions.length === 1 || pick([true, false])) store.undoRemoval();
      else questions.splice(index, 1);
    },
    removeChoiceAndChallengeAndUndo(index, it) {
      const hasSpare = it.kind === "all" && it.choices.length > 2;
      if (hasSpare) form.removeChoice(store, index, 1);
      form.removeChallenge(store);
      store.undoRemoval();
      if (hasSpare) store.undoRemoval();
    },
    retitle: () => typeInto(store, "introduction.title", "Tt"),
    caption() {
      const index = placeIn(store.lesson.steps);
      const { say, caption } = store.lesson.steps[index];
      if (say) return;
      store.fill(`steps.${index}.say`, `s${++count}`);
      model.captions.set(`s${count}`, caption);
    },
    changeDelay: () => editText(store, /delay = \d+/, `delay = ${pick([5, 7, 10, 20])}`),
    returnCaptions() {
      store.returnCaptions();
      assert.deepEqual(store.astray, []);
    },
    spoilAndMend() {
      editText(store, "algorithm", "algoritm");
      if (pick([true, false])) store = load();
      editText(store, "algoritm", "algorithm");
    },
    reload() {
      store = load();
    },
    deleteAndUndo() {
      store.delete();
      store.undelete();
    },
  };
  const done = [];
  try {
    while (done.length < 40) {
      const index = placeIn(questions);
      done.push(pick(Object.keys(actions)));
      actions[done.at(-1)](index, questions[index]);
      check(store, model, original);
    }
  } catch (cause) {
    throw new Error(`Seed ${seed}, after ${done.join(", ")}:\n${store.draft.text}`, { cause });
  }
}

test("what is typed in the form outlasts whatever else is done, and is published as typed or not at all", () => {
  for (let seed = 1; seed <= 4; seed++) play(seed, LAYOUTS[seed % 2]);
});

test("a refused value follows its question through an edit of the text, until the text gives another", () => {
  const store = browserWith(LAYOUTS[0])();
  form.changeKind(store, 1, "number");
  typeInto(store, "questions.1.number.answer", "2,5");
  editText(store, asTable("q1"), "");
  assert.throws(() => requireSettled(store.draft, "en"), /The right number, in question 1/);
  editText(store, "answer = 2", "answer = 2.5");
  requireSettled(store.draft, "en");
  form.changeKind(store, 0, "all");
  assert.deepEqual(store.lesson.questions[0].answer, [1, 3]);
});

test("a caption whose step no longer happens is named and kept, until its author accepts its place", () => {
  const store = browserWith(HEAD)();
  store.fill("steps.1.say", "P2 hears");
  editText(store, "start = 1", "start = 3");
  store.returnCaptions();
  assert.ok(store.areCaptionsStranded);
  assert.throws(() => requireSettled(store.draft, "en"), /“P2 hears” is no longer on the step/);
  store.acceptCaptions();
  requireSettled(store.draft, "en");
  assert.match(store.draft.text, /P2 hears/);
});

test("a personal challenge names the captions that a shuffled ring would move, and no others", () => {
  const store = browserWith(HEAD)();
  store.fill("steps.0.say", "Scripted");
  store.fill("steps.1.say", "P2 hears");
  assert.deepEqual(store.personalWarnings, []);
  store.fill("challenge.personal", true);
  assert.match(store.personalWarnings.join(), /so “P2 hears” will not stay/);
});

test("a caption returns to its step although the timeouts that the step names have changed", () => {
  const store = browserWith(HEAD.replace("chang-roberts", "bully"))();
  store.fill("steps.1.say", "P2 hears");
  editText(store, "delay = 10", "delay = 5");
  store.returnCaptions();
  assert.deepEqual([store.astray, store.lesson.steps[1].say], [[], "P2 hears"]);
});
