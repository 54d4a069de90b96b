// What a device keeps between visits, in IndexedDB: the outbox, and each learner's coming words.

/** @typedef {"outbox" | "decks"} Shelf Each thing on one has an `id`, and the `learner` whose it is. */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("hangman", 1);
  request.onupgradeneeded = () => {
    for (const shelf of ["outbox", "decks"]) request.result.createObjectStore(shelf, { keyPath: "id" });
  };
  const database = await resultOf(request);
  // Safari closes it while a page lies in the background.
  database.onclose = () => (opened = undefined);
  return database;
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<any[]>}
 */
export async function readShelf(shelf) {
  return resultOf((await (opened ??= open())).transaction(shelf).objectStore(shelf).getAll());
}

/**
 * @param {Shelf} shelf
 * @param {(store: IDBObjectStore) => unknown} change
 * @returns {Promise<void>} It ends once the change is kept.
 */
export async function changeShelf(shelf, change) {
  const transaction = (await (opened ??= open())).transaction(shelf, "readwrite");
  change(transaction.objectStore(shelf));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
