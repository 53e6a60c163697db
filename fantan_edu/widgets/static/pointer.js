// Taps and drags, by mouse or finger.

const DRAG_PX = 10;
const DOUBLE_TAP_MS = 350;

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
const closest = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/**
 * @param {HTMLElement} root
 * @param {(id: string) => boolean} isRepeatable
 * @param {(event: {type: string, id?: string, onto?: string}) => void} report
 */
export function watchPointer(root, isRepeatable, report) {
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let dragEnded = -Infinity;

  root.addEventListener("click", (event) => {
    const id = closest(event, 'button[data-id]:not([aria-disabled="true"])')?.dataset.id;
    if (!id || event.timeStamp - dragEnded < 50) return;
    // The second half of a double tap is known by where it lands: the first may change the scene.
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 20;
    const doubled = event.detail > 0 && near && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    if (doubled && !isRepeatable(id)) return;
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    report({ type: "tap", id });
  });

  root.addEventListener("pointerdown", (down) => {
    const card = closest(down, "button.ft-card");
    if (!card || !down.isPrimary || down.button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let dragging = false;

    /** @param {PointerEvent} move */
    const follow = (move) => {
      if (move.pointerId !== down.pointerId) return;
      const [across, up] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(across, up) > DRAG_PX;
      if (!dragging) return;
      card.classList.add("ft-dragged");
      card.style.translate = `${across}px ${up}px`;
    };

    /** @param {PointerEvent} up */
    const release = (up) => {
      if (up.pointerId !== down.pointerId) return;
      listening.abort();
      card.classList.remove("ft-dragged");
      card.style.translate = "";
      if (!dragging || up.type === "pointercancel") return;
      dragEnded = up.timeStamp;
      const under = document.elementsFromPoint(up.clientX, up.clientY);
      const place = under.find((found) => found.matches("button.ft-place") && root.contains(found));
      const id = card.dataset.id;
      // A small finger often slips while tapping; a drag that goes nowhere is still a tap.
      if (place instanceof HTMLElement) report({ type: "drop", id, onto: place.dataset.id });
      else if (under.includes(card)) report({ type: "tap", id });
    };

    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  });
}
