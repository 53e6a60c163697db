// Chooses how many pixels a stage unit takes.

const MIN_TARGET_PX = 44;

/** The height of whatever scrolls around the table: a notebook's panel, or the window.
 * @param {HTMLElement} root */
function visibleHeight(root) {
  const panel = root.closest(".jp-WindowedPanel-outer, [data-ft-frame]");
  return Math.min(panel?.clientHeight || Infinity, innerHeight);
}

/**
 * As large as fits without scrolling, but not so small that the `smallest` target is hard to tap.
 * @param {HTMLElement} root @param {number} barsHeight
 * @param {number[]} size @param {number} smallest
 */
export function fittingUnit(root, barsHeight, size, smallest) {
  const full = document.fullscreenElement === root;
  const room = (full ? innerHeight : visibleHeight(root) - 12) - barsHeight;
  const wide = root.clientWidth / size[0];
  const least = MIN_TARGET_PX / smallest;
  const unit = Math.max(Math.min(wide, room / size[1], full ? Infinity : 1.6), least);
  // On an upright tablet, a target a little too small is better than a card out of sight.
  return unit > wide && wide > 0.9 * least ? wide : unit;
}
