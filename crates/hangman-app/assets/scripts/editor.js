// Lists: rows that appear as they are needed, choices that apply at once, and typing that outlasts
// a lost connection.

import { complain, words } from "./live.js";

const TIMEOUT_MS = 10_000;

export function addListEditing() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.mostBytes)) return;
    const isTooLarge = (target.files?.[0]?.size ?? 0) > Number(target.dataset.mostBytes);
    target.setCustomValidity(isTooLarge ? (target.dataset.tooLarge ?? "") : "");
    target.reportValidity();
  });
  const form = document.getElementById("editor");
  if (form instanceof HTMLFormElement) watchEditor(form);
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
    // Reading again would replace what has been typed, so then it waits for its button.
    if (target instanceof Element && target.closest("[data-at-once]") && !isUnsaved) {
      form.requestSubmit(document.getElementById("read"));
    }
  });
  form.addEventListener("submit", (event) => {
    if (!isUnsaved) return;
    event.preventDefault();
    // A post that fails leaves the browser's error page in place of what was typed.
    const submitIfReachable = async () => {
      try {
        const { ok } = await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
        if (!ok) return complain(words().unavailable, submitIfReachable);
      } catch {
        return complain(words().unreachable, submitIfReachable);
      }
      complain("");
      isUnsaved = false;
      form.requestSubmit(event.submitter);
    };
    void submitIfReachable();
  });
  window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
}

/** @param {HTMLTableRowElement} last */
function addRowAfter(last) {
  const row = last.cloneNode(true);
  if (!(row instanceof HTMLTableRowElement)) return;
  for (const field of row.querySelectorAll("input")) field.value = "";
  row.cells[0].textContent = String(Number(last.cells[0].textContent) + 1);
  last.after(row);
}
