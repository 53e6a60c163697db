// Steps through the slides. The address holds the place, so a reload or a language keeps it.

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

const slides = [...byId("slides").children];
/** One step for each line of each slide. */
const steps = slides.flatMap((slide, number) => {
  const lines = Math.max(slide.querySelectorAll(".words p").length, 1);
  return Array.from({ length: lines }, (_, line) => ({ number, line }));
});
let at = 0;

/** @param {number} step */
function show(step) {
  at = Math.min(Math.max(step, 0), steps.length - 1);
  const { number, line } = steps[at];
  const slide = slides[number];
  for (const other of slides) other.hidden = other !== slide;
  for (const [index, words] of [...slide.querySelectorAll(".words p")].entries()) {
    words.classList.toggle("later", index > line);
  }
  // What to expect on the next slide must not be given away by notes left open on this one.
  showNotes(false);
  byId("count").textContent = `${number + 1} / ${slides.length}`;
  byId("back").disabled = at === 0;
  byId("next").disabled = at === steps.length - 1;
  byId("mat").hidden = !slide.dataset.mat;
  byId("mat").href = slide.dataset.mat ?? "";
  byId("language").hash = `#${number + 1}`;
  history.replaceState(null, "", `#${number + 1}`);
}

function showNotes(shown = !document.body.classList.contains("with-notes")) {
  document.body.classList.toggle("with-notes", shown);
  byId("notes").setAttribute("aria-pressed", shown);
}

function fillScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else fillScreen();
}

function forward() {
  // A browser allows full screen only after a tap or a key, so the first one asks for it.
  if (at === 0) fillScreen();
  show(at + 1);
}

const back = () => show(at - 1);

/** Clickers send the page keys or the arrows. @type {Record<string, () => void>} */
const KEYS = {
  arrowright: forward,
  arrowdown: forward,
  pagedown: forward,
  " ": forward,
  arrowleft: back,
  arrowup: back,
  pageup: back,
  home: () => show(0),
  end: () => show(steps.length),
  n: () => showNotes(),
  f: toggleFullScreen,
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
byId("slides").addEventListener("click", (/** @type {MouseEvent} */ event) => {
  if (event.clientX < innerWidth / 5) back();
  else forward();
});
byId("next").addEventListener("click", forward);
byId("back").addEventListener("click", back);
byId("notes").addEventListener("click", () => showNotes());
byId("full-screen").addEventListener("click", toggleFullScreen);
byId("full-screen").hidden = !document.fullscreenEnabled;

const wanted = Number(location.hash.slice(1)) - 1;
show(steps.findIndex((step) => step.number === wanted));
