// Runs the project's Python away from the page, and answers the page's requests in order.

import { failure, persist, readAll } from "./storage.js";

// zipimport compiles each module twice: once to learn its file name, and once to run it.
const IMPORT_FROM_ZIP = `
import functools, sys, zipimport
zipimport._compile_source = functools.lru_cache(1)(zipimport._compile_source)
sys.path.insert(0, "/fantan.zip")
`;

/** Report each download as it arrives, for the progress bar. */
function countDownloads() {
  const plainFetch = globalThis.fetch;
  let received = 0;
  /** @param {ReadableStream<Uint8Array>} stream */
  async function count(stream) {
    const reader = stream.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      postMessage({ received });
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) postMessage({ failed: `${response.status} ${response.url}` });
    const copy = response.clone().body;
    if (copy) count(copy).catch((error) => postMessage({ failed: String(error) }));
    return response;
  };
}

/** @param {string} runtime the address of Pyodide's folder */
async function startPython(runtime) {
  const ours = fetch(new URL("python.zip", import.meta.url)).then((zip) => zip.arrayBuffer());
  countDownloads();
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime });
  pyodide.FS.writeFile("/fantan.zip", new Uint8Array(await ours));
  pyodide.runPython(IMPORT_FROM_ZIP);
  const site = pyodide.pyimport("fantan_edu.site.browser").Site(persist);
  // In reach of a browser's developer tools, and of the tests.
  Object.assign(globalThis, { pyodide, site });
  return site;
}

/** @type {Promise<any>} */
let python;
let queue = Promise.resolve();

/** @param {{number: number, request: {ask: string}}} message */
async function answer({ number, request }) {
  const site = await python;
  // Another tab may have written since, so anything but a tap reads the records afresh.
  const records = request.ask === "event" ? undefined : await readAll();
  postMessage({ number, answer: site.answer(JSON.stringify({ ...request, records }), failure) });
}

addEventListener("message", ({ data }) => {
  if (data.runtime) python = startPython(data.runtime);
  const work = data.runtime
    ? () => python.then(() => postMessage({ ready: true }))
    : () => answer(data);
  queue = queue.then(work).catch((error) => postMessage({ failed: String(error) }));
});
