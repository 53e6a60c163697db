// The report and its portfolio pages on paper, in the page's own styles and always in light colours.

import { byId } from "./dom.js";
import { printPage } from "./print.js";

// The height of US Letter, which is shorter than A4, inside its margins.
const SHEET_PIXELS = (250 / 25.4) * 96;

/** @param {string} body */
function onPaper(body) {
  const styles = byId("page-style").outerHTML + byId("report-style").outerHTML;
  const head = `<meta charset="utf-8"><title>Fan Tan</title>${styles}`;
  return `<!doctype html><html lang="en">${head}<body class="report-body on-paper">${body}`;
}

/** @param {Document} paper */
function shrinkToFit(paper) {
  for (const sheet of paper.querySelectorAll("section.sheet")) {
    /** @type {HTMLElement} */ (sheet).style.zoom =
      `${Math.min(1, SHEET_PIXELS / sheet.scrollHeight)}`;
  }
}

/** @param {string} html from Python, which has escaped every name */
export function printReport(html) {
  printPage(onPaper(html));
}

/** @param {string[]} sheets the same, for one child each */
export function printSheets(sheets) {
  const sections = sheets.map((html) => `<section class="sheet">${html}</section>`);
  printPage(onPaper(sections.join("")), shrinkToFit);
}
