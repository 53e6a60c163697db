// The menu's language and theme, and the marks of whoever played last.

import { byId } from "./dom.js";
import { followTables } from "./look.js";
import { showLanguage } from "./page_words.js";
import { remindToSave } from "./persistence.js";
import { recallTab } from "./tab.js";

export const LOOK_CHANGED = "fantan-look-changed";
const page = document.documentElement;

/** The last choice, here or at a table. It is kept where the page can read it before Python.
 * @type {Record<string, string>} */
export const look = { language: "", theme: "" };

/** @param {string} selector @returns {any[]} */
const every = (selector) => [...document.querySelectorAll(selector)];

function showLook() {
  showLanguage(look.language || "en");
  page.dataset.theme = look.theme || "auto";
}

/** @param {Record<string, string>} chosen */
export function choose(chosen) {
  for (const setting of Object.keys(look)) {
    if (!chosen[setting] || chosen[setting] === look[setting]) continue;
    look[setting] = chosen[setting];
    showLook();
    dispatchEvent(new Event(LOOK_CHANGED));
    try {
      localStorage.setItem(`fantan-${setting}`, look[setting]);
    } catch {
      // A browser may forbid this, and the choice then lasts until the page closes.
    }
  }
}

/** A button that has been pressed is hidden, so the focus goes to what stands in its place.
 * @param {any} button */
function moveFocusFrom(button) {
  const list = button.closest("details");
  list?.removeAttribute("open");
  const next = list ? "summary" : `[name="${button.name}"]:not([value="${button.value}"])`;
  byId("look").querySelector(next).focus();
}

/** @param {Record<string, string>} linked what the address asks for, over what was kept
 * @param {() => void} pressed called after one of the menu's buttons has changed the look */
export function watchLook(linked, pressed) {
  for (const button of every("#look button")) {
    const { name, value } = button;
    button.addEventListener("click", () => {
      choose({ [name]: value });
      moveFocusFrom(button);
      pressed();
    });
    try {
      if (localStorage.getItem(`fantan-${name}`) === value) look[name] = value;
    } catch {
      // Python's settings are used instead, once it has loaded.
    }
  }
  choose(linked);
  showLook();
  followTables(({ language, theme }) => choose({ language, theme }));
}

/** @param {import("./dom.js").Ask} ask */
export async function showProgress(ask) {
  const menu = await ask({ ask: "menu", tab: recallTab(), language: look.language });
  choose({ language: look.language || menu.language, theme: look.theme || menu.theme });
  byId("whose").hidden = !menu.whose;
  byId("whose-picture").innerHTML = menu.picture;
  byId("whose-name").textContent = menu.whose ?? "";
  for (const place of every("[data-mark-of]")) {
    const mark = document.querySelector(`.key .mark-${menu.marks[place.dataset.markOf]}`);
    place.replaceChildren(mark?.cloneNode(true) ?? "");
  }
  await remindToSave(menu.has_progress);
}
