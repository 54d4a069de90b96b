// Lists: rows that appear as they are needed, choices that apply at once, and typing that outlasts
// a lost connection.

import { complain, timeout, words } from "./live.js";
import { submitterOf } from "./submitter.js";

const REPEAT_MS = 3_000;

export function addListEditing() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.mostBytes)) return;
    const isTooLarge = (target.files?.[0]?.size ?? 0) > Number(target.dataset.mostBytes);
    target.setCustomValidity(isTooLarge ? (target.dataset.tooLarge ?? "") : "");
    target.reportValidity();
  });
  const editor = document.getElementById("editor");
  if (editor instanceof HTMLFormElement) watchEditor(editor);
  const pasted = document.querySelector("form[data-pasted]");
  if (pasted instanceof HTMLFormElement) sendWithCare(pasted, () => true);
}

/** @param {HTMLFormElement} form */
function watchEditor(form) {
  let isUnsaved = "unsaved" in form.dataset;
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || !target.closest("#words") || target.closest("#choices")) return;
    isUnsaved = true;
    const row = target.closest("tr");
    if (row && !row.nextElementSibling) addRowAfter(row);
  });
  form.addEventListener("change", ({ target }) => {
    const choices = target instanceof Element && target.closest("#choices");
    if (!(choices instanceof HTMLElement)) return;
    const losesNothing = "atOnce" in choices.dataset && !isUnsaved;
    if (losesNothing || confirm(choices.dataset.warning)) document.getElementById("read")?.click();
    else resetChoices(choices);
  });
  sendWithCare(
    form,
    () => isUnsaved,
    () => (isUnsaved = false),
  );
  window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  // Back can restore a table whose rows the list no longer has.
  window.addEventListener("pageshow", ({ persisted }) => persisted && !isUnsaved && location.reload());
}

/**
 * A choice that is not applied must not look as if it were.
 * @param {HTMLElement} choices
 */
function resetChoices(choices) {
  for (const option of choices.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const input of choices.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (input.type !== "checkbox") input.value = input.defaultValue;
  }
}

/**
 * Sends a form once for a double tap. If it holds typing, it waits until the server answers,
 * since a post that fails leaves the browser's error page in its place.
 * @param {HTMLFormElement} form
 * @param {() => boolean} holdsTyping
 * @param {() => void} [onSend]
 */
function sendWithCare(form, holdsTyping, onSend) {
  let isReachable = false;
  /** @type {HTMLElement | null | undefined} */
  let justPressed;
  window.addEventListener("pageshow", () => (justPressed = undefined));
  form.addEventListener("submit", (event) => {
    if (isReachable) return onSend?.();
    const submitter = submitterOf(form);
    if (submitter === justPressed) return event.preventDefault();
    justPressed = submitter;
    // A download leaves the page in place, so its button has to work again.
    setTimeout(() => (justPressed = undefined), REPEAT_MS);
    if (!holdsTyping()) return;
    event.preventDefault();
    const submitIfReachable = async () => {
      const trouble = await troubleWithServer();
      complain(trouble, submitIfReachable);
      if (trouble) {
        justPressed = undefined;
        return;
      }
      isReachable = true;
      submitter?.click();
      isReachable = false;
    };
    void submitIfReachable();
  });
}

/** @returns {Promise<string | undefined>} Empty if it answers. */
async function troubleWithServer() {
  try {
    const { ok } = await fetch("/healthz", { cache: "no-store", signal: timeout() });
    return ok ? "" : words().unavailable;
  } catch {
    return words().unreachable;
  }
}

/** @param {HTMLTableRowElement} last */
function addRowAfter(last) {
  const row = last.cloneNode(true);
  if (!(row instanceof HTMLTableRowElement)) return;
  for (const field of row.querySelectorAll("input")) field.value = "";
  row.cells[0].textContent = String(Number(last.cells[0].textContent) + 1);
  last.after(row);
}
