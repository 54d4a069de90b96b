// Keeps a learner's coming words on her device, with their recordings, and clears them when she leaves it.

import { Deck } from "./deck.js";
import { Outbox, reach } from "./outbox.js";
import { changeShelf, readShelf } from "./storage.js";

/** The service worker answers from this. */
const SOUNDS = "sounds";

/** @typedef {{ id: string, learner: string, language: string, saved: import("./deck.js").Saved }} Kept Its id is the address of its words. */

/**
 * @param {string} url
 * @param {string} learner
 * @returns {Promise<Kept | undefined>}
 */
export async function findDeck(url, learner) {
  return (await keptDecks()).find((kept) => kept.id === url && kept.learner === learner);
}

/** @returns {Promise<Kept[]>} */
export function keptDecks() {
  return readShelf("decks").catch(() => []);
}

/** @returns {Promise<string>} The pupil whose words are on this device, if any are. */
export async function keptPupil() {
  return (await keptDecks()).find(({ id }) => id.startsWith("/pupil/"))?.learner ?? "";
}

/**
 * A class's shared device keeps nobody's words.
 * @param {string} id
 * @param {string} learner
 * @param {any} saved
 */
export async function keepDeck(id, learner, saved) {
  const kept = { id, learner, language: document.documentElement.lang, saved };
  await changeShelf("decks", (store) => (saved?.pack.mayBeKept ? store.put(kept) : store.delete(id))).catch(() => {});
}

/** @param {Kept[]} decks */
async function dropDecks(decks) {
  if (decks.length === 0) return;
  await changeShelf("decks", (store) => decks.forEach(({ id }) => store.delete(id))).catch(() => {});
}

/** Fetches the recordings of the words that are kept, and drops all others. */
export async function keepSounds() {
  if (!("caches" in window)) return;
  const charts = (await keptDecks()).flatMap(({ saved }) => Object.values(saved.pack.charts));
  const wanted = new Set(charts.flatMap((chart) => chart.words.flatMap((/** @type {any} */ word) => word.sound ?? [])));
  const cache = await caches.open(SOUNDS);
  for (const request of await cache.keys())
    if (!wanted.delete(new URL(request.url).pathname)) await cache.delete(request);
  for (const url of wanted) await cache.add(url).catch(() => {});
}

/**
 * A device has one pupil and one player at most. The words of any other are dropped.
 * Their answers stay, under their own names, in case they sign in again.
 * @param {string} today The address of the pupil's words for today, or of the player's.
 * @param {string} learner Empty if there is none.
 */
export async function dropOthers(today, learner) {
  const isPupils = (/** @type {string} */ url) => url.startsWith("/pupil/");
  const others = (await keptDecks()).filter(
    (kept) => isPupils(kept.id) === isPupils(today) && kept.learner !== learner,
  );
  await dropDecks(others);
  if (others.length > 0) await keepSounds();
}

/**
 * Sends her answers, and then gets her coming words afresh.
 * @param {string} url
 * @param {string} learner
 */
export async function renewDeck(url, learner) {
  const outbox = new Outbox(learner);
  const pack = (await outbox.send()) ? await (await reach(url))?.json().catch(() => undefined) : undefined;
  if (pack?.learner !== learner || (await outbox.waiting()).length > 0) return;
  const [kept, clockError] = [await findDeck(url, learner), pack.now - Date.now()];
  await keepDeck(
    url,
    learner,
    (kept ? new Deck(kept.saved).renewed(pack, clockError) : new Deck({ pack, clockError })).saved,
  );
  // Those of single lists may have the words of a test that has been opened since.
  const lists = (await keptDecks()).filter(({ id }) => id.startsWith("/pupil/practice/") && url.startsWith("/pupil/"));
  await dropDecks(lists);
  await keepSounds();
}

/**
 * @param {string} learner
 * @param {string} warning Asks whether to go on, and lose the answers that cannot be sent.
 * @returns {Promise<boolean>} Whether the device now has nothing of hers.
 */
export async function clearLearner(learner, warning) {
  const outbox = new Outbox(learner);
  // A test's page sends these, and keeps them only while they are not saved.
  const tests = Object.keys(localStorage).filter((key) => key.startsWith(`test ${learner} `));
  if ((!(await outbox.send()) || tests.length > 0) && !confirm(warning)) return false;
  for (const key of tests) localStorage.removeItem(key);
  await outbox.remove(await outbox.waiting());
  const hers = (await keptDecks()).filter((kept) => kept.learner === learner);
  await dropDecks(hers);
  await keepSounds();
  return true;
}
