// The Code tab for a program: its buttons, the editor, and under it what Check or Find a bug said.
import { html, nothing } from "lit";
import programWords from "#words/program";
import { paragraphs } from "../widget/fields";
import { icon } from "../widget/icons";
import { withCode } from "../widget/program/code";
import { translator } from "../words";
import { handInButton, handInCard } from "./hand-in-view";
import { type Parts, results, retryOutcome } from "./results";
import { type OpenLesson, savedPrograms } from "./saved";
import { explainStop } from "./stopped";

const MOST_BYTES = 200_000;

/** The library, as much as a first program needs. */
const LIBRARY = [
  ["on_boot(self)", "boot"],
  ["on_start(self)", "start"],
  ["on_KIND(self, sender, …)", "message"],
  ["on_NAME_timer(self)", "timer"],
  ["on_write(self, value)", "write"],
  ["self.id, self.next, self.previous, self.neighbours, self.members", "ids"],
  ['self.send(to, "kind", field=value)', "send"],
  ['self.broadcast("kind", field=value)', "broadcast"],
  ['self.set_timer("name", 150, 300), self.cancel_timer("name")', "set-timer"],
  ["self.random(6)", "random"],
  ["self.leader, self.epoch, self.committed", "reports"],
  ['durable = ("term", "log")', "durable"],
  ["print(…)", "print"],
] as const;

/** These take the place of `on_write` where the program keeps a register. */
const FOR_CLIENTS = [
  ["on_read(self, request), on_write(self, value, request)", "request"],
  ["self.answer_client(request, value)", "answer"],
  ["self.refuse_client(request)", "refuse"],
] as const;

type Entry = (typeof LIBRARY | typeof FOR_CLIENTS)[number];

function statusLine(parts: Parts): unknown {
  const { program, language, t } = parts;
  const { status } = program.runner;
  const { mistake } = program.drafts;
  if (status.is === "starting") return t("program-editor-starting");
  if (status.is === "working") return t(`program-editor-doing-${status.task}`, { done: status.done });
  if (status.is === "stopped") return explainStop(status.problem, language);
  if (mistake?.line)
    return withCode(t("program-editor-mistake", { line: String(mistake.line), problem: mistake.text }));
  if (mistake) return withCode(mistake.text);
  if (program.drafts.isEdited) return t("program-editor-not-run");
  if (program.retried) return retryOutcome(parts, program.retried);
  return program.showing.is === "replay"
    ? t("program-editor-replay")
    : html`<span class="keys">${t("program-editor-keys")}</span>`;
}

function reference({ program, t }: Parts) {
  const entries = LIBRARY.flatMap<Entry>((it) => (program.servesClients && it[1] === "write" ? FOR_CLIENTS : [it]));
  const entry = ([code, key]: Entry) =>
    html`<dt><code>${code}</code></dt><dd>${withCode(t(`program-editor-library-${key}`))}</dd>`;
  const handout = html`<details class="handout"><summary>${t("program-editor-handout")}</summary>${paragraphs(program.handout, undefined, withCode)}</details>`;
  return html`${program.handout ? handout : nothing}
    <details><summary>${t("program-editor-library")}</summary><dl>${entries.map(entry)}</dl></details>`;
}

function fileButtons({ program, t }: Parts) {
  const { editor } = program.drafts;
  const original = program.drafts.draft?.original ?? "";
  const choose = (event: Event) => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const open = async (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file && file.size > MOST_BYTES)
      program.runner.refuse(t("program-editor-too-large", { kilobytes: MOST_BYTES / 1_000 }));
    else if (file) program.drafts.replaceText(await file.text());
  };
  // With the focus in the editor, Undo brings the work back.
  const startOver = () => {
    program.drafts.replaceText(original);
    editor.focus();
  };
  return html`<span class="files">
    <button class="quiet" @click=${choose}>${t("program-editor-open")}</button>
    <input type="file" accept=".py,text/x-python" hidden @change=${open} />
    <button class="quiet" @click=${() => program.drafts.download()}>${t("program-editor-download")}</button>
    <button class="quiet" ?disabled=${program.drafts.text === original} @click=${startOver}>${t("program-editor-start-over")}</button>
  </span>`;
}

/** A frame's sandbox may block a download, and tells the page nothing of that. */
function textToCopy({ program, t }: Parts) {
  const { offered, text } = program.drafts;
  if (offered?.text !== text) return nothing;
  const copy = ({ currentTarget }: Event) => {
    const box = (currentTarget as Element).previousElementSibling as HTMLTextAreaElement;
    box.focus();
    box.select();
    program.drafts.offered = { text, isCopied: document.execCommand("copy") };
  };
  const outcome = offered.isCopied ? "program-editor-copied" : "program-editor-not-copied";
  return html`<div class="copy">
    <p class="hint" aria-live="polite">${t(offered.isCopied === undefined ? "program-editor-no-file" : outcome)}</p>
    <textarea readonly rows="2" aria-label=${t("program-editor-text")} .value=${text}></textarea>
    <button @click=${copy}>${t("program-editor-copy")}</button>
  </div>`;
}

export function programView(parts: Parts, openLesson: OpenLesson) {
  const { program, t } = parts;
  const { status, task } = program.runner;
  const { editor } = program.drafts;
  const isWrong = status.is === "stopped" || (!task && program.drafts.mistake);
  // A count that changes ten times a second must not be read out.
  const isCounting = status.is === "working" && status.done > 0;
  const canStop = task && task !== "steps";
  /** A button that goes when it is pressed leaves the focus on Run. */
  const passing = (label: string, intent: () => void) => {
    const press = ({ currentTarget }: Event) => {
      (currentTarget as Element).closest(".program-editor")?.querySelector("button")?.focus();
      intent();
    };
    return html`<button class="quiet" @click=${press}>${label}</button>`;
  };
  const setAside = program.drafts.text === program.drafts.draft?.original ? program.drafts.draft.earlier[0] : undefined;
  // The widget's shortcuts are letters and arrows, which here are for typing.
  const keepKeys = (event: Event) => event.stopPropagation();
  return html`<div class="program-editor" data-busy=${Boolean(task)}>
    <div class="actions">
      <button class="primary" @click=${() => program.run()}>${icon("play")}${t("program-editor-run")}</button>
      ${program.hasChecks ? html`<button @click=${() => program.check()}>${t("program-editor-check")}</button>` : nothing}
      <button @click=${() => program.search()}>${t("program-editor-search")}</button>
      ${handInButton(parts)}
      ${fileButtons(parts)}
    </div>
    ${handInCard(parts)}
    ${textToCopy(parts)}
    <div class="state">
      <p class=${isWrong ? "wrong" : nothing} role="status" aria-live=${isCounting ? "off" : "polite"}>${statusLine(parts)}</p>
      ${canStop ? passing(t("program-editor-stop"), () => program.stop()) : nothing}
      ${status.is === "stopped" && status.retry ? passing(translator(programWords, parts.language)("program-retry"), status.retry) : nothing}
      ${setAside === undefined ? nothing : passing(t("program-editor-bring-back"), () => program.drafts.replaceText(setAside))}
      ${program.showing.is === "replay" ? passing(t("program-editor-leave-replay"), () => program.leaveReplay()) : nothing}
    </div>
    <div class="editor" @keydown=${keepKeys}>${editor.element}</div>
    ${program.drafts.isKept ? nothing : html`<p class="hint">${t("program-editor-not-kept")}</p>`}
    <div class="notes" role="region" aria-label=${t("program-editor-notes")}>${results(parts)}${reference(parts)}${savedPrograms(parts, openLesson)}</div>
  </div>`;
}
