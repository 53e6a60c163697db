// The teacher's pages: forms that post without leaving, dialogs, and the live tiles.

import { keepLine } from "./line.js";
import { mountLiveTable } from "./live_table.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {HTMLFormElement} form @param {string} words */
function showProblem(form, words) {
  const note = form.querySelector(".problem") ?? byId("problem");
  note.textContent = words;
  note.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function post(form, button) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  if (button instanceof HTMLButtonElement && button.name) fields.push([button.name, button.value]);
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const answer = await fetch(action, { method: "POST", body: new URLSearchParams(fields) })
    .then((response) => response.json())
    .catch(() => ({ problem: byId("lost").textContent }));
  if (answer.problem) return showProblem(form, answer.problem);
  byId("problem").textContent = "";
  dialog.close();
  if (form.dataset.then) location.assign(form.dataset.then);
}

/** @param {string} address */
async function openDialog(address) {
  const answer = await fetch(address).catch(() => null);
  if (!answer?.ok) return byId("problem").replaceChildren(byId("lost").textContent ?? "");
  byId("dialog-body").innerHTML = await answer.text();
  if (!dialog.open) dialog.showModal();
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
  focused?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {HTMLElement} list */
function followClass(list) {
  let status = "";
  keepLine(() => list.dataset.socket ?? "", {
    opened: () => byId("lost").setAttribute("hidden", ""),
    heard(news) {
      drawTiles(list, news.tiles);
      if (news.status !== status) byId("status").innerHTML = news.status;
      status = news.status;
      Object.assign(document.body.dataset, news.flags);
    },
    lost: () => byId("lost").removeAttribute("hidden"),
  });
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post") return;
  event.preventDefault();
  post(form, event.submitter);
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

if (byId("tiles")) followClass(byId("tiles"));
if (byId("frame")) {
  const ignore = () => {};
  mountLiveTable(byId("frame"), () => byId("frame").dataset.socket ?? "", ignore, ignore);
}
