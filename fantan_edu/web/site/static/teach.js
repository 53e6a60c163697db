// A lesson's page for the teacher. With no server, Python here makes the QR code and the standing.

import { byId } from "./dom.js";
import { isLocal } from "./link_form.js";
import { connectPython } from "./python.js";
import { readFiles } from "./report_files.js";

const config = JSON.parse(byId("config").textContent);
const home = new URL(config.home, location.href).href;
const ask = connectPython(`${home}${config.runtime}/`, ({ failed, detail }) => {
  if (failed) byId("poster-wait").textContent = detail;
});

/** The tablets' files that she has added. @type {object[]} */
let files = [];

/** It names children, so it shows only when she asks. @param {boolean} shown */
async function showStanding(shown) {
  byId("show-standing").setAttribute("aria-expanded", String(shown));
  byId("standing").hidden = !shown;
  byId("standing").textContent = shown ? "Reading the records…" : "";
  if (!shown) return;
  const report = await ask({ ask: "report", lesson: config.lesson, files });
  if (report.html)
    byId("standing").innerHTML = report.html; // Python has escaped every name
  else byId("standing").textContent = report.problem;
}

byId("show-standing").addEventListener("click", () => showStanding(byId("standing").hidden));

// The browser's Back button must not bring the names onto the projector.
addEventListener("pagehide", () => showStanding(false));

byId("files").addEventListener("change", async () => {
  files = await readFiles([...byId("files").files], byId("files"));
  await showStanding(true);
  byId("standing").scrollIntoView();
});

byId("ways-to-teach").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  showStanding(false); // the code is for the class to see
  byId("poster").hidden = false;
  const link = await ask({
    ask: "link",
    fragment: byId("ways-to-teach").elements.link.value,
    base: home,
  });
  Object.assign(byId("poster-qr"), { src: link.qr, hidden: false });
  Object.assign(byId("poster-address"), { href: link.address, textContent: link.address });
  byId("poster-wait").hidden = true;
  byId("poster-local").hidden = !isLocal();
  await byId("poster-qr").decode(); // until then it has no height to scroll to
  byId("poster").scrollIntoView();
});
