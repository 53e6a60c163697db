// The report of a laptop or a hub, whose questions go to the server.

import { byId } from "./dom.js";
import { watchReport } from "./report.js";

const { tab, formToken } = JSON.parse(byId("config").textContent);

/** @param {any} report */
function showClasses(report) {
  const options = (/** @type {[string, string][]} */ classes) =>
    classes.map(([id, title]) => new Option(title, id));
  const others = report.classes.filter((/** @type {string[]} */ [id]) => id !== report.class);
  byId("report-class").replaceChildren(...options(report.classes));
  byId("report-class").value = report.class;
  byId("report-to-class").replaceChildren(
    ...others.map((/** @type {string[]} */ [, title]) => new Option(title)),
  );
  for (const id of ["report-classes", "report-moving"]) byId(id).hidden = !others.length;
}

/** @param {{name: string, content: string}} file */
function save({ name, content }) {
  const href = `data:application/octet-stream;base64,${content}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @type {import("./dom.js").Ask} */
async function ask(request) {
  const body = JSON.stringify({ ...request, tab, class: byId("report-class").value });
  const headers = { "X-XSRFToken": formToken };
  const answer = await fetch("report", { method: "POST", body, headers }).catch(() => {});
  byId("report-lost").hidden = Boolean(answer?.ok);
  if (!answer?.ok) return undefined;
  const report = await answer.json();
  showClasses(report);
  if (report.download) save(report.download);
  return report;
}

const refresh = watchReport(ask);
// The other class's Fox is another child.
byId("report-class").addEventListener("change", () => {
  byId("report-who").value = "";
  refresh();
});
refresh();
