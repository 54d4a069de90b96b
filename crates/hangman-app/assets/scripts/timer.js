// Countdowns. The server says how much time is left, and alone decides when it is up.

const PAINT_MS = 200;
const LOW_SECONDS = 5;
/** The room's stream usually tells of the end first. */
const GRACE_MS = 500;

/** @type {{ left: string, end: number, hasAsked: boolean } | undefined} */
let running;

/** @param {() => void} refresh Asks the server how things stand. */
export function runTimer(refresh) {
  setInterval(() => {
    paintTimer();
    paintCountdown();
    if (!running || running.hasAsked || performance.now() < running.end + GRACE_MS) return;
    running.hasAsked = true;
    refresh();
  }, PAINT_MS);
}

/** Counts down to the next daily word. */
function paintCountdown() {
  const face = document.querySelector("[data-countdown]");
  if (!(face instanceof HTMLElement)) return;
  face.dataset.end ??= String(Date.now() + 1000 * Number(face.dataset.countdown));
  const left = new Date(Math.max(Number(face.dataset.end) - Date.now(), 0));
  face.textContent = left.toISOString().slice(11, 19).replace(/^0/, "");
}

export function paintTimer() {
  const timer = document.getElementById("timer");
  const left = timer?.dataset.left;
  if (!timer || !left) return void (running = undefined);
  if (running?.left !== left) running = { left, end: performance.now() + Number(left), hasAsked: false };
  const seconds = Math.max(running.end - performance.now(), 0) / 1000;
  const [number, bar] = [timer.querySelector("b"), timer.querySelector("progress")];
  if (number) number.textContent = String(Math.ceil(seconds));
  // Whole seconds keep the bar still for those who ask for less motion.
  if (bar) bar.value = matchMedia("(prefers-reduced-motion: reduce)").matches ? Math.ceil(seconds) : seconds;
  timer.classList.toggle("low", seconds <= LOW_SECONDS);
}
