// Fills in the board, as the server does for its own pages.

import { morph } from "../scripts/morph.js";
import { HINT } from "./rules.js";

/**
 * The page's words. In a list, the index is the number that the sentence is about. `{}` stands for a guess or the answer.
 * @typedef {Record<"lives" | "livesLeft" | "hit" | "won" | "clueWait" | "place" | "solvedOf", string[]>
 *   & Record<"miss" | "hint" | "clue" | "wrong" | "lost" | "start" | "repeat" | "hintWouldLose" | "hintWouldWin" | "noKey" | "blank"
 *   | "partly" | "space" | "clueCosts" | "again" | "pictureOf" | "hintButton" | "clueButton" | "wonResult" | "lostResult", string>
 *   & { pictures: { layers: number[], description: string }[] }} Words
 * @typedef {import("./rules.js").Game} Game
 */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} sentence
 * @param {string} text
 * @returns {string}
 */
export function fill(sentence, text) {
  return sentence.replace("{}", () => text);
}

/**
 * Shows a copy of the template of that id, once `complete` has filled it in.
 * @param {string} id
 * @param {(part: (selector: string) => Element) => void} complete
 */
export function show(id, complete) {
  const wanted = element("main", { class: "table" }, copyOf(id));
  complete((selector) => wanted.querySelector(selector) ?? element("span"));
  const current = document.querySelector("main");
  if (current) morph(current, wanted);
}

/**
 * @param {string} id
 * @returns {DocumentFragment}
 */
function copyOf(id) {
  const template = document.getElementById(id);
  return template instanceof HTMLTemplateElement ? document.importNode(template.content, true) : new DocumentFragment();
}

/**
 * @param {Game} game
 * @param {Words} words
 * @param {string} heading
 * @param {string} [refusal]
 */
export function showBoard(game, words, heading, refusal) {
  const { chart, word } = game;
  show("board", (part) => {
    part("h1").textContent = heading;
    part(".board").className = `board ${mood(game)}`;
    const picture = words.pictures[game.isWon ? chart.lives + 1 : game.lives];
    const layers = [...part(".picture").children];
    part(".picture").replaceChildren(...picture.layers.map((index) => layers[index]));
    part(".picture").setAttribute("aria-label", picture.description);
    for (const heart of [...part(".hearts").children].slice(game.lives)) heart.className = "gone";
    part(".lives > :last-child").textContent = words.lives[game.lives];

    part(".about").append(...(word.category ? [element("b", { dir: "auto" }, word.category), " · "] : []), word.length);
    part(".phrase").classList.add(`fit${word.width}`);
    part(".phrase").setAttribute("aria-label", spoken(game, words));
    part(".phrase").append(
      ...(word.article ? [element("span", { class: "article" }, word.article)] : []),
      ...phrase(game),
    );
    fillHelp(part, game, words);
    part("#news").prepend(refusal ?? news(game, words));
    part("#news .unseen").textContent = ` ${spoken(game, words)}. ${words.livesLeft[game.lives]}`;

    if (word.hasKeys) part("#keys").prepend(...keys(game));
    part(`[value="${HINT}"]`).prepend(game.livesUntilClue > 0 ? words.clueButton : words.hintButton);
    part("#misses span").textContent = game.misses.map(({ move }) => notation(game, move)).join(", ");
    const unwanted = [
      ...(game.isOver ? ["#keys", "#moves"] : ["#after"]),
      ...(game.misses.length > 0 ? [] : ["#misses"]),
    ];
    for (const selector of game.isWon ? unwanted : [...unwanted, "#confetti"]) part(selector).remove();
  });
}

/**
 * @param {(selector: string) => Element} part
 * @param {Game} game
 * @param {Words} words
 */
function fillHelp(part, game, words) {
  const { word, livesUntilClue: wait } = game;
  if (game.chart.hasVoice) part(".say").setAttribute("data-say", word.answer);
  if (game.isOver) part(".emoji").setAttribute("aria-label", fill(words.pictureOf, word.answer));
  part(".emoji").textContent = word.picture;
  part(".clue").textContent = word.clue;
  if (wait === 0 && word.clueLanguage) part(".clue").setAttribute("lang", word.clueLanguage);
  if (wait > 0 || !word.picture) part(".emoji").remove();
  if (wait > 0 || !word.clue) part(".speaker").remove();
  if (wait === 0) return;
  part(".clue").classList.add("held");
  part(".clue").textContent =
    `${words.clueWait[wait < game.lives ? wait : 0]} ${game.lives > 1 ? words.clueCosts : ""}`;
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
 * @param {Words} words
 * @returns {string}
 */
function news(game, words) {
  if (game.isOver) return fill(game.isWon ? words.won[game.lives] : words.lost, game.word.answer);
  if (game.turns.length === 0) return words.start;
  const { move, outcome, letter, tiles = 1 } = game.turns[game.turns.length - 1];
  const sentence = outcome === "hit" || outcome === "right" ? words.hit[tiles] : words[outcome];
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
 * @param {Words} words
 * @returns {string}
 */
function spoken(game, words) {
  const said = game.word.tiles.map(({ text }, place) => {
    if (game.shown[place]) return text === " " ? words.space : text;
    const found = game.foundIn(place).map((letter) => game.chart.capitals[letter]);
    return found.length > 0 ? fill(words.partly, found.join(" ")) : words.blank;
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
