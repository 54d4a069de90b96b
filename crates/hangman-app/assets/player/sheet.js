// Fills in the sheet on which a word is written.

import { difference } from "./marking.js";
import { element, fill, fillPrompt, setAttributes } from "./view.js";

/**
 * A slip has two sentences. The second is for an accent or article where there is none.
 * @typedef {Record<"start" | "startHeard" | "startLooked" | "beginsWith" | "right" | "rightBut" | "nearly" | "wrong"
 *   | "correctAgain" | "waits" | "written" | "missed", string>
 *   & { slips: Record<import("./marking.js").Slip, string[]> }} Texts
 */

/**
 * @param {import("./view.js").Part} part
 * @param {import("./sitting.js").Sitting} sitting
 * @param {Texts} texts
 * @param {{ refusal?: string, dictation?: string }} notes
 */
export function fillSheet(part, sitting, texts, { refusal, dictation }) {
  const { word, mark } = sitting;
  const { written = "", look } = sitting.state.turn;
  const { language, writing } = word.chart;
  const isWrong = mark?.isRight === false;
  if (mark) part(".writing").classList.add(isWrong ? "corrected" : "won");
  part(".about").append(element("b", { dir: "auto" }, word.category ?? ""));
  fillPrompt(part, word, { isKnown: Boolean(mark), dictation });
  const waits = isWrong && !sitting.cardAfter ? ` ${texts.waits}` : "";
  part("#news").textContent =
    refusal ?? (mark ? result(mark, written, texts) + waits : task(word, Boolean(look), texts));
  part(".study").textContent = mark?.expected ?? "";
  for (const [mine, right] of isWrong ? difference(written, mark.expected) : []) {
    part(".mine").append(mine === right ? mine : element("del", {}, mine));
    part(".right").append(mine === right ? right : element("ins", {}, right));
  }
  for (const selector of [".study", ".mine", ".right", "#written", "#correction", "#letters"]) {
    setAttributes(part(selector), { lang: language });
  }
  part("#letters").classList.toggle("whole", writing.isWholeKeyboard);
  part("#letters").prepend(
    ...writing.keys.map((key) => element("button", { type: "button", "data-letter": key }, key)),
  );
  const isWanted = {
    ".study": mark?.isRight,
    ".compared": isWrong,
    "#answer": !mark,
    "#onward label": isWrong,
    "#onward": mark,
    "#letters": writing.keys.length > 0 && !mark?.isRight,
  };
  for (const [selector, wanted] of Object.entries(isWanted)) if (!wanted) part(selector).remove();
}

/**
 * @param {import("./rules.js").Word} word
 * @param {boolean} hasLooked
 * @param {Texts} texts
 * @returns {string}
 */
function task(word, hasLooked, texts) {
  const start = hasLooked ? texts.startLooked : word.isDictated ? texts.startHeard : texts.start;
  const given = word.tiles.find((tile) => tile.isGiven && tile.whole !== null);
  return given ? `${start} ${fill(texts.beginsWith, given.text)}` : start;
}

/**
 * @param {import("./marking.js").Mark} mark
 * @param {string} written
 * @param {Texts} texts
 * @returns {string}
 */
function result({ isRight, slips: [slip], expected }, written, texts) {
  if (!slip) return isRight ? texts.right : fill(texts.wrong, expected);
  const words = (/** @type {string} */ text) => text.trim().split(/[ '’]/).length;
  const isUnwanted = slip === "accent" ? /^[ -~]*$/.test(expected) : words(written) > words(expected);
  return fill(isRight ? texts.rightBut : texts.nearly, fill(texts.slips[slip][Number(isUnwanted)], expected));
}
