// Only a press that is meant works a button: not the second half of a double click, and not a key
// that is part of what someone is typing.

/** Within this time and distance, two taps are a double tap. Safari does not count them itself. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 16;
/** For this long after a letter, a space or Enter still belongs to the typing. */
const TYPING_MS = new Map([
  [" ", 3000],
  ["Enter", 400],
]);

export function guardPresses() {
  guardDoubleClicks();
  guardTyping();
}

/** A double click is one action, although the page may change between its two clicks. */
function guardDoubleClicks() {
  /** @type {{ control: Element | null, isKey: boolean, event: MouseEvent } | undefined} */
  let last;
  document.addEventListener("click", (event) => {
    const control = event.target instanceof Element ? event.target.closest("form button, a.button") : null;
    const keys = control?.closest("#keys");
    // Two keys are two guesses, and a word that is spelt in order may have the same letter twice.
    const isSecondKey = keys && last?.isKey && (control !== last.control || keys.hasAttribute("data-in-order"));
    const isSecond = event.detail > 1 || (last?.control && isDoubleTap(last.event, event));
    if (control && isSecond && !isSecondKey) event.preventDefault();
    else last = { control, isKey: Boolean(keys), event };
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 * @returns {boolean}
 */
function isDoubleTap(first, second) {
  const isNear = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;
  const isByMouse = "pointerType" in second && second.pointerType === "mouse" && matchMedia("(hover: hover)").matches;
  return second.detail > 0 && !isByMouse && isNear && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

/** A word can end in the middle of a phrase, and the focus is then on the button that goes on. */
function guardTyping() {
  let typedAt = -Infinity;
  /** @param {KeyboardEvent} event */
  const guard = (event) => {
    const isOnControl = event.target instanceof Element && event.target.matches("button, a, summary");
    if (isOnControl && event.timeStamp - typedAt < (TYPING_MS.get(event.key) ?? 0)) event.preventDefault();
  };
  document.addEventListener("keydown", (event) => {
    guard(event);
    // Whoever typed the answer ends it with Enter, so the first Enter only reaches the way on.
    if (event.key === "Enter" && event.target instanceof Element && event.target.id === "news") {
      event.preventDefault();
      const next = document.querySelector("[data-next]");
      if (next instanceof HTMLElement) next.focus();
    }
    if (event.key === "Tab") typedAt = -Infinity;
    if (!/^[^ ]$/u.test(event.key) || event.ctrlKey || event.metaKey) return;
    typedAt = event.timeStamp;
    // Whoever types guesses has left the button that was last clicked, however long they then pause.
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && focused.closest("#controls, #tools")) focused.blur();
  });
  // Firefox presses a button as the space bar comes up.
  document.addEventListener("keyup", guard);
}
