// Says the word or its clue: by its recording, or else in a voice that runs on the device, so no word leaves it.

/** A clue of no more words than this is likelier a translation than a definition. */
const TRANSLATION_WORDS = 3;
/** Chrome on Android lists voices that it lacks, and is then silent. */
const SILENCE_MS = 3000;

/** One element for all recordings, since Safari lets only one that a tap has started play by itself. */
const recording = new Audio();
/** @type {Map<string, Promise<string>>} Safari plays from a server only by ranges, and from memory without. */
const fetched = new Map();
let lastDictated = "";

export function addVoice() {
  // Voices can come late. Safari 15 has no addEventListener here.
  if ("speechSynthesis" in window) speechSynthesis.onvoiceschanged = showVoiceButtons;
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches("[data-say], [data-read-clue]")) speak(target);
  });
  showVoiceButtons();
}

/** A button shows only if it can be heard, and what stands in for a voice only if there is none. */
export function showVoiceButtons() {
  for (const button of document.querySelectorAll("button")) {
    if (!button.matches("[data-say], [data-read-clue]")) continue;
    const { texts, language } = speechOf(button);
    const { sound, atOnce } = button.dataset;
    button.hidden = !sound && !(texts[0] && voiceFor(language));
    if (sound) void addressOf(sound).catch(() => {});
    if (atOnce === undefined) continue;
    showSilence(button.hidden);
    const dictated = [atOnce, sound, ...texts].join();
    if (!button.hidden && dictated !== lastDictated) {
      lastDictated = dictated;
      speak(button, true);
    }
  }
  for (const standIn of document.querySelectorAll("[data-without-voice]")) {
    standIn.toggleAttribute("hidden", Boolean(voiceFor(standIn.getAttribute("data-without-voice") ?? "")));
  }
}

/** @param {boolean} isSilent */
function showSilence(isSilent) {
  document.querySelector(".no-voice")?.toggleAttribute("hidden", !isSilent);
}

/**
 * @param {string} url
 * @returns {Promise<string>}
 */
function addressOf(url) {
  if (url.startsWith("data:")) return Promise.resolve(url);
  const load = async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return URL.createObjectURL(await response.blob());
  };
  const address = fetched.get(url) ?? load();
  fetched.set(url, address);
  address.catch(() => fetched.delete(url));
  return address;
}

/**
 * @param {string} url
 * @returns {Promise<void>} It ends with the recording.
 */
export async function playRecording(url) {
  recording.src = await addressOf(url);
  await recording.play();
  await new Promise((resolve) => (recording.onended = resolve));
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

/**
 * @param {HTMLButtonElement} button
 * @param {boolean} [isUnasked] A browser may then refuse, which says nothing of whether it could.
 */
function speak(button, isUnasked) {
  const { texts, language } = speechOf(button);
  const fail = () => showSilence(!isUnasked);
  const { sound } = button.dataset;
  if ("speechSynthesis" in window) speechSynthesis.cancel();
  if (sound) playRecording(sound).catch((error) => error.name === "AbortError" || say(texts, language, fail));
  else say(texts, language, fail);
}

/**
 * @param {string[]} texts
 * @param {string} language
 * @param {() => void} fail
 */
function say(texts, language, fail) {
  const voice = voiceFor(language);
  if (!voice || !texts[0]) return fail();
  const silence = setTimeout(fail, SILENCE_MS);
  for (const text of texts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 });
    utterance.onstart = () => clearTimeout(silence);
    utterance.onerror = ({ error }) => (["canceled", "interrupted"].includes(error) ? clearTimeout(silence) : fail());
    speechSynthesis.speak(utterance);
  }
}

/**
 * @param {HTMLElement} button
 * @returns {{ texts: string[], language: string }} A word with a sentence is dictated: the word, the sentence, the word.
 */
function speechOf(button) {
  const { say: word, sentence, language = "" } = button.dataset;
  if (word !== undefined) return { texts: sentence ? [word, sentence, word] : [word], language };
  const ofWord = document.querySelector(".phrase, .study, .answer input")?.getAttribute("lang") ?? "";
  const clue = button.previousElementSibling;
  const text = (clue?.textContent ?? "").replace(/_+/g, "…");
  return { texts: [text], language: clue?.getAttribute("lang") ?? likelyLanguage(text, ofWord) };
}

/**
 * Where a list does not say what language its clues are in, it is mostly the word's or the page's.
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
