// Chooses the stage's shape, where the bars go, and how many pixels a stage unit takes.

const PHONE_WIDTH = 600;
const PHONE_HEIGHT = 460;
const MARGIN_PX = 12;
const LARGEST_UNIT = 1.6;
const SMALLEST_UNIT = 0.5;
const SMALLEST_FRAMED_UNIT = 0.25;

/** The height of whatever scrolls around the table: a notebook's panel, or the window.
 * @param {HTMLElement} root */
function visibleHeight(root) {
  if (document.fullscreenElement === root) return innerHeight;
  const panel = root.closest(".jp-WindowedPanel-outer, [data-ft-frame]");
  return Math.min(panel?.clientHeight || Infinity, innerHeight);
}

/** @param {HTMLElement} root */
export function fittingShape(root) {
  return visibleHeight(root) > 1.1 * (root.clientWidth || innerWidth) ? "tall" : "wide";
}

/** @param {HTMLElement} root */
export function fittingBars(root) {
  if (root.clientWidth < PHONE_WIDTH && fittingShape(root) === "tall") return "narrow";
  return visibleHeight(root) < PHONE_HEIGHT ? "sides" : "roomy";
}

/**
 * As large as shows the whole stage and every bar without scrolling.
 * @param {HTMLElement} root @param {HTMLElement} felt @param {number[]} size
 */
export function fittingUnit(root, felt, [width, height]) {
  const full = document.fullscreenElement === root;
  const margin = full || root.dataset.bars !== "roomy" ? 0 : MARGIN_PX;
  const room = visibleHeight(root) - margin - (root.offsetHeight - felt.offsetHeight);
  // A table that fills a frame cannot be scrolled, so under a tall caption it has to shrink.
  const framed = full || root.closest("[data-ft-frame]");
  const [least, most] = framed ? [SMALLEST_FRAMED_UNIT, Infinity] : [SMALLEST_UNIT, LARGEST_UNIT];
  return Math.min(felt.clientWidth / width, Math.max(room / height, least), most);
}
