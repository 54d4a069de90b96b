// The story appears as if typed. The whole text is in the page all along, for screen readers.

import { isOn } from "./switches.js";

const MS_FOR_A_CHARACTER = 18;

export function typePassage() {
  if (!isOn("typing") || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const paragraphs = [...document.querySelectorAll("[data-typed] p")].map((paragraph) => {
    const characters = [...(paragraph.textContent ?? "")];
    const [typed, untyped] = [document.createTextNode(""), document.createElement("span")];
    untyped.className = "untyped";
    paragraph.replaceChildren(typed, untyped);
    return { characters, typed, untyped };
  });
  let start = performance.now();
  for (const name of ["keydown", "pointerdown"])
    document.addEventListener(name, () => (start = -Infinity), { once: true });
  const type = () => {
    let due = Math.floor((performance.now() - start) / MS_FOR_A_CHARACTER);
    for (const { characters, typed, untyped } of paragraphs) {
      typed.data = characters.slice(0, Math.max(due, 0)).join("");
      untyped.textContent = characters.slice(Math.max(due, 0)).join("");
      due -= characters.length;
    }
    if (due < 0) requestAnimationFrame(type);
  };
  type();
}
