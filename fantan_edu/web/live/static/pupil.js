// A pupil's page: one table, and a cover while the class cannot be reached.

import { followTables } from "./look.js";
import { mountSocketTable } from "./socket_table.js";

const DEVICE_KEY = "fantan-device";
const REPLACED = 4004;
const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const root = frame.dataset.root ?? "";

/** This tab's secret, kept over a reload where the browser allows. @param {boolean} anew */
function deviceId(anew) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const id = (!anew && sessionStorage.getItem(DEVICE_KEY)) || fresh;
    sessionStorage.setItem(DEVICE_KEY, id);
    return id;
  } catch {
    return fresh;
  }
}

let device = deviceId(false);

/** A socket cannot tell why it was turned away, but the page can. */
async function checkCode() {
  const answer = await fetch(`${root}?device=${device}`).catch(() => null);
  if (answer?.status === 403) location.replace("/");
}

/** @param {number} code */
function lost(code) {
  // A copy of this tab has taken its place, so this one becomes another device.
  if (code === REPLACED) device = deviceId(true);
  for (const words of cover.querySelectorAll("[data-refusal]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-refusal") !== String(code));
  }
  cover.hidden = false;
  checkCode();
}

function shown() {
  cover.hidden = true;
}

followTables();
mountSocketTable(frame, root, () => `${root}socket?device=${device}`, { shown, lost });
