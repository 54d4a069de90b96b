// A sitting of practice. No key waits for the network: answers go to an outbox, and words come from a deck.

import { complain, words as troubles } from "../scripts/live.js";
import { Deck } from "./deck.js";
import { showEnding, sittingHeading } from "./ending.js";
import { Outbox, reach } from "./outbox.js";
import { Player } from "./steps.js";
import { findDeck, keepDeck, keepSounds } from "./shelves.js";
import { counted, useDrawing } from "./view.js";

const RETRY_MS = 15_000;

/** @param {HTMLElement} root Its data names the learner, and the address of her words. */
export async function startPractice(root) {
  const { words = "", learner = "" } = root.dataset;
  await new Practice(words, learner).start();
}

/** The player's host. */
export class Practice {
  /**
   * @param {string} url
   * @param {string} learner
   */
  constructor(url, learner) {
    this.url = url;
    this.learner = learner;
    this.outbox = new Outbox(learner);
    /** @type {Deck | undefined} */
    this.deck = undefined;
    /** @type {import("./sitting.js").Sitting | undefined} */
    this.sitting = undefined;
    /** @type {any} All that the server said with the words. */
    this.pack = undefined;
    /** @type {{ answer: import("./outbox.js").Answer, before: import("./deck.js").Packed } | undefined} What she can undo. */
    this.last = undefined;
    /** How many answers she has given since the deck came. */
    this.given = 0;
    this.isOffline = false;
    /** @type {Record<string, () => void>} */
    this.actions = { more: () => this.dealAgain(), undo: () => this.undo(), aside: () => this.setAside() };
    this.player = new Player(this);
  }

  get texts() {
    return this.pack.texts;
  }

  async start() {
    const kept = await findDeck(this.url, this.learner);
    if (kept?.language === document.documentElement.lang) this.use(new Deck(kept.saved));
    window.addEventListener("online", () => void this.catchUp());
    window.addEventListener("beforeunload", (event) => this.outbox.unkept.size > 0 && event.preventDefault());
    setInterval(() => this.isOffline && this.catchUp(), RETRY_MS);
    if (!(await this.renew()) && kept && !this.deck) {
      complain("");
      this.use(new Deck(kept.saved));
      await this.showWaiting();
    }
  }

  /** @param {Deck} deck */
  use(deck) {
    this.deck = deck;
    this.pack = deck.saved.pack;
    useDrawing(this.pack.drawing);
    // A sitting that was finished on an earlier visit makes way for the next.
    if (!this.sitting && deck.sitting().isOver && deck.due.length > 0) deck.deal();
    this.sitting = deck.sitting();
    void this.keep();
    this.showTools();
    this.player.render();
  }

  /** @returns {Promise<boolean>} Whether the server had her answers, and gave her words afresh. */
  async renew() {
    const given = this.given;
    const response = (await this.send()) ? await reach(this.url) : undefined;
    // She has been signed out, or the list is gone. The server's own page says which.
    if (response?.redirected || response?.status === 404 || this.outbox.isRefused) return this.forget();
    const pack = await response?.json().catch(() => undefined);
    if (pack?.cards && pack.learner !== this.learner) return this.forget();
    this.isOffline = !pack?.cards;
    await this.showWaiting();
    complain(pack?.cards || this.deck ? "" : troubles().unreachable, () => this.renew());
    if (!pack?.cards || given !== this.given) return false;
    const clockError = pack.now - Date.now();
    this.given = 0;
    this.use(this.deck?.renewed(pack, clockError) ?? new Deck({ pack, clockError }));
    void this.keep().then(keepSounds);
    return true;
  }

  /** @returns {Promise<boolean>} */
  async forget() {
    this.deck = undefined;
    await this.keep().then(keepSounds);
    location.assign(document.getElementById("leave")?.getAttribute("href") ?? "/");
    return true;
  }

  /** In the middle of a sitting, her words stay as they are. */
  async catchUp() {
    const hasAnswers = (await this.outbox.waiting()).length > 0;
    await (hasAnswers && this.sitting?.isOver === false ? this.send() : this.renew());
  }

  /** @returns {Promise<boolean>} */
  async send() {
    const hasAnswers = (await this.outbox.waiting()).length > 0;
    const isSent = await this.outbox.send();
    if (hasAnswers) this.isOffline = !isSent;
    await this.showWaiting();
    return isSent;
  }

  async showWaiting() {
    const waiting = (await this.outbox.waiting()).length;
    const texts = this.isOffline && this.pack?.texts.sitting;
    const notes = texts
      ? [texts.offline, waiting > 0 && counted(texts.unsent, waiting), this.outbox.unkept.size > 0 && texts.notKept]
      : [];
    Object.assign(document.getElementById("unsent") ?? {}, { textContent: notes.filter(Boolean).join(" · ") });
  }

  /** @param {import("./outbox.js").Answer} answer */
  post(answer) {
    this.given += 1;
    this.outbox.add(answer);
    void this.send();
  }

  answered() {
    if (!this.deck || !this.sitting) return;
    const before = JSON.parse(JSON.stringify(this.deck.card(this.sitting.card.key)));
    this.last = { answer: this.deck.note(this.sitting), before };
    this.post(this.last.answer);
  }

  changed() {
    if (this.sitting?.isRight === undefined) this.last = undefined;
    void this.keep();
    this.showTools();
    if (this.sitting?.isOver) void this.renew();
  }

  keep() {
    return keepDeck(this.url, this.learner, this.deck?.saved);
  }

  showTools() {
    const isOwn = this.pack.isOwn && this.sitting?.isOver === false;
    document.querySelector("[value=aside]")?.toggleAttribute("hidden", !isOwn);
    document
      .querySelector("[value=undo]")
      ?.toggleAttribute("hidden", !(isOwn && this.last && this.sitting?.mark?.isRight === false));
  }

  heading() {
    return this.sitting ? sittingHeading(this.sitting, this.texts.sitting.progress) : [];
  }

  showOther() {
    if (this.deck) showEnding(this.deck, this.given === 0 ? this.pack.learned : undefined);
  }

  dealAgain() {
    this.deck?.deal();
    this.sitting = this.deck?.sitting();
  }

  /** The word comes again, as if she had not yet written it. */
  undo() {
    const { deck, sitting, last } = this;
    if (!deck || !sitting || !last) return;
    this.post({ ...last.answer, undone: true });
    Object.assign(deck.card(sitting.card.key), last.before);
    if (sitting.card.tries === 0) delete deck.saved.sitting?.results[sitting.card.key];
    sitting.replace(sitting.card);
  }

  setAside() {
    const { deck, sitting } = this;
    if (!deck || !sitting || sitting.isOver) return;
    this.post({ ...deck.answerTo(sitting.card.key), aside: true });
    this.pack.cards.splice(this.pack.cards.indexOf(deck.card(sitting.card.key)), 1);
    sitting.state.total -= 1;
    sitting.replace();
  }
}
