// The page's side of the worker: start Python, and ask it things.

/**
 * @param {string} runtime the address of Pyodide's folder
 * @param {(news: {received?: number, ready?: boolean, failed?: string}) => void} onNews
 * @returns {(request: object) => Promise<any>}
 */
export function connectPython(runtime, onNews) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (answer: any) => void>} */
  const waiting = new Map();
  let asked = 0;
  worker.addEventListener("error", (event) => onNews({ failed: event.message ?? "worker" }));
  worker.addEventListener("message", ({ data }) => {
    if (data.number === undefined) return onNews(data);
    waiting.get(data.number)?.(JSON.parse(data.answer));
    waiting.delete(data.number);
  });
  worker.postMessage({ runtime });
  return (request) =>
    new Promise((resolve) => {
      waiting.set(++asked, resolve);
      worker.postMessage({ number: asked, request });
    });
}
