// Play, with no server: one game after another, on the words that the service worker has kept. None is ranked.

import { readChart } from "./rules.js";
import { Sitting } from "./sitting.js";
import { Player } from "./steps.js";
import { element, useDrawing } from "./view.js";

const SHELF = "offline game";

/** @param {{ drawing: string, chart: any, texts: any }} pack */
export function startGames({ drawing, chart: sent, texts }) {
  const { words } = readChart(sent);
  /** @type {(key: number, turn?: import("./sitting.js").Turn) => Sitting} */
  const sittingOn = (key, turn = { moves: [] }) =>
    new Sitting(
      { queue: [{ key, steps: ["play"], losses: 0, tries: 0 }], total: 1, turn },
      { gap: 0, mostLosses: 1 },
      () => words[key],
    );
  const { answer, turn } = recall();
  // The words are in no order, and each comes once before any comes again.
  let place = words.findIndex((word) => word.answer === answer);
  const host = {
    sitting: place < 0 ? sittingOn((place = 0)) : sittingOn(place, turn),
    texts,
    heading: () => [element("h1", { class: "kicker" }, texts.heading)],
    showOther() {},
    answered() {},
    changed() {
      if (host.sitting.isOver) host.sitting = sittingOn((place = (place + 1) % words.length));
      keep({ answer: words[place].answer, turn: host.sitting.state.turn });
    },
    actions: {},
  };
  if (host.sitting.game.isOver) host.sitting.next();
  useDrawing(drawing);
  new Player(host).update();
}

/** @returns {{ answer?: string, turn?: import("./sitting.js").Turn }} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(SHELF) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {object} game */
function keep(game) {
  try {
    localStorage.setItem(SHELF, JSON.stringify(game));
  } catch {
    // The game then lasts as long as the page.
  }
}
