// What every page shares: saying when the server is out of reach, and the error pages' way back.
const offline = document.getElementById("offline");

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (offline) offline.hidden = detail.xhr.status > 0 && detail.xhr.status < 500;
});

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}
