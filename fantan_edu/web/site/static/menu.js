// The menu's language and theme, and the marks of whoever played last.

import { byId } from "./dom.js";
import { followTables, setPageLanguage } from "./look.js";
import { remindToSave } from "./persistence.js";
import { recallTab } from "./tab.js";

const page = document.documentElement;

/** The last choice, here or at a table. It is kept where the page can read it before Python.
 * @type {Record<string, string>} */
export const look = { language: "", theme: "" };

/** @param {string} selector @returns {any[]} */
const every = (selector) => [...document.querySelectorAll(selector)];

function showLook() {
  const language = look.language || "en";
  setPageLanguage(language);
  page.dataset.theme = look.theme || "auto";
  // A list's choices can hold no markup, so they cannot hold both languages at once.
  for (const choice of every("[data-es]")) choice.label = choice.dataset[language];
}

/** @param {Record<string, string>} chosen */
function choose(chosen) {
  for (const setting of Object.keys(look)) {
    if (!chosen[setting] || chosen[setting] === look[setting]) continue;
    look[setting] = chosen[setting];
    showLook();
    try {
      localStorage.setItem(`fantan-${setting}`, look[setting]);
    } catch {
      // A browser may forbid this, and the choice then lasts until the page closes.
    }
  }
}

export function watchLook() {
  for (const button of every("#look button")) {
    const { name, value } = button;
    button.addEventListener("click", () => {
      choose({ [name]: value });
      byId("look").querySelector(`[name="${name}"]:not([value="${value}"])`).focus();
    });
    try {
      if (localStorage.getItem(`fantan-${name}`) === value) look[name] = value;
    } catch {
      // Python's settings are used instead, once it has loaded.
    }
  }
  showLook();
  followTables(({ language, theme }) => choose({ language, theme }));
}

/** @param {import("./dom.js").Ask} ask */
export async function showProgress(ask) {
  const menu = await ask({ ask: "menu", tab: recallTab() });
  choose({ language: look.language || menu.language, theme: look.theme || menu.theme });
  byId("whose").hidden = !menu.whose;
  byId("whose-picture").innerHTML = menu.picture;
  for (const line of every("#whose-name span")) line.textContent = menu.whose?.[line.lang];
  for (const place of every("[data-mark-of]")) {
    const mark = document.querySelector(`.key .mark-${menu.marks[place.dataset.markOf]}`);
    place.replaceChildren(mark?.cloneNode(true) ?? "");
  }
  await remindToSave(menu.has_progress);
}
