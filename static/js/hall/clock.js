// Keeps every game clock on the page. Time comes from the server, because a TV's or a phone's own
// clock can be minutes out.
const WARNING_SECONDS = 10 * 60;
const CHECK_EVERY_MS = 20_000;

let serverAhead = null; // milliseconds
let nextCheck = 0;

async function checkTime(url) {
  nextCheck = performance.now() + CHECK_EVERY_MS;
  try {
    const asked = Date.now();
    const { now } = await (await fetch(url, { cache: "no-store" })).json();
    const heard = Date.now();
    const slow = heard - asked > 1000; // says little about when the server read its clock
    if (!slow || serverAhead === null) serverAhead = now - (asked + heard) / 2;
    if (slow) nextCheck = performance.now() + 3000;
    keepClocks();
  } catch {
    nextCheck = performance.now() + 3000;
  }
}

function spell(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function stateOf(clock, seconds) {
  if (!clock.dataset.ends) return ["paused", "Paused"];
  if (seconds === 0) return ["over", "Time is up"];
  return seconds <= WARNING_SECONDS ? ["warning", "Last ten minutes"] : ["running", "left to play"];
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function keepClocks() {
  for (const clock of document.querySelectorAll("[data-clock]")) {
    const { ends, left } = clock.dataset;
    if (ends && performance.now() >= nextCheck) checkTime(clock.dataset.clock);
    if (ends && serverAhead === null) continue;
    const toGo = ends ? (Date.parse(ends) - Date.now() - serverAhead) / 1000 : Number(left);
    const seconds = Math.max(0, Math.ceil(toGo));
    const [state, caption] = stateOf(clock, seconds);
    const before = clock.dataset.state;
    clock.dataset.state = state;
    clock.classList.toggle("is-long", seconds >= 100 * 60);
    write(clock.querySelector(".clock-time"), spell(seconds));
    write(clock.querySelector(".clock-caption"), caption);
    if (before && before !== state) clock.dispatchEvent(new Event("clock-turned", { bubbles: true }));
  }
}

keepClocks();
setInterval(keepClocks, 200);
document.addEventListener("htmx:afterSwap", keepClocks);
document.addEventListener("visibilitychange", () => (nextCheck = 0));
