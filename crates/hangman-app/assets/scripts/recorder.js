// Records a list's words, with one key for each: it keeps the take, and begins the next.

import { complain, timeout, words as troubles } from "./live.js";
import { playRecording } from "./voice.js";
import { asWav, secondsOf, speechIn } from "./wav.js";

/** @param {HTMLElement} panel Its data has all that it says. */
export function startRecorder(panel) {
  new Recorder(panel).start();
}

class Recorder {
  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.panel = panel;
    this.says = panel.dataset;
    this.rows = [...document.querySelectorAll("li")].filter((row) => row.dataset.entry);
    this.row = this.rows.find((row) => !row.dataset.sound) ?? this.rows[0];
    /** @type {MediaStream | undefined} */
    this.microphone = undefined;
    /** @type {MediaRecorder | undefined} */
    this.take = undefined;
    /** A word that is said again is not followed by the next. */
    this.isRedo = false;
    this.isAsking = false;
    /** @type {Map<HTMLElement, Blob | null>} What the server has yet to get for each row. Null removes its recording. */
    this.unsaved = new Map();
    this.saving = Promise.resolve();
  }

  start() {
    if (!this.row) return;
    this.panel.hidden = false;
    if (!isSecureContext) this.warn(this.says.needsHttps);
    const [go, stop, file] = ["#go", "#stop", "input"].map((selector) => this.panel.querySelector(selector));
    go?.addEventListener("click", () => void this.goOn());
    stop?.addEventListener("click", () => this.stop());
    file?.addEventListener("change", () => file instanceof HTMLInputElement && this.takeFile(file));
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.stop();
      if (event.key === " " && event.repeat) event.preventDefault();
    });
    for (const row of this.rows) {
      row.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && this.act(row, target.value));
    }
    window.addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
    window.addEventListener("online", () => this.save());
    this.show();
  }

  /**
   * @param {HTMLLIElement} row
   * @param {string} action
   */
  act(row, action) {
    if (action === "play") playRecording(row.dataset.sound ?? "").catch(() => complain(troubles().unreachable));
    if (action === "delete") this.keep(row, null);
    if (action !== "redo") return;
    this.stop();
    this.row = row;
    this.isRedo = true;
    void this.listen();
  }

  async goOn() {
    if (!this.take) {
      this.isRedo = false;
      return this.listen();
    }
    const later = this.rows.slice(this.rows.indexOf(this.row) + 1);
    const next = later.find((row) => !row.dataset.sound);
    this.endTake(true);
    this.row = next ?? this.row;
    return next && !this.isRedo ? this.listen() : this.stop();
  }

  async listen() {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      this.microphone ??= await navigator.mediaDevices.getUserMedia({ audio: true });
      this.take = new MediaRecorder(this.microphone);
      this.take.start();
      this.warn("");
    } catch (error) {
      const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
      this.warn(isSecureContext ? (isRefused ? this.says.notAllowed : this.says.noMicrophone) : this.says.needsHttps);
    }
    this.isAsking = false;
    this.show();
  }

  /** @param {boolean} isKept */
  endTake(isKept) {
    const { take, row } = this;
    if (take && isKept) take.ondataavailable = ({ data }) => void this.read(row, data, this.says.silent);
    take?.stop();
    this.take = undefined;
  }

  /** The take that is under way is dropped. */
  stop() {
    this.endTake(false);
    for (const track of this.microphone?.getTracks() ?? []) track.stop();
    this.microphone = undefined;
    this.show();
  }

  /** @param {HTMLInputElement} input */
  takeFile(input) {
    this.stop();
    this.warn("");
    if (input.files?.[0]) void this.read(this.row, input.files[0], this.says.noSound);
    input.value = "";
  }

  /**
   * @param {HTMLLIElement} row
   * @param {Blob} blob
   * @param {string | undefined} ifUnreadable
   */
  async read(row, blob, ifUnreadable) {
    const speech = await speechIn(blob).catch(() => undefined);
    const isTooLong = speech && secondsOf(speech) > Number(this.says.mostSeconds);
    const problem = speech ? (isTooLong ? this.says.tooLong : this.says.silent) : ifUnreadable;
    if (!speech?.length || isTooLong) return this.warn(`${wordOf(row)}: ${problem}`);
    this.keep(row, asWav(speech));
    if (blob instanceof File) this.row = this.rows[this.rows.indexOf(row) + 1] ?? row;
    this.show();
  }

  /**
   * @param {HTMLLIElement} row
   * @param {Blob | null} wav
   */
  keep(row, wav) {
    this.unsaved.set(row, wav);
    this.save();
  }

  /** One at a time and in order, so that a word's last take is the one that stays. */
  save() {
    this.saving = this.saving.then(async () => {
      for (const [row, wav] of this.unsaved) {
        setNote(row, this.says.saving);
        const trouble = await this.send(row, wav);
        complain(trouble, () => this.save());
        if (trouble) return this.unsaved.forEach((_, waiting) => setNote(waiting, this.says.unsaved));
        if (this.unsaved.get(row) === wav) this.unsaved.delete(row);
        this.show();
      }
    });
  }

  /**
   * @param {HTMLElement} row
   * @param {Blob | null} wav
   * @returns {Promise<string | undefined>} What is wrong, if trying again may help.
   */
  async send(row, wav) {
    try {
      const request = { method: wav ? "PUT" : "DELETE", body: wav, signal: timeout() };
      const response = await fetch(`${this.says.path}/${row.dataset.entry}`, request);
      const text = await response.text();
      if (response.status >= 500 || response.status === 429) return troubles().unavailable;
      setNote(row, response.ok ? "" : this.says.unsaved);
      if (!response.ok)
        this.warn(new DOMParser().parseFromString(text, "text/html").querySelector(".lead")?.textContent);
      else if (wav) row.dataset.sound = text;
      else delete row.dataset.sound;
      return undefined;
    } catch {
      return troubles().unreachable;
    }
  }

  /** @param {string | null | undefined} text */
  warn(text) {
    Object.assign(this.panel.querySelector("#problem") ?? {}, { textContent: text, hidden: !text });
  }

  show() {
    const count = this.says.count?.replace("{}", String(this.rows.filter((row) => row.dataset.sound).length));
    const texts = {
      ".study": wordOf(this.row),
      "#state": this.take ? this.says.listening : count,
      "#go": this.take ? this.says.next : this.says.start,
    };
    for (const [selector, textContent] of Object.entries(texts)) {
      Object.assign(this.panel.querySelector(selector) ?? {}, { textContent });
    }
    this.panel.classList.toggle("listening", Boolean(this.take));
    document.getElementById("stop")?.toggleAttribute("hidden", !this.take);
    for (const row of this.rows) row.removeAttribute("aria-current");
    this.row.setAttribute("aria-current", "true");
    if (this.take || document.activeElement === document.body) document.getElementById("go")?.focus();
  }
}

/**
 * @param {HTMLElement} row
 * @returns {string}
 */
function wordOf(row) {
  return row.querySelector("b")?.textContent ?? "";
}

/**
 * @param {HTMLElement} row
 * @param {string | undefined} textContent
 */
function setNote(row, textContent) {
  Object.assign(row.querySelector("small") ?? {}, { textContent });
}
