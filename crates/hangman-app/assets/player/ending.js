// What stands above a sitting of practice, and what ends it.

import { focusOn } from "./steps.js";
import { counted, element, show } from "./view.js";

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {string} progress The sentence that says how far she has got.
 * @returns {Node[]}
 */
export function sittingHeading({ done, state: { total } }, progress) {
  const text = progress.replace("{done}", String(done)).replace("{words}", String(total));
  const bar = element("progress", {
    class: "progress",
    max: String(total),
    value: String(done),
    "aria-hidden": "true",
  });
  return [element("h1", { class: "kicker" }, text), bar];
}

/**
 * @param {import("./deck.js").Deck} deck
 * @param {string} [learned] How many words she has learned, if that is known.
 * @param {(part: import("./view.js").Part) => void} [complete] Fills in what else its template has.
 */
export function showEnding(deck, learned, complete) {
  const { sitting: texts, writing } = deck.saved.pack.texts;
  const results = Object.values(deck.saved.sitting?.results ?? {});
  const more = deck.due.length;
  const isNew = !document.getElementById("ended");
  show("ending", (part) => {
    part("h1").textContent = more > 0 ? texts.wellDone : texts.allDone;
    part(".lead").textContent = more > 0 ? counted(texts.more, more) : comeBack(deck.daysToWait, texts);
    part(".learned").textContent = learned ?? "";
    for (const { word, language, isRight } of results) {
      const tag = element(
        "span",
        { class: isRight ? "tag solved" : "tag" },
        isRight ? writing.written : writing.missed,
      );
      part(".items").append(element("li", {}, element("b", { lang: language, dir: "auto" }, word), tag));
    }
    part(more === 0 ? "[value=more]" : "a.button").remove();
    if (results.length === 0) part(".items").remove();
    complete?.(part);
  });
  if (isNew) focusOn("#ended h1");
}

/**
 * @param {number | undefined} days
 * @param {{ tomorrow: string, later: Record<string, string> }} texts
 * @returns {string}
 */
function comeBack(days, texts) {
  if (days === undefined || days === 1) return days ? texts.tomorrow : "";
  const day = new Date();
  day.setDate(day.getDate() + days);
  return counted(texts.later, days).replace(
    "{date}",
    day.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" }),
  );
}
