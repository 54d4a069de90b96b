// The page that the service worker shows when the server is out of reach, and that the installed app opens with.
// What it offers follows from its address.

import { Deck } from "./deck.js";
import { startGames } from "./games.js";
import { Outbox } from "./outbox.js";
import { Practice } from "./practice.js";
import { keptDecks } from "./shelves.js";
import { show } from "./view.js";

export async function startApp() {
  const { pathname, search } = location;
  const decks = await keptDecks();
  // She may have practised one list, and not yet seen the page that fetches all of today's words.
  const today =
    ["/pupil/today/words", "/learn/today/words"].flatMap((url) => decks.filter(({ id }) => id === url))[0] ?? decks[0];
  const due = today ? new Deck(today.saved).due.length : 0;
  const isOpening = pathname === "/app" && !search;
  const wantsToday = (isOpening && due > 0) || search === "?today";
  const deck = wantsToday ? today : decks.find(({ id }) => id === `${pathname}/words${search}`);
  if (deck) {
    document.querySelector(".sitting-tools")?.removeAttribute("hidden");
    return new Practice(deck.id, deck.learner).start();
  }
  if (isOpening) return location.replace("/");

  const games = await (await caches.match("/app/games"))?.json();
  if (games && search === "?play") return startGames(games);
  const waiting = today ? (await new Outbox(today.learner).waiting()).length : 0;
  show("offline", (part) => {
    part("#waiting b").textContent = String(waiting);
    const isWanted = { "#play": games, "#today": today, "#waiting": waiting > 0 };
    for (const [selector, wanted] of Object.entries(isWanted)) if (!wanted) part(selector).remove();
  });
  const tryAgain = () => (pathname === "/app" ? location.replace("/") : location.reload());
  window.addEventListener("online", tryAgain);
  document.getElementById("again")?.addEventListener("click", tryAgain);
}
