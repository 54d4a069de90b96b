// What a device keeps between visits, in IndexedDB: the outbox, and each learner's coming words.
// Safari freezes a page that is left, and a transaction that still waits for that page locks its shelf.
// So each is committed at once, even one that only reads. Safari before 15 has no way to.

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
  const transaction = (await (opened ??= open())).transaction(shelf);
  const request = transaction.objectStore(shelf).getAll();
  transaction.commit?.();
  return resultOf(request);
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>} It ends once the change is kept.
 */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {Shelf} shelf
 * @param {(store: IDBObjectStore) => unknown} change
 */
export async function changeShelf(shelf, change) {
  const transaction = (await (opened ??= open())).transaction(shelf, "readwrite");
  change(transaction.objectStore(shelf));
  transaction.commit?.();
  await endOf(transaction);
}

/**
 * For a change that reads before it writes, and so cannot be committed at once. It is given up if the page is left.
 * @param {Shelf} shelf
 * @param {(store: IDBObjectStore) => unknown} revise
 */
export async function reviseShelf(shelf, revise) {
  const transaction = (await (opened ??= open())).transaction(shelf, "readwrite");
  const giveUp = () => transaction.abort();
  window.addEventListener("pagehide", giveUp);
  revise(transaction.objectStore(shelf));
  await endOf(transaction).finally(() => window.removeEventListener("pagehide", giveUp));
}
