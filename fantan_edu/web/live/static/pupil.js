// A pupil's page: one table, and a cover that says why while the class cannot be reached.

import { REPLACED } from "./connection.js";
import { changeDeviceId, deviceQuery, keepDeviceId } from "./device_id.js";
import { followTables } from "./look.js";
import { mountSocketTable } from "./socket_table.js";

const BLOCKED_MS = 6000;
const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const root = frame.dataset.root ?? "";
/** Has any socket got through to the class, even to be refused? */
let gotThrough = false;
let overdue = false;
/** @type {string | null} the child for whom the device's id was last kept */
let keptFor = null;

/** @param {string | number} reason one that has no sentence shows the usual one */
function explain(reason) {
  const own = cover.querySelector(`[data-refusal="${reason}"]`);
  const shown = own ?? cover.querySelector('[data-refusal="none"]');
  for (const words of cover.querySelectorAll("[data-refusal]")) {
    words.toggleAttribute("hidden", words !== shown);
  }
}

/** A socket cannot tell why it failed, but a request for the page can. */
async function findCause() {
  const answer = await fetch(`${root}?${deviceQuery()}`).catch(() => null);
  if (answer?.status === 403) location.replace("/");
  else explain(answer?.ok && overdue && !gotThrough ? "blocked" : (answer?.status ?? "none"));
}

/** @param {number} code */
function lost(code) {
  const refused = code === REPLACED || cover.querySelector(`[data-refusal="${code}"]`) !== null;
  gotThrough = gotThrough || refused;
  cover.hidden = false;
  if (code === REPLACED) changeDeviceId();
  if (refused) explain(code);
  else findCause();
}

/** @param {{writer: string}} scene */
function shown({ writer }) {
  gotThrough = true;
  if (!cover.hidden || writer !== keptFor) keepDeviceId(writer !== "");
  keptFor = writer;
  cover.hidden = true;
  explain("none");
}

followTables();
mountSocketTable(frame, root, () => `${root}socket?${deviceQuery()}`, { shown, lost });
setTimeout(() => {
  overdue = true;
  if (!gotThrough) findCause();
}, BLOCKED_MS);
