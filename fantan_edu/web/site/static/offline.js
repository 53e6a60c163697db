// The service worker. The build puts `BUILD`, its id, files and lessons, in front of this.
/* global BUILD */

const PREFIX = `fantan ${registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const NETWORK_PATIENCE_MS = 4000;

/** A file in one of these folders never changes: a new build makes a new folder.
 * @param {string} address */
const unchanging = (address) => /\/(app|pyodide)-[\w.]+\/[^/]+$/.test(address);

/** Either all of these files are saved, or none. @param {string[]} names */
async function save(names) {
  const fetched = await Promise.all(
    names.map(async (name) => {
      const address = new URL(name, registration.scope).href;
      const kept = unchanging(address) ? await caches.match(address) : undefined;
      const response =
        kept ?? (await fetch(address, { cache: unchanging(address) ? "default" : "no-cache" }));
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      // A page that came by a redirect may not be served from a cache, so copy it.
      return [address, new Response(await response.blob(), { headers: response.headers })];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([address, response]) => cache.put(address, response)));
}

/** A lesson's files are its texts, and then its charts' first frames in one language.
 * @param {string[]} files @param {string} [cacheName] */
const isSaved = (files, cacheName) =>
  caches.match(new URL(files[files.length - 1], registration.scope).href, { cacheName });

/** Save this build, with each lesson that was opened under an older one. */
async function saveBuild() {
  const names = [...BUILD.files];
  for (const files of Object.values(BUILD.lessons)) if (await isSaved(files)) names.push(...files);
  await save(names);
  await skipWaiting();
}

/** @param {string} path that of its text, in the language that it was opened in */
async function saveLesson(path) {
  const files = BUILD.lessons[path];
  if (files && !(await isSaved(files, CACHE))) await save(files);
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** Pages come from the network when it answers, so that a new build shows at once.
 * @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const name = address === `${registration.scope}index.html` ? registration.scope : address;
  const kept = await caches.match(name, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (unchanging(address)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then((answer) => (answer.ok ? answer : kept));
  const slow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

addEventListener("install", (event) => event.waitUntil(saveBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("message", (event) => event.waitUntil(saveLesson(event.data.lesson)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
