// Copying, sharing and printing, local dates and times, and the switches in the footer.

/**
 * Whether a switch is on, or this page lacks it.
 * @param {string} name
 * @returns {boolean}
 */
export function isOn(name) {
  const box = document.querySelector(`[data-switch="${name}"]`);
  return !(box instanceof HTMLInputElement) || box.checked;
}

export function addConveniences() {
  for (const box of document.querySelectorAll("input")) {
    const name = box.dataset.switch;
    if (!name) continue;
    box.parentElement?.removeAttribute("hidden");
    try {
      box.checked = (localStorage.getItem(name) ?? String(box.defaultChecked)) === "true";
      box.addEventListener("change", () => localStorage.setItem(name, String(box.checked)));
    } catch {
      // Where storage is blocked, the switch lasts for this page.
    }
  }
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches("[data-copy], [data-share]")) void share(target);
    if (target instanceof HTMLButtonElement && target.matches("[data-print]")) print();
  });
  document.addEventListener("submit", ({ target }) => target instanceof HTMLFormElement && addLocalTime(target));
  const deadline = document.querySelector("[data-moment]");
  if (deadline instanceof HTMLInputElement) deadline.value = localTime(new Date(deadline.dataset.moment ?? "")).slice(0, 16);
  const languages = document.querySelector("[data-banks]");
  if (languages instanceof HTMLSelectElement) {
    languages.addEventListener("change", () => showCategoriesOf(languages.value));
    showCategoriesOf(languages.value);
  }
  refreshConveniences();
}

/** Does again what a newer page from the server has undone. */
export function refreshConveniences() {
  for (const button of document.querySelectorAll("[data-copy], [data-share], [data-print]")) button.removeAttribute("hidden");
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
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
  const [today, deadline, offset] = ["[data-today]", "[name=deadline]", "[name=offset]"].map((field) => form.querySelector(field));
  if (today instanceof HTMLInputElement) {
    today.value = localTime(new Date()).slice(0, 10);
  }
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

/** @param {string} language */
function showCategoriesOf(language) {
  for (const group of document.querySelectorAll("optgroup")) {
    group.hidden = group.disabled = group.dataset.language !== language;
    const select = group.closest("select");
    if (group.hidden && select && group.contains(select.selectedOptions[0])) select.value = "";
  }
}
