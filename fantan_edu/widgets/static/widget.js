// The anywidget: passes messages between the kernel and the table.

import { mountTable } from "./table.js";

/** ipywidgets leaves its sliders without a name for screen readers; give each its label's. */
function nameSliders() {
  for (const handle of document.querySelectorAll(".widget-slider .noUi-handle:not([aria-label])")) {
    const label = handle.closest(".widget-slider")?.querySelector(".widget-label")?.textContent;
    if (label) handle.setAttribute("aria-label", label);
  }
}

/** @param {{model: any, el: HTMLElement, host: any}} view */
async function render({ model, el, host }) {
  // Scenes come by way of a plain widget; relayed.py says why.
  const relay = await host.getModel(model.get("_relay_name"));
  /** @param {string} text */
  const receive = (text) => table.show(JSON.parse(text));
  relay.on("msg:custom", receive);
  const jupyter = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const table = mountTable(el, (event) => model.send(event), `${jupyter.baseUrl ?? "/"}fantan/`);
  nameSliders();
  const naming = new MutationObserver(nameSliders);
  naming.observe(document.body, { childList: true, subtree: true });
  return () => {
    naming.disconnect();
    relay.off("msg:custom", receive);
    table.close();
  };
}

export default { render };
