// One IndexedDB record for each key, so that two tabs never overwrite each other's work.

const SHELF = "records";
const OPEN_PATIENCE_MS = 3000;
const RETRY_MS = 3000;

/** Why the last change was not kept; empty if it was. */
export let failure = "";

/** What other tabs have changed, oldest first. @type {[string, string | undefined][]} */
export const changesElsewhere = [];
const otherTabs = new BroadcastChannel("fantan");
otherTabs.addEventListener("message", ({ data }) => changesElsewhere.push(data));

/** Changes that are not yet safely kept. @type {Map<string, string | undefined>} */
const unsaved = new Map();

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
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode @param {(shelf: IDBObjectStore) => void} work */
async function attempt(mode, work) {
  connection ??= connect();
  const used = connection;
  try {
    const transaction = (await used).transaction(SHELF, mode);
    work(transaction.objectStore(SHELF));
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

/** @returns {Promise<Map<string, string | undefined>>} */
async function readShelf() {
  const records = new Map();
  const reading = transact("readonly", (shelf) => {
    const [keys, texts] = [shelf.getAllKeys(), shelf.getAll()];
    texts.onsuccess = () => {
      for (const [index, key] of keys.result.entries()) records.set(key, texts.result[index]);
    };
  });
  // Some private windows never answer, and play must not wait for them.
  await Promise.race([reading, new Promise((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS))]);
  return records;
}

/** @returns {Promise<object | undefined>} every record by its key, or nothing if unreadable */
export async function readAll() {
  const stored = await readShelf().catch(fail);
  if (!stored) return undefined;
  if (!everRead) for (const key of stored.keys()) unsaved.delete(key);
  everRead = true;
  if (unsaved.size) saveChanges();
  else failure = "";
  return Object.fromEntries([...stored, ...unsaved]);
}

let retry = 0;

function saveChanges() {
  /** @type {[string, string | undefined][]} */
  let changes = [];
  const saving = transact("readwrite", (shelf) => {
    changes = [...unsaved];
    for (const [key, text] of changes) {
      if (text === undefined) shelf.delete(key);
      else shelf.put(text, key);
    }
  });
  saving.then(
    () => {
      failure = "";
      for (const [key, text] of changes) if (unsaved.get(key) === text) unsaved.delete(key);
    },
    (error) => {
      fail(error);
      clearTimeout(retry);
      retry = setTimeout(saveChanges, RETRY_MS);
    },
  );
}

/** @param {string} key @param {string | undefined} text undefined deletes the record */
export function persist(key, text) {
  unsaved.set(key, text);
  if (!everRead) return;
  otherTabs.postMessage([key, text]);
  saveChanges();
}
