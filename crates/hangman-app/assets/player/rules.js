// Plays one word from the chart that the rules library has made of it. Letters are numbers here.

/**
 * @typedef {{ text: string, whole: number | null, keystrokes: number[], isGiven: boolean }} Tile
 * @typedef {{ chart: Chart, tiles: Tile[], answer: string, spellings: string[], length: string, width: number,
 *   answers: import("./marking.js").Answer[] }
 *   & Partial<Record<"clue" | "category" | "clueLanguage" | "picture" | "article" | "sentence" | "gapped" | "sound", string>>
 *   & Partial<Record<"hasKeys" | "isSaid" | "isDictated" | "looksFirst", true>>} Word
 * @typedef {{ language: string, direction: string, lives: number, inOrder: boolean, clueAfter: number, freeHints: boolean,
 *   letters: string[], capitals: string[], keys: number, plainForms: Record<string, string>, words: Word[],
 *   writing: import("./marking.js").Writing }} Chart
 * @typedef {number | string} Move A letter's number, `HINT`, or a whole guess.
 * @typedef {"hit" | "miss" | "hint" | "clue" | "right" | "wrong"} Outcome
 * @typedef {{ move: Move, outcome: Outcome, letter?: number, tiles?: number }} Turn
 */

export const HINT = "?";

/**
 * @param {any} sent A chart as the server writes it, with each tile as an array.
 * @returns {Chart}
 */
export function readChart(sent) {
  const chart = { ...sent };
  const tile = (/** @type {unknown[]} */ [text, whole, keystrokes, isGiven]) => ({ text, whole, keystrokes, isGiven });
  chart.words = sent.words.map((/** @type {any} */ word) => ({ ...word, chart, tiles: word.tiles.map(tile) }));
  return chart;
}

export class Game {
  /** @param {Word} word */
  constructor(word) {
    const { chart } = word;
    this.chart = chart;
    this.word = word;
    this.shown = word.tiles.map((tile) => tile.isGiven);
    this.lives = chart.lives;
    /** @type {Turn[]} */
    this.turns = [];
    /** In order, how many letters of the first hidden tile have been typed. */
    this.typed = 0;
    /**
     * The letters that are used up; in order, those that were wrong at this place.
     * @type {Map<number, "hit" | "miss">}
     */
    this.marks = new Map();
  }

  get isWon() {
    return this.shown.every(Boolean);
  }

  get isOver() {
    return this.isWon || this.lives === 0;
  }

  get misses() {
    return this.turns.filter(({ outcome }) => outcome === "miss" || outcome === "wrong");
  }

  get hasClue() {
    return Boolean(this.word.clue ?? this.word.picture);
  }

  /** 0 unless the clue is held back. */
  get livesUntilClue() {
    const isDue = !this.hasClue || this.isOver || this.turns.some(({ outcome }) => outcome === "clue");
    return isDue ? 0 : Math.max(this.chart.clueAfter - (this.chart.lives - this.lives), 0);
  }

  /**
   * @param {number} place
   * @returns {number[]} The letters found so far in a hidden tile.
   */
  foundIn(place) {
    const { keystrokes } = this.word.tiles[place];
    if (this.chart.inOrder) return place === this.shown.indexOf(false) ? keystrokes.slice(0, this.typed) : [];
    return [...new Set(keystrokes)].filter((letter) => this.marks.get(letter) === "hit");
  }

  /**
   * @param {Move} move
   * @returns {"repeat" | "hintWouldLose" | "hintWouldWin" | undefined} Why it is refused, if it is.
   */
  play(move) {
    const turn = typeof move === "number" ? this.tryLetter(move) : move === HINT ? this.hint() : this.tryWord(move);
    if (typeof turn === "string") return turn;
    const isFree = move === HINT ? this.chart.freeHints : turn.outcome === "hit" || turn.outcome === "right";
    if (!isFree) this.lives -= 1;
    this.turns.push(turn);
    return undefined;
  }

