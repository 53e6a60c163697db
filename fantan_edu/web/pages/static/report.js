// The report's page, wherever it is: its controls go to Python, and what it answers is shown.

import { byId } from "./dom.js";
import { readFiles, saveFile } from "./report_files.js";
import { printReport, printSheets } from "./report_paper.js";
import { showNotes, showReport } from "./report_view.js";

/** The page hears this when a progress file has been saved. */
export const PROGRESS_SAVED = "fantan-progress-saved";

/** Moves the focus once the page is laid out, by when a notebook's frame has its new height.
 * @param {any} target @param {any} [inView] what to scroll to, if that is something else */
function goTo(target, inView = target) {
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  const move = () => {
    target.focus({ preventScroll: true });
    inView.scrollIntoView({ block: "nearest" });
  };
  requestAnimationFrame(() => setTimeout(move));
}

/** @param {import("./dom.js").Ask} ask gives nothing, or fails, if Python cannot be reached
 * @returns {(learner?: string) => Promise<unknown>} what opens the report, or opens it afresh */
export function watchReport(ask) {
  const [page, body, picker] = ["report", "report-body", "report-files"].map(byId);
  const language = byId("report-language");
  /** What is on show, which is what every button acts on. @type {any} */
  let shown = {};
  /** Whose deletion is being asked about, and by which button. */
  let asking = { learner: "", button: page };
  /** @type {Promise<any>} */
  let latest = Promise.resolve();
  let unanswered = 0;

  // Until an answer has come, the lists may name one child while the page is still another's.
  const acting = "#report-tools button:not(#report-add)";
  page.addEventListener(
    "click",
    (/** @type {any} */ event) =>
      unanswered && event.target.closest(acting) && event.stopPropagation(),
    { capture: true },
  );

  /** @param {number} change */
  function countUnanswered(change) {
    unanswered += change;
    byId("report-busy").hidden = !unanswered;
    body.setAttribute("aria-busy", `${unanswered > 0}`);
    for (const button of page.querySelectorAll(acting)) {
      button.setAttribute("aria-disabled", `${unanswered > 0}`);
    }
  }

  /** Requests go in turn, so that a slow answer cannot replace a later one.
   * @param {object | Promise<object>} more @returns {Promise<boolean>} whether it was done */
  async function put(more) {
    countUnanswered(1);
    const turn = async () => {
      const view = { class: shown.class, learner: shown.learner, groups: shown.groups };
      const request = { ask: "report", language: language.value, ...view, ...(await more) };
      const answer = await ask(request).catch(() => {});
      countUnanswered(-1);
      show(answer);
      return Boolean(answer && !answer.problem);
    };
    latest = latest.then(turn, turn);
    return latest;
  }

  /** @param {any} answer */
  function show(answer) {
    const typed = byId("report-name").value;
    const sameChild = !answer?.html || answer.learner === shown.learner;
    if (answer?.html) shown = answer;
    // After a failure too, so that the lists go back to saying what is on show.
    if (shown.html && (answer?.html || !answer || answer.problem)) showReport(shown);
    if (sameChild && (!answer || answer.problem)) byId("report-name").value = typed;
    showNotes(answer ?? {});
    byId("report-lost").hidden = Boolean(answer);
    if (!answer) goTo(byId("report-lost"));
    else if (answer.problem) goTo(byId("report-problem"));
    else if (answer.question) goTo(byId("report-question"));
    else if (answer.message) goTo(byId("report-message"), byId("report-top"));
    else if (answer.download) saveFile(answer.download);
    else if (answer.sheets) printSheets(answer.sheets, answer.language);
  }

  const heading = () => body.querySelector("h2") ?? body;
  /** @returns {any[]} */
  const nameButtons = () => [...body.querySelectorAll("[data-learner]")];
  let cameFrom = -1;

  body.addEventListener("click", async (/** @type {any} */ event) => {
    const named = event.target.closest("[data-learner]");
    if (!named) return;
    cameFrom = nameButtons().indexOf(named);
    if (await put({ learner: named.dataset.learner })) goTo(heading(), byId("report-top"));
  });
  byId("report-back").addEventListener("click", async () => {
    const { learner } = shown;
    if (!(await put({ learner: "" }))) return;
    const hers = [nameButtons()[cameFrom], ...nameButtons()];
    goTo(hers.find((button) => button?.dataset.learner === learner) ?? heading());
  });

  /** @param {string} id @param {string} type @param {(control: any) => unknown} act */
  const on = (id, type, act) => byId(id).addEventListener(type, () => act(byId(id)));
  // The other class's Fox is another child.
  on("report-class", "change", ({ value }) => put({ class: value, learner: "" }));
  on("report-who", "change", ({ value }) => put({ learner: value }));
  on("report-language", "change", () => put({}));
  on("report-groups", "change", ({ value }) => put({ groups: Number(value) }));
  on("report-refresh", "click", () => put(shown.names?.length === 1 ? { learner: "" } : {}));
  on("report-print", "click", () => shown.html && printReport(shown.html, shown.language));
  on("report-save", "click", async () => {
    if (await put({ action: "save" })) dispatchEvent(new Event(PROGRESS_SAVED));
  });
  for (const button of page.querySelectorAll("[data-action]")) {
    const { action, field } = button.dataset;
    button.addEventListener("click", () => put({ action, other: field && byId(field).value }));
  }
  byId("report-name").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.isComposing) byId("report-rename").click();
  });

  /** @param {string} learner @param {HTMLElement} button */
  function askAboutDeleting(learner, button) {
    asking = { learner, button };
    put({ action: "list", learner });
  }
  on("report-remove", "click", (button) => askAboutDeleting(shown.learner, button));
  on("report-remove-all", "click", (button) => askAboutDeleting("", button));
  on("report-delete", "click", ({ value }) =>
    put({ action: "delete", learner: asking.learner, other: value }),
  );
  on("report-keep", "click", () => {
    showNotes({});
    goTo(asking.button);
  });

  /** @param {File[]} chosen */
  function add(chosen) {
    if (chosen.length) put(readFiles(chosen, picker).then((files) => ({ files, learner: "" })));
  }
  on("report-add", "click", () => picker.click());
  on("report-files", "change", () => {
    add([...picker.files]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!page.hidden) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (page.hidden) return;
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  });

  return (learner = "") => {
    language.value = document.documentElement.dataset.language;
    return put({ learner });
  };
}
