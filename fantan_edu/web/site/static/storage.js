// One IndexedDB record for each key, so that two tabs never overwrite each other's work.
// Each addition to a log is a record too, under [key, time, number], and is never written again.

const STORE = "records";
const OPEN_PATIENCE_MS = 3000;
const RETRY_MS = 3000;

/** Why the last change was not kept; empty if it was. */
export let failure = "";

/** A key; its text, or nothing for a deletion; and where in a log the text goes, if it is added.
 * @typedef {[string, string | undefined, (string | number)[] | undefined]} Change */

/** What other tabs have changed, oldest first. @type {Change[]} */
export const changesElsewhere = [];
const otherTabs = new BroadcastChannel("fantan");
otherTabs.addEventListener("message", ({ data }) => changesElsewhere.push(data));

/** Changes that are not yet safely kept, oldest first. @type {Change[]} */
let unsaved = [];

/** @param {unknown} error */
function fail(error) {
  failure = error instanceof Error ? error.name : "storage is blocked";
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("fantan", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => void} work */
async function attempt(mode, work) {
  connection ??= connect();
  const used = connection;
  try {
    const transaction = (await used).transaction(STORE, mode);
    work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/** Safari cuts a background tab's connection, so a second attempt is made on a new one.
 * @type {typeof attempt} */
const transact = (mode, work) => attempt(mode, work).catch(() => attempt(mode, work));

/** Until it has been read, a change could overwrite a record that Python has never seen. */
let everRead = false;

/** @returns {Promise<Map<string, string>>} by the keys of IndexedDB, as JSON and in order */
async function readStore() {
  const records = new Map();
  const reading = transact("readonly", (store) => {
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    texts.onsuccess = () => {
      for (const [index, key] of keys.result.entries()) {
        records.set(JSON.stringify(key), texts.result[index]);
      }
    };
  });
  // Some private windows never answer, and play must not wait for them.
  await Promise.race([reading, new Promise((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS))]);
  return records;
}

/** @returns {Promise<object | undefined>} every record by its key, or nothing if unreadable */
export async function readAll() {
  const stored = await readStore().catch(fail);
  if (!stored) return undefined;
  if (!everRead) unsaved = unsaved.filter(([key]) => !stored.has(JSON.stringify(key)));
  everRead = true;
  /** @type {Record<string, string | undefined>} */
  const records = {};
  for (const [storedKey, text] of stored) {
    const [key] = [JSON.parse(storedKey)].flat();
    records[key] = (records[key] ?? "") + text;
  }
  for (const [key, text, place] of unsaved) {
    if (!place) records[key] = text;
    else if (!stored.has(JSON.stringify(place))) records[key] = (records[key] ?? "") + text;
  }
  if (unsaved.length) saveChanges();
  else failure = "";
  return records;
}

let retry = 0;
let saveIsDue = false;

/** @param {IDBObjectStore} store @param {Change} change */
function make(store, [key, text, place]) {
  if (!place) store.delete(IDBKeyRange.bound([key], [key, []]));
  if (text === undefined) store.delete(key);
  else store.put(text, place ?? key);
}

/** All that is waiting goes in one transaction, so a migration or a deletion is never half done. */
function saveChanges() {
  /** @type {Change[]} */
  let changes = [];
  saveIsDue = true;
  const saving = transact("readwrite", (store) => {
    saveIsDue = false;
    changes = [...unsaved];
    for (const change of changes) make(store, change);
  });
  saving.then(
    () => {
      failure = "";
      const saved = new Set(changes);
      unsaved = unsaved.filter((change) => !saved.has(change));
    },
    (error) => {
      saveIsDue = false;
      fail(error);
      clearTimeout(retry);
      retry = setTimeout(saveChanges, RETRY_MS);
    },
  );
}

let lastAdded = 0;

/** @param {string} key @param {string | undefined} text undefined deletes the record
 * @param {boolean} added the text goes on the end of a log */
export function persist(key, text, added) {
  if (added) lastAdded = Math.max(Date.now(), lastAdded + 1);
  /** @type {Change} */
  const change = [key, text, added ? [key, lastAdded, Math.random()] : undefined];
  if (!added) unsaved = unsaved.filter(([earlier]) => earlier !== key);
  unsaved.push(change);
  if (!everRead) return;
  otherTabs.postMessage(change);
  if (!saveIsDue) saveChanges();
}
