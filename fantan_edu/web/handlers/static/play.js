// A page whose one table is the one that its address asks for.

import { followTables } from "./look.js";
import { mountSocketTable } from "./socket_table.js";

const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const root = frame.dataset.root ?? "";

/** @param {any} scene @param {(event: object) => void} send */
function shown(scene, send) {
  cover.hidden = true;
  // The address follows the table, so that a reload comes back to it.
  if (scene.address) history.replaceState(null, "", `?${scene.address.slice(1)}${location.hash}`);
  if (location.hash === "#all" && scene.lesson) {
    history.replaceState(null, "", location.search);
    send({ type: "tap", id: "!whole", revision: scene.revision });
  }
}

function lost() {
  cover.hidden = false;
}

followTables();
mountSocketTable(frame, root, () => `${root}table${location.search}`, { shown, lost });
