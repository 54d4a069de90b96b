// Sends moves and follows a room without reloading. Requests go one at a time and in order, so
// fast typing loses nothing and an old answer never overwrites a newer one.

import { morph } from "./morph.js";

const TIMEOUT_MS = 10_000;
const RECONNECT_MS = 3_000;

/** @typedef {{ url: string, body?: URLSearchParams, isNewPage?: boolean, wasSent?: boolean }} Job A post, or without a body a refresh. */

/** @type {Job[]} */
const queue = [];
let isSending = false;
/** Whether the text field had the focus when it went away for the others' turns. */
let wasWriting = false;
/** @type {() => void} */
let onChange = () => {};
/** @type {EventSource | undefined} */
let ticks;
/** The newest event of a room that is not yet shown, since a request was under way. */
let heldEvent = "";
let shownPath = location.pathname;

/** @param {() => void} changed Called after each change to the page. */
export function goLive(changed) {
  onChange = changed;
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    if (!("live" in form.dataset || event.submitter?.hasAttribute("data-live"))) return;
    event.preventDefault();
    event.submitter?.classList.add("sent");
    post(form, new FormData(form, event.submitter));
    if (!("keep" in form.dataset)) form.reset();
  });
  document.addEventListener("visibilitychange", watch);
  window.addEventListener("online", watch);
  window.addEventListener("pagehide", () => ticks?.close());
  window.addEventListener("pageshow", watch);
  // Back after "Play again" changes only the address. A link within the page changes only its hash.
  window.addEventListener("popstate", () => location.pathname !== shownPath && location.reload());
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
export function post(form, fields) {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const isNewPage = form.dataset.live === "page";
  if (isNewPage && queue.some((job) => job.isNewPage)) return;
  // A field may be called "action", which hides the form's own property.
  queue.push({ url: form.getAttribute("action") ?? "", body, isNewPage });
  void send();
}

export function refresh() {
  if (queue.slice(1).every((job) => job.body)) queue.push({ url: location.href });
  void send();
}

/** Opens the room's stream afresh. Its first event brings whatever was missed. */
function watch() {
  ticks?.close();
  const url = document.querySelector("main")?.dataset.ticks;
  // A browser has only six connections to a server, so a hidden tab gives its own back.
  if (!url || document.hidden) return;
  const source = (ticks = new EventSource(url));
  source.onmessage = (event) => {
    heldEvent = event.data;
    // The server is back, so what could not be sent goes now.
    if (queue.length > 0) void send();
    else showHeldEvent();
  };
  source.onerror = () => {
    source.close();
    refresh();
    setTimeout(() => ticks === source && watch(), RECONNECT_MS);
  };
}

async function send() {
  if (isSending) return;
  isSending = true;
  try {
    while (queue.length > 0) {
      const job = queue[0];
      guard(job);
      // Letters typed after the last one have no board to go to.
      if (!job.body?.has("guess") || document.getElementById("keys")) await perform(job);
      queue.shift();
    }
  } catch (error) {
    // A hint may have been given although its answer was lost, so it is not asked for twice.
    if (queue[0].body?.get("guess") === "?") queue[0] = { url: location.href };
    complain(error instanceof Refusal ? error.message : words().unreachable);
  } finally {
    isSending = false;
    showHeldEvent();
  }
}

/**
 * A move is for the board as it stands when the move is first sent, so it cannot count twice if it is sent again.
 * @param {Job} job
 */
function guard(job) {
  const moves = document.querySelector("[name=moves]")?.getAttribute("value");
  if (moves && job.body?.has("moves") && !job.wasSent) job.body.set("moves", moves);
  job.wasSent = true;
}

/** An event that was sent before the last move was answered is out of date, and another will follow. */
function showHeldEvent() {
  if (!heldEvent) return;
  const page = parse(heldEvent);
  heldEvent = "";
  if (stampOf(page) >= stampOf(document)) show(page);
}

class Refusal extends Error {}

/** @param {Job} job */
async function perform({ url, body, isNewPage }) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // The second header asks for the page's title and main element alone.
  const headers = { accept: "text/html", "hangman-part": "main" };
  const response = await fetch(url, { method: body ? "POST" : "GET", body, signal, headers });
  const page = parse(await response.text());
  if (response.status >= 500 || response.status === 429 || !page.querySelector("main")) {
    throw new Refusal(page.querySelector("[data-failure] .lead")?.textContent ?? words().unavailable);
  }
  show(page);
  const address = response.redirected ? response.url : response.headers.get("content-location");
  if (address && new URL(address, location.href).href !== location.href) {
    history[isNewPage ? "pushState" : "replaceState"](null, "", address);
    shownPath = location.pathname;
  }
  if (isNewPage) scrollTo(0, 0);
  complain("");
}

/** @param {Document} page */
function show(page) {
  const current = document.querySelector("main");
  const wanted = page.querySelector("main");
  if (!current || !wanted) return;
  const couldGuess = document.getElementById("keys") !== null;
  const field = document.getElementById("whole");
  if (field) wasWriting = document.activeElement === field;
  // What was half typed for the last word is no guess at the next.
  if (field instanceof HTMLInputElement && roundOf(current) !== roundOf(wanted)) field.value = "";
  morph(current, wanted);
  if (wasWriting && !field) document.getElementById("whole")?.focus();
  document.title = page.title;
  onChange();
  const next = document.querySelector("[data-next]");
  if (couldGuess && next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {Element} main
 * @returns {string | null | undefined}
 */
function roundOf(main) {
  return main.querySelector("[name=round]")?.getAttribute("value");
}

/**
 * @param {Document} page
 * @returns {number}
 */
function stampOf(page) {
  return Number(page.querySelector("main")?.dataset.stamp ?? 0);
}

/**
 * @param {string} html
 * @returns {Document}
 */
function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** @returns {DOMStringMap} What this script says, in the page's language. */
export function words() {
  return document.getElementById("trouble")?.dataset ?? {};
}

/**
 * @param {string | undefined} message Empty to clear it.
 * @param {() => unknown} tryAgain
 */
export function complain(message, tryAgain = send) {
  const trouble = document.getElementById("trouble");
  if (!trouble) return;
  const retry = Object.assign(document.createElement("button"), { textContent: words().retry, onclick: tryAgain });
  trouble.hidden = !message;
  trouble.replaceChildren(...(message ? [message, retry] : []));
}
