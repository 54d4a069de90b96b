// Copying, sharing and printing, local dates and times, and easy reading.

const A_YEAR = 365 * 24 * 3600;
const PREVIEW_MS = 400;

export function addConveniences() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches("[data-copy], [data-share]")) void share(target);
    if (target instanceof HTMLButtonElement && target.matches("[data-print]")) print();
  });
  document.addEventListener("submit", ({ target }) => target instanceof HTMLFormElement && addLocalTime(target));
  const deadline = document.querySelector("[data-moment]");
  if (deadline instanceof HTMLInputElement)
    deadline.value = localTime(new Date(deadline.dataset.moment ?? "")).slice(0, 16);
  const languages = document.querySelector("[data-banks]");
  const categories = document.querySelector("select[name=category]");
  if (languages instanceof HTMLSelectElement && categories instanceof HTMLSelectElement) {
    followLanguage(languages, categories);
  }
  document.cookie = `offset=${-new Date().getTimezoneOffset()}; path=/; max-age=${A_YEAR}; samesite=lax`;
  document.querySelector("[name=easy]")?.addEventListener("click", switchEasyReading);
  previewAsSheTypes();
  if (document.querySelector("[data-print-at-once]")) requestAnimationFrame(() => print());
  refreshConveniences();
}

function previewAsSheTypes() {
  let timer = 0;
  document.addEventListener("input", ({ target }) => {
    const button = target instanceof HTMLTextAreaElement && target.form?.querySelector("[data-previews]");
    if (!(button instanceof HTMLElement)) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => button.click(), PREVIEW_MS);
  });
  document.addEventListener("submit", () => clearTimeout(timer));
}

/**
 * In place, since a reload could lose what has been typed.
 * @param {Event} event
 */
function switchEasyReading(event) {
  if (!(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const isEasy = document.documentElement.classList.toggle("easy");
  event.target.setAttribute("aria-pressed", String(isEasy));
  const body = new URLSearchParams({ easy: String(isEasy) });
  fetch("/preferences", { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => {});
}

/** Does again what a newer page from the server has undone. */
export function refreshConveniences() {
  for (const button of document.querySelectorAll("[data-copy], [data-share], [data-print]"))
    button.removeAttribute("hidden");
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  }
}

/** @returns {string} The page's language, as it is written where this device is at home. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
}

/** @param {HTMLButtonElement} button */
async function share(button) {
  const text = button.dataset.share ?? button.dataset.copy ?? "";
  const { copied = "", selected = "" } = button.dataset;
  if (button.dataset.share && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
    await navigator.share({ text }).catch(() => {});
    return;
  }
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = copied;
  } catch {
    // There is no clipboard API on plain HTTP, which is how a classroom's server is reached.
    const source = button.parentElement?.querySelector("input, pre");
    if (source instanceof HTMLInputElement) source.select();
    else if (source) getSelection()?.selectAllChildren(source);
    button.textContent = document.execCommand("copy") ? copied : selected;
  }
}

/** @param {HTMLFormElement} form */
function addLocalTime(form) {
  const [deadline, offset] = ["[name=deadline]", "[name=offset]"].map((field) => form.querySelector(field));
  if (deadline instanceof HTMLInputElement && offset instanceof HTMLInputElement && deadline.value) {
    offset.value = String(Math.round(-60 * new Date(deadline.value).getTimezoneOffset()));
  }
}

/**
 * @param {Date} moment
 * @returns {string} As ISO 8601 writes it, by this device's clock on the wall.
 */
function localTime(moment) {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
}

/** A browser restores no choice that is disabled. */
/**
 * Offers only the categories of the chosen language.
 * @param {HTMLSelectElement} languages
 * @param {HTMLSelectElement} categories
 */
function followLanguage(languages, categories) {
  languages.addEventListener("change", () => showCategoriesOf(languages.value));
  languages.form?.addEventListener("change", () => {
    history.replaceState({ language: languages.value, category: categories.selectedIndex }, "");
  });
  // After Back the browser restores the form at a moment of its own, which may be after that
  // category has been disabled. So both choices are kept with the page's place in the history.
  window.addEventListener("pageshow", () => {
    if (history.state?.language) {
      languages.value = history.state.language;
      categories.selectedIndex = history.state.category;
    }
    showCategoriesOf(languages.value);
  });
}

/** @param {string} language */
function showCategoriesOf(language) {
  for (const group of document.querySelectorAll("optgroup")) {
    // Safari shows a hidden group all the same, unless it is disabled.
    group.hidden = group.disabled = group.dataset.language !== language;
    const select = group.closest("select");
    if (group.hidden && select && group.contains(select.selectedOptions[0])) select.value = "";
  }
}
