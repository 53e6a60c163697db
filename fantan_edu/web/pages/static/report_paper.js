// The report and its portfolio pages on paper, in the page's own styles and always in light colours.

import { byId } from "./dom.js";
import { languageTag } from "./look.js";
import { printPage } from "./print.js";

// The height of US Letter, which is shorter than A4, inside its margins.
const SHEET_PIXELS = (250 / 25.4) * 96;

/** @param {string} body @param {string} language */
function onPaper(body, language) {
  const styles = byId("page-style").outerHTML + byId("report-style").outerHTML;
  const head = `<meta charset="utf-8"><title>Fan Tan</title>${styles}`;
  const root = `<html lang="${languageTag(language)}">`;
  return `<!doctype html>${root}${head}<body class="report-body on-paper">${body}`;
}

/** @param {Document} paper */
function shrinkToFit(paper) {
  for (const sheet of paper.querySelectorAll("section.sheet")) {
    /** @type {HTMLElement} */ (sheet).style.zoom =
      `${Math.min(1, SHEET_PIXELS / sheet.scrollHeight)}`;
  }
}

/** @param {string} html from Python, which has escaped every name
 * @param {string} language */
export function printReport(html, language) {
  printPage(onPaper(html, language));
}

/** @param {string[]} sheets the same, for one child each @param {string} language */
export function printSheets(sheets, language) {
  const sections = sheets.map((html) => `<section class="sheet">${html}</section>`);
  printPage(onPaper(sections.join(""), language), shrinkToFit);
}
