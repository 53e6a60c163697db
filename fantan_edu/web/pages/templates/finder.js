// Shows the periods that have the chosen skill and standard.

const form = /** @type {HTMLFormElement} */ (document.getElementById("finder"));
const noneFound = /** @type {HTMLElement} */ (document.getElementById("none-found"));
const tiles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-tags]")]);

function filter() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  for (const tile of tiles) {
    const tags = JSON.parse(tile.dataset.tags ?? "{}");
    tile.hidden = !chosen.length || !chosen.every(([name, value]) => tags[name].includes(value));
  }
  noneFound.hidden = !chosen.length || tiles.some((tile) => !tile.hidden);
}

form.addEventListener("input", filter);
// The Back button brings the choices back without an input event.
addEventListener("pageshow", filter);
