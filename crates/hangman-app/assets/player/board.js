// Fills in a Hangman board.

import { HINT } from "./rules.js";
import { element, fill, fillPrompt, setAttributes } from "./view.js";

/**
 * In a list, the index is the number that the sentence is about. `{}` stands for a guess or the answer.
 * @typedef {Record<"lives" | "livesLeft" | "hit" | "won" | "clueWait", string[]>
 *   & Record<"miss" | "hint" | "clue" | "wrong" | "lost" | "start" | "repeat" | "hintWouldLose" | "hintWouldWin" | "noKey" | "blank"
 *   | "partly" | "space" | "clueCosts" | "pictureOf" | "hintButton" | "clueButton" | "wonResult" | "lostResult", string>
 *   & { pictures: { layers: number[], description: string }[] }} Texts
 * @typedef {import("./rules.js").Game} Game
 * @typedef {import("./view.js").Part} Part
 */

/**
 * @param {Part} part
 * @param {Game} game
 * @param {Texts} texts
 * @param {{ refusal?: string, dictation?: string }} [notes]
 */
export function fillBoard(part, game, texts, { refusal, dictation } = {}) {
  const { chart, word } = game;
  const script = { lang: chart.language, dir: chart.direction };
  part(".board").className = `board ${mood(game)}`;
  fillStage(part, game, texts);
  part(".about").append(...(word.category ? [element("b", { dir: "auto" }, word.category), " · "] : []), word.length);
  setAttributes(part(".phrase"), { ...script, class: `phrase fit${word.width}`, "aria-label": spoken(game, texts) });
  part(".phrase").append(
    ...(word.article ? [element("span", { class: "article" }, word.article)] : []),
    ...phrase(game),
  );
  fillHelp(part, game, texts, dictation);
  part("#news").prepend(refusal ?? news(game, texts));
  part("#news .unseen").textContent = ` ${spoken(game, texts)}. ${texts.livesLeft[game.lives]}`;
  setAttributes(part("#keys"), { ...script, "data-in-order": chart.inOrder ? "" : undefined });
  if (word.hasKeys) part("#keys").prepend(...keys(game));
  part("#whole").setAttribute("lang", chart.language);
  part(`[value="${HINT}"]`).prepend(game.livesUntilClue > 0 ? texts.clueButton : texts.hintButton);
  const misses = game.misses.map(({ move }) => notation(game, move));
  setAttributes(part("#misses span"), { lang: chart.language }).textContent = misses.join(", ");
  const isWanted = {
    ".priced small": !chart.freeHints,
    "#keys": !game.isOver,
    "#moves": !game.isOver,
    "#onward": game.isOver,
    "#misses": misses.length > 0,
    "#confetti": game.isWon,
  };
  for (const [selector, wanted] of Object.entries(isWanted)) if (!wanted) part(selector).remove();
}

/**
 * @param {Part} part
 * @param {Game} game
 * @param {Texts} texts
 */
function fillStage(part, { chart, isWon, lives }, texts) {
  const picture = texts.pictures[isWon ? chart.lives + 1 : lives];
  const layers = [...part(".picture").children];
  part(".picture").replaceChildren(...picture.layers.map((index) => layers[index]));
  part(".picture").setAttribute("aria-label", picture.description);
  for (let life = 0; life < chart.lives; life++)
    part(".hearts").append(element("i", life < lives ? {} : { class: "gone" }));
  part(".lives > :last-child").textContent = texts.lives[lives];
}

/**
 * @param {Part} part
 * @param {Game} game
 * @param {Texts} texts
 * @param {string} [dictation]
 */
function fillHelp(part, game, texts, dictation) {
  const { word, livesUntilClue: wait } = game;
  fillPrompt(part, word, { isKnown: game.isOver, isHeld: wait > 0, dictation });
  if (game.isOver) part(".emoji").setAttribute("aria-label", fill(texts.pictureOf, word.answer));
  if (wait === 0) return;
  part(".clue").classList.add("held");
  part(".clue").textContent =
    `${texts.clueWait[wait < game.lives ? wait : 0]} ${game.lives > 1 ? texts.clueCosts : ""}`;
}

/**
 * @param {Game} game
 * @param {import("./rules.js").Move} move
 * @returns {string}
 */
export function notation({ chart }, move) {
  return typeof move === "number" ? chart.capitals[move] : move.toLocaleUpperCase(chart.language);
}

/**
 * @param {Game} game
 * @returns {string}
 */
function mood(game) {
  if (game.isOver) return game.isWon ? "won" : "lost";
  const isMiss = game.misses.includes(game.turns[game.turns.length - 1]);
  return isMiss ? ["missed", "missed again"][game.misses.length % 2] : "calm";
}

/**
 * @param {Game} game
 * @param {Texts} texts
 * @returns {string}
 */
function news(game, texts) {
  if (game.isOver) return fill(game.isWon ? texts.won[game.lives] : texts.lost, game.word.answer);
  if (game.turns.length === 0) return texts.start;
  const { move, outcome, letter, tiles = 1 } = game.turns[game.turns.length - 1];
  const sentence =
    outcome === "hit" || outcome === "right" ? texts.hit[Math.min(tiles, texts.hit.length - 1)] : texts[outcome];
  return fill(sentence, notation(game, letter ?? move));
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]}
 */
function phrase(game) {
  const groups = [element("span", { class: "word" })];
  const next = game.chart.inOrder && !game.isOver ? game.shown.indexOf(false) : -1;
  for (const [place, tile] of game.word.tiles.entries()) {
    if (tile.text === " ") {
      groups.push(element("span", { class: "word" }));
      continue;
    }
    const found = game
      .foundIn(place)
      .map((letter) => game.chart.capitals[letter])
      .join("");
    const hidden = game.isOver ? ["told", tile.text] : [found ? "blank partly" : "blank", found];
    const [kind, text] = game.shown[place] ? [tile.whole === null ? "sign" : "found", tile.text] : hidden;
    groups[groups.length - 1].append(
      element("span", { class: `tile ${kind}${place === next ? " next" : ""}` }, element("b", {}, text)),
    );
  }
  return groups;
}

/**
 * @param {Game} game
 * @param {Texts} texts
 * @returns {string}
 */
function spoken(game, texts) {
  const said = game.word.tiles.map(({ text }, place) => {
    if (game.shown[place]) return text === " " ? texts.space : text;
    const found = game.foundIn(place).map((letter) => game.chart.capitals[letter]);
    return found.length > 0 ? fill(texts.partly, found.join(" ")) : texts.blank;
  });
  return said.join(", ");
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]}
 */
function keys({ chart, marks }) {
  return chart.letters.slice(0, chart.keys).map((letter, number) => {
    const mark = marks.get(number);
    /** @type {Record<string, string>} */
    const marked = mark ? { class: mark, "aria-disabled": "true", "aria-describedby": mark } : {};
    return element("button", { type: "button", name: "guess", value: letter, ...marked }, chart.capitals[number]);
  });
}
