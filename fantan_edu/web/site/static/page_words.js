// Puts the site's page into a language. It is written in English, and the others are fetched.

import { setPageLanguage } from "./look.js";

/** @returns {any[]} */
const worded = () => [...document.querySelectorAll("[data-words]")];
/** A list's choices have their words in an attribute. @param {Element} element */
const holder = (element) => (element.hasAttribute("label") ? "label" : "textContent");

/** @type {string[]} */
const english = [];
for (const element of worded()) english[element.dataset.words] = element[holder(element)];
/** @type {Map<string, Promise<string[]>>} */
const fetched = new Map([["en", Promise.resolve(english)]]);
let wanted = "en";

/** @param {string} language @returns {Promise<string[]>} */
function download(language) {
  return fetch(new URL(`words-${language}.json`, import.meta.url))
    .then((answer) => answer.json())
    .catch(() => {
      fetched.delete(language); // so that choosing it again tries again
      return english;
    });
}

/** @param {string} language */
export async function showLanguage(language) {
  wanted = language;
  setPageLanguage(language);
  const coming = fetched.get(language) ?? download(language);
  fetched.set(language, coming);
  const words = await coming;
  if (language !== wanted) return;
  for (const element of worded()) {
    const text = words[element.dataset.words];
    if (element[holder(element)] !== text) element[holder(element)] = text;
  }
}
