// A list as one page: each word on its way, and a summary.

import { guardPresses } from "../scripts/presses.js";
import { addVoice } from "../scripts/voice.js";
import { addWriting } from "../scripts/writing.js";
import { Keeper } from "./keeper.js";
import { decodeResults, encodeResults } from "./results.js";
import { readChart } from "./rules.js";
import { Sitting } from "./sitting.js";
import { Player } from "./steps.js";
import { addEasyReading, element, fill, show, unscramble } from "./view.js";

/** A card that has been put back is no further from the front of the queue than this, unless it is at the end. */
const HEAD = 4;

const file = unscramble(document.body.dataset.list ?? "");
const chart = readChart(file.chart);
const count = chart.words.length;
const keeper = new Keeper(file.fileId, "scorm" in document.body.dataset, showTrouble);
/** @type {Omit<import("./results.js").Results, "head" | "turn">} */
let results;

/** @type {import("./steps.js").Host} */
const host = {
  sitting: undefined,
  texts: file.texts,
  heading,
  showOther: () => (host.sitting ? showSummary() : show("start", () => {})),
  answered: noteResult,
  changed: save,
  actions: {
    learn: () => begin({ steps: ["meet", "play", "write"] }),
    test: () => begin({ steps: ["write"] }),
    restart: () => void (confirm(document.getElementById("restart")?.dataset.question) && begin()),
    print: () => print(),
  },
};

/** @param {Partial<import("./results.js").Results>} [saved] Without `steps`, a page with writing first asks how to begin. */
function begin({
  first = [],
  later = [],
  head = [],
  turn = { moves: [] },
  steps = chart.writing ? [] : ["play"],
} = {}) {
  results = { first, later, steps };
  const others = [...chart.words.keys()].filter((key) => head.every((card) => card.key !== key));
  const fresh = others.filter((key) => first[key] === undefined).map((key) => ({ key, steps, losses: 0, tries: 0 }));
  const lost = others.filter((key) => !chart.writing && first[key] !== undefined && !isRight(key) && !later[key]);
  const queue = [...head, ...fresh, ...lost.map((key) => ({ key, steps, losses: 1, tries: 1 }))];
  host.sitting =
    steps.length > 0
      ? new Sitting({ queue, total: count, turn }, file.plan, (key) => chart.words[Number(key)])
      : undefined;
  noteResult();
}

/** @param {number} key */
function isRight(key) {
  return (results.first[key] ?? 0) % 2 === 1;
}

/** Only a word's last step counts, and it does so as soon as it ends. */
function noteResult() {
  const { sitting } = host;
  if (!sitting || sitting.isRight === undefined || sitting.card.steps.length > 1) return;
  const key = Number(sitting.card.key);
  if (sitting.card.tries > 0) results.later[key] = 1 + Number(sitting.isRight);
  else results.first[key] = 2 * sitting.game.misses.length + Number(sitting.isRight);
}

/** @returns {Node[]} */
function heading() {
  const { card, done } = host.sitting ?? {};
  const { texts } = file;
  if (!chart.writing)
    return [element("h1", { class: "kicker" }, card?.tries ? texts.again : fill(texts.place, Number(card?.key) + 1))];
  const bar = element("progress", {
    class: "progress",
    max: String(count),
    value: String(done),
    "aria-hidden": "true",
  });
  return [element("h1", { class: "kicker" }, fill(texts.progress, done ?? 0)), bar];
}

/** @param {string} [trouble] The name of its sentence. */
function showTrouble(trouble) {
  const warning = document.getElementById("trouble");
  if (!warning) return;
  warning.hidden = !trouble;
  if (trouble && warning.textContent !== warning.dataset[trouble]) warning.textContent = warning.dataset[trouble] ?? "";
}

/** Only first tries count towards the score. */
function save() {
  const { queue = [], turn = { moves: [] } } = host.sitting?.state ?? {};
  const keys = [...chart.words.keys()];
  keeper.save(encodeResults(file.id, { ...results, head: queue.slice(0, HEAD), turn }), {
    percent: Math.floor((100 * keys.filter(isRight).length) / count),
    isComplete: keys.every((key) => results.first[key] !== undefined),
  });
}

function showSummary() {
  const { hangman, writing } = file.texts;
  const [right, wrong] = writing ? [writing.written, writing.missed] : [hangman.wonResult, hangman.lostResult];
  const verdict = (/** @type {boolean} */ isGood) =>
    element("span", { class: isGood ? "tag solved" : "tag lost" }, isGood ? right : wrong);
  show("summary", (part) => {
    part(".lead").textContent = fill(file.texts.score, [...chart.words.keys()].filter(isRight).length);
    for (const [key, { answer }] of chart.words.entries()) {
      const misses = writing ? [] : [String(Math.floor((results.first[key] ?? 0) / 2))];
      const cells = [verdict(isRight(key)), ...misses, results.later[key] ? verdict(results.later[key] === 2) : ""];
      const word = element("th", { scope: "row", lang: chart.language }, element("bdi", {}, answer));
      part("tbody").append(element("tr", {}, word, ...cells.map((cell) => element("td", {}, cell))));
    }
    // The platform decides who may have another attempt.
    if (keeper.platform) part("#restart").remove();
  });
}

// It comes first, so that it can cancel the second click of a double click.
guardPresses();
addVoice();
if (chart.writing) addWriting();
const player = new Player(host);
addEasyReading();

function resume() {
  begin(decodeResults(file.id, count, keeper.load()));
  player.render();
}

// Another tab has played on.
window.addEventListener("storage", () => keeper.platform ?? resume());
resume();
