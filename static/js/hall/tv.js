// The TV: shows its slides' pages in turn, goes straight to news, and says when it is out of date.
import { turnNewAwards } from "./ceremony.js";
import { keepClocks } from "./clock.js";
import { cutSlide } from "./paging.js";

const PAGE_MS = 10_000;
const NEWS_MS = 20_000;
const STALE_MS = 6_000;
const PAGES_BETWEEN_RECURRING = 5;

const stale = document.getElementById("stale");
const hold = document.getElementById("hold");
let pages = [];
let current = 0;
let timer;
let news = null;
let lastHeard = new Date();

function turnTo(index) {
  current = (index + pages.length) % pages.length;
  for (const { slide } of pages) if (slide !== pages[current].slide) slide.hidden = true;
  pages[current].show();
  document.body.dataset.showing = pages[current].name;
}

function stay(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => (hold.ariaPressed === "true" ? stay(PAGE_MS) : step(1)), ms);
}

function step(by) {
  turnTo(current + by);
  stay(PAGE_MS);
}

function jumpTo(name) {
  const index = pages.findIndex((page) => page.name === name);
  if (index < 0) return;
  turnTo(index);
  stay(NEWS_MS);
}

// In a large field a round takes minutes, so the clock and the announcement recur within it.
function inTurn(all) {
  const recurring = all.filter((page) => "recurs" in page.slide.dataset);
  const listed = all.filter((page) => !recurring.includes(page));
  const due = (index) => (index + 1) % PAGES_BETWEEN_RECURRING === 0 || index === listed.length - 1;
  if (!listed.length) return recurring;
  return listed.flatMap((page, index) => (due(index) ? [page, ...recurring] : [page]));
}

// An update keeps the page that is being read, and does not restart its time.
function layOut() {
  const showing = pages[current];
  const slides = [...document.querySelectorAll("[data-slide]")];
  for (const slide of slides) slide.hidden = true;
  pages = inTurn(slides.flatMap(cutSlide));
  const same = (page) => page?.name === showing?.name && page.number <= showing.number;
  const unmoved = showing && same(pages[current]) && pages[current].number === showing.number;
  turnTo(unmoved ? current : Math.max(0, pages.map((page) => Boolean(showing) && same(page)).lastIndexOf(true)));
}

function update() {
  keepClocks();
  layOut();
  const latest = new Map(pages.map(({ name, slide }) => [name, slide.dataset.news ?? ""]));
  const fresh = [...latest].filter(([name, value]) => news && news.get(name) !== value);
  news = latest;
  if (fresh.length) jumpTo(fresh.pop()[0]);
  turnNewAwards();
}

function watchServer() {
  stale.querySelector("span").textContent = lastHeard.toLocaleTimeString([], { timeStyle: "short" });
  stale.hidden = Date.now() - lastHeard < STALE_MS;
}

// A hall's Wi-Fi can answer with its own sign-in page, which must not replace the screen.
const isOurs = (xhr) => xhr.status === 204 || (xhr.status === 200 && xhr.response.includes('id="tv"'));

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (isOurs(detail.xhr)) lastHeard = new Date();
  else detail.shouldSwap = false;
  watchServer();
});
// Not afterSwap: until it settles, htmx keeps the old classes on, and rows would be measured by them.
document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "tv" && update());
document.addEventListener("clock-turned", () => jumpTo("clock"));
addEventListener("resize", layOut);
setInterval(watchServer, 1000);

// The buttons appear only for someone at the mouse or keyboard.
let idle;
function showButtons(ms) {
  document.body.classList.add("attended");
  clearTimeout(idle);
  idle = setTimeout(() => document.body.classList.remove("attended"), ms);
}
document.addEventListener("pointermove", () => showButtons(3000));
document.addEventListener("focusin", () => showButtons(15_000));
document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
  if (by) step(by);
});
document.getElementById("back").onclick = () => step(-1);
document.getElementById("on").onclick = () => step(1);
hold.onclick = () => (hold.ariaPressed = String(hold.ariaPressed !== "true"));

/* eslint-disable compat/compat, old/members -- each is used only where it exists */
const full = document.getElementById("full");
full.hidden = !document.fullscreenEnabled;
full.onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
const keepAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
/* eslint-enable compat/compat, old/members */
document.addEventListener("visibilitychange", keepAwake);
keepAwake();

update();
stay(PAGE_MS);
document.fonts.addEventListener("loadingdone", layOut);
