// The JSON Schema of scenario files, as a real validator reads it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "smol-toml";

const read = (path) => readFileSync(path, "utf8");
const schema = JSON.parse(read("www/schema/scenario.schema.json"));
const ajv = new Ajv({ strictTypes: false, allowUnionTypes: true, inlineRefs: false });
const validate = ajv.compile(schema);

const FOLDERS = ["scenarios", "src/algorithms", "src/lab/hunts", "tests/cases", "tests/released"];
const paths = FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`));
const files = paths.filter((it) => it.endsWith(".toml") && !it.endsWith("quiz.toml")).map((it) => [it, read(it)]);
const lists = paths.filter((it) => it.endsWith(".jsonl") && !it.endsWith("recordings.jsonl"));
const lines = lists.flatMap((it) => read(it).trim().split("\n"));
const released = lines.map((it) => JSON.parse(it)).map(({ name, source }) => [name, source]);
const isFile = ([, source]) => typeof source === "string" && source.includes("\n");
// A seed may be too large for a number, and the schema does not mind which it is.
const keysOf = (text) =>
  JSON.parse(
    JSON.stringify(parse(text, { integersAsBigInt: true }), (_, it) => (typeof it === "bigint" ? Number(it) : it)),
  );
const scenarios = [...files, ...released.filter(isFile)].map(([name, text]) => [name, keysOf(text)]);

test("every built-in, case, transcript and released scenario is valid", () => {
  assert.ok(files.length > 200 && scenarios.length > files.length + 100, `${scenarios.length}`);
  const refused = scenarios.flatMap(([name, keys]) =>
    validate(keys) ? [] : `${name}: ${ajv.errorsText(validate.errors)}`,
  );
  assert.deepEqual(refused, []);
});

/** Each key that any scenario has, at any depth, once for each algorithm. */
function everyKey() {
  const found = new Map();
  const walk = (scenario, value, path) => {
    if (Array.isArray(value)) for (const item of value) walk(scenario, item, path);
    if (Array.isArray(value) || typeof value !== "object") return;
    for (const key of Object.keys(value)) {
      found.set(`${path}.${key}`, { scenario, table: value, key });
      walk(scenario, value[key], `${path}.${key}`);
    }
  };
  for (const [, scenario] of scenarios) walk(scenario, scenario, scenario.algorithm);
  return [...found];
}

/** The paths of the keys at which `change` leaves a scenario valid. */
function survivors(change) {
  const survives = ([, { scenario, table, key }]) => {
    const before = { ...table };
    change(table, key);
    const isValid = validate(scenario);
    for (const name of Object.keys(table)) delete table[name];
    Object.assign(table, before);
    return isValid;
  };
  const keys = everyKey();
  assert.ok(keys.length > 400);
  return keys.filter(survives).map(([path]) => path);
}

test("a misspelt key is refused, wherever the author does not choose the keys", () => {
  const chosen = /\.timeouts\.|^program\.expect\.(kinds|state)\.|\.(expect\.state|reach)\.\w+\./;
  const missed = survivors((table, key) => Object.assign(table, { [`${key}x`]: table[key] }));
  assert.deepEqual(
    missed.filter((it) => !chosen.test(it)),
    [],
  );
});

test("a value of another type is refused, but in a state to be matched", () => {
  const missed = survivors((table, key) => Object.assign(table, { [key]: [[[[]]]] }));
  assert.deepEqual(
    missed.filter((it) => !/\.(expect\.state|reach)\.(?!node)/.test(it)),
    [],
  );
});

test("wrong words, numbers and combinations are refused", () => {
  for (const wrong of [
    'title = "No algorithm"',
    'algorithm = "rafts"',
    'algorithm = "raft"\nuntil = "soon"',
    'algorithm = "raft"\nnetwork.loss = 30',
    'algorithm = "raft"\ncontrols = ["crush"]',
    'algorithm = "raft"\nevents = [{ crash = 1 }]',
    'algorithm = "raft"\nevents = [{ at = -1, crash = 1 }]',
    'algorithm = "raft"\nevents = [{ at = 0, fire = 1, timer = "egg" }]',
    'algorithm = "raft"\nevents = [{ at = 0, drop = { from = 1, to = 2, kind = "coordinator" } }]',
    'algorithm = "raft"\noptions.reads = "dirty"',
    'algorithm = "raft"\nexpect.violations = ["two-leader"]',
    'algorithm = "raft"\nprogram.members = false',
    'algorithm = "bully"\noptions.reads = "local"',
    'algorithm = "program"\nassignment.checks = [{ name = "a", faults = ["flood"] }]',
  ]) {
    assert.equal(validate(parse(wrong)), false, wrong);
  }
});

test("every key has a description", () => {
  for (const [name, { properties = {} }] of Object.entries({ ...schema.definitions, scenario: schema })) {
    for (const [key, { description }] of Object.entries(properties)) assert.match(description, /\w/, `${name}.${key}`);
  }
});
