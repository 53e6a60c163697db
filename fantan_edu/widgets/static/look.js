// Keeps the page round the tables in the language and the theme that they show.

/** @typedef {{language: string, theme: string, tab: string}} Look */

const LOOK_EVENT = "fantan-look";

/** @param {Look} look */
export function announceLook({ language, theme, tab }) {
  const detail = { language, theme, tab };
  document.dispatchEvent(new CustomEvent(LOOK_EVENT, { detail }));
}

/** A language's code as HTML and speech write it: "pt-BR" for "pt_BR". @param {string} language */
export const languageTag = (language) => language.replaceAll("_", "-");

/** The styles follow `data-language`, because a browser's translator may change `lang`.
 * @param {string} language */
export function setPageLanguage(language) {
  const page = document.documentElement;
  if (page.dataset.language === language) return;
  page.dataset.language = language;
  page.lang = languageTag(language);
}

/** @param {(look: Look) => void} [then] also told of each scene's look */
export function followTables(then) {
  const page = document.documentElement;
  document.addEventListener(LOOK_EVENT, (event) => {
    const look = /** @type {CustomEvent<Look>} */ (event).detail;
    setPageLanguage(look.language);
    if (page.dataset.theme !== look.theme) page.dataset.theme = look.theme;
    then?.(look);
  });
}
