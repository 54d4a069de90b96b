// Puts a board's keys in the order of the language's keyboard, for those who have switched that on.

import { isOn } from "./switches.js";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
/** @type {Record<string, string>} Rows, from the left. Any other language in Latin letters has QWERTY. */
const LAYOUTS = {
  ar: "ضصثقفغعهخحج شسيبلاتنمكط ذءؤرىةوزظد",
  cs: "qwertzuiop asdfghjkl yxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fi: "qwertyuiopå asdfghjklöä zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  he: "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
  hu: "qwertzuiop asdfghjkl yxcvbnm",
  nb: "qwertyuiopå asdfghjkløæ zxcvbnm",
  pt: "qwertyuiop asdfghjklç zxcvbnm",
  ru: "йцукенгшщзх фывапролджэ ячсмитьбюъ",
  sv: "qwertyuiopå asdfghjklöä zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
};

export function addLayouts() {
  document.querySelector("[data-switch=layout]")?.addEventListener("change", arrangeKeys);
  new MutationObserver(arrangeKeys).observe(document.body, { childList: true, subtree: true });
  arrangeKeys();
}

/** The page's own order stays that of the alphabet, so that a newer page can be fitted over it. */
export function arrangeKeys() {
  const board = document.getElementById("keys");
  document.querySelector("[data-switch=layout]")?.parentElement?.toggleAttribute("hidden", !board);
  if (!board) return;
  const keys = new Map([...board.querySelectorAll("button")].map((key) => [key.value, key]));
  for (const element of [board, ...keys.values()]) element.removeAttribute("style");
  const layout = LAYOUTS[board.lang.split("-")[0]] ?? QWERTY;
  const rows = layout.split(" ").map((row) => [...row].flatMap((letter) => keys.get(letter) ?? []));
  if (!isOn("layout") || rows.some((row) => row.length === 0)) return;

  const across = Math.max(...rows.map((row) => row.length));
  board.style.setProperty("--across", String(across));
  board.style.direction = "ltr";
  // Keys that the keyboard lacks keep their order of 0, and so come last.
  rows.flat().forEach((key, index) => (key.style.order = String(index - keys.size)));
  for (const row of rows) {
    const margin = `${(49.9 * (across - row.length)) / across}%`;
    row[0].style.marginLeft = margin;
    row[row.length - 1].style.marginRight = margin;
  }
}
