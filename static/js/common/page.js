// What every page shares.
const offline = document.getElementById("offline");
const NOT_ANSWERING = offline?.textContent;
// Why a live part of the page can no longer be fetched, by HTTP status.
const CLOSED = {
  403: "Your access to this event has been taken away, so this page no longer updates. Ask the Event Coordinator for a new link.",
  404: "What this page showed is gone, so it no longer updates. Ask at the desk.",
};

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt } }) => {
  if (!offline) return;
  const polls = elt.getAttribute("hx-trigger")?.startsWith("every");
  const closed = polls && CLOSED[xhr.status];
  if (polls && xhr.status > 0) elt.hidden = Boolean(closed);
  const words = closed || NOT_ANSWERING;
  if (offline.textContent !== words) offline.textContent = words;
  offline.hidden = !closed && xhr.status > 0 && xhr.status < 500;
});

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

// A link to a box unfolds it and selects its text, so that typing replaces what is there.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  const box = link && document.getElementById(link.hash.slice(1));
  if (!box?.matches("input, select")) return;
  event.preventDefault();
  for (let fold = box.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  box.focus();
  box.select?.();
  box.scrollIntoView({ block: "center" });
});

// Enter after a player's name goes on to the next that is missing, and does not send half a team.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("[data-player]")) return;
  const players = [...event.target.form.querySelectorAll("[data-player]")];
  const missing = players.slice(players.indexOf(event.target) + 1).find((box) => !box.value);
  if (!missing) return;
  event.preventDefault();
  missing.focus();
});

// Back or reload on the answer to a form would bring the browser's own "resubmit?" page.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// A double click sends a form once.
const sentAt = new WeakMap();
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (event.timeStamp - (sentAt.get(event.target) ?? -Infinity) < 1000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
