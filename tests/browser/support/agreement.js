// A student and a marker who work through many lessons. Each function runs in the page, where a click costs no round trip.

/** For each lesson, the Quiz tab's score for its `keys`, and the verdict and link of each of its `attempts`. */
export async function study(widget, lessons) {
  const all = (selector, scope = widget.shadowRoot) => [...scope.querySelectorAll(selector)];
  const named = (name) => all("button").find((it) => it.textContent.trim() === name);
  async function until(what, find) {
    const deadline = performance.now() + 120_000;
    while (!find()) {
      if (performance.now() > deadline) throw new Error(`No ${what} in: ${all(".widget")[0].textContent}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return find();
  }
  function type(input, text) {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  }

  /** A program's run goes only as far as Python has got. */
  const isWaiting = () => /until the program itself/.test(widget.simulation.snapshot().stopped ?? "");
  const caughtUp = () => until("next step", () => !isWaiting());

  async function begin(source) {
    widget.setAttribute("scenario", source);
    await widget.ready;
    for (const name of all(".naming input")) {
      type(name, "Student 1");
      named("Draw my ring").click();
    }
  }

  async function attempt(actions) {
    named("Reset").click();
    await caughtUp();
    for (const action of actions) widget.simulation.act(action);
    for (widget.simulation.run(); isWaiting(); widget.simulation.run()) await caughtUp();
    named("Check my run").click();
    const status = all(".challenge [role=status]")[0].textContent;
    const [solved, unsolved] = [/^✓ Solved/, /^✗ Not yet|^The goal is not met/].map((it) => it.test(status));
    return { verdict: solved ? "pass" : unsolved ? "fail" : status, link: all(".challenge input[readonly]")[0].value };
  }

  async function answer(keys) {
    named("Quiz").click();
    await until("questions", () => all(".quiz")[0]);
    for (const [index, { key }] of keys.entries()) {
      const inputs = all("input", all(".quiz fieldset")[index]);
      if (Array.isArray(key)) for (const choice of key) inputs[choice].click();
      else type(inputs[0], String(key));
    }
    named("Submit").click();
    const score = all(".quiz [role=status]")[0].textContent;
    named("Quiz").click();
    return score;
  }

  const results = [];
  for (const { source, keys, attempts } of lessons) {
    await begin(source);
    const tried = [];
    for (const actions of attempts) tried.push(await attempt(actions));
    results.push({ tried, score: await answer(keys) });
  }
  return results;
}

/** The verdicts that "Mark the homework" gives each lesson's `sheet`. */
export async function markInPage(section, lessons) {
  const verdicts = [];
  for (const { id, sheet } of lessons) {
    const [menu, area] = ["select", "textarea"].map((it) => section.querySelector(it));
    menu.value = id;
    menu.dispatchEvent(new Event("change"));
    area.value = sheet;
    area.dispatchEvent(new Event("input"));
    section.querySelector("button.primary").click();
    const problem = () => section.querySelector("[role=alert]").textContent;
    while (!section.querySelector("table") && !problem()) await new Promise((resolve) => setTimeout(resolve, 10));
    verdicts.push(problem() || [...section.querySelectorAll("tbody th + td")].map((it) => it.className));
  }
  return verdicts;
}

/** Each question of a QTI assessment: its prompt as HTML, and its right number or choices. */
export function qtiKeys(xml) {
  return [...new DOMParser().parseFromString(xml, "application/xml").querySelectorAll("item")].map((item) => {
    const wanted = [...item.querySelectorAll(":not(not) > varequal")].map((it) => it.textContent);
    const labels = [...item.querySelectorAll("render_choice response_label")].map((it) => it.getAttribute("ident"));
    const key = labels.length > 0 ? wanted.map((it) => labels.indexOf(it)) : Number(wanted[0]);
    return { prompt: item.querySelector("mattext").textContent, key };
  });
}
