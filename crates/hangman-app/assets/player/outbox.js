// Answers on their way to the server. One leaves the outbox only when the server has said that it has it.

import { changeShelf, readShelf, reviseShelf } from "./storage.js";

/** A connection that hangs for this long counts as none. */
const PATIENCE_MS = 3_000;
/** Few enough to get through in that time on a slow one. */
const AT_ONCE = 100;

/** @typedef {{ id: string, at: string, undone?: boolean } & Record<string, unknown>} Answer As the API's `POST /today/answers` takes it. */

/**
 * @param {string} url
 * @param {RequestInit} [request]
 * @returns {Promise<Response | undefined>} Nothing if the server is out of reach.
 */
export async function reach(url, request) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  const response = await fetch(url, { ...request, signal: controller.signal }).catch(() => undefined);
  clearTimeout(timer);
  return response && response.status < 500 && response.status !== 429 ? response : undefined;
}

export class Outbox {
  /** @param {string} learner */
  constructor(learner) {
    this.learner = learner;
    /** The server says that she is signed in here no longer. */
    this.isRefused = false;
    /** @type {Map<string, Answer>} Those that the device could not keep. They last as long as the page. */
    this.unkept = new Map();
    /** @type {Promise<unknown>} */
    this.keeping = Promise.resolve();
    /** @type {Promise<boolean>} */
    this.sending = Promise.resolve(true);
  }

  /** @param {Answer} answer It takes the place of one with its id. */
  add(answer) {
    const kept = changeShelf("outbox", (store) => store.put({ id: answer.id, learner: this.learner, answer }));
    this.keeping = kept.catch(() => this.unkept.set(answer.id, answer));
  }

  /** @returns {Promise<Answer[]>} Oldest first. */
  async waiting() {
    await this.keeping;
    const kept = await readShelf("outbox").catch(() => []);
    const answers = kept.filter(({ learner }) => learner === this.learner).map(({ answer }) => answer);
    return [...answers, ...this.unkept.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /** @returns {Promise<boolean>} Whether the server now has them all. */
  send() {
    this.sending = this.sending.then(() => this.sendAll());
    return this.sending;
  }

  /** @returns {Promise<boolean>} */
  async sendAll() {
    for (let answers; (answers = (await this.waiting()).slice(0, AT_ONCE)).length > 0;) {
      const body = JSON.stringify({ answers, sent_at: new Date() });
      const response = await reach(`/answers?learner=${this.learner}`, { method: "POST", body });
      this.isRefused = response?.status === 401;
      // The sign-in page of a public network answers anything with a 200.
      const receipt = await response?.json().catch(() => undefined);
      if (receipt?.taken === undefined || !(await this.remove(answers))) return false;
    }
    return true;
  }

  /**
   * An answer that has been undone while it was on its way stays, to be sent again.
   * @param {Answer[]} sent
   * @returns {Promise<boolean>} Whether they could be removed.
   */
  async remove(sent) {
    const kept = sent.filter((answer) => !this.unkept.has(answer.id));
    for (const answer of sent) if (this.unkept.get(answer.id) === answer) this.unkept.delete(answer.id);
    if (kept.length === 0) return true;
    const removed = reviseShelf("outbox", (store) => {
      for (const { id, undone } of kept) {
        const found = store.get(id);
        found.onsuccess = () => found.result?.answer.undone === undone && store.delete(id);
      }
    });
    return removed.then(
      () => true,
      () => false,
    );
  }
}
