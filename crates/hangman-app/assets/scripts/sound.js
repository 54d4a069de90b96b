// The projector's sounds, if the host has switched them on. They are a few notes, and need no files.

import { isOn } from "./switches.js";

const MIDDLE_C = 261.63;
const NOTE_SECONDS = 0.12;
/**
 * Semitones above middle C, for each scene as it begins.
 * @type {Record<string, number[]>}
 */
const TUNES = { guessing: [7, 12], reveal: [12, 16, 19, 24], finale: [7, 12, 16, 19, 16, 19, 24] };
/** Someone has joined, or solved the word. */
const ONE_MORE = [19];

/** @type {AudioContext | undefined} */
let audio;
let last = current();

export function addSound() {
  // A sample shows that it works, and the click lets the browser play sound at all.
  document.querySelector("[data-switch=sound]")?.addEventListener("change", () => play(ONE_MORE));
}

export function soundChanges() {
  const now = current();
  if (now.scene !== last.scene) play(TUNES[now.scene] ?? []);
  else if (now.count > last.count) play(ONE_MORE);
  last = now;
}

/** @returns {{ scene: string, count: number }} */
function current() {
  const { scene = "", count = "0" } = document.getElementById("screen")?.dataset ?? {};
  return { scene, count: Number(count) };
}

/** @param {number[]} notes */
function play(notes) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: MIDDLE_C * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}
