// Taps and drags, by mouse or by any number of fingers.

const DRAG_PX = 10;
const BESIDE_PX = 14;
const DOUBLE_TAP_MS = 350;
const CLICK_FOLLOWS_MS = 500;
const LIVE = 'button[data-id]:not([aria-disabled="true"])';

/** @param {Element} element @param {MouseEvent} event */
function distance(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** The match that is under the pointer, or just beside it.
 * @param {HTMLElement} root @param {string} selector @param {MouseEvent} event */
function nearest(root, selector, event) {
  let best = null;
  let least = BESIDE_PX;
  for (const element of root.querySelectorAll(selector)) {
    const away = distance(element, event);
    if (away < least) [best, least] = [/** @type {HTMLElement} */ (element), away];
  }
  return best;
}

/** @param {HTMLElement} root @param {MouseEvent} event @returns {HTMLElement | null} */
function aimedAt(root, event) {
  /** @type {HTMLElement | null} */
  const hit = /** @type {Element} */ (event.target).closest("button, input, textarea, a");
  // A lesson's text has controls of its own, and scrolls, so a tap beside a button is not for it.
  if (!hit) return root.querySelector(".ft-lesson, .ft-box") ? null : nearest(root, LIVE, event);
  return hit.matches(LIVE) ? hit : null;
}

/**
 * A browser sends no click while another finger is down, so each pointer is followed by itself.
 * @param {HTMLElement} root
 * @param {(id: string) => import("./items.js").Item | undefined} itemFor
 * @param {(event: {type: string, id?: string, onto?: string}) => void} report
 * @param {(id: string, across: number, down: number) => void} dropLoose
 */
export function watchPointer(root, itemFor, report, dropLoose) {
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let lastLift = -Infinity;
  let acts = 0;

  /** @param {string} id @param {MouseEvent} event */
  function tap(id, event) {
    // The second half of a double tap is known by where it lands: the first may change the scene.
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 20;
    const soon = event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    if (near && soon && !itemFor(id)?.repeatable) return;
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    acts++;
    report({ type: "tap", id });
  }

  // What a keyboard or a screen reader presses comes as a click alone.
  root.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - lastLift < CLICK_FOLLOWS_MS) return;
    const id = /** @type {Element} */ (event.target).closest(LIVE)?.getAttribute("data-id");
    if (id) report({ type: "tap", id });
  });
  root.addEventListener("pointerup", (up) => {
    lastLift = up.timeStamp;
  });

  root.addEventListener("pointerdown", (down) => {
    const target = down.button === 0 ? aimedAt(root, down) : null;
    const id = target?.dataset.id;
    if (!target || !id) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const actsBefore = acts;
    let dragging = false;

    /** @param {PointerEvent} move */
    const follow = (move) => {
      if (move.pointerId !== down.pointerId || !target.matches(".ft-card")) return;
      const [across, up] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(across, up) > DRAG_PX;
      if (!dragging) return;
      target.classList.add("ft-dragged");
      target.style.translate = `${across}px ${up}px`;
    };

    /** @param {PointerEvent} up */
    const release = (up) => {
      if (up.pointerId !== down.pointerId) return;
      listening.abort();
      target.classList.remove("ft-dragged");
      target.style.translate = "";
      // A finger that stayed down while another one acted was only resting.
      if (up.type === "pointercancel" || acts !== actsBefore) return;
      const place = dragging ? nearest(root, "button.ft-place", up) : null;
      const slipped = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
      const away = distance(target, up);
      if (dragging && itemFor(id)?.loose) {
        acts++;
        dropLoose(id, up.clientX - down.clientX, up.clientY - down.clientY);
      } else if (place && distance(place, up) < away) {
        acts++;
        report({ type: "drop", id, onto: place.dataset.id });
      } else if (away < BESIDE_PX || slipped <= DRAG_PX) {
        // A small finger often slips while tapping; a drag that goes nowhere is still a tap.
        tap(id, up);
      }
    };

    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  });
}
