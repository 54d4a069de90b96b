// The switches in the footer, which each device remembers.

/**
 * Whether a switch is on, or this page lacks it.
 * @param {string} name
 * @returns {boolean}
 */
export function isOn(name) {
  const box = document.querySelector(`[data-switch="${name}"]`);
  return !(box instanceof HTMLInputElement) || box.checked;
}

export function addSwitches() {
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
}
