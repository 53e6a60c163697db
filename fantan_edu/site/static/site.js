// Shows the part of the page that the address asks for. Python decides what a link means.

import { connectPython } from "./python.js";
import { mountTable } from "./table.js";
import { byId, showReport, watchLinkForm, watchReport } from "./teacher.js";

const PAGES = ["menu", "teacher", "report"];
const config = JSON.parse(byId("config").textContent);
const page = document.documentElement;

/** @type {ReturnType<typeof mountTable> | undefined} */
let table;
let visit = 0;
let languageChosen = "";

/** @param {{received?: number, ready?: boolean, failed?: string}} news */
function showLoading({ received, ready, failed }) {
  if (received) byId("progress").value = (0.85 * received) / config.bytes;
  if (ready || failed) byId("loading").hidden = true;
  if (failed) {
    byId("failed").hidden = false;
    byId("failed-cause").textContent = failed;
  }
  // Only now, so that saving the site for offline use does not slow the first start.
  if (ready) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const ask = connectPython(new URL(`${config.runtime}/`, location.href).href, showLoading);

/** @param {string} name */
function showOnly(name) {
  for (const id of [...PAGES, "play"]) byId(id).hidden = id !== name;
  page.dataset.showing = name;
}

/** @param {string} fragment */
async function play(fragment) {
  const thisVisit = visit;
  showOnly("play");
  const opened = await ask({ ask: "open", fragment, language: languageChosen });
  if (thisVisit !== visit) return;
  if (opened.problem) {
    history.replaceState(null, "", location.pathname);
    showOnly("menu");
    byId("mangled").hidden = false;
    byId("mangled-cause").textContent = opened.problem;
    return;
  }
  byId("home").hidden = opened.station;
  const mounted = mountTable(byId("frame"), async (event) => {
    const scene = await ask({ ask: "event", event });
    if (table !== mounted) return;
    if (page.lang !== scene.language) page.lang = scene.language;
    mounted.show(scene);
  });
  table = mounted;
}

async function route() {
  visit++;
  table?.close();
  table = undefined;
  globalThis.speechSynthesis?.cancel();
  byId("mangled").hidden = true;
  const name = location.hash.slice(1) || "menu";
  if (!PAGES.includes(name)) return play(name);
  showOnly(name);
  if (name === "report") showReport(await ask({ ask: "report" }));
}

byId("language").addEventListener("click", () => {
  languageChosen = page.lang === "en" ? "es" : "en";
  page.lang = languageChosen;
});
watchLinkForm(ask);
watchReport(ask);
addEventListener("hashchange", route);
route();
