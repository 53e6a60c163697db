// Keeps the bars' labels whole. A button that has no room for its words shows its icon alone.

const ROUNDING_PX = 0.5;
/** The sound buttons above the table. `!silent` is the "No voice" notice, which keeps its words. */
const SOUND_BUTTONS = '.ft-top :not([data-id="!silent"])';

/** What each widget's labels were last fitted to. @type {WeakMap<HTMLElement, string>} */
const lastFitted = new WeakMap();

/** @param {Element} inner @param {Element} outer */
function overflows(inner, outer) {
  const [part, whole] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  if (!part.width) return false; // a button that the page has hidden
  const across = Math.max(whole.left - part.left, part.right - whole.right);
  const down = Math.max(whole.top - part.top, part.bottom - whole.bottom);
  return Math.max(across, down) > ROUNDING_PX;
}

/** @param {Element} within */
function labelledButtons(within) {
  const buttons = [...within.querySelectorAll(".ft-control:not(.ft-icon-only)")];
  return /** @type {HTMLElement[]} */ (buttons);
}

/** The buttons of which one has to lose its label, or none if everything fits.
 * @param {HTMLElement} root */
function crowdedButtons(root) {
  const tooSmall = labelledButtons(root).filter((button) =>
    [...button.children].some((part) => overflows(part, button)),
  );
  if (tooSmall.length) return tooSmall;
  return [...root.querySelectorAll(".ft-controls")]
    .filter((bar) => [...bar.children].some((button) => overflows(button, bar)))
    .flatMap((bar) => {
      // In the roomy layout, the activity's buttons and the settings share one line.
      const line = root.dataset.bars === "roomy" ? bar.parentElement : null;
      return labelledButtons(line ?? bar);
    });
}

/** The largest button loses its label first, and the primary one last.
 * @param {HTMLElement} first @param {HTMLElement} second */
function byOrderOfHiding(first, second) {
  const primary = Number(first.matches(".ft-primary")) - Number(second.matches(".ft-primary"));
  const larger = second.offsetWidth + second.offsetHeight - first.offsetWidth - first.offsetHeight;
  return primary || larger;
}

/** Measures the labels only if the buttons or the widget's size have changed since last time.
 * @param {HTMLElement} root */
export function fitLabels(root) {
  const buttons = [...root.querySelectorAll(".ft-control")];
  const labels = buttons.map((button) => [button.textContent, button.matches(".ft-primary")]);
  const dots = root.querySelectorAll(".ft-progress i").length;
  const state = String([root.dataset.bars, root.clientWidth, root.clientHeight, dots, labels]);
  if (lastFitted.get(root) === state) return;
  lastFitted.set(root, state);
  for (const button of buttons) {
    // The sound buttons show only their icons, which leaves the room to the caption.
    button.classList.toggle("ft-icon-only", button.matches(SOUND_BUTTONS));
  }
  for (let crowded = crowdedButtons(root); crowded.length; crowded = crowdedButtons(root)) {
    crowded.sort(byOrderOfHiding)[0].classList.add("ft-icon-only");
  }
}
