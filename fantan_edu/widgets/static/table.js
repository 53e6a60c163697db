// Draws scenes and reports taps. It knows no rule and no wording.

import { runningAudio, startAudio } from "./audio.js";
import { fittingBars, fittingShape, fittingUnit } from "./fit.js";
import { drawItems, fill, leaveDropped, make, setAttribute } from "./items.js";
import { mountJournal } from "./journal.js";
import { holdFocus, setTabStops, watchKeyboard } from "./keyboard.js";
import { fitLabels } from "./labels.js";
import { firstStep, mountLesson } from "./lesson.js";
import { announceLook, languageTag } from "./look.js";
import { watchPointer } from "./pointer.js";
import { printPage } from "./print.js";
import { mountSpeech } from "./speech.js";
import { recallTab, rememberTab } from "./tab.js";

/**
 * @typedef {{id: string, art: number, text: string, enabled: boolean, primary: boolean,
 *   pressed: boolean, hand: number | null, language?: string}} Control
 * @typedef {object} Scene
 * @property {number} revision
 * @property {number[]} size
 * @property {(import("./items.js").Item | string)[]} items an unchanged item comes as its id
 * @property {Control[]} controls
 * @property {Control[]} settings
 * @property {Control | null} player whose turn it is, to be shown large
 * @property {Control} repeat
 * @property {Control} silent stands for `repeat` when nothing can say the caption
 * @property {string} caption
 * @property {import("./speech.js").Speech} speech the caption, as it is said
 * @property {"" | "card" | "row" | "end"} sound
 * @property {number} said
 * @property {string} notice
 * @property {string} lost
 * @property {string} lostInNotebook
 * @property {string} noText
 * @property {number | null} tick
 * @property {number[] | null} progress
 * @property {boolean} large
 * @property {import("./lesson.js").LessonView | null} lesson its text shows in place of the stage
 * @property {import("./journal.js").JournalView | null} journal
 * @property {string} writer the id of the learner who is playing; empty for a guest
 * @property {[string, string] | null} written the name of a box, and the text that has been kept
 * @property {string} printout a page to print
 * @property {string} name
 * @property {string} tone
 * @property {string} language
 * @property {string} theme
 * @property {boolean} muted
 * @property {string} tab stands for the learner, so that this tab keeps her over a reload
 * @property {boolean} unsaved
 * @property {boolean} [news] it comes of what somebody did on another device
 * @property {Record<number, string>} art
 * @typedef {{type: string, id?: string, onto?: string, text?: string, revision?: number,
 *   tab?: string, shape?: string, zone?: number, across?: number, down?: number,
 *   writer?: string}} Sent
 */

const PATIENCE_MS = 6000;
const RETRY_MS = 4000;

/** A child's day is her own device's, wherever the server is. */
const minutesEast = () => -new Date().getTimezoneOffset();

/** @param {string} theme */
function resolveTheme(theme) {
  if (theme !== "auto") return theme;
  const lab = document.body.dataset.jpThemeLight;
  const dark = lab ? lab === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
  return dark ? "dark" : "light";
}

/** @param {HTMLElement} bar @param {Control[]} controls @param {Record<number, string>} art */
function drawControls(bar, controls, art) {
  while (bar.children.length > controls.length) bar.lastElementChild?.remove();
  for (const [index, control] of controls.entries()) {
    const button = /** @type {HTMLElement} */ (
      bar.children[index] ?? make("button", "ft-control", bar)
    );
    button.classList.toggle("ft-primary", control.primary);
    // Not `disabled`, which would throw the keyboard's focus out of the table.
    button.setAttribute("aria-disabled", String(!control.enabled));
    button.dataset.id = control.id;
    setAttribute(button, "aria-pressed", control.pressed ? "true" : null);
    setAttribute(button, "lang", languageTag(control.language ?? ""));
    button.classList.toggle("ft-pointed", Boolean(control.hand));
    const hand =
      control.hand && `url("data:image/svg+xml,${encodeURIComponent(art[control.hand])}")`;
    button.style.setProperty("--ft-hand", hand || null);
    // Replacing what is under a finger that is already down could lose its tap.
    if (button.title === control.text && button.dataset.art === String(control.art)) continue;
    button.title = control.text;
    button.dataset.art = String(control.art);
    fill(button, art[control.art], control.text);
  }
}

/** @param {HTMLElement} dots @param {number[] | null} progress */
function drawProgress(dots, progress) {
  const [done, all] = progress ?? [0, 0];
  dots.replaceChildren();
  for (let dot = 0; dot < all; dot++) make("i", dot < done ? "ft-done" : "", dots);
}

/** @param {HTMLElement} badge @param {Control | null} player @param {Record<number, string>} art */
function drawPlayer(badge, player, art) {
  const shown = player ? `${player.art} ${player.text}` : "";
  if (shown === (badge.dataset.shown ?? "")) return;
  badge.dataset.shown = shown;
  if (player) fill(badge, art[player.art], player.text);
  else badge.replaceChildren();
}

/**
 * @param {HTMLElement} parent
 * @param {(event: Sent) => void} send
 * @param {string} [filesAt] the address under which the lessons' files and the clips are
 */
