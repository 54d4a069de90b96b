// A learner's coming words, as the server has packed them. It has worked out when each is due, and how long a
// right answer would make it wait, so there is no scheduler here.

import { readChart } from "./rules.js";
import { Sitting } from "./sitting.js";

const DAY_MS = 86_400_000;

/**
 * Days are counted from 1970. `intervals` are the days that the word waits after each of its next right answers.
 * @typedef {{ list: string, entry: string, chart: number, index: number, steps: import("./sitting.js").Step[],
 *   seconds: number, due: number, intervals: number[], losses: number, heldFrom: number | null }} Packed
 * @typedef {{ charts: Record<number, any>, cards: Packed[], comeBack: number | null,
 *   plan: import("./sitting.js").Plan & { seconds: number }, texts: any }} Pack
 * @typedef {{ word: string, language: string, isRight: boolean }} Result
 * @typedef {object} Saved All that is kept of a deck.
 * @property {Pack} pack
 * @property {number} clockError What is added to this device's time to get the server's.
 * @property {{ day: number, state: import("./sitting.js").State, results: Record<string, Result> }} [sitting]
 */

export class Deck {
  /** @param {Saved} saved */
  constructor(saved) {
    this.saved = saved;
    dropTestWords(saved);
    this.cards = new Map(saved.pack.cards.map((card) => [card.entry, card]));
    this.charts = Object.fromEntries(
      Object.entries(saved.pack.charts).map(([part, chart]) => [part, readChart(chart)]),
    );
  }

  get today() {
    return Math.floor((Date.now() + this.saved.clockError - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);
  }

  /** In the order in which they are dealt. */
  get due() {
    const { today } = this;
    return this.saved.pack.cards.filter((card) => card.due <= today);
  }

  /** @returns {number | undefined} The days until there is more to do, if there ever is. */
  get daysToWait() {
    const { cards, comeBack } = this.saved.pack;
    const days = [...cards.map((card) => card.due), comeBack ?? 0]
      .map((day) => day - this.today)
      .filter((wait) => wait > 0);
    return days.length > 0 ? Math.min(...days) : undefined;
  }

  /**
   * @param {number | string} key
   * @returns {Packed}
   */
  card(key) {
    return /** @type {Packed} */ (this.cards.get(String(key)));
  }

  /** @returns {Sitting} The one that she left today, or else a new one. */
  sitting() {
    if (this.saved.sitting?.day !== this.today) this.deal();
    const { state } = /** @type {NonNullable<Saved["sitting"]>} */ (this.saved.sitting);
    return new Sitting(
      state,
      this.saved.pack.plan,
      (key) => this.charts[this.card(key).chart].words[this.card(key).index],
    );
  }

  /** Begins a sitting with as many of the due words as fit into one. */
  deal() {
    let seconds = 0;
    const cards = this.due.filter((card) => (seconds += card.seconds) <= this.saved.pack.plan.seconds);
    const queue = cards.map(({ entry, steps, losses }) => ({ key: entry, steps, losses, tries: 0 }));
    this.saved.sitting = { day: this.today, state: { queue, total: queue.length, turn: { moves: [] } }, results: {} };
  }

  /**
   * Notes the step that has just ended, for the sittings before the server is next heard from.
   * @param {Sitting} sitting
   * @returns {import("./outbox.js").Answer} What the server is to be told.
   */
  note(sitting) {
    const { card, cardAfter, step, word, isRight = false } = sitting;
    const { moves, written, look } = sitting.state.turn;
    const packed = this.card(card.key);
    // A new word's first interval allows for her having met it.
    const isHelped = card.losses > 0 || !isRight || (Boolean(look) && !packed.steps.includes("meet"));
    if (isHelped) packed.intervals = [1];
    Object.assign(packed, { steps: cardAfter?.steps ?? ["write"], losses: cardAfter?.losses ?? 0 });
    if (!cardAfter) packed.due = this.today + packed.intervals[0];
    if (!cardAfter && packed.intervals.length > 1) packed.intervals.shift();
    if (this.saved.sitting && step === "write") {
      this.saved.sitting.results[card.key] ??= { word: word.answer, language: word.chart.language, isRight };
    }
    const played = moves.map((move) => (typeof move === "number" ? word.chart.letters[move] : move));
    return {
      ...this.answerTo(card.key),
      word: word.answer,
      looked: Boolean(look),
      ...(step === "write" ? { written } : { moves: played }),
    };
  }

  /**
   * @param {number | string} key
   * @returns {import("./outbox.js").Answer}
   */
  answerTo(key) {
    const { list, entry } = this.card(key);
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((number) => number.toString(36)).join("-");
    const direction = entry.startsWith("-") ? "reverse" : "forward";
    return { id, list_id: list, entry_id: entry.replace("-", ""), direction, at: new Date().toISOString() };
  }

  /**
   * @param {Pack} pack A newer one, which has all her answers in it.
   * @param {number} clockError
   * @returns {Deck} It carries on with this one's sitting, without the words that are due no longer.
   */
  renewed(pack, clockError) {
    const deck = new Deck({ pack, clockError });
    const { sitting } = this.saved;
    if (sitting?.day !== deck.today) return deck;
    const old = this.sitting();
    const { queue, turn, total } = sitting.state;
    const wordOf = (/** @type {Deck} */ own, /** @type {Packed} */ card) =>
      own.charts[card.chart].words[card.index].answer;
    const stays = queue.filter(({ key }, place) => {
      const card = deck.cards.get(String(key));
      const isAnswered = place === 0 && old.isRight !== undefined;
      return card && wordOf(deck, card) === wordOf(this, this.card(key)) && (isAnswered || card.due <= deck.today);
    });
    const isUntouched =
      Object.keys(sitting.results).length === 0 && queue.every((card) => card.steps.length !== 2 && card.tries === 0);
    if (isUntouched && turn.moves.length === 0 && !turn.look && turn.written === undefined) return deck;
    const state = {
      queue: stays,
      total: total - (queue.length - stays.length),
      turn: stays[0] === queue[0] ? turn : { moves: [] },
    };
    deck.saved.sitting = { ...sitting, state };
    return deck;
  }
}

/**
 * A word leaves the device when its test opens, although the server may be out of reach.
 * @param {Saved} saved
 */
function dropTestWords({ pack, clockError, sitting }) {
  for (const card of pack.cards.filter(({ heldFrom }) => heldFrom && heldFrom <= Date.now() + clockError)) {
    pack.charts[card.chart].words[card.index] = { tiles: [] };
    pack.cards.splice(pack.cards.indexOf(card), 1);
    if (!sitting) continue;
    const { state, results } = sitting;
    const place = state.queue.findIndex(({ key }) => key === card.entry);
    if (place === 0) state.turn = { moves: [] };
    if (place >= 0) state.total -= state.queue.splice(place, 1).length;
    delete results[card.entry];
  }
}
