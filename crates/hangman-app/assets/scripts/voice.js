// Reads the word or its clue aloud. Only a voice that runs on the device is used, so no word leaves it.

/** A clue of no more words than this is likelier a translation than a definition. */
const TRANSLATION_WORDS = 3;

export function addVoice() {
  if ("speechSynthesis" in window) {
    // Safari 15 has no addEventListener here.
    speechSynthesis.onvoiceschanged = showVoiceButtons;
    document.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && speak(target));
  }
  showVoiceButtons();
}

/** A button shows only if there is a voice for it, and what stands in for a voice only if there is none. */
export function showVoiceButtons() {
  for (const button of document.querySelectorAll("[data-say], [data-read-clue]")) {
    button.toggleAttribute("hidden", !voiceFor(speechOf(button).language));
  }
  for (const standIn of document.querySelectorAll("[data-without-voice]")) {
    standIn.toggleAttribute("hidden", Boolean(voiceFor(standIn.getAttribute("data-without-voice") ?? "")));
  }
}

/**
 * @param {string} tag
 * @returns {SpeechSynthesisVoice | undefined} The nearest to the tag, and then to this device's own region.
 */
export function voiceFor(tag) {
  if (!("speechSynthesis" in window)) return undefined;
  // Android writes en_GB.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === tag.split("-")[0]);
  const nearest = [tag, ...navigator.languages].flatMap((wanted) => voices.filter((voice) => tagOf(voice) === wanted));
  return nearest[0] ?? voices[0];
}

/** @param {HTMLButtonElement} button */
function speak(button) {
  if (!button.matches("[data-say], [data-read-clue]")) return;
  const { text, language } = speechOf(button);
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.85;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/**
 * @param {Element} button
 * @returns {{ text: string, language: string }}
 */
function speechOf(button) {
  const ofWord = document.querySelector(".phrase")?.getAttribute("lang") ?? "";
  const word = button.getAttribute("data-say");
  if (word) return { text: word, language: ofWord };
  const clue = button.previousElementSibling;
  const text = (clue?.textContent ?? "").replace(/_+/g, "…");
  return { text, language: clue?.getAttribute("lang") ?? likelyLanguage(text, ofWord) };
}

/**
 * A teacher's own list does not say what language its clues are in. It is mostly the word's or the page's.
 * @param {string} clue
 * @param {string} ofWord
 * @returns {string} Empty if it is in the script of neither.
 */
function likelyLanguage(clue, ofWord) {
  const ofPage = document.documentElement.lang;
  const tags = clue.split(" ").length <= TRANSLATION_WORDS ? [ofPage, ofWord] : [ofWord, ofPage];
  return tags.find((tag) => lettersOf(tag).test(clue)) ?? "";
}

/**
 * @param {string} tag
 * @returns {RegExp}
 */
function lettersOf(tag) {
  try {
    return new RegExp(`\\p{Script=${new Intl.Locale(tag).maximize().script}}`, "u");
  } catch {
    // Chinese, Japanese and Korean have codes for mixtures of scripts, which a pattern does not know.
    return /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
  }
}
