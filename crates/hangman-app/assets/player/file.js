// A list as one page: each word in turn, the lost ones once more, and a summary.

import { listenToKeyboard } from "../scripts/keyboard.js";
import { guardPresses } from "../scripts/presses.js";
import { addVoice, showVoiceButtons, voiceFor } from "../scripts/voice.js";
import { Keeper } from "./progress.js";
import { Game, HINT, plain } from "./rules.js";
import { element, fill, notation, show, showBoard } from "./view.js";

/** @type {{ chart: import("./rules.js").Chart, words: import("./view.js").Words }} */
const { chart, words } = unscramble(document.body.dataset.list ?? "");
const keeper = new Keeper(chart, "scorm" in document.body.dataset, showTrouble);
let progress = keeper.load();
/** A word that is to be spelt and has no clue is looked at first. */
let isStudied = false;

/**
 * @param {string} scrambled
 * @returns {any}
 */
function unscramble(scrambled) {
  const bytes = Uint8Array.from(atob(scrambled), (character, index) => character.charCodeAt(0) ^ (index % 251));
  const tile = (/** @type {unknown[]} */ [text, whole, keystrokes, isGiven]) => ({ text, whole, keystrokes, isGiven });
  return JSON.parse(new TextDecoder().decode(bytes), (name, value) => (name === "tiles" ? value.map(tile) : value));
}

/** @returns {number[]} The indexes of the words in the order of play, as far as it is known. */
function order() {
  const all = [...chart.words.keys()];
  return [...all, ...all.filter((index) => progress.results[index] % 2 === 0)];
}

/** @returns {Game | undefined} */
function currentGame() {
  const word = chart.words[order()[progress.results.length]];
  if (!word) return undefined;
  const game = new Game(chart, word);
  for (const move of progress.moves) game.play(move);
  return game;
}

/**
 * @param {Game} game
 * @returns {number}
 */
function resultOf(game) {
  return 2 * game.misses.length + Number(game.isWon);
}

/** @param {string} [trouble] The name of its sentence. */
function showTrouble(trouble) {
  const warning = document.getElementById("trouble");
  if (!warning) return;
  warning.hidden = !trouble;
  if (trouble && warning.textContent !== warning.dataset[trouble]) warning.textContent = warning.dataset[trouble] ?? "";
}

/** Only first tries count, and the word on show does so as soon as it ends. */
function save() {
  const game = currentGame();
  const results = [...progress.results, ...(game?.isOver ? [resultOf(game)] : [])].slice(0, chart.words.length);
  const percent = Math.floor((100 * results.filter((result) => result % 2 === 1).length) / chart.words.length);
  keeper.save(progress, { percent, isComplete: results.length === chart.words.length });
}

/** @param {string} [refusal] */
function render(refusal) {
  const game = currentGame();
  if (!game) return showSummary();
  const heading = words.place[progress.results.length] ?? words.again;
  const canBeHeard = chart.hasVoice && voiceFor(chart.language);
  if (!isStudied && chart.inOrder && !game.hasClue && !canBeHeard && progress.moves.length === 0) {
    return show("study", (part) => {
      part("h1").textContent = heading;
      part(".study").textContent = game.word.answer;
    });
  }
  showBoard(game, words, heading, refusal);
  showVoiceButtons();
}

function showSummary() {
  const tries = order().map((index, place) => ({ index, isSolved: progress.results[place] % 2 === 1 }));
  const verdict = (/** @type {boolean} */ isSolved) =>
    element("span", { class: isSolved ? "tag solved" : "tag lost" }, isSolved ? words.wonResult : words.lostResult);
  show("summary", (part) => {
    const firsts = tries.slice(0, chart.words.length);
    part(".lead").textContent = words.solvedOf[firsts.filter(({ isSolved }) => isSolved).length];
    for (const { index, isSolved } of firsts) {
      const second = tries.slice(chart.words.length).find((later) => later.index === index);
      const cells = [
        verdict(isSolved),
        String(Math.floor(progress.results[index] / 2)),
        second ? verdict(second.isSolved) : "",
      ];
      const word = element("th", { scope: "row", lang: chart.language }, element("bdi", {}, chart.words[index].answer));
      part("tbody").append(element("tr", {}, word, ...cells.map((cell) => element("td", {}, cell))));
    }
    // The platform decides who may have another attempt.
    if (keeper.platform) part("#restart").remove();
  });
}

/**
 * @param {string} text
 * @returns {boolean} Whether it was played.
 */
function guess(text) {
  const game = currentGame();
  if (!game || game.isOver || !document.getElementById("keys")) return false;
  const move = text === HINT ? HINT : read(text.trim(), game);
  const refusal = move === undefined ? "noKey" : game.play(move);
  if (move === undefined || refusal) {
    render(fill(words[refusal ?? "noKey"], notation(game, move ?? text)));
    return false;
  }
  progress.moves.push(move);
  save();
  render();
  if (game.isOver) document.getElementById("news")?.focus({ preventScroll: true });
  return true;
}

/**
 * @param {string} text
 * @param {Game} game
 * @returns {import("./rules.js").Move | undefined} Nothing for a letter that has no key, or a sign.
 */
function read(text, game) {
  const forms = [text.toLocaleLowerCase(chart.language).normalize(), plain(chart, text)];
  const letter = forms.map((form) => chart.letters.indexOf(form)).find((number) => number >= 0);
  const isSlip = !forms[1] || (game.word.hasKeys && /^\p{L}\p{M}*$/u.test(text));
  return letter ?? (isSlip ? undefined : text);
}

/** @type {Record<string, () => void>} */
const actions = {
  next() {
    const game = currentGame();
    if (!game?.isOver) return;
    progress = { results: [...progress.results, resultOf(game)], moves: [] };
    isStudied = false;
  },
  hide() {
    isStudied = true;
  },
  restart() {
    progress = { results: [], moves: [] };
  },
  print: () => print(),
};

// It comes first, so that it can cancel the second click of a double click.
guardPresses();
addVoice();
listenToKeyboard(guess);
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || event.defaultPrevented) return;
  if (button.name === "guess") guess(button.value);
  if (button.name === "easy")
    button.setAttribute("aria-pressed", String(document.documentElement.classList.toggle("easy")));
  if (button.name !== "action") return;
  actions[button.value]();
  save();
  render();
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  const field = document.getElementById("whole");
  if (field instanceof HTMLInputElement && guess(field.value)) field.value = "";
});
// Another tab has played on.
window.addEventListener("storage", () => {
  if (keeper.platform) return;
  progress = keeper.load();
  render();
});
render();
