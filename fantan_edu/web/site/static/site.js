// Shows the part of the page that the address asks for. Python decides what a link means.

import { askToKeep } from "./keeping.js";
import { look, showProgress, watchLook } from "./menu.js";
import { connectPython } from "./python.js";
import { watchReport } from "./report.js";
import { mountTable } from "./table.js";
import { byId, watchLinkForm } from "./teacher.js";

const PAGES = ["menu", "teacher", "report"];
const config = JSON.parse(byId("config").textContent);
const page = document.documentElement;

/** @type {ReturnType<typeof mountTable> | undefined} */
let table;
let visit = 0;

/** @param {import("./python.js").News} news */
function showLoading(news) {
  dispatchEvent(new CustomEvent("fantan-loading", { detail: news }));
  // Only now, so that saving the site for offline use does not slow the first start.
  if (news.ready) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const ask = connectPython(new URL(`${config.runtime}/`, location.href).href, showLoading);
const showReport = watchReport(ask);

/** @param {string} name */
function showOnly(name) {
  for (const id of [...PAGES, "play"]) byId(id).hidden = id !== name;
  page.dataset.showing = name;
}

/** @param {string} fragment */
async function play(fragment) {
  const thisVisit = visit;
  showOnly("play");
  const opened = await ask({ ask: "open", fragment, ...look });
  if (thisVisit !== visit) return;
  if (opened.problem) {
    history.replaceState(null, "", location.pathname);
    showOnly("menu");
    byId("mangled").hidden = false;
    byId("mangled-cause").textContent = opened.problem;
    return showProgress(ask);
  }
  askToKeep();
  byId("home").hidden = opened.station;
  const mounted = mountTable(byId("frame"), async (event) => {
    const scene = await ask({ ask: "event", event });
    if (table !== mounted) return;
    mounted.show(scene);
    if (scene.address && scene.address !== location.hash) {
      history.replaceState(null, "", scene.address);
    }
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
  if (name === "menu") await showProgress(ask);
  if (name === "report") await showReport();
}

watchLook();
watchLinkForm(ask);
addEventListener("hashchange", route);
route();
