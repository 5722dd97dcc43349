// A stand-in for Moodle's SCORM 1.2 player. It behaves as mod/scorm/datamodels/scorm_12.js and request.js do.
import { hostPage, site } from "./harness.js";

/** Runs in the player's page. `record` is what the server holds. */
function adapter(record) {
  const values = { "cmi.core.lesson_status": "not attempted", ...record };
  const sent = { ...values };
  let isClosing = false;
  addEventListener("pagehide", () => {
    isClosing = true;
  });

  function post(body) {
    const beacon = () => String(navigator.sendBeacon("datamodel", body));
    if (isClosing || document.hidden) return beacon();
    const request = new XMLHttpRequest();
    request.open("POST", "datamodel", false);
    try {
      request.send(body);
    } catch {
      return beacon();
    }
    return String(request.status === 200);
  }

  /** Only changes are sent, and they count as sent whatever becomes of the request. */
  function commit() {
    const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    return post(JSON.stringify(Object.fromEntries(changes)));
  }

  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      const isScore = name.startsWith("cmi.core.score.");
      if (isScore && !(/^\d{0,3}(\.\d*)?$/.test(value) && value <= 100)) return "false";
      values[name] = isScore ? Number(value) : value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish: commit,
  };
}

/**
 * Launches `content` for students whose records begin as `earlier`. Set `state` to "up", to "failing" for a server
 * that answers with errors, or to "unreachable".
 */
export async function moodle(page, content, earlier = {}) {
  const records = {};
  let student;
  const server = {
    state: "up",
    get record() {
      return records[student];
    },
    async launch(id = "7") {
      await page.goto("about:blank");
      student = id;
      records[id] ??= { "cmi.core.student_id": id, ...earlier };
      const script = `<script>(${adapter})(${JSON.stringify(server.record)})</script>`;
      await page.goto(hostPage(`${script}<iframe src="${content}" width="1000" height="850"></iframe>`));
    },
  };
  await page.context().route(`${site.url}datamodel`, (route) => {
    if (server.state === "unreachable") return route.abort();
    if (server.state === "failing") return route.fulfill({ status: 503 });
    Object.assign(server.record, route.request().postDataJSON());
    return route.fulfill({ body: "true\n0" });
  });
  return server;
}
