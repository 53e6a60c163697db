// Prints a page by itself, without the notebook or the site round it.

/** @param {string} html the project's own
 * @param {(paper: Document) => void} [prepare] called once the page has been laid out */
export function printPage(html, prepare) {
  document.getElementById("ft-printout")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "ft-printout",
    srcdoc: html,
  });
  // Some browsers print nothing from a frame that is not displayed.
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.addEventListener("load", () => {
    if (frame.contentDocument) prepare?.(frame.contentDocument);
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
