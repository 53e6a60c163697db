// The report inside a notebook's frame, which takes its height from it and gives it a theme.

import { byId } from "./dom.js";
import { watchReport } from "./report.js";

const holder = /** @type {HTMLElement & {ask: import("./dom.js").Ask}} */ (frameElement);
const notebook = holder.ownerDocument;

function followTheme() {
  const light = notebook.body.dataset.jpThemeLight;
  document.documentElement.dataset.theme = light === "false" ? "dark" : "light";
}

followTheme();
const themes = new MutationObserver(followTheme);
themes.observe(notebook.body, { attributeFilter: ["data-jp-theme-light"] });
addEventListener("pagehide", () => themes.disconnect());

new ResizeObserver(() => {
  const { height } = document.documentElement.getBoundingClientRect();
  if (height) holder.style.height = `${Math.ceil(height)}px`;
}).observe(document.documentElement);

const jupyter = JSON.parse(notebook.getElementById("jupyter-config-data")?.textContent ?? "{}");
const guide = `${jupyter.baseUrl ?? "/"}fantan/guide/progress.html`;
Object.assign(byId("report-help"), { href: guide, target: "_blank" });

watchReport(holder.ask)();
