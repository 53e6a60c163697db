// The anywidget: passes messages between the kernel and the table.

import { mountTable } from "./table.js";

/** @param {{model: any, el: HTMLElement}} view */
function render({ model, el }) {
  /** @param {string} text */
  const receive = (text) => table.show(JSON.parse(text));
  model.on("msg:custom", receive);
  const table = mountTable(el, (event) => model.send(event));
  return () => {
    model.off("msg:custom", receive);
    table.close();
  };
}

export default { render };
