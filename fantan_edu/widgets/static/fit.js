// Chooses how many pixels a stage unit takes.

const MIN_TARGET_PX = 44;

/** The height of whatever scrolls around the table: a notebook's panel, or the window.
 * @param {HTMLElement} root */
function visibleHeight(root) {
  const panel = root.closest(".jp-WindowedPanel-outer, [data-ft-frame]");
  return Math.min(panel?.clientHeight || Infinity, innerHeight);
}

/**
 * As large as fits without scrolling, but never so small that a target is under 44 px.
 * @param {HTMLElement} root @param {number} barsHeight
 * @param {{size: number[], items: import("./items.js").Item[]}} scene
 */
export function fittingUnit(root, barsHeight, { size, items }) {
  const full = document.fullscreenElement === root;
  const room = (full ? innerHeight : visibleHeight(root) - 12) - barsHeight;
  const fits = Math.min(root.clientWidth / size[0], room / size[1], full ? Infinity : 1.6);
  const sides = items.filter((item) => item.tap).flatMap((item) => item.box.slice(2));
  return Math.max(fits, MIN_TARGET_PX / Math.min(...sides, 61));
}
