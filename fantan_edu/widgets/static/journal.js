// The boxes of a learner's journal. What she types is sent after a pause, and held until it is kept.

import { make } from "./items.js";

/**
 * @typedef {object} JournalBox
 * @property {string} name
 * @property {string} label
 * @property {string} text
 * @property {[string, string][]} beside headings and texts from earlier in her journal
 * @property {boolean} question
 * @property {string} checked the text that the verdict is on
 * @property {string} verdict
 * @typedef {object} JournalView
 * @property {JournalBox[]} boxes
 * @property {boolean} guest
 * @property {number} most characters in a box
 * @property {Record<string, string>} words
 * @typedef {{writer: string, name: string, text: string, sentBy?: Element}} Draft
 */

const WRITING_PAUSE_MS = 1500;

// A new connection or a new kernel replaces a table, and a notebook loads this module for each.
const wholePage = /** @type {{fantanDrafts?: Map<string, Draft>}} */ (globalThis);
wholePage.fantanDrafts ??= new Map();
/** What has been typed and not yet kept. */
const drafts = wholePage.fantanDrafts;

/** @param {Element} holder */
const fieldIn = (holder) =>
  /** @type {HTMLInputElement} */ (holder.querySelector("textarea, input"));

/** @param {Element} holder @param {string} selector @param {string} text */
function setWords(holder, selector, text) {
  const element = holder.querySelector(selector);
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} holder @param {JournalBox} box @param {number} most */
function buildBox(holder, box, most) {
  holder.className = box.question ? "ft-box ft-answer" : "ft-box";
  make("div", "ft-beside", holder);
  const label = make("label", "", holder);
  make("span", "ft-prompt", label);
  const field = make(box.question ? "input" : "textarea", "", label);
  Object.assign(field, { maxLength: most, autocomplete: "off", dir: "auto" });
  // A browser's spelling check may send her words to a server.
  field.spellcheck = false;
  if (box.question) {
    field.autocapitalize = "off";
    make("button", "ft-check", holder).dataset.id = `check:${box.name}`;
    make("p", "ft-message ft-verdict", holder).setAttribute("role", "status");
  } else {
    make("button", "ft-pick", holder).dataset.id = `write:${box.name}`;
    make("p", "ft-message ft-full", holder).setAttribute("role", "status");
  }
  make("span", "ft-saving", holder);
}

/** A box that stands alone has two of the bar's buttons under it. @param {HTMLElement} holder */
function buildFoot(holder) {
  const foot = make("div", "ft-box-foot", holder);
  const who = () => holder.closest(".ft-table")?.querySelector('button[data-id="!who"]');
  make("button", "ft-owner", foot).onclick = () => /** @type {HTMLElement} */ (who()).click();
  make("button", "ft-to-print", foot).dataset.id = "!print_journal";
}

/** @param {HTMLElement} holder @param {JournalBox} box */
function drawBeside(holder, box) {
  const list = /** @type {HTMLElement} */ (holder.firstElementChild);
  if (list.textContent === box.beside.flat().join("")) return;
  list.replaceChildren();
  for (const [title, text] of box.beside) {
    const pair = make("div", "", list);
    make("b", "", pair).textContent = title;
    Object.assign(make("span", "ft-earlier", pair), { textContent: text, dir: "auto" });
  }
}

/** @param {HTMLElement} field */
function growToFit(field) {
  if (!(field instanceof HTMLTextAreaElement) || !field.offsetWidth) return;
  field.style.height = "";
  field.style.height = `${field.scrollHeight + 4}px`;
}

/**
 * Each `[data-box]` in a lesson's text becomes a box. With no lesson, the boxes stand alone.
 * @param {HTMLElement} root
 * @param {(event: import("./table.js").Sent) => void} send
 * @param {(event: import("./table.js").Sent) => void} report for a tap
 */
