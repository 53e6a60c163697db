// Keeps the stage's elements in step with a scene's items.

import { languageTag } from "./look.js";

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {object} Item
 * @property {string} id
 * @property {Box} box
 * @property {number} [art]
 * @property {string} [text]
 * @property {string} [label]
 * @property {number} [size]
 * @property {string} [ink]
 * @property {string} [fill]
 * @property {string} [edge]
 * @property {number} [radius]
 * @property {string} [align]
 * @property {string} [kind]
 * @property {boolean} [tap]
 * @property {boolean} [chosen]
 * @property {string} [effect]
 * @property {Box} [origin]
 * @property {string} [key]
 * @property {boolean} [repeatable]
 * @property {boolean} [loose]
 * @property {string} [prints]
 * @property {string} [language] that of the text, if it is not the scene's
 * @typedef {{element: HTMLElement, item: Item, unit: number, signature: string,
 *   dropped?: Box}} Shown
 */

const SLIDE_MS = 380;
const USUAL_SIZE = 20;
// Words that are too long for their box are tried at each of these shares of their size.
const SMALLER = [0.92, 0.84, 0.76, 0.68, 0.6];
// The part of a font's size that has no ink in it, above and below its lines together.
const LEADING = 0.3;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let minimumFontPx = 0;

/** @param {string} tag @param {string} className @param {Element} [parent] */
export function make(tag, className, parent) {
  const element = document.createElement(tag);
  element.className = className;
  parent?.append(element);
  return element;
}

/** Art is the project's own SVG. Anything a person typed arrives as text, and stays text.
 * @param {HTMLElement} element @param {string | undefined} art @param {string | undefined} text */
export function fill(element, art, text) {
  if (element instanceof HTMLInputElement) {
    element.value = text ?? "";
    return;
  }
  element.innerHTML = art ?? "";
  element.firstElementChild?.setAttribute("aria-hidden", "true");
  if (!text) return;
  // A number or a shortened name stays on one line.
  make(
    "span",
    /^(\d+|.{1,16}….{1,2})$/.test(text) ? "ft-text ft-unbroken" : "ft-text",
    element,
  ).textContent = text;
}

/** @param {HTMLElement} element @param {string} name @param {string | null | undefined} value */
export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** @param {Item} item */
const tagFor = (item) => (item.kind === "entry" ? "INPUT" : item.tap ? "BUTTON" : "DIV");

/** The size below which the browser's settings let no text be laid out. */
function measureMinimumFont() {
  const probe = make("div", "", document.documentElement);
  probe.style.cssText = "position:fixed;font:1px/1 sans-serif";
  probe.textContent = "x";
  const { height } = probe.getBoundingClientRect();
  probe.remove();
  return height;
}

/**
 * How many times too large an item is laid out, before it is scaled back down to its box.
 * A browser's minimum font size would otherwise enlarge the words, though not the box.
 * @param {Item} item @param {number} unit
 */
function enlargement(item, unit) {
  if (!item.text && item.kind !== "entry") return 1;
  minimumFontPx ||= measureMinimumFont();
  return Math.max(minimumFontPx / ((item.size ?? USUAL_SIZE) * unit), 1);
}

/** Plain pixels: lengths worked out from a CSS variable take the browser far longer to restyle.
 * @param {Item} item @param {number} unit */
