// The service worker. The build puts `BUILD`, its id, files, languages and lessons, in front of this.
/* global BUILD */

const PREFIX = `fantan ${registration.scope} `;
const CACHE = PREFIX + BUILD.id;
// The clips outlast a build, since a clip's name changes only if its sound does.
const CLIP_CACHE = `fantan-voice ${registration.scope}`;
const CLIP = /\/voice\/\w+\/\w+\.mp3$/;
const CLIPS_AT_ONCE = 3;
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

/** A file's name apart from the code's folder, which is new in each build.
 * @param {string} address */
const fileName = (address) => address.replace(/^.*app-\w+\//, "").replace(registration.scope, "");

/** The lessons and languages that this build or an older one has saved. */
async function savedBefore() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const saved = new Set(requests.flat().map((request) => fileName(request.url)));
  /** @param {string[]} files */
  const isSaved = ([first]) => saved.has(fileName(first));
  return {
    lessons: Object.keys(BUILD.lessons).filter((name) => isSaved(BUILD.lessons[name].en)),
    languages: Object.keys(BUILD.languages).filter((code) => isSaved(BUILD.languages[code])),
  };
}

/** The files of those and of these, with each lesson in English and in each language.
 * @param {{lessons?: string[], languages?: string[]}} more @returns {Promise<string[]>} */
async function wantedFiles({ lessons = [], languages = [] }) {
  const before = await savedBefore();
  const codes = [...before.languages, ...languages].filter((code) => code in BUILD.languages);
  const texts = [...before.lessons, ...lessons].flatMap((name) =>
    ["en", ...codes].flatMap((code) => BUILD.lessons[name]?.[code] ?? []),
  );
  return [...new Set([...codes.flatMap((code) => BUILD.languages[code]), ...texts])];
}

/** One language is kept unasked, so that a button which only switches always works offline. */
const spare = Object.keys(BUILD.languages).slice(0, 1);

async function saveBuild() {
  await save([...BUILD.files, ...(await wantedFiles({ languages: spare }))]);
  await skipWaiting();
}

/** @param {{lessons?: string[], languages?: string[]}} more */
async function saveMore(more) {
  const saved = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  const names = await wantedFiles(more);
  await save(names.filter((name) => !saved.has(new URL(name, registration.scope).href)));
}

/** Keep a language's clips, and drop any that are no longer used. This can be stopped at any
 * point, and the next call fetches only what is still missing. @param {string} language */
async function saveClips(language) {
  const folder = new URL(`voice/${language}/`, registration.scope).href;
  const cache = await caches.open(CLIP_CACHE);
  await cache.add(new Request(`${folder}index.json`, { cache: "no-cache" }));
  const index = await (await cache.match(`${folder}index.json`)).json();
  const missing = new Set(Object.values(index).map((name) => `${folder}${name}.mp3`));
  for (const { url } of await cache.keys()) {
    if (url.startsWith(folder) && CLIP.test(url) && !missing.delete(url)) await cache.delete(url);
  }
  const waiting = missing.values();
  const fetchInTurn = async () => {
    for (const address of waiting) await cache.add(address);
  };
  await Promise.all(Array.from({ length: CLIPS_AT_ONCE }, fetchInTurn));
}

/** @type {Map<string, Promise<void>>} by language, so that two tabs do not fetch the same clips */
const savingClips = new Map();
/** @param {string} language */
function saveClipsOnce(language) {
  if (!BUILD.voiced.includes(language)) return Promise.resolve();
  const saved = savingClips.get(language) ?? saveClips(language);
  savingClips.set(language, saved);
  return saved.catch(() => savingClips.delete(language));
}

/** Each saving waits for the last, so that it knows what that has added. */
let saving = Promise.resolve();
/** @param {() => Promise<void>} work */
function inTurn(work) {
  saving = saving.then(work, work);
  return saving;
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
  const cacheName = address.startsWith(`${registration.scope}voice/`) ? CLIP_CACHE : CACHE;
  const kept = await caches.match(name, { cacheName });
  if (!kept) return fetch(request);
  if (unchanging(address) || CLIP.test(address)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then((answer) => (answer.ok ? answer : kept));
  const slow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

addEventListener("install", (event) => event.waitUntil(inTurn(saveBuild)));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("message", (event) => {
  const { voice } = event.data;
  event.waitUntil(voice ? saveClipsOnce(voice) : inTurn(() => saveMore(event.data)));
});
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
