// Where the player has got to. A school's platform keeps it, through SCORM 1.2, or else the device does.

/**
 * @typedef {Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue", (...texts: string[]) => string>} Platform
 */

const MOST_FRAMES = 10;
const RETRY_MS = 5000;

export class Keeper {
  /**
   * @param {string} fileId It tells this file from any other.
   * @param {boolean} isScorm
   * @param {(trouble?: "unsaved" | "noPlatform") => void} report Hears after each try what is wrong, if anything.
   */
  constructor(fileId, isScorm, report) {
    this.key = `hangman-${fileId}`;
    this.report = report;
    /** @type {Map<string, string[]>} The values that the platform has yet to confirm, each with another that it could harmlessly hold. */
    this.unsent = new Map();
    this.hasFailed = false;
    const platform = isScorm ? (findPlatform(window) ?? findPlatform(window.opener)) : undefined;
    this.platform = String(platform?.LMSInitialize("")) === "true" ? platform : undefined;
    this.lacksPlatform = isScorm && !this.platform;
    if (this.lacksPlatform) report("noPlatform");
    if (!this.platform) return;
    // Moodle takes an attempt that ends with no status for a completed one.
    if (["not attempted", ""].includes(this.platform.LMSGetValue("cmi.core.lesson_status"))) this.setStatus(false);
    this.unsent.set("cmi.core.exit", ["suspend", ""]);
    this.commit();
    setInterval(() => this.hasFailed && this.commit(), RETRY_MS);
    window.addEventListener("pagehide", () => {
      if (this.hasFailed) this.commit();
      this.platform?.LMSFinish("");
    });
  }

  /** @returns {string} Empty if nothing is saved, or storage is blocked. */
  load() {
    try {
      return (this.platform ? this.platform.LMSGetValue("cmi.suspend_data") : localStorage.getItem(this.key)) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} saved
   * @param {{ percent: number, isComplete: boolean }} score
   */
  save(saved, { percent, isComplete }) {
    if (this.platform) {
      this.unsent.set("cmi.suspend_data", [saved, `${saved} `]);
      this.unsent.set("cmi.core.score.min", ["0", "0.01"]);
      this.unsent.set("cmi.core.score.max", ["100", "99.99"]);
      this.unsent.set("cmi.core.score.raw", [String(percent), String(Math.abs(percent - 0.5))]);
      this.setStatus(isComplete);
      return this.commit();
    }
    try {
      localStorage.setItem(this.key, saved);
      this.report(this.lacksPlatform ? "noPlatform" : undefined);
    } catch {
      this.report("unsaved");
    }
  }

  /** @param {boolean} isComplete */
  setStatus(isComplete) {
    this.unsent.set("cmi.core.lesson_status", isComplete ? ["completed", "incomplete"] : ["incomplete", "browsed"]);
  }

  /** Moodle sends only what has changed since its last try, even if that failed. So after a failure each value is changed and changed back. */
  commit() {
    const detour = !this.hasFailed || this.send(1);
    this.hasFailed = !(this.send(0) && detour);
    if (!this.hasFailed) this.unsent.clear();
    this.report(this.hasFailed ? "unsaved" : undefined);
  }

  /**
   * @param {number} which Of each pair of values.
   * @returns {boolean} Whether the platform has them.
   */
  send(which) {
    try {
      const answers = [...this.unsent].map(([name, values]) => this.platform?.LMSSetValue(name, values[which]));
      return [...answers, this.platform?.LMSCommit("")].every((answer) => String(answer) === "true");
    } catch {
      return false;
    }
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
