// Any sound that the browser can read, as a small WAV with the silence cut from both its ends.

/** Enough for speech, and 15 seconds of it fit into 1 MiB. */
const RATE = 22_050;
const WINDOW = Math.round(RATE / 50);
/** The soft start or end of a word lies outside the part that is loud enough to find. */
const MARGIN = Math.round(RATE * 0.15);
const QUIETEST_SPEECH = 0.01;
const SHARE_OF_PEAK = 0.08;

/**
 * @param {Blob} blob
 * @returns {Promise<Float32Array>} Empty if nothing was said.
 */
export async function speechIn(blob) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
  const samples = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    sound.getChannelData(channel).forEach((sample, index) => (samples[index] += sample / sound.numberOfChannels));
  }
  const levels = Array.from({ length: Math.floor(samples.length / WINDOW) }, (_, index) => {
    const part = samples.subarray(index * WINDOW, (index + 1) * WINDOW);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / WINDOW);
  });
  const threshold = Math.max(QUIETEST_SPEECH, SHARE_OF_PEAK * levels.reduce((a, b) => Math.max(a, b), 0));
  // The click of the key that starts or ends a take is loud too, but over within two windows.
  const isSpeech = levels.map((_, index) => [0, 1, 2].every((step) => levels[index + step] > threshold));
  const [first, last] = [isSpeech.indexOf(true), isSpeech.lastIndexOf(true) + 3];
  return first < 0 ? new Float32Array() : samples.slice(Math.max(first * WINDOW - MARGIN, 0), last * WINDOW + MARGIN);
}

/**
 * @param {Float32Array} samples
 * @returns {number}
 */
export function secondsOf(samples) {
  return samples.length / RATE;
}

/**
 * @param {Float32Array} samples
 * @returns {Blob} One channel of 16 bits, at nearly full volume.
 */
export function asWav(samples) {
  const gain = (0.9 * 0x7fff) / samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const data = Int16Array.from(samples, (sample) => sample * gain);
  const size = (/** @type {number} */ bytes) => Uint32Array.of(bytes);
  const format = [Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)];
  const parts = [
    "RIFF",
    size(36 + data.byteLength),
    "WAVEfmt ",
    size(16),
    ...format,
    "data",
    size(data.byteLength),
    data,
  ];
  return new Blob(parts, { type: "audio/wav" });
}
