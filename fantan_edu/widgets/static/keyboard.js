// Arrow keys move between targets; Tab moves between the cards, the places and each button.

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {Element} root @param {string} [selector] */
const targets = (root, selector = "button[data-id]") =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Element} element @returns {[number, number]} */
function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {HTMLElement[]} choices @param {(x: number, y: number) => number} cost */
function cheapest(choices, cost) {
  const costs = choices.map((choice) => cost(...centre(choice)));
  const least = Math.min(...costs);
  return Number.isFinite(least) ? choices[costs.indexOf(least)] : undefined;
}

/** Leave one Tab stop among the cards and one among the places.
 * @param {HTMLElement} root */
export function setTabStops(root) {
  for (const selector of ["button.ft-card", "button.ft-place"]) {
    const group = targets(root, selector);
    const stop =
      group.find((element) => element === document.activeElement) ??
      group.find((element) => element.getAttribute("tabindex") === "0") ??
      group[0];
    for (const element of group) {
      const index = element === stop ? "0" : "-1";
      if (element.getAttribute("tabindex") !== index) element.setAttribute("tabindex", index);
    }
  }
}

/** Note where the focus is; the function returned puts it back after a redraw.
 * @param {HTMLElement} root */
export function holdFocus(root) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !root.contains(focused)) return () => {};
  const { id } = focused.dataset;
  return () => {
    const now = document.activeElement;
    if (now === focused && focused !== root && focused.dataset.id === id) return;
    if (now?.closest(".ft-lesson")) return; // a lesson's text moves the focus itself
    const same = targets(root).find((element) => element.dataset.id === id && element.offsetWidth);
    const first = targets(root, "button.ft-card")[0] ?? targets(root, "button.ft-item")[0];
    const chosen = targets(root, "button.ft-card.ft-chosen")[0];
    const box = root.matches("[data-journal]") ? targets(root, "textarea, input")[0] : undefined;
    (box ?? same ?? chosen ?? first ?? root).focus({ preventScroll: true });
  };
}

/** Tap the button that has this key. Enter is left to tap whatever has the focus.
 * @param {HTMLElement} root @param {KeyboardEvent} event */
function pressShortcut(root, event) {
  if (event.key === "Enter" || event.repeat || event.ctrlKey || event.metaKey) return;
  /** @param {string} key */
  const buttonFor = (key) =>
    targets(root).find((element) => element.getAttribute("aria-keyshortcuts") === key);
  const button = buttonFor(event.key);
  if (!button) return;
  event.preventDefault();
  buttonFor("Enter")?.focus({ preventScroll: true });
  button.click();
}

/** @param {HTMLElement} root */
export function watchKeyboard(root) {
  root.addEventListener("focusin", () => setTabStops(root));
  root.addEventListener("keydown", (event) => {
    // Otherwise JupyterLab takes the key: "d d" would delete the cell.
    event.stopPropagation();
    if (/** @type {Element} */ (event.target).matches("input, textarea")) return;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    // In a lesson's text, the arrow keys scroll and work its menus.
    if (/** @type {Element} */ (event.target).closest(".ft-lesson, .ft-box")) return;
    pressShortcut(root, event);
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [fromX, fromY] = centre(/** @type {Element} */ (event.target));
    const visible = targets(root).filter(
      (element) => element.offsetWidth > 0 && !element.matches(".ft-lesson [aria-disabled]"),
    );
    cheapest(visible, (x, y) => {
      const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
      const aside = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
      // Sideways, stay in the row; up and down, reach the nearest row.
      return ahead > 12 ? ahead + aside * (direction[0] ? 6 : 0.1) : Infinity;
    })?.focus();
  });
}
