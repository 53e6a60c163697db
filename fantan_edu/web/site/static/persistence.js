// A browser may clear a site's storage. Ask it not to, and otherwise remind the grown-up.

import { byId } from "./dom.js";

const SAVED_KEY = "fantan-saved-at";
// Less than the week after which Safari clears a site that has not been used.
const REST_MS = 5 * 24 * 60 * 60 * 1000;

let asked = false;

/** Firefox puts this to the user, so it is asked once, and only when there is something to keep. */
export function askToKeep() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

function savedLately() {
  try {
    return Date.now() - Number(localStorage.getItem(SAVED_KEY)) < REST_MS;
  } catch {
    return false;
  }
}

export function noteSavedFile() {
  try {
    localStorage.setItem(SAVED_KEY, String(Date.now()));
  } catch {
    // The reminder stays.
  }
}

/** @param {boolean} hasProgress */
export async function remindToSave(hasProgress) {
  const kept = await navigator.storage?.persisted?.().catch(() => false);
  byId("save-reminder").hidden = !hasProgress || kept || savedLately();
}
