// Marks a written answer from the tables that the rules library has made. Its `Marking` says how they are used.

/**
 * @typedef {"accent" | "article" | "capital" | "sign"} Slip
 * @typedef {[shown: string, plain: string, slips: Slip[]]} Answer
 * @typedef {{ keys: string[], isWholeKeyboard: boolean, forgiven: Slip[], plainForms: Record<string, string>,
 *   tries: Slip[][], articles: string[], bareLetters: Record<string, string>, signs: string }} Writing
 * @typedef {{ isRight: boolean, slips: Slip[], expected: string }} Mark
 * @typedef {import("./rules.js").Chart} Chart
 */

/**
 * @param {string} written
 * @param {Answer[]} answers
 * @param {Chart} chart
 * @returns {Mark}
 */
export function mark(written, answers, chart) {
  const { plainForms, tries, forgiven } = chart.writing;
  const text = lookUp(lookUp(written, plainForms).normalize("NFKC"), plainForms).trim().replace(/\s+/g, " ");
  const marks = answers.flatMap(([expected, plain, own]) => {
    const found = tries.find((slips) => fold(text, slips, chart) === fold(plain, slips, chart));
    const slips = [...new Set([...own, ...(found ?? [])])].sort();
    return found ? [{ isRight: slips.every((slip) => forgiven.includes(slip)), slips, expected }] : [];
  });
  marks.sort((a, b) => Number(b.isRight) - Number(a.isRight) || a.slips.length - b.slips.length);
  const distance = (/** @type {Answer} */ [, plain]) =>
    difference(text, plain).flatMap(([mine, right]) => (mine === right ? [] : [...mine, ...right])).length;
  return (
    marks[0] ?? { isRight: false, slips: [], expected: [...answers].sort((a, b) => distance(a) - distance(b))[0][0] }
  );
}

/**
 * @param {string} text
 * @param {Record<string, string>} table
 * @returns {string}
 */
function lookUp(text, table) {
  return [...text].map((character) => table[character] ?? character).join("");
}

/**
 * @param {string} text
 * @param {Slip[]} slips
 * @param {Chart} chart
 * @returns {string} Without what those slips are about.
 */
function fold(text, slips, { writing, language }) {
  const article = writing.articles.find((own) => text.length > own.length && text.toLowerCase().startsWith(own));
  let folded = slips.includes("article") ? text.slice(article?.length) : text;
  if (slips.includes("capital")) folded = folded.toLocaleLowerCase(language);
  if (slips.includes("accent")) folded = lookUp(folded, writing.bareLetters);
  return slips.includes("sign") ? [...folded].filter((sign) => !writing.signs.includes(sign)).join("") : folded;
}

/**
 * @param {string} written
 * @param {string} expected
 * @returns {[string, string][]} The two side by side, cut where they begin or cease to agree.
 */
export function difference(written, expected) {
  const [mine, right] = [written, expected].map((text) => text.normalize().match(/\P{M}\p{M}*/gu) ?? []);
  // How many letters the two have in common, from each pair of places to their ends.
  const common = Array.from({ length: mine.length + 1 }, () => new Array(right.length + 1).fill(0));
  for (let i = mine.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      common[i][j] = mine[i] === right[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {[string, string][]} */
  const stretches = [];
  for (let i = 0, j = 0, wasSame; i < mine.length || j < right.length;) {
    const isSame = mine[i] === right[j];
    const isExtra = !isSame && i < mine.length && (j === right.length || common[i + 1][j] >= common[i][j + 1]);
    if (isSame !== wasSame) stretches.push(["", ""]);
    const last = stretches[stretches.length - 1];
    if (isSame || isExtra) last[0] += mine[i++];
    if (!isExtra) last[1] += right[j++];
    wasSame = isSame;
  }
  return stretches;
}
