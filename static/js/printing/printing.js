// A PDF takes the place of the page that waited for it, so that Back leads to where it was asked for.
document.addEventListener("htmx:afterSettle", () => {
  const link = document.querySelector("[data-open]");
  if (link) {
    link.removeAttribute("data-open");
    location.replace(link.href);
  }
});

document.querySelector("[data-print]")?.addEventListener("click", () => print());
