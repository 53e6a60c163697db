// The report of a laptop, a hub or a live class, whose questions go to the server.

import { byId } from "./dom.js";
import { watchReport } from "./report.js";

const { address, headers, learner } = JSON.parse(byId("config").textContent);

/** @type {import("./dom.js").Ask} */
async function ask(request) {
  const answer = await fetch(address, { method: "POST", body: JSON.stringify(request), headers });
  return answer.ok ? answer.json() : undefined;
}

watchReport(ask)(learner);
