// Steps through the slides. The address holds the place, so a reload or a language keeps it.

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

const slides = [...byId("slides").children];
const beside = byId("beside").querySelector("select");
let at = 0;

/** @param {number} number counted from 0 */
function show(number) {
  at = Math.min(Math.max(number, 0), slides.length - 1);
  const slide = slides[at];
  for (const other of slides) other.hidden = other !== slide;
  // What to expect on the next slide must not be given away by notes left open on this one.
  showNotes(false);
  byId("count").textContent = `${at + 1} / ${slides.length}`;
  byId("back").disabled = at === 0;
  byId("next").disabled = at === slides.length - 1;
  byId("mat").hidden = !slide.dataset.mat;
  byId("mat").href = slide.dataset.mat ?? "";
  byId("beside").hidden = !slide.querySelector("[data-beside]");
  for (const link of document.querySelectorAll("a[hreflang]")) {
    /** @type {HTMLAnchorElement} */ (link).hash = `#${at + 1}`;
  }
  history.replaceState(null, "", `#${at + 1}`);
}

function showNotes(shown = !document.body.classList.contains("with-notes")) {
  document.body.classList.toggle("with-notes", shown);
  byId("notes").setAttribute("aria-pressed", shown);
}

/** Shows each of today's words in the language that the menu has, under the slides' own. */
function showBeside() {
  for (const word of byId("slides").querySelectorAll("[data-beside]")) {
    word.hidden = word.lang !== beside.value;
  }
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
  end: () => show(slides.length),
  n: () => showNotes(),
  f: toggleFullScreen,
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const control = /** @type {Element} */ (event.target);
  const pressesButton = event.key === " " && control.matches("button, summary, select");
  const choosing = control === beside && /^Arrow(Up|Down)$/.test(event.key);
  if (!action || pressesButton || choosing || event.ctrlKey || event.metaKey || event.altKey)
    return;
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
beside.addEventListener("change", showBeside);
try {
  const kept = localStorage.getItem("fantan-words-beside");
  if ([...beside.options].some((option) => option.value === kept)) beside.value = kept;
  beside.addEventListener("change", () =>
    localStorage.setItem("fantan-words-beside", beside.value),
  );
} catch {
  // Storage is blocked, so the choice lasts for these slides alone.
}

showBeside();
show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
