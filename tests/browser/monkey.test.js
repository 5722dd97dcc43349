// Thousands of seeded random clicks, keys and entries. MONKEY_SEED and MONKEY_ROUNDS vary and lengthen the run.
import assert from "node:assert/strict";
import { browserTest, MOVING, open, press } from "./support/harness.js";
import { footprint, installProbes } from "./support/probes.js";
import { withoutInterpreter } from "./support/programs.js";
import { agreeOn, openTab, show, stepUntil } from "./support/widget.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 3);
const MOVES_PER_ROUND = 1000;

/**
 * Runs in the page. Returns the name of the control that each move used, and "Paste" for each paste that the page took.
 * It may paste any of `clipboard`, and never uses what the selector `avoids` matches.
 */
async function monkey(element, { seed, moves, clipboard = [], avoids = ":not(*)" }) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const pick = (items) => items[below(items.length)];
  const ENTRIES = ["", "0", "1", "3", "17", "100", "-4", "2.5", "1e9", "all", "5, 15", "9 4 1", "1,1", "é<b>"];
  const KEYS = ["PageDown", "PageUp", "ArrowLeft", "ArrowRight", " ", "Enter", "Escape", "Home", "End"];
  // These leave the page, need a real hand, or would rename the others.
  const OFF_LIMITS = /download|save|copy|full screen|language/i;
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const used = [];

  // The seed alone decides the run, so the page's chance and its clock are the monkey's too.
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const frames = new Map();
  let requests = 1e6;
  let now = Math.ceil(performance.now());
  Math.random = () => below(1e6) / 1e6;
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => frames.set(++requests, draw) && requests;
  window.cancelAnimationFrame = (request) => frames.delete(request);

  async function rendered() {
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  }

  function paste(box, text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    if (box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    } else used.push("Paste");
  }

  async function nextFrame() {
    // A search runs in a worker, and might or might not end in time.
    const search = element.shadowRoot.querySelector(".what-if .actions .primary");
    if (search?.textContent === "Cancel") search.click();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    now += 100;
    for (const [request, draw] of [...frames]) if (frames.delete(request)) draw(now);
  }

  for (let move = 0; move < moves; move++) {
    const dialog = element.shadowRoot.querySelector("dialog[open]");
    const controls = [...(dialog ?? element.shadowRoot).querySelectorAll("button, select, input, summary")].filter(
      (control) =>
        control.checkVisibility() && !control.disabled && !control.matches(avoids) && !OFF_LIMITS.test(nameOf(control)),
    );
    const control = pick(controls);
    used.push(nameOf(control));
    if (below(4) === 0) {
      const key = below(2) ? "PageDown" : pick(KEYS);
      control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    } else if (control.matches("button, summary, [type=checkbox], [type=radio]")) control.click();
    else if (clipboard.length > 0 && control.type === "text" && below(2)) paste(control, pick(clipboard));
    else {
      // Python's memory would hide any growth in the widget's.
      if (control.matches("select"))
        control.selectedIndex = pick([...control.querySelectorAll("option:enabled:not([value=program])")])?.index;
      else control.value = control.type === "range" ? below(Number(control.max) + 1) : pick(ENTRIES);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await rendered();
    if (move % 25 === 0) await nextFrame().then(rendered);
  }
  element.shadowRoot.querySelector("[data-control=reset]")?.click();
  await nextFrame();
  Object.assign(window, { requestAnimationFrame, cancelAnimationFrame });
  delete performance.now;
  for (const draw of frames.values()) requestAnimationFrame(draw);
  return used;
}

browserTest(`seed ${SEED} fixes every move of the monkey`, async (page) => {
  const play = async () => (await open(page)).evaluate(monkey, { seed: SEED * 7919, moves: MOVES_PER_ROUND / 2 });
  const first = await play();
  // The page would reopen the monkey's last lesson, and what it typed in What if.
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
  assert.deepEqual(await play(), first);
});

browserTest(`a monkey (seed ${SEED}) causes no exception and no growth in memory`, async (page, t) => {
  await page.emulateMedia(MOVING);
  await installProbes(page);
  const widget = await open(page);
  const used = new Set();
  const footprints = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of await widget.evaluate(monkey, { seed: SEED * 7919 + round, moves: MOVES_PER_ROUND }))
      used.add(name);
    await page.keyboard.press("Escape");
    // A closed tab keeps its elements, so each is left showing the same lesson. An open Compare would go on stepping.
    await show(widget, "raft/free-play");
    for (const tab of await widget.getByRole("tab", { selected: true }).all()) await tab.click();
    for (const tab of await widget.getByRole("tab").all()) await tab.click();
    await widget.getByRole("tab", { selected: true }).click();
    await show(widget, "leader-dies");
    footprints.push(await footprint(page));
  }
  t.diagnostic(JSON.stringify({ controls: used.size, footprints }));
  for (const name of ["Algorithm", "Play", "Back", "Network", "Partition", "Restart P1"]) {
    assert.ok(used.has(name), `never tried ${name}`);
  }
  assert.ok(used.size > 100, `tried only ${used.size} controls`);

  // The first round warms everything up. The allowances cover panels left in another state, and compiled code.
  const first = footprints[0];
  const last = footprints.at(-1);
  const allowances = { wasm: 4e6, heap: 2e6, nodes: 1500, listeners: 150 };
  for (const [measure, allowance] of Object.entries(allowances)) {
    assert.ok(
      last[measure] - first[measure] <= allowance,
      `${measure} grew from ${first[measure]} to ${last[measure]}`,
    );
  }
  await press(widget, "Step");
  await stepUntil(widget, agreeOn(4));
});

const CLIPBOARD = [
  "S1: 1 1 2\r\nS2: 1 ? *\r\nS3: -",
  "1\t\t3\n1\t2",
  "| Index | 4 |\n| é<b> | x |",
  "(2, A)",
  "\ufeff７\u00a0",
];

const PLACES = {
  "the path": { query: "path", tries: [/^Crash P/, /still possible/, /^Hint/] },
  "a recording": {
    query: "scenario=raft/real-etcd",
    begin: (widget) => widget.getByRole("tabpanel", { name: "Recording" }).waitFor(),
    tries: [/^Step/, /^Back/],
  },
  "the synod": {
    query: "scenario=synod/by-hand",
    begin: (widget) => widget.evaluate(({ simulation }) => void simulation.run()),
    tries: [/^Propose from/, /^Deliver \w+\(/],
  },
  "a lesson with clients": {
    query: "scenario=raft/retry",
    begin: (widget) => openTab(widget, "What if"),
    tries: [/as client/, /^Paste$/],
  },
};

for (const [place, { query, begin, tries }] of Object.entries(PLACES)) {
  browserTest(`a monkey (seed ${SEED}) in ${place} causes no exception`, async (page) => {
    await withoutInterpreter(page);
    const used = [];
    // It soon strays to another lesson, so each short round begins afresh.
    for (let round = 0; round < ROUNDS; round++) {
      const widget = await open(page, `embed.html?${query}`);
      await begin?.(widget);
      const habits = { seed: SEED * 7919 + round, moves: 100, clipboard: CLIPBOARD, avoids: ".menus *" };
      used.push(...(await widget.evaluate(monkey, habits)));
    }
    const untried = tries.filter((name) => !used.some((it) => name.test(it.trim())));
    assert.deepEqual(untried, []);
  });
}
