// The words of one sitting, and the step that each has reached. It can be saved as JSON at any moment.

import { mark } from "./marking.js";
import { Game } from "./rules.js";

/**
 * A card is a word on its way: `steps` are those that it has left, and `tries` counts those at the last one.
 * A turn is what she has done in the step on show.
 * @typedef {"meet" | "play" | "write"} Step
 * @typedef {{ key: number | string, steps: Step[], losses: number, tries: number }} Card
 * @typedef {{ moves: import("./rules.js").Move[], written?: string, look?: "shown" | "covered" }} Turn
 * @typedef {{ queue: Card[], total: number, turn: Turn }} State
 * @typedef {{ gap: number, mostLosses: number }} Plan A card that is not done comes back after `gap` others.
 */

export class Sitting {
  /**
   * @param {State} state
   * @param {Plan} plan
   * @param {(key: Card["key"]) => import("./rules.js").Word} wordOf
   */
  constructor(state, plan, wordOf) {
    this.state = state;
    this.plan = plan;
    this.wordOf = wordOf;
  }

  get isOver() {
    return this.state.queue.length === 0;
  }

  get done() {
    return this.state.total - this.state.queue.length;
  }

  get card() {
    return this.state.queue[0];
  }

  get step() {
    return this.card.steps[0];
  }

  get word() {
    return this.wordOf(this.card.key);
  }

  /** Whether the word itself is on show. */
  get isStudying() {
    const { look, moves, written } = this.state.turn;
    const isUntouched = !look && moves.length === 0 && written === undefined;
    return this.step === "meet" || look === "shown" || Boolean(this.word.looksFirst && isUntouched);
  }

  get game() {
    const game = new Game(this.word);
    for (const move of this.state.turn.moves) game.play(move);
    return game;
  }

  /** @returns {import("./marking.js").Mark | undefined} */
  get mark() {
    const { written } = this.state.turn;
    return written === undefined ? undefined : mark(written, this.word.answers, this.word.chart);
  }

  /** @returns {boolean | undefined} Nothing until the step has ended. */
  get isRight() {
    if (this.isOver || this.step !== "play") return this.isOver ? undefined : this.mark?.isRight;
    const { isOver, isWon } = this.game;
    return isOver ? isWon : undefined;
  }

  /** @returns {Card | undefined} The card as it will come back, if it will, once its step has ended. */
  get cardAfter() {
    const { card, isRight } = this;
    const isLast = card.steps.length === 1;
    const losses = card.losses + Number(!isRight);
    if ((isLast && isRight) || losses >= this.plan.mostLosses) return undefined;
    return { ...card, losses, tries: card.tries + Number(isLast), steps: isLast ? card.steps : card.steps.slice(1) };
  }

  /** Hides the word that she has looked at. One that she has met she then plays, unless she says that she `knows` it. */
  cover(knows = false) {
    if (this.step === "meet") this.card.steps = this.card.steps.slice(knows ? -1 : 1);
    this.state.turn.look = "covered";
  }

  /** Goes on from a step that has ended. */
  next() {
    this.replace(this.cardAfter);
  }

  /** @param {Card} [card] What comes back in place of the card on show. */
  replace(card) {
    this.state.queue.shift();
    if (card) this.state.queue.splice(this.plan.gap, 0, card);
    this.state.turn = { moves: [] };
  }
}