export function mountJournal(root, send, report) {
  const alone = make("div", "ft-journal", root);
  /** @type {JournalView | null} */
  let view = null;
  let writer = "";
  let timer = 0;

  /** @param {string} name */
  const draftKey = (name) => `${writer} ${name}`;
  const ownDrafts = () => [...drafts.values()].filter((draft) => draft.writer === writer);

  /** Send whatever this table has not sent yet. */
  function flush() {
    clearTimeout(timer);
    for (const draft of ownDrafts().filter(({ sentBy }) => sentBy !== root)) {
      draft.sentBy = root;
      send({ type: "write", id: draft.name, text: draft.text, writer });
    }
  }

  /** @param {HTMLElement} holder @param {JournalBox} box @param {JournalView} view */
  function drawBox(holder, box, { words, guest, most }) {
    if (!holder.firstChild) {
      buildBox(holder, box, most);
      if (holder.parentElement === alone) buildFoot(holder);
    }
    const [field, draft] = [fieldIn(holder), drafts.get(draftKey(box.name))];
    // A guest's answer has no draft, so it stays as she typed it until it is hers or checked.
    const shown = `${writer} ${box.text}`;
    const text = draft?.text ?? (guest && holder.dataset.shown === shown ? field.value : box.text);
    holder.dataset.shown = shown;
    if (field.value !== text) field.value = text;
    field.readOnly = guest && !box.question;
    holder.toggleAttribute("data-guest", guest);
    drawBeside(holder, box);
    for (const [selector, said] of Object.entries({
      ".ft-prompt": box.label,
      ".ft-check": words.check,
      ".ft-pick": words.pick,
      ".ft-owner": words.owner,
      ".ft-to-print": words.print,
      ".ft-saving": draft ? words.saving : "",
      ".ft-full": text.length >= most ? words.full : "",
      ".ft-verdict": text === box.checked ? box.verdict : "",
    })) {
      setWords(holder, selector, said);
    }
    growToFit(field);
  }

  function draw() {
    for (const box of view?.boxes ?? []) {
      const holder = root.querySelector(`[data-box="${box.name}"]`);
      if (view && holder instanceof HTMLElement) drawBox(holder, box, view);
    }
  }

  root.addEventListener("input", ({ target }) => {
    const holder = /** @type {Element} */ (target).closest("[data-box]");
    const name = holder?.getAttribute("data-box");
    if (!holder || !name) return;
    if (writer) drafts.set(draftKey(name), { writer, name, text: fieldIn(holder).value });
    clearTimeout(timer);
    timer = setTimeout(flush, WRITING_PAUSE_MS);
    draw();
  });
  root.addEventListener("focusout", flush);
  root.addEventListener("keydown", ({ target, key, isComposing }) => {
    if (!(target instanceof HTMLInputElement) || key !== "Enter" || isComposing) return;
    target.closest(".ft-answer")?.querySelector("button")?.click();
  });
  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.readOnly) return;
    target.closest(".ft-box")?.querySelector("button")?.click();
  });

  /** @param {Event} event */
  function noteSolution({ target }) {
    const name = target instanceof HTMLDetailsElement && target.open && target.dataset.solution;
    if (name) report({ type: "tap", id: `solution:${name}` });
  }
  root.addEventListener("toggle", noteSolution, true);

  /** She may have written in another tab, and a tablet that is put away may not come back. */
  function followPage() {
    if (document.hidden) flush();
    else if (view?.boxes.length) send({ type: "hello" });
  }
  addEventListener("focus", followPage);
  document.addEventListener("visibilitychange", followPage);

  return {
    /** @param {import("./table.js").Scene} scene */
    show(scene) {
      const [name, text] = scene.written ?? [];
      if (name && drafts.get(draftKey(name))?.text === text) drafts.delete(draftKey(name));
      const newWriter = scene.writer !== writer;
      [view, writer] = [scene.journal, scene.writer];
      const lone = scene.lesson ? undefined : view?.boxes[0];
      root.toggleAttribute("data-journal", Boolean(lone));
      if (lone && !alone.firstChild) make("div", "", alone).dataset.box = lone.name;
      if (newWriter) flush();
      draw();
    },
    draw,
    flush,
    /** Is anything that she typed still to be kept? */
    isWaiting: () => ownDrafts().length > 0,
    /** What is typed in the box of the question on show. */
    typed() {
      const answer = root.querySelector("[data-here] .ft-answer, .ft-journal .ft-answer");
      return answer && view ? fieldIn(answer).value : undefined;
    },
    close() {
      flush();
      removeEventListener("focus", followPage);
      document.removeEventListener("visibilitychange", followPage);
    },
  };
}
