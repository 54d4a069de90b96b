// Sends moves and follows a room without reloading. Requests go one at a time and in order, so
// fast typing loses nothing and an old answer never overwrites a newer one.

import { morph } from "./morph.js";
import { submitterOf } from "./submitter.js";

const TIMEOUT_MS = 10_000;
/** Where there is a game to play without the server, it is offered this soon. */
const SHORT_TIMEOUT_MS = 3_000;
const RECONNECT_MS = 3_000;
const POLL_MS = 4_000;
/** By it the server knows which stream is this page's, and spares it the echo of its own moves. */
const PAGE_ID = String(Math.floor(Math.random() * 2 ** 32));

/**
 * A post, or without a body a refresh. `undo` gives back what was typed for it.
 * @typedef {{ url: string, body?: URLSearchParams, isNewPage?: boolean, undo?: () => void }} Job
 */

/** @type {Job[]} */
const queue = [];
let isSending = false;
/** The last request failed, so the page may be behind. */
let hasFailed = false;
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
  forgetRefusedPost();
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    const submitter = submitterOf(form);
    if (!("live" in form.dataset || submitter?.hasAttribute("data-live"))) return;
    event.preventDefault();
    submitter?.classList.add("sent");
    const fields = new FormData(form);
    if (submitter?.name) fields.append(submitter.name, submitter.value);
    // An answer that is written stays in view until it has been marked.
    post(form, fields, "keep" in form.dataset || form.id === "answer" ? undefined : clear(form));
  });
  document.addEventListener("visibilitychange", watch);
  setInterval(() => document.querySelector("main[data-poll]") && !document.hidden && !isSending && refresh(), POLL_MS);
  window.addEventListener("online", () => {
    if (hasFailed) refresh();
    watch();
  });
  window.addEventListener("pagehide", () => ticks?.close());
  window.addEventListener("pageshow", ({ persisted }) => {
    // Back may bring a page from memory, although the device has since been handed to another child.
    if (!persisted || !document.querySelector("[data-personal]")) return watch();
    document.querySelector("main")?.replaceChildren();
    location.reload();
  });
  // Back after "Play again" changes only the address. A link within the page changes only its hash.
  window.addEventListener("popstate", () => location.pathname !== shownPath && location.reload());
}

/** Back to the answer to a post is the browser's error page, so a refused form takes the address of its own page. */
function forgetRefusedPost() {
  if (!("refused" in document.body.dataset) || !document.referrer.startsWith(`${location.origin}/`)) return;
  // A form with no action posts to the page's address, which is about to change.
  for (const form of document.querySelectorAll("form:not([action])")) form.setAttribute("action", location.href);
  history.replaceState(null, "", document.referrer);
  shownPath = location.pathname;
}

/**
 * @param {HTMLFormElement} form
 * @returns {() => void} Puts a typed word back, unless something new has been typed.
 */
