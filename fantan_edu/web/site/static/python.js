// The page's side of the worker: start Python, and ask it things.

/**
 * @typedef {object} News
 * @property {number} [received] bytes so far
 * @property {string} [awaited] a file that is still on its way
 * @property {boolean} [ready]
 * @property {string} [failed] the cause, as loading.html names it
 * @property {string} [detail] the file or the error, for whoever mends it
 */

/** A worker that fails to load gives no reason, but the same script does when a page loads it. */
const whyUnloaded = () =>
  import("./worker.js").then(
    () => "",
    (error) => (error instanceof SyntaxError ? String(error) : ""),
  );

/**
 * @param {string} runtime the address of Pyodide's folder
 * @param {(news: News) => void} onNews
 * @param {string} [language] the one that is likely to be needed, to fetch while Python starts
 * @returns {(request: object) => Promise<any>}
 */
export function connectPython(runtime, onNews, language) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (answer: any) => void>} */
  const waiting = new Map();
  let asked = 0;
  // Work that the browser has not kept yet lives in the worker, and would go with the page.
  let unsaved = false;
  addEventListener("beforeunload", (leaving) => unsaved && leaving.preventDefault());
  worker.addEventListener("error", async (event) => {
    const detail = event.message || (await whyUnloaded());
    if (!detail) onNews({ failed: "unfetched", detail: new URL("*.js", import.meta.url).href });
    else onNews({ failed: detail.includes("SyntaxError") ? "old" : "broken", detail });
  });
  worker.addEventListener("message", ({ data }) => {
    if (data.number === undefined) return onNews(data);
    unsaved = data.unsaved;
    waiting.get(data.number)?.(JSON.parse(data.answer));
    waiting.delete(data.number);
  });
  worker.postMessage({ runtime, language });
  return (request) =>
    new Promise((resolve) => {
      waiting.set(++asked, resolve);
      worker.postMessage({ number: asked, request });
    });
}
