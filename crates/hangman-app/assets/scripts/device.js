// What a page does for the times when the server is out of reach. It needs HTTPS or localhost, but for the outbox.

const WEEK_MS = 7 * 86_400_000;

export function prepareDevice() {
  const { keeps = "", learner = "" } =
    /** @type {HTMLElement | null} */ (document.querySelector("[data-keeps]"))?.dataset ?? {};
  // Nothing is fetched for a visitor until her first game has begun.
  const isWanted = (keeps && learner) || document.querySelector("#player[data-words], [data-plays-offline]");
  if (isWanted && "serviceWorker" in navigator) void install().catch(() => {});
  if (keeps) void keepWords(keeps, learner);
  document.addEventListener("submit", clearBeforeLeaving);
}

async function install() {
  const wasInstalled = Boolean(await navigator.serviceWorker.getRegistration());
  await navigator.serviceWorker.register("/worker.js");
  const { active } = await navigator.serviceWorker.ready;
  // A page that was on its way while the worker took over has been left out.
  if (!navigator.serviceWorker.controller) active?.postMessage("claim");
  // Its page and words are in the reader's languages, and have the pupil's header or the visitor's.
  const { lang, className } = document.documentElement;
  const reader = [
    lang,
    className,
    Boolean(document.querySelector(".own-page")),
    Math.floor(Date.now() / WEEK_MS),
  ].join();
  const game =
    document.querySelector("[data-plays-offline]")?.getAttribute("data-plays-offline") ??
    localStorage.getItem("kept game") ??
    "";
  if (wasInstalled && (reader !== localStorage.getItem("kept reader") || game !== localStorage.getItem("kept game")))
    active?.postMessage("renew");
  localStorage.setItem("kept reader", reader);
  localStorage.setItem("kept game", game);
}

/**
 * @param {string} url
 * @param {string} learner
 */
async function keepWords(url, learner) {
  const { dropOthers, renewDeck } = await import("../player/shelves.js");
  await dropOthers(url, learner);
  if (learner) await renewDeck(url, learner);
}

/** @param {SubmitEvent} event */
async function clearBeforeLeaving(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.dataset.leaves !== undefined)) return;
  event.preventDefault();
  const warning = form.dataset.warning ?? "";
  // Where storage is blocked, nothing of hers was kept.
  const mayLeave = await import("../player/shelves.js")
    .then(async ({ clearLearner, keptPupil }) => clearLearner(form.dataset.leaves || (await keptPupil()), warning))
    .catch(() => true);
  if (mayLeave) HTMLFormElement.prototype.submit.call(form);
}
