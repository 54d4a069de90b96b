// A week's words in a file that is taken home. Each child who uses it has her own deck and log, and hands in a code.

import { guardPresses } from "../scripts/presses.js";
import { addVoice } from "../scripts/voice.js";
import { addWriting } from "../scripts/writing.js";
import { writeCode } from "./code.js";
import { Deck } from "./deck.js";
import { showEnding, sittingHeading } from "./ending.js";
import { qrCode } from "./qr.js";
import { Player } from "./steps.js";
import { addEasyReading, copyOf, element, fill, setAttributes, show, unscramble } from "./view.js";

const homework = unscramble(document.body.dataset.list ?? "");
const shelf = `hangman-home-${homework.file}`;
/** @typedef {{ log: import("./code.js").Log, cards: import("./deck.js").Packed[], sitting?: import("./deck.js").Saved["sitting"] }} Child */
/** @type {{ current?: string, children: Record<string, Child> }} The children go by their names in lower case. */
let family = { children: {} };
/** @type {Deck | undefined} */
let deck;
/** She has asked for her code in the middle of a sitting. */
let hasStopped = false;

const currentChild = () => (family.current === undefined ? undefined : family.children[family.current]);
const tools = element("form", { id: "own-tools", class: "actions centred" }, copyOf("tools"));

/** @type {import("./steps.js").Host} */
const homeHost = {
  sitting: undefined,
  texts: homework.texts,
  heading: () => (homeHost.sitting ? sittingHeading(homeHost.sitting, homework.texts.sitting.progress) : []),
  showOther: () => (deck ? showEnding(deck, undefined, fillCode) : show("start", () => {})),
  answered: logStep,
  changed: keepFamily,
  actions: {
    more() {
      if (!hasStopped) deck?.deal();
      sit(false);
    },
    stop: () => sit(true),
    leave: () => open(undefined),
    copy: () => void copyCode(),
  },
};

/** @param {boolean} stops */
function sit(stops) {
  const sitting = deck?.sitting();
  hasStopped = stops && !sitting?.isOver;
  homeHost.sitting = stops ? undefined : sitting;
}

/** @param {string | undefined} name */
function open(name) {
  // The sign keeps a name from being taken for a property that every object has.
  family.current = name && `:${name.toLocaleLowerCase()}`;
  if (name && family.current) {
    const cards = homework.cards.map((/** @type {object} */ card) => ({ ...JSON.parse(JSON.stringify(card)), due: 0 }));
    family.children[family.current] ??= {
      log: { id: crypto.getRandomValues(new Uint32Array(1))[0], name, steps: [] },
      cards,
    };
  }
  const child = currentChild();
  deck = child && new Deck({ pack: { ...homework, cards: child.cards }, clockError: 0, sitting: child.sitting });
  sit(false);
}

function logStep() {
  const { sitting } = homeHost;
  if (!deck || !sitting) return;
  const { written, look } = sitting.state.turn;
  const done =
    written === undefined ? { isWon: sitting.isRight } : { written: written === sitting.word.answer || written };
  const minute = Math.floor(Date.now() / 60_000);
  currentChild()?.log.steps.push({ place: deck.card(sitting.card.key).index, minute, looked: Boolean(look), ...done });
  deck.note(sitting);
}

function keepFamily() {
  const child = currentChild();
  if (child) child.sitting = deck?.saved.sitting;
  showTools();
  try {
    localStorage.setItem(shelf, JSON.stringify(family));
  } catch {
    const trouble = document.getElementById("trouble");
    Object.assign(trouble ?? {}, { hidden: false, textContent: trouble?.dataset.unsaved });
  }
}

function showTools() {
  const [stop, leave] = tools.querySelectorAll("button");
  const log = currentChild()?.log;
  tools.hidden = !log;
  stop.hidden = homeHost.sitting?.isOver !== false || !log?.steps.length;
  leave.textContent = fill(homework.texts.notYou, log?.name ?? "");
}

/** @param {import("./view.js").Part} part */
function fillCode(part) {
  const log = currentChild()?.log;
  const code = log ? writeCode(homework.file, log) : "";
  part("textarea").textContent = code;
  const rows = qrCode(code.replaceAll(" ", ""));
  if (!rows) return part("svg").remove();
  part("svg").setAttribute("viewBox", `0 0 ${rows.length + 8} ${rows.length + 8}`);
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x + 4} ${y + 4}h1v1h-1z` : "")));
  setAttributes(part("path"), { d: squares.join("") });
}

async function copyCode() {
  const field = document.querySelector("textarea");
  field?.select();
  // A page on a disk or on plain HTTP may have no clipboard.
  const isCopied = await navigator.clipboard?.writeText(field?.value ?? "").then(
    () => true,
    () => false,
  );
  const status = document.querySelector("[data-copied]");
  if (status) status.textContent = status.getAttribute(isCopied ? "data-copied" : "data-selected");
}

function carryOn() {
  try {
    family = JSON.parse(localStorage.getItem(shelf) ?? "null") ?? family;
  } catch {
    // Her work then lasts as long as the page, which says so at her first step.
  }
  open(currentChild()?.log.name);
  showTools();
  homePlayer.render();
}

guardPresses();
addVoice();
addWriting();
addEasyReading();
const homePlayer = new Player(homeHost);
document.querySelector("main")?.append(tools);
document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement && target.id === "naming")) return;
  open(String(new FormData(target).get("name")).trim());
  homePlayer.update();
});
// Another tab has played on.
window.addEventListener("storage", carryOn);
carryOn();
