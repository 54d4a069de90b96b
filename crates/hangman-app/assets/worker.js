// The service worker. The server's own pages come first; this has the files and the one page that play without it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ name: string, files: string[] }} The server fills this in, so each release is a new worker. */
const RELEASE = JSON.parse("{}");
/** A connection that hangs for this long counts as none. */
const PATIENCE_MS = 3_000;
/** The pages that have a use without the server. Any other may take as long as it needs. */
const PLAYS = /^\/(play|again|play\/[^/]+\/again)$/;
const HAS_A_STAND_IN = /^\/($|play\/|learn$|pupil$|(learn|pupil)\/today$|(pupil\/)?practice\/\d+$)/;

worker.addEventListener("install", (event) => {
  const keepFiles = async () => (await caches.open(RELEASE.name)).addAll(RELEASE.files);
  event.waitUntil(
    keepFiles()
      .then(keepPages)
      .then(() => worker.skipWaiting()),
  );
});

// The outbox and her words are in IndexedDB, which this leaves alone.
worker.addEventListener("activate", (event) => {
  const dropOld = async () => {
    for (const name of await caches.keys()) if (![RELEASE.name, "sounds"].includes(name)) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "claim" ? worker.clients.claim() : keepPages()),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (/^\/(assets|sounds)\//.test(pathname)) event.respondWith(kept(pathname).then((own) => own ?? fetch(request)));
  else if (request.mode !== "navigate") return;
  else if (pathname === "/app") event.respondWith(kept("/app").then((own) => own ?? fetch(request)));
  else if (request.method === "GET")
    event.respondWith(pageOr(request, HAS_A_STAND_IN.test(pathname), () => kept("/app")));
  else if (PLAYS.test(pathname))
    event.respondWith(pageOr(request, true, async () => Response.redirect("/app?play", 303)));
});

/**
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
function kept(path) {
  return caches.match(path, { ignoreVary: true });
}

async function keepPages() {
  const cache = await caches.open(RELEASE.name);
  const [page, games] = await Promise.all([fetch("/app"), fetch("/app/games")]);
  // After an upgrade the page is the next worker's to keep, with the files that it names.
  if (!(await page.clone().text()).includes(RELEASE.files[0])) throw new Error("the server has another release");
  await cache.put("/app", page);
  // A pupil has no games.
  await (games.ok && !games.redirected ? cache.put("/app/games", games) : cache.delete("/app/games"));
}

/**
 * @param {Request} request
 * @param {boolean} isImpatient
 * @param {() => Promise<Response | undefined>} standIn
 * @returns {Promise<Response>}
 */
async function pageOr(request, isImpatient, standIn) {
  const page = fetch(request);
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => isImpatient && setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([page.catch(() => undefined), silence]);
  // A proxy answers for a server that is down.
  const isDown = !answer || (isImpatient && [502, 503, 504].includes(answer.status));
  return (isDown && (await standIn())) || page;
}
