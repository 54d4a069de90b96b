// Where the player has got to. A school's platform keeps it, through SCORM 1.2, or else the device does.

/**
 * `results` has a number for each word finished, second tries last: twice its misses, plus 1 if it was solved.
 * `moves` are those of the word on show.
 * @typedef {{ results: number[], moves: import("./rules.js").Move[] }} Progress
 * @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue", (...texts: string[]) => string>} Platform
 */

/** What SCORM 1.2 allows in `suspend_data`. */
const MOST_CHARACTERS = 4096;
const MOST_FRAMES = 10;

export class Keeper {
  /**
   * @param {string} id Tells this list from any other.
   * @param {boolean} isScorm
   */
  constructor(id, isScorm) {
    this.id = id;
    const platform = isScorm ? (findPlatform(window) ?? findPlatform(window.opener)) : undefined;
    this.platform = String(platform?.LMSInitialize("")) === "true" ? platform : undefined;
    window.addEventListener("pagehide", () => this.platform?.LMSFinish(""));
  }

  /** @returns {Progress} */
  load() {
    try {
      const saved = this.platform ? this.platform.LMSGetValue("cmi.suspend_data") : localStorage.getItem(`hangman-${this.id}`);
      const [id, results, moves] = JSON.parse(saved ?? "");
      if (id === this.id) return { results, moves };
    } catch {
      // Nothing is saved, or storage is blocked.
    }
    return { results: [], moves: [] };
  }

  /**
   * @param {Progress} progress
   * @param {{ percent: number, isComplete: boolean }} score
   * @returns {boolean} Whether it was kept.
   */
  save(progress, { percent, isComplete }) {
    const saved = this.encode(progress);
    const { platform } = this;
    try {
      if (!platform) {
        localStorage.setItem(`hangman-${this.id}`, saved);
        return true;
      }
      const values = {
        "cmi.suspend_data": saved,
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(percent),
        "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
        "cmi.core.exit": "suspend",
      };
      const answers = Object.entries(values).map(([name, value]) => platform.LMSSetValue(name, value));
      return [...answers, platform.LMSCommit("")].every((answer) => String(answer) === "true");
    } catch {
      return false;
    }
  }

  /**
   * As JSON in ASCII. If that is too long, wrong whole guesses lose their text and still count.
   * @param {Progress} progress
   * @returns {string}
   */
  encode({ results, moves }) {
    const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const encoded = (/** @type {unknown[]} */ kept) => JSON.stringify([this.id, results, kept]).replace(/[^ -~]/g, escape);
    const shortened = moves.map((move, index) => (typeof move === "string" && move.length > 1 && index < moves.length - 1 ? "…" : move));
    return encoded(encoded(moves).length <= MOST_CHARACTERS ? moves : shortened);
  }
}

/**
 * @param {(Window & { API?: Platform }) | null} frame
 * @returns {Platform | undefined}
 */
function findPlatform(frame) {
  try {
    for (let depth = 0; frame && depth < MOST_FRAMES; depth++, frame = frame.parent) {
      if (frame.API) return frame.API;
    }
  } catch {
    // A frame of another site cannot be looked into.
  }
  return undefined;
}