function styleOf(item, unit) {
  const times = enlargement(item, unit);
  const [x, y, ...sides] = item.box;
  const lengths = [...sides, item.size ?? USUAL_SIZE, item.radius ?? 10];
  const [width, height, size, radius] = lengths.map((length) => length * unit * times);
  // Scaling leaves the centre where it is.
  const left = x * unit - (width - width / times) / 2;
  const top = y * unit - (height - height / times) / 2;
  const style = [
    `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
    `font-size:${size}px;border-radius:${radius}px`,
    times > 1 && `scale:${1 / times};--ft-pixel:${times}px`,
    item.align && `text-align:${item.align};justify-content:${item.align}`,
    item.ink && `color:var(--ft-${item.ink})`,
    item.fill && `background-color:var(--ft-${item.fill})`,
    item.edge && `--ft-edge:var(--ft-${item.edge})`,
    item.effect === "confetti" && `animation-delay:${Math.round(item.box[0] * 37) % 900}ms`,
  ];
  return style.filter(Boolean).join(";");
}

/** @param {HTMLElement} element @param {Item} item @param {number} unit */
function dress(element, item, unit) {
  const looks = [item.kind, item.effect, item.chosen && "chosen", item.edge && "edged"];
  element.className = ["ft-item", ...looks.filter(Boolean).map((look) => `ft-${look}`)].join(" ");
  element.style.cssText = styleOf(item, unit);
  element.dataset.id = item.id;
  setAttribute(element, "aria-label", item.label);
  setAttribute(element, "lang", languageTag(item.language ?? ""));
  setAttribute(element, "aria-keyshortcuts", item.key);
  setAttribute(element, "placeholder", item.kind === "entry" ? item.label : null);
  setAttribute(element, "role", element.tagName === "DIV" && item.label ? "img" : null);
  setAttribute(
    element,
    "aria-pressed",
    element.tagName === "BUTTON" && item.chosen ? "true" : null,
  );
}

/** @param {HTMLElement} element @param {Box} from @param {Box} to @param {number} unit */
function slide(element, from, to, unit) {
  if (stillness.matches || from.every((edge, index) => edge === to[index])) return;
  const across = (from[0] + from[2] / 2 - to[0] - to[2] / 2) * unit;
  const down = (from[1] + from[3] / 2 - to[1] - to[3] / 2) * unit;
  const start = `translate(${across}px, ${down}px) scale(${from[3] / to[3]})`;
  const timing = { duration: SLIDE_MS, easing: "cubic-bezier(.2, .7, .3, 1)" };
  element.animate([{ transform: start }, { transform: "none" }], timing);
}

/**
 * Bring one item's element up to date, or make it. It is `dressed` if its look was set anew.
 * @param {Map<string, Shown>} shown @param {Item} item
 * @param {Record<number, string>} art @param {number} unit @param {boolean} slides
 */
function update(shown, item, art, unit, slides) {
  const before = shown.get(item.id);
  if (before?.item === item && before.unit === unit && !before.dropped) {
    return { element: before.element, dressed: false };
  }
  const signature = JSON.stringify({ ...item, tap: undefined, unit });
  let element = before?.element;
  // A button stays one while it waits its turn, which keeps the focus and saves redrawing it.
  const reused =
    element?.tagName === tagFor(item) || Boolean(element?.tagName === "BUTTON" && item.label);
  if (!element || !reused) {
    element?.remove();
    element = make(tagFor(item), "");
  }
  const dressed = !reused || Boolean(before?.dropped) || before?.signature !== signature;
  if (dressed) {
    dress(element, item, unit);
    if (!reused || before?.item.art !== item.art || before?.item.text !== item.text) {
      fill(element, item.art ? art[item.art] : undefined, item.text);
    }
    const from = before ? (before.dropped ?? before.item.box) : item.origin;
    if (from && slides && !item.id.startsWith("_")) {
      slide(element, from, item.box, unit * enlargement(item, unit));
    }
  }
  setAttribute(element, "aria-disabled", element.tagName === "BUTTON" && !item.tap ? "true" : null);
  shown.set(item.id, { element, item, unit, signature });
  return { element, dressed };
}

/** Leave a dragged card where it was let go, until the next scene says where it belongs.
 * @param {Shown} card @param {number} across @param {number} down in the stage's units */
export function leaveDropped(card, across, down) {
  const [x, y, width, height] = card.item.box;
  card.dropped = [x + across, y + down, width, height];
  card.element.style.translate = `${across * card.unit}px ${down * card.unit}px`;
}

/** @param {Shown} shown */
function wordsOverflow({ element }) {
  const words = /** @type {HTMLElement} */ (element.lastElementChild);
  const blank = LEADING * Number.parseFloat(element.style.fontSize);
  const room = Math.min(words.clientWidth, element.clientWidth);
  return words.scrollWidth > room || words.offsetHeight - blank > element.clientHeight + 1;
}

/** All are measured before any is changed, so that the page is laid out once for each size.
 * @param {Shown[]} written */
function shrinkWordsToFit(written) {
  let tooLong = written.filter(wordsOverflow);
  for (const share of SMALLER) {
    for (const { element, item, unit } of tooLong) {
      element.style.cssText = styleOf({ ...item, size: share * (item.size ?? USUAL_SIZE) }, unit);
    }
    tooLong = tooLong.filter(wordsOverflow);
  }
  for (const { element } of tooLong) element.classList.add("ft-broken");
}

/**
 * Touch only what changed, since this runs between every tap and its repaint.
 * @param {HTMLElement} stage @param {Map<string, Shown>} shown @param {Item[]} items
 * @param {Record<number, string>} art @param {number} unit
 */
export function drawItems(stage, shown, items, art, unit) {
  const wanted = new Set(items.map((item) => item.id));
  const firstScene = shown.size === 0;
  for (const [id, { element }] of shown) {
    if (wanted.has(id)) continue;
    element.remove();
    shown.delete(id);
  }
  /** @type {Element | null} */
  let previous = null;
  /** @type {Shown[]} */
  const written = [];
  for (const item of items) {
    const { element, dressed } = update(shown, item, art, unit, !firstScene);
    const drawn = shown.get(item.id);
    if (drawn && dressed && item.text && item.kind !== "entry") written.push(drawn);
    /** @type {Element | null} */
    const next = previous ? previous.nextElementSibling : stage.firstElementChild;
    if (next !== element) stage.insertBefore(element, next);
    previous = element;
  }
  shrinkWordsToFit(written);
}
