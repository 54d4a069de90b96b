// The field in which a word is written: its keys, and where the focus goes. Enter checks, and Enter again moves on.

/** What the focus was last given to. */
let lastStage = "";
/** @type {HTMLInputElement | null} A test has many fields, and the keys write in this one. */
let lastAnswer = null;

export function addWriting() {
  // The field keeps the focus, and a phone its keyboard.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".letters, .say")) event.preventDefault();
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.closest(".letters")) pressKey(target);
  });
  // An Enter that is held down must not carry her past the answer.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat && document.getElementById("writing")) event.preventDefault();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.closest("#sheet")) lastAnswer = target;
  });
  document.addEventListener("toggle", refreshWriting, true);
  refreshWriting();
}

/** It follows each change to the page. */
export function refreshWriting() {
  const field = writingField();
  const letters = document.getElementById("letters");
  letters?.removeAttribute("hidden");
  if (letters?.classList.contains("whole")) {
    for (const own of document.querySelectorAll(".answer input")) own.setAttribute("inputmode", "none");
  }

  const next = document.getElementById("writing") && document.querySelector("[data-next]");
  const wanted = document.querySelector(".look[open] summary") ?? field ?? next;
  const stage = wanted ? `${wanted.nodeName}#${wanted.id}` : "";
  if (wanted instanceof HTMLElement && stage !== lastStage) wanted.focus();
  lastStage = stage;
}

/** @returns {HTMLInputElement | null} */
function writingField() {
  return document.querySelector("input#written, input#correction");
}

/** @param {HTMLButtonElement} key */
function pressKey(key) {
  const field = writingField() ?? lastAnswer;
  if (!field) return;
  if ("shift" in key.dataset) return showCapitals(key.getAttribute("aria-pressed") !== "true", field.lang);
  const end = field.selectionEnd ?? field.value.length;
  let start = field.selectionStart ?? end;
  if ("backspace" in key.dataset && start === end) start -= [...field.value.slice(0, end)].pop()?.length ?? 0;
  const letter = key.classList.contains("editing") ? key.dataset.letter : key.dataset.letter && key.textContent;
  field.setRangeText(letter ?? "", start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus({ preventScroll: true });
  showCapitals(false, field.lang);
}

/**
 * @param {boolean} isOn
 * @param {string} language
 */
function showCapitals(isOn, language) {
  document.querySelector("[data-shift]")?.setAttribute("aria-pressed", String(isOn));
  for (const key of document.querySelectorAll("[data-letter]:not(.editing)")) {
    const letter = key.getAttribute("data-letter") ?? "";
    const capital = letter.toLocaleUpperCase(language);
    // The capital of ß would be two letters.
    key.textContent = isOn && capital.length === letter.length ? capital : letter;
  }
}