function clear(form) {
  const typed = [...form.querySelectorAll("input")].map((field) => ({ field, text: field.value }));
  form.reset();
  return () => {
    for (const { field, text } of typed) if (!field.value && [...text].length > 1) field.value = text;
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @param {() => void} [undo]
 */
function post(form, fields, undo) {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const isNewPage = form.dataset.live === "page";
  if (isNewPage && queue.some((job) => job.isNewPage)) return;
  // Whoever taps Hint again has not seen the first one yet.
  if (body.get("guess") === "?" && queue.some((job) => job.body?.get("guess") === "?")) return;
  // A field may be called "action", which hides the form's own property.
  queue.push({ url: form.getAttribute("action") ?? "", body, isNewPage, undo });
  void send();
}

/** @param {string} text */
export function postGuess(text) {
  const keys = document.getElementById("keys");
  if (!(keys instanceof HTMLFormElement)) return;
  const fields = new FormData(keys);
  fields.set("guess", text);
  post(keys, fields);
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
  const source = (ticks = new EventSource(withPageId(url)));
  source.onmessage = (event) => {
    heldEvent = event.data;
    if (hasFailed) refresh();
    if (!isSending) showHeldEvent();
  };
  source.onerror = () => {
    source.close();
    refresh();
    setTimeout(() => ticks === source && watch(), RECONNECT_MS);
  };
}

/**
 * @param {string} url
 * @returns {string}
 */
function withPageId(url) {
  const address = new URL(url, location.href);
  address.searchParams.set("page", PAGE_ID);
  return address.href;
}

async function send() {
  if (isSending) return;
  isSending = true;
  try {
    while (queue.length > 0) {
      const job = queue[0];
      // Letters typed after the last one have no board to go to.
      if (!job.body?.has("guess") || document.querySelector("#keys, #answer")) await perform(job);
      queue.shift();
    }
  } catch (error) {
    hasFailed = true;
    // A move may have been made and only its answer lost, and the stream would not tell of it.
    if (queue[0].body?.has("guess") && !(error instanceof Refusal)) watch();
    const wantedNewGame = queue[0].isNewPage && queue[0].url.endsWith("/again");
    dropQueue();
    complain(error instanceof Refusal ? error.message : words().unreachable, refresh);
    if (canPlayOffline()) offerOfflineGame(wantedNewGame);
  } finally {
    isSending = false;
    showHeldEvent();
  }
}

/** @returns {boolean} */
function canPlayOffline() {
  return Boolean(navigator.serviceWorker?.controller && document.querySelector("[data-plays-offline]"));
}

/** @param {boolean | undefined} atOnce */
function offerOfflineGame(atOnce) {
  const play = () => location.assign("/app?play");
  if (atOnce) return play();
  const button = Object.assign(document.createElement("button"), { textContent: words().playOffline, onclick: play });
  document.getElementById("trouble")?.append(button);
}

/** Moves that could not be sent are not kept for later, when the player no longer expects them. */
function dropQueue() {
  for (const job of queue.splice(0)) job.undo?.();
  for (const button of document.querySelectorAll(".sent")) button.classList.remove("sent");
}

/** @returns {string | null | undefined} How many moves the board on show has had. */
function movesShown() {
  return document.querySelector("[name=moves]")?.getAttribute("value");
}

/** An event that was sent before the last move was answered is out of date, and another will follow. */
function showHeldEvent() {
  if (!heldEvent) return;
  const page = parse(heldEvent);
  heldEvent = "";
  if (stampOf(page) >= stampOf(document)) show(page);
}

class Refusal extends Error {}

/** @returns {AbortSignal} */
export function timeout() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), canPlayOffline() ? SHORT_TIMEOUT_MS : TIMEOUT_MS);
  return controller.signal;
}

/** @param {Job} job */
async function perform({ url, body, isNewPage, undo }) {
  // A move that waited for the one before it is meant for the board that came of that.
  if (body?.has("moves")) body.set("moves", movesShown() ?? "");
  const round = roundOf(document.documentElement);
  const signal = timeout();
  // The second header asks for the page's title and main element alone.
  const headers = { accept: "text/html", "hangman-part": "main" };
  const target = ticks && body?.has("guess") ? withPageId(url) : url;
  const response = await fetch(target, { method: body ? "POST" : "GET", body, signal, headers });
  const page = parse(await response.text());
  if (response.status >= 500 || response.status === 429 || !page.querySelector("main")) {
    throw new Refusal(page.querySelector("[data-failure] .lead")?.textContent ?? words().unavailable);
  }
  show(page);
  hasFailed = false;
  const isSameWord = round === roundOf(document.documentElement);
  if (!response.ok && isSameWord) undo?.();
  const wasStale = !response.ok && body?.has("moves") && !(isSameWord && body.get("moves") === movesShown());
  if (wasStale) queue.splice(1);
  const address = response.redirected ? response.url : response.headers.get("content-location");
  if (address && new URL(address, location.href).href !== location.href) {
    history[isNewPage ? "pushState" : "replaceState"](null, "", address);
    shownPath = location.pathname;
  }
  if (isNewPage) scrollTo(0, 0);
  // The button that was pressed has gone with the old page.
  if (isNewPage && document.activeElement === document.body)
    document.getElementById("news")?.focus({ preventScroll: true });
  complain("");
}

/** @param {Document} page */
function show(page) {
  const current = document.querySelector("main");
  const wanted = page.querySelector("main");
  if (!current || !wanted) return;
  const couldGuess = document.getElementById("keys") !== null;
  const field = document.querySelector("#whole, #written");
  if (field) wasWriting = document.activeElement === field;
  // What was half typed for the last word is no guess at the next.
  if (field instanceof HTMLInputElement && roundOf(current) !== roundOf(wanted)) field.value = "";
  morph(current, wanted);
  if (wasWriting && !field) document.getElementById("whole")?.focus();
  document.title = page.title;
  onChange();
  const hasEnded = couldGuess && !document.getElementById("keys") && document.querySelector("[data-next]");
  if (hasEnded) document.getElementById("news")?.focus({ preventScroll: true });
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
 * @param {() => unknown} [tryAgain]
 */
export function complain(message, tryAgain) {
  const trouble = document.getElementById("trouble");
  if (!trouble) return;
  const retry = Object.assign(document.createElement("button"), { textContent: words().retry, onclick: tryAgain });
  trouble.hidden = !message;
  trouble.replaceChildren(...(message ? [message, retry] : []));
}
