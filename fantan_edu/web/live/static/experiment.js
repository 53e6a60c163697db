// The class's experiment on the projector: it asks for news, and redraws only what has changed.

const ASK_EVERY_MS = 700;
const PATIENCE_MS = 10000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Map<string, string>} */
const drawn = new Map();

/** Make the chart's words smaller where they are wider than the room that they are given. */
function fitWords() {
  for (const text of document.querySelectorAll("#chart text[data-room]")) {
    const width = /** @type {SVGTextElement} */ (text).getComputedTextLength();
    const scale = Number(text.getAttribute("data-room")) / width;
    if (scale >= 1) continue;
    for (const part of /** @type {SVGElement[]} */ ([...text.children, text])) {
      part.style.fontSize = `${scale * Number.parseFloat(getComputedStyle(part).fontSize)}px`;
    }
  }
}

/** The focus stays on the button that had it.
 * @param {string} id @param {string} html */
function draw(id, html) {
  if (drawn.get(id) === html) return;
  const focused = byId(id).contains(document.activeElement) ? document.activeElement?.id : "";
  drawn.set(id, html);
  byId(id).innerHTML = html;
  if (id === "chart") fitWords();
  if (focused) document.getElementById(focused)?.focus();
}

/** @param {string} address */
async function follow(address) {
  const parts = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => null);
  if (parts && !parts.chart) return location.reload(); // no experiment is going on now
  for (const [id, html] of Object.entries(parts ?? {})) draw(id, html);
  setTimeout(follow, ASK_EVERY_MS, address);
}

const address = document.getElementById("controls")?.dataset.news;
fitWords();
if (address) follow(address);
document.addEventListener("submit", () =>
  document.querySelector("details[open]")?.removeAttribute("open"),
);
