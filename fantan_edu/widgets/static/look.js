// Keeps the page round the tables in the language and the theme that they show.

/** @typedef {{language: string, theme: string, tab: string}} Look */

const LOOK_EVENT = "fantan-look";

/** @param {Look} look */
export function announceLook({ language, theme, tab }) {
  const detail = { language, theme, tab };
  document.dispatchEvent(new CustomEvent(LOOK_EVENT, { detail }));
}

/** @param {(look: Look) => void} [then] also told of each scene's look */
export function followTables(then) {
  const page = document.documentElement;
  document.addEventListener(LOOK_EVENT, (event) => {
    const look = /** @type {CustomEvent<Look>} */ (event).detail;
    if (page.lang !== look.language) page.lang = look.language;
    if (page.dataset.theme !== look.theme) page.dataset.theme = look.theme;
    then?.(look);
  });
}