export function mountTable(parent, send, filesAt = "") {
  const root = make("div", "ft-table", parent);
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  const top = make("div", "ft-top", root);
  const sound = make("div", "ft-controls", top);
  const caption = make("div", "ft-caption", top);
  caption.setAttribute("role", "status");
  const dots = make("div", "ft-progress", top);
  const player = make("div", "ft-player", top);
  const felt = make("div", "ft-felt", root);
  const stage = make("div", "ft-stage", felt);
  const bottom = make("div", "ft-bottom", root);
  const controls = make("div", "ft-controls", bottom);
  const settings = make("div", "ft-controls ft-settings", bottom);
  const journal = mountJournal(root, sendPatiently, report);
  const notice = make("div", "ft-notice", root);
  notice.setAttribute("role", "alert");
  const lesson = mountLesson(felt, filesAt, drawNotice, journal.draw);
  const speech = mountSpeech(filesAt, followSound);
  // A table that is a page of its own speaks from the start, and one in a notebook once tapped.
  const framed = Boolean(root.closest("[data-ft-frame]"));

  /** @type {Map<string, import("./items.js").Shown>} */
  const shown = new Map();
  /** @type {Record<number, string>} */
  const art = {};
  /** @type {Scene | undefined} */
  let scene;
  /** @type {import("./items.js").Item[]} */
  let items = [];
  let unit = 1;
  let space = { shape: fittingShape(root), width: root.clientWidth };
  let fitted = "";
  let tapped = framed;
  let asked = false;
  let visible = false;
  /** @type {import("./speech.js").Speech | null} what is to be said as soon as it can be */
  let due = null;
  let interrupts = true;
  let voiced = true;
  let tickTimer = 0;
  let patienceTimer = 0;
  let retryTimer = 0;

  /** @param {Sent} event */
  function report(event) {
    if (!scene) return;
    tapped ||= event.type !== "tick";
    if (event.id === "!repeat") {
      [due, interrupts] = [toRepeat(scene), true];
      return speakIfDue();
    }
    if (event.id === "!mute") speech.hush();
    const page = shown.get(event.id ?? "")?.item.prints;
    if (page) printPage(page);
    journal.flush();
    asked = true;
    const text = stage.querySelector("input")?.value ?? journal.typed();
    sendPatiently({ text, ...event, revision: scene.revision });
  }

  /** Send an event, and say so if no answer comes. @param {Sent} event */
  function sendPatiently(event) {
    if (!scene) return;
    const lost = root.closest(".jp-NotebookPanel") ? scene.lostInNotebook : scene.lost;
    clearTimeout(patienceTimer);
    patienceTimer = setTimeout(() => notice.replaceChildren(lost), PATIENCE_MS);
    send({ ...event, shape: space.shape, zone: minutesEast() });
  }

  /** @param {string} id @param {number} across @param {number} down in pixels */
  function dropLoose(id, across, down) {
    const card = shown.get(id);
    if (card) leaveDropped(card, across / unit, down / unit);
    report({ type: "drag", id, across: across / unit, down: down / unit });
  }

  function fit() {
    if (!scene || !root.clientWidth) return;
    root.dataset.bars = fittingBars(root);
    unit = fittingUnit(root, felt, scene.size);
    stage.style.cssText = `width:${Math.floor(scene.size[0] * unit)}px;
      height:${Math.floor(scene.size[1] * unit)}px`;
  }

  function tellShape() {
    const before = space;
    // An on-screen keyboard takes height away, though nothing has been turned.
    const typing =
      root.querySelector("input:focus, textarea:focus") && root.clientWidth === before.width;
    if (typing || !root.clientWidth) return;
    space = { shape: fittingShape(root), width: root.clientWidth };
    if (space.shape !== before.shape) send({ type: "hello", shape: space.shape });
  }

  function refit() {
    tellShape();
    const before = unit;
    fit();
    if (unit !== before) drawItems(stage, shown, items, art, unit);
    fitLabels(root);
    journal.draw();
  }

  /** Ticks wait for speech, and for the table to be in sight, so that no move is missed. */
  function askForTick() {
    clearTimeout(tickTimer);
    const asking = scene;
    if (!asking || asking.tick === null || !visible) return;
    tickTimer = setTimeout(async () => {
      await speech.quiet();
      if (scene === asking && visible) report({ type: "tick" });
    }, asking.tick);
  }

  function drawNotice() {
    const words = (lesson.isMissing() ? scene?.noText : scene?.notice) ?? "";
    if (notice.textContent !== words) notice.textContent = words;
  }

  function drawSound() {
    if (!scene) return;
    const repeat = voiced ? { ...scene.repeat, enabled: !scene.muted } : scene.silent;
    drawControls(sound, [repeat, scene.settings[0]], art);
  }

  /** What the speaker button says: a step's own text if it is on show, or else the caption.
   * @param {Scene} shown */
  function toRepeat(shown) {
    const words = lesson.prose();
    return words ? { ...shown.speech, words, clips: [] } : shown.speech;
  }

  /** A caption that comes before the sound may start is said once it has started. */
  function speakIfDue() {
    if (!due || !runningAudio() || (!interrupts && speech.isSpeaking())) return;
    speech.say(due);
    due = null;
  }

  async function followSound() {
    // The answer to a tap may bring other words.
    if (!asked) speakIfDue();
    const shown = scene;
    const could = !shown || (await speech.canSay(toRepeat(shown)));
    if (shown !== scene || could === voiced) return;
    voiced = could;
    drawSound();
    fitLabels(root);
  }

  /** @param {Scene} next */
  function show(next) {
    const before = scene;
    scene = next;
    clearTimeout(patienceTimer);
    Object.assign(art, next.art);
    items = next.items.flatMap((it) => (typeof it === "string" ? (shown.get(it)?.item ?? []) : it));
    const restoreFocus = holdFocus(root);
    root.toggleAttribute("data-lesson", Boolean(next.lesson));
    lesson.show(next.lesson, next.language);
    journal.show(next);
    if (next.printout) printPage(next.printout);
    const theme = resolveTheme(next.theme);
    root.dataset.theme = theme;
    root.dataset.tone = next.tone;
    if (root.lang !== languageTag(next.language)) root.lang = languageTag(next.language);
    const others = next.settings.slice(1).filter((control) => control.id !== `!${theme}`);
    announceLook(next);
    drawSound();
    drawControls(controls, next.controls, art);
    drawControls(settings, others, art);
    drawProgress(dots, next.progress);
    drawPlayer(player, next.player, art);
    root.toggleAttribute("data-player", Boolean(next.player));
    drawNotice();
    const newWords = next.said !== before?.said || next.caption !== before.caption;
    if (newWords) caption.textContent = next.caption;
    // A longer caption takes room from the stage.
    if (newWords || String(next.size) !== fitted) fit();
    fitted = String(next.size);
    drawItems(stage, shown, items, art, unit);
    restoreFocus();
    setTabStops(root);
    fitLabels(root);
    // A table is quiet when it is hidden, or redrawn by a change made at another.
    const audible = tapped && (asked || next.news || !before) && root.clientWidth > 0;
    if (newWords || before.muted) due = audible && (asked || !document.hidden) ? next.speech : null;
    // A shared table cannot wait for each tablet, so another player's move is told after the last.
    interrupts = asked || next.name !== before?.name;
    if (next.muted) {
      due = null;
      speech.hush();
    } else if (audible && next.sound) speech.play(next.sound);
    // The answer to a tap follows that to whatever she had written just before it.
    if (!next.written) asked = false;
    speakIfDue();
    // These wait, so that they do not delay the first card.
    requestAnimationFrame(() => setTimeout(followSound));
    if (framed && !before) requestAnimationFrame(() => setTimeout(startAudio));
    if (next.tab && next.tab !== before?.tab) rememberTab(next.tab);
    clearTimeout(retryTimer);
    if (next.unsaved) retryTimer = setTimeout(() => send({ type: "hello" }), RETRY_MS);
    if (next.large && before && !before.large) root.requestFullscreen?.().catch(() => {});
    if (!next.large && document.fullscreenElement === root) document.exitFullscreen();
    root.dataset.activity = next.name;
    root.dataset.revision = String(next.revision);
    root.dataset.ticking = String(next.tick !== null);
    askForTick();
  }

  watchPointer(root, (id) => shown.get(id)?.item, report, dropLoose);
  watchKeyboard(root);
  root.addEventListener("keydown", ({ target, key, isComposing }) => {
    if (
      target instanceof HTMLInputElement &&
      target.dataset.id &&
      key === "Enter" &&
      !isComposing
    ) {
      report({ type: "text", id: target.dataset.id });
    }
  });
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
  resizes.observe(root);
  resizes.observe(felt);
  addEventListener("resize", refit);
  const sight = new IntersectionObserver((entries) => {
    visible = entries[entries.length - 1].isIntersecting;
    askForTick();
  });
  sight.observe(felt);
  /** Work that is waiting for the disk would be lost with the page. @param {Event} leaving */
  const askBeforeLeaving = (leaving) => {
    journal.flush();
    if (scene?.unsaved || journal.isWaiting()) leaving.preventDefault();
  };
  addEventListener("beforeunload", askBeforeLeaving);
  send({ type: "hello", tab: recallTab(), shape: space.shape, zone: minutesEast() });

  function close() {
    removeEventListener("beforeunload", askBeforeLeaving);
    journal.close();
    resizes.disconnect();
    sight.disconnect();
    speech.close();
    removeEventListener("resize", refit);
    clearTimeout(tickTimer);
    clearTimeout(patienceTimer);
    clearTimeout(retryTimer);
    scene = undefined;
    root.remove();
  }

  /** Show a lesson's first step, until a scene comes.
   * @param {string} name @param {string} language */
  function preview(name, language) {
    root.dataset.theme = resolveTheme(document.documentElement.dataset.theme ?? "auto");
    root.dataset.bars = fittingBars(root);
    root.toggleAttribute("data-lesson", true);
    lesson.show(firstStep(name), language);
  }

  return { show, preview, close };
}
