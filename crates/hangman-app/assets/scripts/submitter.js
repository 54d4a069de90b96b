// Which button sent a form. Safari does not say before 15.4, but every way of sending clicks it first.

/** @type {HTMLButtonElement | null} */
let lastClicked = null;

document.addEventListener(
  "click",
  ({ target }) => (lastClicked = target instanceof Element ? target.closest("button") : null),
  true,
);

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLButtonElement | null}
 */
export function submitterOf(form) {
  return lastClicked?.form === form ? lastClicked : null;
}
