// Fills in the page's templates, as the server does for its own pages.

import { morph } from "../scripts/morph.js";

/** @typedef {(selector: string) => Element} Part Finds an element of the template that is being filled in. */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes = {}, ...children) {
  const made = setAttributes(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @template {Element} T
 * @param {T} target
 * @param {Record<string, string | undefined>} attributes
 * @returns {T}
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) target.setAttribute(name, value);
  return target;
}

/**
 * @param {string} sentence
 * @param {string | number} text
 * @returns {string}
 */
export function fill(sentence, text) {
  return sentence.replace("{}", () => String(text));
}

/**
 * Shows a copy of the template of that id, once `complete` has filled it in.
 * @param {string} id
 * @param {(part: Part) => void} complete
 * @param {Node[]} [heading]
 */
export function show(id, complete, heading = []) {
  const current = document.getElementById("player");
  const wanted = element("div", { id: "player" }, ...heading, copyOf(id));
  complete((selector) => wanted.querySelector(selector) ?? element("span"));
  if (current) morph(current, wanted);
}

/**
 * @param {string} id
 * @returns {DocumentFragment}
 */
export function copyOf(id) {
  const template = document.getElementById(id);
  return template instanceof HTMLTemplateElement ? document.importNode(template.content, true) : new DocumentFragment();
}

/**
 * All that goes with a word: its picture, clue and sentence, and the buttons to hear it.
 * @param {Part} part
 * @param {import("./rules.js").Word} word
 * @param {{ isKnown: boolean, isHeld?: boolean, dictation?: string }} how With `dictation` it is said at once, and again
 *   whenever that changes.
 */
export function fillPrompt(part, word, { isKnown, isHeld, dictation }) {
  const { language } = word.chart;
  const hasClue = Boolean(word.clue ?? word.picture);
  const sentence = isKnown ? word.sentence : word.gapped;
  part(".puzzle").append(copyOf("prompt"));
  part(".emoji").textContent = word.picture ?? "";
  setAttributes(part(".clue"), { lang: isHeld ? undefined : word.clueLanguage }).textContent = word.clue ?? "";
  setAttributes(part(".sentence"), { lang: language }).textContent = sentence ?? "";
  setAttributes(part(".say"), {
    "data-say": word.isSaid ? word.answer : "",
    "data-language": language,
    "data-sentence": hasClue ? undefined : word.sentence,
    "data-sound": word.sound,
    "data-at-once": word.isSaid || word.sound ? dictation : undefined,
  });
  const isWanted = {
    ".emoji": word.picture && !isHeld,
    ".speaker": word.clue && !isHeld,
    ".help": hasClue,
    ".sentence": sentence && !isHeld,
    ".cannot-hear": word.isDictated && !isKnown,
    ".no-voice": word.isDictated && !isKnown,
    ".hearing": word.isSaid || word.sound,
  };
  for (const [selector, wanted] of Object.entries(isWanted)) if (!wanted) part(selector).remove();
}

/**
 * @param {import("./rules.js").Word} word
 * @returns {string}
 */
export function withArticle({ article, answer }) {
  return article ? `${article}${/['’]$/.test(article) ? "" : " "}${answer}` : answer;
}

/**
 * @param {string} scrambled
 * @returns {any} What an exported page holds.
 */
export function unscramble(scrambled) {
  const bytes = Uint8Array.from(atob(scrambled), (character, index) => character.charCodeAt(0) ^ (index % 251));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * @param {Record<string, string>} sentences One for a number of each plural form.
 * @param {number} count
 * @returns {string}
 */
export function counted(sentences, count) {
  const forms = new Intl.PluralRules(document.documentElement.lang);
  const alike = Object.keys(sentences).find((number) => forms.select(Number(number)) === forms.select(count));
  return fill(sentences[alike ?? 100], count);
}

/** For a page that has no server to keep the choice. */
export function addEasyReading() {
  const button = document.querySelector("[name=easy]");
  const toggle = () => button?.setAttribute("aria-pressed", String(document.documentElement.classList.toggle("easy")));
  button?.addEventListener("click", toggle);
}

/** @param {string} shapes Those of the picture that the boards are to have. */
export function useDrawing(shapes) {
  const board = document.getElementById("board");
  const picture = board instanceof HTMLTemplateElement && board.content.querySelector(".picture");
  if (picture) picture.innerHTML = shapes;
}
