// A QR code of capitals and digits, as ISO/IEC 18004 has it, at the lowest level of error correction and with mask 0.

const QR_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** A few of the standard's sizes: their bytes of data, their blocks, each block's check bytes, and the places of the alignment marks. */
const QR_SIZES = [
  { version: 5, data: 108, blocks: 1, checks: 26, marks: [6, 30] },
  { version: 10, data: 274, blocks: 4, checks: 18, marks: [6, 28, 50] },
  { version: 15, data: 523, blocks: 6, checks: 22, marks: [6, 26, 48, 70] },
  { version: 20, data: 861, blocks: 8, checks: 28, marks: [6, 34, 62, 90] },
  { version: 25, data: 1276, blocks: 12, checks: 26, marks: [6, 32, 58, 84, 110] },
];
/** The level and the mask, with their own check bits. */
const QR_FORMAT = 0x77c4;

/** @typedef {(typeof QR_SIZES)[number]} Size */

/**
 * @param {string} text
 * @returns {boolean[][] | undefined} Its rows, with true for dark. Nothing if the text is too long.
 */
export function qrCode(text) {
  const size = QR_SIZES.find((own) => qrBits(text, own).length <= 8 * own.data);
  if (!size) return undefined;
  const bytes = withChecks(qrBytes(text, size), size);
  const rows = fixedPatterns(size);
  const side = rows.length;
  let bit = 0;
  // Up and down in strips of two, from the right. The timing pattern has a column to itself.
  for (let strip = 0, right = side - 1; right > 0; strip++, right -= right === 8 ? 3 : 2) {
    for (let step = 0; step < 2 * side; step++) {
      const [x, y] = [right - (step % 2), strip % 2 ? step >> 1 : side - 1 - (step >> 1)];
      if (rows[y][x] !== undefined) continue;
      rows[y][x] = Boolean(((bytes[bit >> 3] ?? 0) >> (7 - (bit % 8))) & 1) !== ((x + y) % 2 === 0);
      bit += 1;
    }
  }
  return rows;
}

/**
 * @param {string} text
 * @param {Size} size
 * @returns {string}
 */
function qrBits(text, { version }) {
  const binary = (/** @type {number} */ number, /** @type {number} */ width) => number.toString(2).padStart(width, "0");
  const pairs = text.replace(/..?/g, (pair) => {
    const [first, second] = [...pair].map((symbol) => QR_SYMBOLS.indexOf(symbol));
    return second === undefined ? binary(first, 6) : binary(45 * first + second, 11);
  });
  return `0010${binary(text.length, version < 10 ? 9 : 11)}${pairs}0000`;
}

/**
 * @param {string} text
 * @param {Size} size
 * @returns {number[]}
 */
function qrBytes(text, size) {
  const bytes = (qrBits(text, size).match(/.{1,8}/g) ?? []).map((bits) => parseInt(bits.padEnd(8, "0"), 2));
  return [...bytes, ...Array.from({ length: size.data - bytes.length }, (_, index) => (index % 2 ? 0x11 : 0xec))];
}

/**
 * Cuts the bytes into blocks, gives each its Reed-Solomon check bytes, and interleaves them.
 * @param {number[]} bytes
 * @param {Size} size
 * @returns {number[]}
 */
function withChecks(bytes, { data, blocks, checks }) {
  let generator = [1];
  for (let root = 1; generator.length <= checks; root = galoisProduct(root, 2)) {
    generator = [...generator, 0].map((own, index) => own ^ galoisProduct(generator[index - 1] ?? 0, root));
  }
  const remainder = (/** @type {number[]} */ rest, /** @type {number} */ byte) =>
    rest.map((_, index) => (rest[index + 1] ?? 0) ^ galoisProduct(generator[index + 1], byte ^ rest[0]));
  const parts = Array.from({ length: blocks }, (_, index) => bytes.splice(0, Math.floor((data + index) / blocks)));
  const interleaved = (/** @type {number[][]} */ all) =>
    all[all.length - 1].flatMap((_, index) => all.flatMap((part) => part[index] ?? []));
  return [...interleaved(parts), ...interleaved(parts.map((part) => part.reduce(remainder, Array(checks).fill(0))))];
}

/**
 * @param {number} one
 * @param {number} other
 * @returns {number}
 */
function galoisProduct(one, other) {
  let product = 0;
  for (let bit = 7; bit >= 0; bit--) product = (product << 1) ^ ((product >> 7) * 0x11d) ^ (((other >> bit) & 1) * one);
  return product;
}

/**
 * @param {Size} size
 * @returns {boolean[][]} The places for data are left undefined.
 */
function fixedPatterns({ version, marks }) {
  const side = 17 + 4 * version;
  const last = side - 1;
  const rows = Array.from({ length: side }, () => Array(side));
  /** @type {(x: number, y: number, radius: number, darkRings: number[]) => void} */
  const rings = (x, y, radius, darkRings) => {
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, last); row++)
      for (let column = Math.max(x - radius, 0); column <= Math.min(x + radius, last); column++)
        rows[row][column] = darkRings.includes(Math.max(Math.abs(row - y), Math.abs(column - x)));
  };
  rings(3, 3, 4, [0, 1, 3]);
  rings(last - 3, 3, 4, [0, 1, 3]);
  rings(3, last - 3, 4, [0, 1, 3]);
  for (const y of marks) for (const x of marks) if (rows[y][x] === undefined) rings(x, y, 2, [0, 2]);
  for (let place = 8; place < last - 7; place++) rows[6][place] = rows[place][6] = place % 2 === 0;

  for (let bit = 0; bit < 15; bit++) {
    const isDark = Boolean((QR_FORMAT >> bit) & 1);
    if (bit < 8) rows[bit + Number(bit > 5)][8] = rows[8][last - bit] = isDark;
    else rows[8][14 - bit + Number(bit === 8)] = rows[last - 14 + bit][8] = isDark;
  }
  rows[last - 7][8] = true;
  let check = version;
  for (let bit = 0; bit < 12; bit++) check = (check << 1) ^ ((check >> 11) * 0x1f25);
  for (let bit = 0; bit < 18 && version > 6; bit++) {
    const [near, far] = [Math.floor(bit / 3), last - 10 + (bit % 3)];
    rows[near][far] = rows[far][near] = Boolean((((version << 12) | check) >> bit) & 1);
  }
  return rows;
}
