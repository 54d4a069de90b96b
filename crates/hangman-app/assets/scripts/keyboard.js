// The physical keyboard: a letter is a guess, and shortcuts are left alone.

import { isOn } from "./switches.js";

const QUESTION_MARK = /^[?؟？]$/;
const LETTER = /^\p{L}\p{M}*$/u;

/** A dead key composes only inside a text field, so it borrows the one for whole words. */
let isBorrowed = false;

/** @param {(text: string) => unknown} play Makes a move. */
export function listenToKeyboard(play) {
  /** @param {string} text */
  const guess = (text) => {
    if (isBorrowed) document.getElementById("whole")?.blur();
    play(text);
  };
  document.addEventListener("keydown", (event) => {
    const field = document.getElementById("whole");
    const isWriting =
      event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
    if (!field || !isOn("keyboard") || isShortcut(event) || (isWriting && !isBorrowed)) return;
    if (event.key === "Dead" || event.key === "Process") {
      field.focus({ preventScroll: true });
      isBorrowed = true;
    } else if (!event.isComposing && !event.repeat && (LETTER.test(event.key) || QUESTION_MARK.test(event.key))) {
      event.preventDefault();
      guess(event.key.replace(QUESTION_MARK, "?"));
    }
  });
  document.addEventListener(
    "input",
    (event) => event instanceof InputEvent && !event.isComposing && takeComposed(guess),
  );
  document.addEventListener("compositionend", () => takeComposed(guess));
  document.addEventListener("focusout", () => (isBorrowed = false));
}

/**
 * AltGr, and Option on a Mac, write letters too.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isShortcut(event) {
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]$/.test(event.key));
}

/** @param {(text: string) => void} guess */
function takeComposed(guess) {
  const field = document.getElementById("whole");
  if (!isBorrowed || !(field instanceof HTMLInputElement)) return;
  const letter = field.value.normalize().match(/\p{L}\p{M}*$/u)?.[0];
  if (!letter) return;
  field.value = field.value.normalize().slice(0, -letter.length);
  guess(letter);
}
