// Writes a hand-in code. `src/values/hand_in.rs` reads it, and describes it.

/**
 * `written` is true for the word letter for letter. A step of Hangman has `isWon` in its place.
 * @typedef {{ place: number, minute: number, looked: boolean, isWon?: boolean, written?: string | true }} Logged
 * @typedef {{ id: number, name: string, steps: Logged[] }} Log
 */

const CODE_MARK = "HM1U";
const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** Steps within this many minutes share one time. */
const SAME_SITTING = 30;

/**
 * @param {number} file
 * @param {Log} log
 * @returns {string} In groups of six.
 */
export function writeCode(file, { id, name, steps }) {
  const body = [...bigEndian(file, 5), ...bigEndian(id, 4), ...withLength(name)];
  let time = -Infinity;
  for (const { place, minute, looked, isWon, written } of steps) {
    if (Math.abs(minute - time) > SAME_SITTING) body.push(0, ...leb128((time = minute)));
    const kind = written === undefined ? Number(isWon) : 2 + Number(written !== true);
    body.push(...leb128(1 + 8 * place + 4 * Number(looked) + kind));
    if (typeof written === "string") body.push(...withLength(written));
  }
  const checked = [...bigEndian(body.length, 2), ...body];
  const bits = [...checked, ...bigEndian(crc32(checked), 4)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const symbols = bits.replace(/.{1,5}/g, (five) => SYMBOLS[parseInt(five.padEnd(5, "0"), 2)]);
  return CODE_MARK + symbols.replace(/.{1,6}/g, " $&");
}

/**
 * @param {number} number
 * @param {number} count
 * @returns {number[]}
 */
function bigEndian(number, count) {
  return Array.from({ length: count }, (_, index) => Math.floor(number / 256 ** (count - 1 - index)) % 256);
}

/**
 * @param {number} number
 * @returns {number[]}
 */
function leb128(number) {
  return number < 128 ? [Math.max(number, 0)] : [128 + (number % 128), ...leb128(Math.floor(number / 128))];
}

/**
 * @param {string} text
 * @returns {number[]}
 */
function withLength(text) {
  const bytes = new TextEncoder().encode(text);
  return [...leb128(bytes.length), ...bytes];
}

/**
 * @param {number[]} bytes
 * @returns {number}
 */
function crc32(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (0xedb88320 & -(sum & 1));
  }
  return ~sum >>> 0;
}
