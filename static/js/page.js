// What every page shares.
const offline = document.getElementById("offline");

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (offline) offline.hidden = detail.xhr.status > 0 && detail.xhr.status < 500;
});

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

// Back or reload on the answer to a form would bring the browser's own "resubmit?" page.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);

// A double click sends a form once.
const sentAt = new WeakMap();
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (event.timeStamp - (sentAt.get(event.target) ?? -Infinity) < 1000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
