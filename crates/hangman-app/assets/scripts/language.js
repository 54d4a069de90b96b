// Changing the language loads the page anew. What was typed or chosen there is put back.

const KEY = "typed";

export function keepTypingAcrossLanguages() {
  try {
    restore();
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  document.getElementById("languages")?.addEventListener("submit", () => {
    const typed = fields().map((field) => [
      field.name,
      isChoiceOfPage(field) ? null : field.value,
      "checked" in field && field.checked,
    ]);
    // Back would otherwise ask to send a refused form again.
    history.replaceState(history.state, "", location.href);
    sessionStorage.setItem(KEY, JSON.stringify(typed));
  });
  const choices = document.querySelector(".languages");
  choices?.addEventListener("toggle", () => choices.scrollIntoView({ block: "nearest" }));
}

function restore() {
  /** @type {[string, string | null, boolean][]} */
  const typed = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  sessionStorage.removeItem(KEY);
  for (const [index, [name, value, isChecked]] of typed.entries()) {
    // Typing in a list's last row adds another, so the fields are looked for afresh.
    const field = fields()[index];
    if (field?.name !== name) return;
    if (field instanceof HTMLInputElement) field.checked = isChecked;
    if (value === null || field.value === value) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * The page may choose otherwise in another language, as it does the language of the clues.
 * @param {Element} field
 */
function isChoiceOfPage(field) {
  return (
    field instanceof HTMLSelectElement &&
    field.hasAttribute("data-follows-language") &&
    field.selectedOptions[0]?.defaultSelected
  );
}

/** @returns {(HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} */
function fields() {
  const main = document.querySelector("main");
  if (!main) return [];
  const inputs = [...main.querySelectorAll("input")].filter(
    ({ type, readOnly }) => !readOnly && !["hidden", "file"].includes(type),
  );
  return [...main.querySelectorAll("textarea"), ...main.querySelectorAll("select"), ...inputs];
}
