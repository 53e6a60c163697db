// Runs the project's Python away from the page, and answers the page's requests in order.

import { fetchCatalogue } from "./catalogues.js";
import { startPyodide, tell, tellFailure } from "./runtime.js";
import { changesElsewhere, failure, persist, readAll } from "./storage.js";

/** @param {string} runtime the address of Pyodide's folder */
async function startPython(runtime) {
  const pyodide = await startPyodide(runtime, new URL("python.bin", import.meta.url).href);
  const site = pyodide.pyimport("fantan_edu.web.site.browser").Site(persist);
  // In reach of a browser's developer tools, and of the tests.
  Object.assign(globalThis, { pyodide, site });
  return { pyodide, site };
}

/** @type {Promise<any>} */
let python;
let queue = Promise.resolve();

/** @param {{number: number, request: {ask: string}}} message */
async function answer({ number, request }) {
  const { pyodide, site } = await python;
  // Another tab may have written since, so anything but a tap reads the records afresh.
  const records = request.ask === "event" ? undefined : await readAll();
  const changes = changesElsewhere.splice(0);
  const asked = JSON.stringify({ ...request, records, elsewhere: records ? [] : changes });
  let answer = site.answer(asked, failure);
  while (answer.startsWith('{"needs":')) {
    const { needs } = JSON.parse(answer);
    const compiled = await fetchCatalogue(needs);
    site.add_catalogue(needs, pyodide.toPy(compiled ?? new Uint8Array()));
    // A tap that was acted on is stale by now, so it only draws the scene.
    answer = site.answer(JSON.stringify(request), failure);
  }
  postMessage({ number, answer, unsaved: Boolean(failure) });
}

addEventListener("message", ({ data }) => {
  if (data.language && data.language !== "en") fetchCatalogue(data.language);
  if (data.runtime) python = startPython(data.runtime);
  const work = data.runtime ? () => python.then(() => tell({ ready: true })) : () => answer(data);
  queue = queue.then(work).catch(tellFailure);
});
