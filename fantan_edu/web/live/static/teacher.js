// The teacher's pages: forms that post without leaving, dialogs, and the live tiles.

import { keepConnected } from "./connection.js";
import { agrees } from "./question.js";
import { readBase64 } from "./report_files.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** The class that this page shows, which may no longer be the one in the room. */
const CLASS = document.querySelector("main")?.dataset.class ?? "";
const LONGEST_PRESS_MS = 700;
const MESSAGE_KEY = "fantan-message";

/** @param {HTMLFormElement} form @param {string} words */
function showProblem(form, words) {
  const note = form.querySelector(".problem") ?? byId("problem");
  note.textContent = words;
  note.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function fieldsOf(form, button) {
  const fields = new URLSearchParams({ for_class: CLASS, ask: "yes" });
  for (const [name, value] of new FormData(form, button)) {
    fields.append(name, value instanceof File ? ((await readBase64(value)) ?? "") : value);
  }
  return fields;
}

/** @param {string} action @param {URLSearchParams} body */
function answerTo(action, body) {
  return fetch(action, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ problem: byId("lost").textContent }));
}

/** @param {string} html */
function showStopped(html) {
  if (byId("stopped")) return;
  const section = Object.assign(document.createElement("section"), { id: "stopped" });
  section.innerHTML = html;
  for (const open of document.querySelectorAll("dialog")) open.close();
  document.querySelector("main")?.append(section);
  document.body.dataset.stopped = "";
  section.querySelector("h2")?.focus();
}

