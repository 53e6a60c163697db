// The anywidget: passes messages between the kernel and the table.

import { mountTable } from "./table.js";

/** ipywidgets leaves its sliders without a name for screen readers; give each its label's. */
function nameSliders() {
  for (const handle of document.querySelectorAll(".widget-slider .noUi-handle:not([aria-label])")) {
    const label = handle.closest(".widget-slider")?.querySelector(".widget-label")?.textContent;
    if (label) handle.setAttribute("aria-label", label);
  }
}

/** @param {{model: any, el: HTMLElement}} view */
function render({ model, el }) {
  /** @param {string} text */
  const receive = (text) => table.show(JSON.parse(text));
  model.on("msg:custom", receive);
  const table = mountTable(el, (event) => model.send(event));
  const naming = setInterval(nameSliders, 500);
  return () => {
    clearInterval(naming);
    model.off("msg:custom", receive);
    table.close();
  };
}

export default { render };
