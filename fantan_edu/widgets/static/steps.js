// Shows a lesson one step at a time, and remembers each learner's place in it.

import { followTables } from "./look.js";
import { canSpeak, hush, speak, watchVoices } from "./speech.js";
import { recallTab } from "./tab.js";

const WHOLE_LESSON = "#all";
const SECOND_TAP_MS = 350;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector @param {ParentNode} [within] */
const every = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

const steps = every(".step");
const dots = every("#step-dots i");
const ending = steps.length - 1;
let learner = recallTab() || part("lesson-bar").dataset.learner;
let place = 0;
let lastTap = -Infinity;

// `learner` is a hash, so the browser keeps no name.
const placeKey = () => `fantan-step/${part("lesson-bar").dataset.lesson}/${learner}`;

function savedPlace() {
  try {
    const saved = Number.parseInt(localStorage.getItem(placeKey()) ?? "", 10);
    return saved in steps ? saved : undefined;
  } catch {
    return undefined;
  }
}

function savePlace() {
  try {
    // A finished lesson opens at its start.
    localStorage.setItem(placeKey(), String(place === ending ? 0 : place));
  } catch {
    // A browser may forbid this, and the lesson goes on.
  }
}

/** What the step says to the child, without its headings or its folded notes. */
function sentence() {
  const prose = ".jp-MarkdownOutput > :not(details, h2, h3)";
  const lines = place === ending ? '[data-part="lead"]' : prose;
  const unfolded = every(lines, steps[place]).filter((line) => !line.closest("details"));
  // biome-ignore lint/performance/useDomNodeTextContent: the hidden language must not be read
  return unfolded.map((line) => line.innerText).join("\n");
}

/** The notebooks' prose has one language; the ending has the page's. */
const proseLanguage = () =>
  every("[data-part][lang]", steps[place])[0]?.lang ?? document.documentElement.lang;

function drawSound() {
  const hasWords = every('[data-part="lead"], [data-part="after"]', steps[place]).length > 0;
  const hasVoice = canSpeak(proseLanguage());
  part("step-say").hidden = !hasWords || !hasVoice;
  part("step-silent").hidden = !hasWords || hasVoice;
}

function draw() {
  const stepping = location.hash !== WHOLE_LESSON;
  document.documentElement.classList.toggle("stepping", stepping);
  for (const [index, step] of steps.entries()) {
    step.hidden = stepping && index !== place;
    step.setAttribute("aria-labelledby", stepping ? `step-name-${index + 1}` : "");
    dots[index].classList.toggle("passed", index < place);
    dots[index].classList.toggle("here", index === place);
  }
  for (const frame of every('[data-part="table"]'))
    frame.toggleAttribute("data-ft-frame", stepping);
  part("step-back").setAttribute("aria-disabled", String(place === 0));
  drawSound();
}

/** @param {number} index */
function goTo(index) {
  hush();
  place = index;
  savePlace();
  draw();
  // A screen reader says which step this is, and Tab goes on into it.
  steps[place].focus({ preventScroll: true });
}

/** @param {MouseEvent} tap @param {number} index */
function turnTo(tap, index) {
  // A double tap turns one page, not two.
  if (tap.detail > 0 && tap.timeStamp - lastTap < SECOND_TAP_MS) return;
  lastTap = tap.timeStamp;
  if (index > ending) part("step-onward").click();
  else if (index >= 0) goTo(index);
}

/** @param {string} hash */
function changeView(hash) {
  history.replaceState(null, "", location.pathname + location.search + hash);
  draw();
  dispatchEvent(new Event("resize"));
  steps[place].scrollIntoView();
  steps[place].focus({ preventScroll: true });
}

/** @param {import("./look.js").Look} look */
function followLearner({ tab }) {
  drawSound();
  if (!tab || tab === learner) return;
  // A child who is only now saying who she is stays at the table that asked.
  const takesOver = Boolean(learner);
  learner = tab;
  const hers = savedPlace();
  if (takesOver && hers !== undefined && hers !== place) goTo(hers);
  else savePlace();
}

function startStepping() {
  for (const step of steps) {
    step.classList.toggle("step-table", every('[data-part="table"]', step).length > 0);
  }
  for (const note of every(".step-notes .jp-MarkdownOutput > details:only-child")) {
    note.toggleAttribute("open", true);
  }
  steps[0].prepend(/** @type {HTMLTemplateElement} */ (part("step-cover")).content);
  part("step-back").addEventListener("click", (tap) => turnTo(tap, place - 1));
  part("step-next").addEventListener("click", (tap) => turnTo(tap, place + 1));
  part("step-say").addEventListener("click", () => speak(sentence(), proseLanguage()));
  part("step-whole").addEventListener("click", () => changeView(WHOLE_LESSON));
  part("step-single").addEventListener("click", () => changeView(""));
  addEventListener("hashchange", draw);
  addEventListener("pagehide", hush);
  watchVoices(drawSound);
  followTables(followLearner);
  place = savedPlace() ?? 0;
  draw();
}

if (steps.length) startStepping();
else followTables();