let isLeaving = false;
let posts = 0;
/** It is settled once any press that is under way has had its click. */
let pressOver = Promise.resolve();
addEventListener("pointerdown", () => {
  pressOver = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function post(form, button) {
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const thisPost = ++posts;
  const inDialog = dialog.contains(form); // or she may have opened one since
  const fields = await fieldsOf(form, button);
  let answer = await answerTo(action, fields);
  if (answer.question) {
    if (!(await agrees(answer.question))) return;
    fields.set("sure", "yes");
    answer = await answerTo(action, fields);
  }
  if (answer.stopped) return showStopped(answer.stopped);
  if (answer.problem) return showProblem(form, answer.problem);
  for (const note of [byId("problem"), ...form.querySelectorAll(".problem")]) note.textContent = "";
  if (answer.dialog) {
    await pressOver; // drawing the form again would take a button from under her finger
    return thisPost === posts ? showDialog(answer.dialog) : undefined;
  }
  if (inDialog) dialog.close();
  if (!form.dataset.then) return;
  if (answer.message) sessionStorage.setItem(MESSAGE_KEY, answer.message);
  isLeaving = true;
  location.assign(form.dataset.then);
}

/** If the dialog is being drawn again, the focus stays put, with whatever is being typed.
 * @param {string} html */
function showDialog(html) {
  const focused = dialog.open ? document.activeElement : null;
  byId("dialog-body").innerHTML = html;
  if (!dialog.open) dialog.showModal();
  const again = focused?.id ? byId(focused.id) : null;
  if (focused instanceof HTMLInputElement && again instanceof HTMLInputElement) {
    again.value = focused.value;
  }
  again?.focus({ preventScroll: true });
}

/** @param {string} address */
async function openDialog(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("for_class", CLASS);
  const answer = await fetch(url).catch(() => null);
  if (!answer?.ok) return byId("problem").replaceChildren(byId("lost").textContent ?? "");
  showDialog(await answer.text());
}

/** An open dialog that tells who is here is drawn again too. @param {string} html */
async function showStatus(html) {
  byId("status").innerHTML = html;
  const address = () => dialog.open && byId("dialog-title")?.dataset.followsStatus;
  if (!address()) return;
  const answer = await fetch(`${address()}?for_class=${CLASS}`).catch(() => null);
  const fresh = answer?.ok && (await answer.text());
  await pressOver;
  if (fresh && address()) showDialog(fresh);
}

/** A chosen file is sent at once, and then forgotten so that the text box counts again.
 * @param {HTMLInputElement} input @param {HTMLFormElement} form */
async function sendFile(input, form) {
  const tooBig = (input.files?.[0]?.size ?? 0) > Number(input.dataset.mostBytes);
  if (tooBig) showProblem(form, "This file is too big. Save one class as CSV, or paste the names.");
  else await post(form, null);
  input.value = "";
}

/** Tiles keep their elements, so that the focus stays where it was.
 * @param {HTMLElement} list @param {[string, string | null][]} tiles */
function drawTiles(list, tiles) {
  const old = new Map([...list.children].map((item) => [item.getAttribute("data-key"), item]));
  const focused = document.activeElement?.closest("#tiles > li");
  for (const [at, [key, html]] of tiles.entries()) {
    const item = old.get(key) ?? document.createElement("li");
    old.delete(key);
    item.setAttribute("data-key", key);
    if (html !== null) item.innerHTML = html;
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  }
  for (const item of old.values()) item.remove();
  if (focused?.contains(document.activeElement)) return;
  focused?.querySelector("button")?.focus({ preventScroll: true });
}

/** Load this page again, with no word of the last class or its children in the address. */
function loadAfresh() {
  const url = new URL(location.href);
  for (const name of ["for_class", "learner"]) url.searchParams.delete(name);
  url.hash = "";
  location.replace(url);
}

/** A box in which she has begun to type keeps her words. @param {string} title */
function showTitle(title) {
  const heading = /** @type {HTMLElement} */ (document.querySelector(".bar h1"));
  if (heading.textContent === title) return;
  byId("report-refresh")?.click();
  document.title = document.title.replace(heading.textContent ?? "", () => title);
  for (const element of [heading, ...document.querySelectorAll("[data-class-title]")]) {
    if (element instanceof HTMLInputElement) element.defaultValue = title;
    else element.textContent = title;
  }
}

/** Every page follows the class that is in the room. @param {HTMLElement | null} list of tiles */
function followClass(list) {
  let status = "";
  keepConnected(() => list?.dataset.socket ?? "/teacher/socket?tiles=no", {
    opened: () => byId("lost").setAttribute("hidden", ""),
    heard(news) {
      if (isLeaving) return;
      if (news.stopped) return showStopped(news.stopped);
      if (news.class !== CLASS || byId("stopped")) return loadAfresh();
      showTitle(news.title);
      if (!(list && news.tiles)) return;
      drawTiles(list, news.tiles);
      if (news.status !== status) showStatus(news.status);
      status = news.status;
      Object.assign(document.body.dataset, news.flags);
    },
    lost: () => byId("lost").removeAttribute("hidden"),
  });
}

/** The table's scripts are fetched only here, because no button works until this module has run.
 * @param {HTMLElement} frame */
async function showPoll(frame) {
  const { mountSocketTable } = await import("./socket_table.js");
  mountSocketTable(frame, "", () => frame.dataset.socket ?? "", {});
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post") return;
  event.preventDefault();
  post(form, event.submitter);
});
document.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.form) return;
  if (input.type === "file") sendFile(input, input.form);
  if ("checkAgain" in input.dataset) post(input.form, byId("check-again"));
});
document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const address = target.closest("[data-dialog]")?.getAttribute("data-dialog");
  if (address) openDialog(address);
  if (target.closest("[data-print]")) print();
});

// The address bar may be on the projector, and the token is in a cookie by now.
const address = new URL(location.href);
address.searchParams.delete("token");
history.replaceState(null, "", address);

// What the last page did is told on this one.
byId("message").textContent = sessionStorage.getItem(MESSAGE_KEY);
sessionStorage.removeItem(MESSAGE_KEY);

addEventListener("pageshow", (event) => event.persisted && location.reload());
followClass(byId("tiles"));
if (byId("frame")) showPoll(byId("frame"));
