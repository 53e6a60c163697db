// One IndexedDB record for each key, so that two tabs never overwrite each other's work.

const SHELF = "records";
const OPEN_PATIENCE_MS = 3000;

/** Why the last change was not kept; empty if it was. */
export let failure = "";

/** @param {unknown} error */
function fail(error) {
  failure = error instanceof Error ? error.name : "storage is blocked";
}

/** @type {Promise<IDBDatabase>} */
const opening = new Promise((resolve, reject) => {
  const request = indexedDB.open("fantan", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
opening.catch(fail);

/** @param {IDBTransactionMode} mode @param {(shelf: IDBObjectStore) => void} work */
async function transact(mode, work) {
  const transaction = (await opening).transaction(SHELF, mode);
  work(transaction.objectStore(SHELF));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Record<string, string>>} */
export async function readAll() {
  /** @type {Record<string, string>} */
  const records = {};
  const reading = transact("readonly", (shelf) => {
    const [keys, texts] = [shelf.getAllKeys(), shelf.getAll()];
    texts.onsuccess = () => {
      for (const [index, key] of keys.result.entries()) records[String(key)] = texts.result[index];
    };
  });
  // Some private windows never answer, and play must not wait for them.
  await Promise.race([
    reading.catch(fail),
    new Promise((resolve) => setTimeout(resolve, OPEN_PATIENCE_MS)),
  ]);
  return records;
}

/** @param {string} key @param {string | undefined} text undefined deletes the record */
export function persist(key, text) {
  const change = transact("readwrite", (shelf) => {
    if (text === undefined) shelf.delete(key);
    else shelf.put(text, key);
  });
  change.then(() => {
    failure = "";
  }, fail);
}
