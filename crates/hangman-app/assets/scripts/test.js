// A test's sheet. Each answer is kept on the device as she writes, and is called saved only once the server has it.

import { timeout } from "./live.js";

const PAUSE_MS = 600;
const RETRY_MS = 3_000;

/** @param {HTMLFormElement} form */
export function startTest(form) {
  const fields = [...form.querySelectorAll("input")].filter((field) => field.name.startsWith("answer-"));
  const url = form.getAttribute("action") ?? "";
  const learner = String(new FormData(form).get("learner"));
  const shelf = `test ${learner} ${url}`;
  /** @type {Map<string, string>} By the names of their fields. */
  const unsaved = new Map(Object.entries(recall(shelf)));
  let sending = Promise.resolve();
  let timer = 0;

  /**
   * @param {HTMLInputElement} field
   * @param {boolean} isSaved
   */
  const showStatus = (field, isSaved) => {
    const status = field.closest("li")?.querySelector(".status");
    if (status) status.textContent = (isSaved ? field.value && form.dataset.saved : form.dataset.unsaved) ?? "";
    status?.classList.toggle("unsaved", !isSaved);
  };

  const sendAll = async () => {
    const sent = fields.filter(({ name }) => unsaved.has(name)).map((field) => ({ field, text: field.value }));
    if (sent.length === 0) return;
    const body = new URLSearchParams([["learner", learner], ...sent.map(({ field, text }) => [field.name, text])]);
    const request = {
      method: "POST",
      body,
      signal: timeout(),
      headers: { accept: "text/html", "hangman-part": "main" },
    };
    const response = await fetch(url, request).catch(() => undefined);
    if (response?.status === 204) {
      for (const { field } of sent.filter(({ field, text }) => field.value === text)) {
        unsaved.delete(field.name);
        showStatus(field, true);
      }
      keep(shelf, unsaved);
      return showTrouble("");
    }
    // It may have closed. Her teacher can open it again for her, so the answers go on waiting.
    const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
    showTrouble(page.querySelector("[data-failure] .lead")?.textContent ?? form.dataset.waiting ?? "");
    sendIn(RETRY_MS);
  };
  const send = () => (sending = sending.then(sendAll));
  const sendIn = (/** @type {number} */ delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(send, delay);
  };

  for (const [index, field] of fields.entries()) {
    field.value = unsaved.get(field.name) ?? field.defaultValue;
    if (unsaved.has(field.name)) showStatus(field, false);
    field.addEventListener("input", () => {
      unsaved.set(field.name, field.value);
      keep(shelf, unsaved);
      showStatus(field, false);
      sendIn(PAUSE_MS);
    });
    field.addEventListener("blur", send);
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (fields[index + 1] ?? form.querySelector("button.primary")).focus();
    });
  }
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await send();
    if (unsaved.size === 0) location.assign("/pupil");
  });
  window.addEventListener("online", send);
  window.addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
  for (const name of unsaved.keys()) if (!fields.some((field) => field.name === name)) unsaved.delete(name);
  void send();
}

/** @param {string} message */
function showTrouble(message) {
  Object.assign(document.getElementById("unsaved") ?? {}, { textContent: message });
}

/**
 * @param {string} shelf
 * @returns {Record<string, string>}
 */
function recall(shelf) {
  try {
    return JSON.parse(localStorage.getItem(shelf) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} shelf
 * @param {Map<string, string>} answers
 */
function keep(shelf, answers) {
  try {
    if (answers.size > 0) localStorage.setItem(shelf, JSON.stringify(Object.fromEntries(answers)));
    else localStorage.removeItem(shelf);
  } catch {
    // They then last as long as the page, which asks before it is left.
  }
}
