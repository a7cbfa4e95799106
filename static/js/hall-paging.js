// Cuts a slide into pages by measuring its rows, so that long names wrap and nothing is cut off.
// A slide holds flows, and a flow's rows run through its one or more [data-rows] columns.
const rowsOf = new WeakMap();

function heightOf(row) {
  return row.getBoundingClientRect().height;
}

// Only a row too tall for a page of its own is made smaller.
function fit(row, room) {
  for (let size = 95; size >= 40 && heightOf(row) > room; size -= 5) row.style.fontSize = `${size}%`;
  return heightOf(row);
}

function cutFlow(flow) {
  const columns = [...flow.querySelectorAll("[data-rows]")];
  if (!rowsOf.has(flow)) rowsOf.set(flow, [...columns[0].children]);
  const rows = rowsOf.get(flow);
  for (const column of columns) column.replaceChildren();
  columns[0].replaceChildren(...rows);
  for (const row of rows) row.style.removeProperty("font-size");
  const room = flow.getBoundingClientRect().bottom - columns[0].getBoundingClientRect().top - 1;

  const stacks = [];
  let free = 0;
  for (const row of rows) {
    const height = fit(row, room);
    if (height > free) {
      stacks.push([]);
      free = room;
    }
    stacks.at(-1).push(row);
    free -= height;
  }
  columns[0].replaceChildren();
  return { columns, stacks, pages: Math.max(1, Math.ceil(stacks.length / columns.length)) };
}

// Returns the slide's pages, each with a function that shows it.
export function cutSlide(slide) {
  slide.hidden = false;
  const flows = [...slide.querySelectorAll("[data-flow]")].map(cutFlow);
  slide.hidden = true;
  const count = Math.max(1, ...flows.map((flow) => flow.pages));
  const label = slide.querySelector("[data-page-number]");

  return Array.from({ length: count }, (_, number) => ({
    slide,
    name: slide.dataset.slide,
    number,
    show() {
      for (const { columns, stacks, pages } of flows) {
        const first = (number % pages) * columns.length;
        columns.forEach((column, index) => column.replaceChildren(...(stacks[first + index] ?? [])));
      }
      if (label) label.textContent = count > 1 ? `Page ${number + 1} of ${count}` : "";
      slide.hidden = false;
    },
  }));
}
