// Draws scenes and reports taps. It knows no rule and no wording.

import { fittingUnit } from "./fit.js";
import { drawItems, fill, make } from "./items.js";
import { holdFocus, setTabStops, watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { hush, speak } from "./speech.js";

/**
 * @typedef {{id: string, art: number, text: string, enabled: boolean, primary: boolean}} Control
 * @typedef {object} Scene
 * @property {number} revision
 * @property {number[]} size
 * @property {(import("./items.js").Item | string)[]} items an unchanged item comes as its id
 * @property {Control[]} controls
 * @property {Control[]} settings
 * @property {Control} repeat
 * @property {string} caption
 * @property {number} said
 * @property {string} notice
 * @property {string} lost
 * @property {number | null} tick
 * @property {number[] | null} progress
 * @property {boolean} large
 * @property {string} name
 * @property {string} tone
 * @property {string} language
 * @property {string} theme
 * @property {boolean} muted
 * @property {Record<number, string>} art
 * @typedef {{type: string, id?: string, onto?: string, text?: string, revision?: number}} Sent
 */

const PATIENCE_MS = 6000;

/** @param {string} theme */
function resolveTheme(theme) {
  if (theme !== "auto") return theme;
  const lab = document.body.dataset.jpThemeLight;
  const dark = lab ? lab === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
  return dark ? "dark" : "light";
}

/** @param {HTMLElement} bar @param {Control[]} controls @param {Record<number, string>} art */
function drawControls(bar, controls, art) {
  const signature = JSON.stringify(controls);
  if (bar.dataset.signature === signature) return;
  bar.dataset.signature = signature;
  while (bar.children.length > controls.length) bar.lastElementChild?.remove();
  for (const [index, control] of controls.entries()) {
    const button = /** @type {HTMLElement} */ (
      bar.children[index] ?? make("button", "ft-control", bar)
    );
    button.classList.toggle("ft-primary", control.primary);
    button.classList.toggle("ft-off", !control.enabled);
    // Not `disabled`, which would throw the keyboard's focus out of the table.
    button.setAttribute("aria-disabled", String(!control.enabled));
    button.dataset.id = control.id;
    if (button.title === control.text && button.dataset.art === String(control.art)) continue;
    button.title = control.text;
    button.dataset.art = String(control.art);
    fill(button, art[control.art], control.text);
  }
}

/** @param {HTMLElement} dots @param {number[] | null} progress */
function drawProgress(dots, progress) {
  const [done, all] = progress ?? [0, 0];
  if (dots.dataset.count === `${done}/${all}`) return;
  dots.dataset.count = `${done}/${all}`;
  dots.replaceChildren();
  for (let dot = 0; dot < all; dot++) make("i", dot < done ? "ft-done" : "", dots);
}

/**
 * @param {HTMLElement} parent
 * @param {(event: Sent) => void} send
 * @returns {{show: (scene: Scene) => void, close: () => void}}
 */
export function mountTable(parent, send) {
  const root = make("div", "ft-table", parent);
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  const top = make("div", "ft-top", root);
  const sound = make("div", "ft-controls", top);
  const caption = make("div", "ft-caption", top);
  caption.setAttribute("role", "status");
  const dots = make("div", "ft-progress", top);
  const felt = make("div", "ft-felt", root);
  const stage = make("div", "ft-stage", felt);
  const bottom = make("div", "ft-bottom", root);
  const controls = make("div", "ft-controls", bottom);
  const settings = make("div", "ft-controls ft-settings", bottom);
  const notice = make("div", "ft-notice", root);
  notice.setAttribute("role", "alert");

  /** @type {Map<string, import("./items.js").Shown>} */
  const shown = new Map();
  /** @type {Record<number, string>} */
  const art = {};
  /** @type {Scene | undefined} */
  let scene;
  /** @type {import("./items.js").Item[]} */
  let items = [];
  let unit = 1;
  let smallest = 61;
  let fitted = "";
  let tapped = false;
  let visible = false;
  let speaking = Promise.resolve();
  let tickTimer = 0;
  let patienceTimer = 0;

  /** @param {Sent} event */
  function report(event) {
    if (!scene) return;
    tapped ||= event.type !== "tick";
    if (event.id === "!repeat") {
      speaking = speak(scene.caption, scene.language);
      return;
    }
    const { lost, revision } = scene;
    clearTimeout(patienceTimer);
    patienceTimer = setTimeout(() => notice.replaceChildren(lost), PATIENCE_MS);
    send({ ...event, revision });
  }

  function fit() {
    if (!scene || !root.clientWidth) return;
    unit = fittingUnit(root, top.offsetHeight + bottom.offsetHeight, scene.size, smallest);
    stage.style.cssText = `width:${Math.floor(scene.size[0] * unit)}px;
      height:${Math.floor(scene.size[1] * unit)}px`;
  }

  function refit() {
    const before = unit;
    fit();
    if (unit !== before) drawItems(stage, shown, items, art, unit);
  }

  /** Ticks wait for speech, and for the table to be in sight, so that no move is missed. */
  function askForTick() {
    clearTimeout(tickTimer);
    const asking = scene;
    if (!asking || asking.tick === null || !visible) return;
    tickTimer = setTimeout(async () => {
      await speaking;
      if (scene === asking && visible) report({ type: "tick" });
    }, asking.tick);
  }

  /** @param {Scene} next */
  function show(next) {
    const before = scene;
    scene = next;
    clearTimeout(patienceTimer);
    Object.assign(art, next.art);
    items = next.items.flatMap((it) => (typeof it === "string" ? (shown.get(it)?.item ?? []) : it));
    const restoreFocus = holdFocus(root);
    const theme = resolveTheme(next.theme);
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    if (root.dataset.tone !== next.tone) root.dataset.tone = next.tone;
    if (root.lang !== next.language) root.lang = next.language;
    const [mute, ...others] = next.settings.filter((control) => control.id !== `!${theme}`);
    drawControls(sound, [next.repeat, mute], art);
    drawControls(controls, next.controls, art);
    drawControls(settings, others, art);
    drawProgress(dots, next.progress);
    if (notice.textContent !== next.notice) notice.textContent = next.notice;
    const newWords = next.said !== before?.said || next.caption !== before.caption;
    if (newWords) caption.textContent = next.caption;
    // Only ever smaller, so that the table does not change size from turn to turn.
    smallest = Math.min(smallest, ...items.flatMap((it) => (it.tap ? it.box.slice(2) : [])));
    const shape = `${next.size}/${smallest}`;
    if (shape !== fitted) fit();
    fitted = shape;
    drawItems(stage, shown, items, art, unit);
    restoreFocus();
    setTabStops(root);
    if (next.muted && tapped) hush();
    else if (newWords && tapped) speaking = speak(next.caption, next.language);
    if (next.large && before && !before.large) root.requestFullscreen?.().catch(() => {});
    if (!next.large && document.fullscreenElement === root) document.exitFullscreen();
    root.dataset.activity = next.name;
    root.dataset.revision = String(next.revision);
    root.dataset.ticking = String(next.tick !== null);
    askForTick();
  }

  watchPointer(root, (id) => Boolean(shown.get(id)?.item.repeatable), report);
  watchKeyboard(root);
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    report({ type: "text", id: target.dataset.id, text: target.value });
  });
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
  resizes.observe(root);
  addEventListener("resize", refit);
  const sight = new IntersectionObserver((entries) => {
    visible = entries[entries.length - 1].isIntersecting;
    askForTick();
  });
  sight.observe(felt);
  send({ type: "hello" });

  function close() {
    resizes.disconnect();
    sight.disconnect();
    removeEventListener("resize", refit);
    clearTimeout(tickTimer);
    clearTimeout(patienceTimer);
    scene = undefined;
    root.remove();
  }

  return { show, close };
}
