// How far a pupil has come in an exported page, as text that fits the 4,096 characters of SCORM.

/**
 * `first` has a number for each word that she has tried: twice its misses, plus 1 if it was right.
 * `later` has 1 for a word that was wrong when she last tried it again, and 2 if it was then right.
 * `head` is the front of the queue. The rest follows from the results.
 * @typedef {import("./sitting.js").Card} Card
 * @typedef {{ first: (number | undefined)[], later: number[], head: Card[], turn: import("./sitting.js").Turn,
 *   steps: import("./sitting.js").Step[] }} Results
 */

/** None of these needs an escape in JSON. The first stands for no result. */
const DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+,./:;<=>?@[]^_{|}~";
/** Four numbers from 0 to 2 fit into one digit. */
const PACKED = [1, 3, 9, 27];
/** What SCORM 1.2 allows in `suspend_data`, less the space that a second try adds. */
const MOST_CHARACTERS = 4095;

/**
 * As JSON in ASCII. If that is too long, wrong whole guesses lose their text and still count.
 * @param {string} id
 * @param {Results} results
 * @returns {string}
 */
export function encodeResults(id, { first, later, head, turn, steps }) {
  const firsts = Array.from(first, (result) => DIGITS[(result ?? -1) + 1]).join("");
  const packed = (/** @type {number} */ start) =>
    PACKED.reduce((sum, unit, step) => sum + unit * (later[start + step] ?? 0), 0);
  const laters = Array.from({ length: Math.ceil(later.length / 4) }, (_, index) => DIGITS[packed(4 * index)]).join("");
  const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const encoded = (/** @type {unknown[]} */ moves) =>
    JSON.stringify([id, firsts, laters, head, { ...turn, moves }, steps]).replace(/[^ -~]/g, escape);
  const shortened = turn.moves.map((move, index) =>
    typeof move === "string" && move.length > 1 && index < turn.moves.length - 1 ? "…" : move,
  );
  return encoded(encoded(turn.moves).length <= MOST_CHARACTERS ? turn.moves : shortened);
}

/**
 * @param {string} id
 * @param {number} count How many words the page has.
 * @param {string} text
 * @returns {Results | undefined} Nothing if the text is not of these words.
 */
export function decodeResults(id, count, text) {
  try {
    const [own, firsts, laters, head, turn, steps] = JSON.parse(text);
    if (own !== id) return undefined;
    if (Array.isArray(firsts)) return fromFormat2(count, firsts, laters);
    const first = [...firsts].map((digit) => (digit === DIGITS[0] ? undefined : DIGITS.indexOf(digit) - 1));
    const later = [...laters].flatMap((digit) => PACKED.map((unit) => Math.floor(DIGITS.indexOf(digit) / unit) % 3));
    return { first, later, head, turn, steps };
  } catch {
    return undefined;
  }
}

/**
 * Pages of format 2 kept a number for each game, with the second tries last, and the moves of the game on show.
 * @param {number} count
 * @param {number[]} games
 * @param {import("./rules.js").Move[]} moves
 * @returns {Results}
 */
function fromFormat2(count, games, moves) {
  const first = games.slice(0, count);
  const seconds = games.slice(count);
  const later = first.map((result) => (result % 2 === 0 && seconds.length > 0 ? 1 + ((seconds.shift() ?? 0) % 2) : 0));
  return { first, later, head: [], turn: { moves }, steps: ["play"] };
}
