// Shows a lesson's text in place of the stage. Python says which step, and what can be tapped.

import { drawChart, watchCharts } from "./chart.js";
import { make, setAttribute } from "./items.js";

/**
 * @typedef {object} LessonView
 * @property {string} name
 * @property {string} visit it changes with the learner
 * @property {number} step counted from 0
 * @property {number[]} done
 * @property {boolean} whole every step is on show
 * @property {string[]} actions the ids of the buttons that can be tapped
 * @property {string[]} revealed the ids of the buttons that have given way to their charts
 * @property {string} first_printout the name of the page to print that is hers
 * @property {boolean} may_print
 */

const TEXT_RETRY_MS = 3000;
const WORKED = "details, [data-box], .ft-setting :is(input, select)";
/** Those who keep a lesson for offline use hear of it by this event. */
export const LESSON_OPENED = "fantan-lesson-opened";

/** @param {ParentNode} within @param {string} selector */
const everyIn = (within, selector) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** What a lesson shows before Python has answered. @param {string} name @returns {LessonView} */
export const firstStep = (name) => ({
  name,
  visit: "",
  step: 0,
  done: [],
  whole: false,
  actions: [],
  revealed: [],
  first_printout: "",
  may_print: true,
});

/** @param {HTMLElement} text @param {LessonView} view */
function drawButtons(text, view) {
  for (const button of everyIn(text, "button[data-id]")) {
    if (button.closest(".ft-box")) continue;
    const live = view.actions.includes(button.dataset.id ?? "");
    setAttribute(button, "aria-disabled", live ? null : "true");
    button.tabIndex = live ? 0 : -1;
  }
  for (const printouts of everyIn(text, ".ft-print")) printouts.hidden = !view.may_print;
  for (const printout of everyIn(text, "[data-printout]")) {
    const hers = printout.dataset.printout === view.first_printout;
    if (hers && printout.previousElementSibling) printout.parentElement?.prepend(printout);
    printout.toggleAttribute("data-hers", hers);
  }
  for (const chart of everyIn(text, "[data-behind]")) {
    const revealed = view.revealed.includes(chart.dataset.behind ?? "");
    chart.hidden = !revealed;
    chart.previousElementSibling?.toggleAttribute("hidden", revealed);
  }
}

/** @param {HTMLElement} text @param {LessonView} view @param {string} root */
function drawSteps(text, view, root) {
  const dots = everyIn(text, ".ft-dots li");
  text.toggleAttribute("data-whole", view.whole);
  text.toggleAttribute("data-done", view.done.includes(view.step));
  for (const [index, step] of everyIn(text, "section").entries()) {
    step.hidden = !view.whole && index !== view.step;
    for (const marked of [step, dots[index]]) {
      marked.toggleAttribute("data-done", view.done.includes(index));
      marked.toggleAttribute("data-here", index === view.step);
    }
  }
  for (const chart of everyIn(text, "section:not([hidden]) .ft-chart:not([hidden])")) {
    drawChart(chart, root);
  }
}

/** What she has unfolded, moved or typed stays so when the text changes its language.
 * @param {HTMLElement[]} before @param {HTMLElement[]} after */
function carryOver(before, after) {
  if (before.length !== after.length) return;
  for (const [at, part] of after.entries()) {
    const { open, value, checked, selectedIndex } = /** @type {any} */ (before[at]);
    if (part.dataset.box) part.replaceWith(before[at]);
    else if (part instanceof HTMLDetailsElement) part.open = open;
    else if (part instanceof HTMLSelectElement) part.selectedIndex = selectedIndex;
    else Object.assign(part, { value, checked });
  }
}

/**
 * @param {HTMLElement} felt the part of the table that the text covers
 * @param {string} root the address of the front page, under which the lessons' files are
 * @param {() => void} tellFailure called after each try at fetching the text
 * @param {() => void} tellArrival called once the text that was fetched is on show
 */
export function mountLesson(felt, root, tellFailure, tellArrival) {
  const text = make("div", "ft-lesson");
  const table = /** @type {HTMLElement} */ (felt.parentElement);
  /** @type {LessonView | null} */
  let view = null;
  let failed = false;
  let [wanted, loaded, source, visit, drawn] = ["", "", "", "", ""];

  /** Put in the text as it was written, with nothing typed, unfolded or moved. */
  function writeText() {
    text.innerHTML = source; // the project's own
    for (const link of everyIn(text, "[data-href]")) {
      link.setAttribute("href", root + link.dataset.href);
    }
    drawn = "";
  }

  /** The text in the language before stays on show until this has come.
   * @param {string} name @param {string} path */
  async function load(name, path) {
    // A hub refuses a script's usual kind of request unless it carries a form's token.
    const answer = await fetch(root + path, { mode: "no-cors" }).catch(() => {});
    const html = answer?.ok ? await answer.text().catch(() => "") : "";
    if (path !== wanted || !felt.isConnected) return;
    failed = !html;
    tellFailure();
    if (failed) return void setTimeout(load, TEXT_RETRY_MS, name, path);
    const before = name === loaded ? everyIn(text, WORKED) : [];
    [loaded, source] = [name, html];
    writeText();
    carryOver(before, everyIn(text, WORKED));
    dispatchEvent(new CustomEvent(LESSON_OPENED, { detail: name }));
    draw();
    tellArrival();
  }

  function draw() {
    const focused = document.activeElement;
    const place = view && view.name === loaded ? `${view.name} ${view.step} ${view.whole}` : "";
    const moved = place !== drawn;
    drawn = place;
    table.toggleAttribute("data-no-text", Boolean(view) && !place);
    if (!view || !place) return text.remove();
    if (!text.isConnected) felt.append(text);
    drawButtons(text, view);
    drawSteps(text, view, root);
    const [scroller, step] = everyIn(text, ".ft-steps, section[data-here]");
    if (moved) scroller.scrollTop = view.whole ? step.offsetTop : 0;
    if (!table.contains(focused)) return;
    // A screen reader says which step this is, and Tab goes on into it.
    if (moved) step.focus({ preventScroll: true });
    // The button that has given way to its chart leaves the focus to the picture.
    else if (text.contains(focused)) {
      const chart = focused?.closest(".ft-before[hidden]")?.nextElementSibling;
      if (chart) everyIn(chart, ".ft-frames")[0].focus();
    }
  }

  watchCharts(text, root);
  // A child will tap the picture of an activity as readily as the button beside it.
  text.addEventListener("click", ({ target }) => {
    const [start] = everyIn(text, ".ft-round:not([aria-disabled])");
    if (/** @type {Element} */ (target).matches(".ft-picture")) start?.click();
  });

  return {
    /** @param {LessonView | null} next @param {string} language */
    show(next, language) {
      view = next;
      const path = `lessons/${language === "en" ? "" : `${language}/`}${next?.name}.html`;
      if (next && path !== wanted) {
        [wanted, failed] = [path, false];
        load(next.name, path);
      }
      if (next && visit && next.visit !== visit) writeText();
      visit = next?.visit ?? visit;
      draw();
    },
    /** Should the text be on show, though it could not be fetched? */
    isMissing: () => failed && table.hasAttribute("data-no-text"),
    /** The step's own words, without its folded notes, if it has no sentence in the caption. */
    prose() {
      const lines = "section[data-here]:not(.ft-spoken) > .ft-prose > :not(details, [data-box])";
      return drawn
        ? everyIn(text, lines)
            .map((line) => line.textContent)
            .join("\n")
        : "";
    },
  };
}
