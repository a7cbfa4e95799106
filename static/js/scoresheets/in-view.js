// Findings lengthen the grid. The totals and buttons hold to the foot of the screen, and the menu
// gives up its room, so that the rows being typed do not slip under them.

export function keepInView(form) {
  const [grid, totals, foot] = [".grid", ".game", ".sheet-foot"].map((part) => form.querySelector(part));
  let height = grid.offsetHeight;
  let isTyping = false; // until then, the notes above the grid matter more
  form.addEventListener("keydown", () => (isTyping = true));

  const observer = new ResizeObserver(() => {
    document.body.style.setProperty("--foot", `${foot.offsetHeight}px`);
    document.body.style.setProperty("--totals", `${totals.offsetHeight}px`);
    const box = form.querySelector(".box:focus");
    if (isTyping && box && grid.offsetHeight > height) {
      const { top, bottom } = grid.getBoundingClientRect();
      if (top > 0 && bottom > innerHeight - foot.offsetHeight) scrollBy(0, top);
      box.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    height = grid.offsetHeight;
  });
  observer.observe(grid);
  observer.observe(foot);
}
