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

/** @param {object[]} files */
async function showStanding(files) {
  const report = await ask({ ask: "report", lesson: config.lesson, files });
  if (report.html)
    byId("standing").innerHTML = report.html; // Python has escaped every name
  else byId("standing").textContent = report.problem;
}

showStanding([]);

byId("files").addEventListener("change", async () => {
  await showStanding(await readFiles([...byId("files").files], byId("files")));
  byId("standing").scrollIntoView();
});

byId("ways-to-teach").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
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