  /**
   * @param {number} letter
   * @returns {Turn | "repeat"}
   */
  tryLetter(letter) {
    if (this.marks.has(letter)) return "repeat";
    const tiles = this.chart.inOrder ? this.spell(letter) : this.find(letter);
    if (tiles === 0 && this.repeatsGivenTile(letter)) return "repeat";
    if (tiles === 0) this.marks.set(letter, "miss");
    return { move: letter, letter, tiles, outcome: tiles > 0 ? "hit" : "miss" };
  }

  /**
   * @param {number} letter
   * @returns {number} In how many tiles it shows now, which is 0 only for a miss.
   */
  find(letter) {
    const places = [...this.shown.keys()].filter((place) => holds(this.word.tiles[place], letter));
    if (places.length === 0) return 0;
    const hidden = places.filter((place) => !this.shown[place]);
    this.shown = this.shownAfter(letter);
    this.marks.set(letter, "hit");
    return Math.max(hidden.length, 1);
  }

  /**
   * @param {number} letter
   * @returns {boolean[]}
   */
  shownAfter(letter) {
    const isFound = (/** @type {number} */ own) => own === letter || this.marks.get(own) === "hit";
    const isUncovered = (/** @type {Tile} */ tile) =>
      tile.whole === letter || (holds(tile, letter) && tile.keystrokes.every(isFound));
    return this.word.tiles.map((tile, place) => this.shown[place] || isUncovered(tile));
  }

  /**
   * @param {number} letter
   * @returns {number} 1 if it comes next, and otherwise 0.
   */
  spell(letter) {
    const { whole, keystrokes } = this.word.tiles[this.shown.indexOf(false)];
    const isNext = keystrokes[this.typed] === letter;
    if (!isNext && whole !== letter) return 0;
    this.marks.clear();
    if (isNext && this.typed + 1 < keystrokes.length) this.typed += 1;
    else this.finishTile();
    return 1;
  }

  finishTile() {
    this.shown[this.shown.indexOf(false)] = true;
    this.typed = 0;
    this.marks.clear();
  }

  /**
   * A speller who was given the first tile may start from it all the same.
   * @param {number} letter
   * @returns {boolean}
   */
  repeatsGivenTile(letter) {
    const given = this.word.tiles.find((tile) => tile.isGiven && tile.whole !== null);
    const spelt = this.turns.filter(({ outcome }) => outcome === "hit" || outcome === "hint");
    return (
      this.chart.inOrder &&
      given !== undefined &&
      [letter, ...spelt.map((turn) => turn.letter)].every((own) => holds(given, own))
    );
  }

  /** @returns {Turn | "hintWouldLose" | "hintWouldWin"} */
  hint() {
    if (this.lives === 1 && !this.chart.freeHints) return "hintWouldLose";
    if (this.livesUntilClue > 0) return { move: HINT, outcome: "clue" };
    const place = this.shown.indexOf(false);
    const letter = this.word.tiles[place].whole ?? 0;
    const wouldWin = this.chart.inOrder
      ? place === this.shown.lastIndexOf(false)
      : this.shownAfter(letter).every(Boolean);
    if (wouldWin) return "hintWouldWin";
    if (this.chart.inOrder) this.finishTile();
    else this.find(letter);
    return { move: HINT, letter, outcome: "hint" };
  }

  /**
   * @param {string} text
   * @returns {Turn | "repeat"}
   */
  tryWord(text) {
    const isSame = (/** @type {Move} */ other) =>
      typeof other === "string" && plain(this.chart, other) === plain(this.chart, text);
    if (this.misses.some(({ move }) => isSame(move)) && plain(this.chart, text)) return "repeat";
    if (!this.word.spellings.some(isSame)) return { move: text, outcome: "wrong" };
    this.shown.fill(true);
    return { move: text, outcome: "right" };
  }
}

/**
 * @param {Tile} tile
 * @param {number | undefined} letter
 * @returns {boolean}
 */
function holds(tile, letter) {
  return tile.whole === letter || tile.keystrokes.some((own) => own === letter);
}

/**
 * @param {Chart} chart
 * @param {string} text
 * @returns {string} Its letters alone, in their plain forms.
 */
export function plain(chart, text) {
  const characters =
    text
      .toLocaleLowerCase(chart.language)
      .normalize()
      .match(/[\p{L}\p{M}]/gu) ?? [];
  return characters.map((character) => chart.plainForms[character] ?? character).join("");
}
