// Shows the step that a sitting has reached, and plays what is typed and tapped there.

import { listenToKeyboard } from "../scripts/keyboard.js";
import { showVoiceButtons } from "../scripts/voice.js";
import { refreshWriting } from "../scripts/writing.js";
import { fillBoard, notation } from "./board.js";
import { mark } from "./marking.js";
import { HINT, plain } from "./rules.js";
import { fillSheet } from "./sheet.js";
import { fill, fillPrompt, setAttributes, show, withArticle } from "./view.js";

/**
 * Whoever runs the player: an exported page, or a sitting of practice.
 * @typedef {object} Host
 * @property {import("./sitting.js").Sitting | undefined} sitting
 * @property {{ hangman: import("./board.js").Texts, writing: import("./sheet.js").Texts }} texts
 * @property {() => Node[]} heading
 * @property {() => void} showOther Shows what comes before or after a sitting.
 * @property {() => void} answered A step has just ended.
 * @property {() => void} changed It follows everything that she does.
 * @property {Record<string, () => void>} actions Those of its own buttons.
 */

export class Player {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    listenToKeyboard((text) => this.guess(text));
    document.addEventListener("click", (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (!button || event.defaultPrevented) return;
      if (button.name === "guess") this.guess(button.value);
      if (button.name === "action") this.act(button.value);
    });
    document.addEventListener("submit", (event) => {
      if (!(event.target instanceof HTMLFormElement && event.target.closest("#player"))) return;
      event.preventDefault();
      this.submit(event.target);
    });
  }

  get sitting() {
    const { sitting } = this.host;
    return sitting?.isOver ? undefined : sitting;
  }

  /** @param {string} [refusal] */
  render(refusal) {
    const { sitting, host } = this;
    if (!sitting) return host.showOther();
    const { word, card, state } = sitting;
    const turn = [card.key, card.steps.length, card.tries].join();
    const dictation = word.isDictated && !state.turn.look && sitting.isRight === undefined ? turn : undefined;
    const heading = host.heading();
    if (sitting.isStudying) show("study", (part) => fillStudy(part, sitting, turn), heading);
    else if (sitting.step === "write")
      show("sheet", (part) => fillSheet(part, sitting, host.texts.writing, { refusal, dictation }), heading);
    else show("board", (part) => fillBoard(part, sitting.game, host.texts.hangman, { refusal, dictation }), heading);
    showVoiceButtons();
    if (word.chart.writing) refreshWriting();
    if (sitting.isStudying) focusOn("[data-next]");
  }

  /** @param {boolean} [hasAnswered] */
  update(hasAnswered) {
    if (hasAnswered) this.host.answered();
    this.host.changed();
    this.render();
  }

  /** @param {string} action */
  act(action) {
    const { sitting } = this;
    if (action === "look" && sitting) sitting.state.turn.look = "shown";
    else if (action === "know") sitting?.cover(true);
    else this.host.actions[action]?.();
    clearFields();
    this.update();
  }

  /** @param {HTMLFormElement} form */
  submit(form) {
    const { sitting } = this;
    const field = form.querySelector("input");
    const text = field?.value.trim() ?? "";
    if (!sitting) return;
    if (field?.id === "whole") return void (this.guess(text) && clearFields());
    if (field?.id === "written") {
      if (!text) return;
      sitting.state.turn.written = text;
      return this.update(true);
    }
    if (field && !isCorrection(text, sitting)) return this.render(this.host.texts.writing.correctAgain);
    if (sitting.isStudying) sitting.cover();
    else sitting.next();
    clearFields();
    this.update();
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether it was played.
   */
  guess(text) {
    const { sitting } = this;
    if (!sitting || !document.getElementById("keys")) return false;
    const { game } = sitting;
    const move = text === HINT ? HINT : readMove(text.trim(), game);
    const refusal = move === undefined ? "noKey" : game.play(move);
    if (move === undefined || refusal) {
      this.render(fill(this.host.texts.hangman[refusal ?? "noKey"], notation(game, move ?? text)));
      return false;
    }
    sitting.state.turn.moves.push(move);
    this.update(game.isOver);
    if (game.isOver) focusOn("#news");
    return true;
  }
}

/**
 * @param {import("./view.js").Part} part
 * @param {import("./sitting.js").Sitting} sitting
 * @param {string} turn
 */
function fillStudy(part, { word, step }, turn) {
  setAttributes(part(".study"), { lang: word.chart.language }).textContent = withArticle(word);
  fillPrompt(part, word, { isKnown: true, dictation: step === "meet" ? turn : undefined });
  if (step !== "meet") return part("[value=know]").remove();
  for (const own of [part(".lead"), part("[data-next]")]) own.textContent = own.getAttribute("data-meet");
}

/**
 * @param {string} text
 * @param {import("./sitting.js").Sitting} sitting
 * @returns {boolean} Whether it is the form that she was shown.
 */
function isCorrection(text, { word, mark: wrong }) {
  return mark(
    text,
    word.answers.filter(([shown]) => shown === wrong?.expected),
    word.chart,
  ).isRight;
}

/**
 * @param {string} text
 * @param {import("./rules.js").Game} game
 * @returns {import("./rules.js").Move | undefined} Nothing for a letter that has no key, or a sign.
 */
function readMove(text, { chart, word }) {
  const forms = [text.toLocaleLowerCase(chart.language).normalize(), plain(chart, text)];
  const letter = forms.map((form) => chart.letters.indexOf(form)).find((number) => number >= 0);
  const isSlip = !forms[1] || (word.hasKeys && /^\p{L}\p{M}*$/u.test(text));
  return letter ?? (isSlip ? undefined : text);
}

function clearFields() {
  for (const field of document.querySelectorAll("#player form")) if (field instanceof HTMLFormElement) field.reset();
}

/** @param {string} selector */
export function focusOn(selector) {
  const wanted = document.querySelector(selector);
  if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
}
