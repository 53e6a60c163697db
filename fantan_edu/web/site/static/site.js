// Shows the part of the page that the address asks for. Python decides what a link means.

import { byId } from "./dom.js";
import { LESSON_OPENED } from "./lesson.js";
import { watchLinkForm } from "./link_form.js";
import { choose, LOOK_CHANGED, look, showProgress, watchLook } from "./menu.js";
import { askToKeep, noteSavedFile } from "./persistence.js";
import { connectPython } from "./python.js";
import { PROGRESS_SAVED, watchReport } from "./report.js";
import { mountTable } from "./table.js";

const PAGES = ["menu", "teacher", "report"];
const ASK_AGAIN_MS = 60_000;
const config = JSON.parse(byId("config").textContent);
const page = document.documentElement;

/** @type {ReturnType<typeof mountTable> | undefined} */
let table;
let visit = 0;
/** @type {Record<string, number>} when each language's clips were last asked for */
const voicesAskedFor = {};

/** @param {import("./python.js").News} news */
function showLoading(news) {
  dispatchEvent(new CustomEvent("fantan-loading", { detail: news }));
  // Only now, so that saving the site for offline use does not slow the first start.
  if (news.ready) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** The language that the address asks for, if it gives one's code. */
function linkedLook() {
  const language = new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";
  return { language: config.languages.includes(language) ? language : "" };
}

watchLook(linkedLook(), () => showProgress(ask));
const runtime = new URL(`${config.runtime}/`, location.href).href;
const ask = connectPython(runtime, showLoading, look.language);
const showReport = watchReport(ask);

/** @param {string} name */
function showOnly(name) {
  for (const id of [...PAGES, "play"]) byId(id).hidden = id !== name;
  page.dataset.showing = name;
}

/** Have more kept for offline use.
 * @param {{lessons?: string[], languages?: string[], voice?: string}} more */
async function keep(more) {
  const registration = await navigator.serviceWorker?.ready;
  // A new build's worker is told too, since it may have begun before these were wanted.
  for (const worker of [registration?.active, registration?.installing]) {
    worker?.postMessage(more);
  }
}

/** The browser may stop the saving of so many clips part-way, so it is asked for now and again.
 * @param {{language: string, muted: boolean}} scene */
function keepVoice({ language, muted }) {
  if (muted || Date.now() - (voicesAskedFor[language] ?? 0) < ASK_AGAIN_MS) return;
  voicesAskedFor[language] = Date.now();
  keep({ voice: language });
}

/** @param {string} fragment */
async function play(fragment) {
  const thisVisit = visit;
  showOnly("play");
  choose(linkedLook());
  const opening = ask({ ask: "open", fragment, ...look });
  const mounted = mountTable(byId("frame"), send, "");
  table = mounted;
  // A lesson's first step needs no Python, so it shows while that loads.
  const [, lesson] = /^play=lesson\.(\w+)(?:&|$)/.exec(fragment) ?? [];
  const known = config.lessons.includes(lesson);
  byId("loading").classList.toggle("beside-text", known);
  if (known) mounted.preview(lesson, look.language || "en");

  /** @param {object} event */
  async function send(event) {
    if ((await opening).problem || thisVisit !== visit) return;
    const scene = await ask({ ask: "event", event });
    if (table !== mounted) return;
    mounted.show(scene);
    keepVoice(scene);
    if (scene.address && scene.address !== location.hash) {
      history.replaceState(null, "", scene.address);
    }
  }

  const opened = await opening;
  if (thisVisit !== visit) return;
  if (opened.problem) {
    mounted.close();
    history.replaceState(null, "", location.pathname);
    showOnly("menu");
    byId("mangled").hidden = false;
    byId("mangled-cause").textContent = opened.problem;
    return showProgress(ask);
  }
  askToKeep();
  byId("home").hidden = opened.station;
}

async function route() {
  visit++;
  table?.close();
  table = undefined;
  byId("mangled").hidden = true;
  const name = location.hash.slice(1) || "menu";
  if (!PAGES.includes(name)) return play(name);
  showOnly(name);
  if (name === "menu") await showProgress(ask);
  if (name === "report") await showReport();
}

watchLinkForm(ask);
addEventListener(PROGRESS_SAVED, noteSavedFile);
addEventListener(LESSON_OPENED, (/** @type {any} */ opened) => keep({ lessons: [opened.detail] }));
addEventListener(LOOK_CHANGED, () => keep({ languages: [look.language] }));
// A first visit does not grow with the number of languages, so the rest wait for the next one.
keep({ languages: navigator.serviceWorker?.controller ? config.languages : [look.language] });
addEventListener("hashchange", route);
route();
