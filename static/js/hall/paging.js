// Cuts a slide into pages by measuring its rows, so that long names wrap and nothing is cut off.
// A slide holds flows, and a flow's rows run through its one or more [data-rows] columns.
const EVEN_OUT_PX = 10;
// Type sizes in rem, for a flow that grows. Its data-grows gives the smallest.
const LARGEST = 5.5;
const SMALLEST_UNBROKEN = 1.2;
const rowsOf = new WeakMap();

function fill(column, rows) {
  column.textContent = "";
  column.append(...rows);
}

function heightOf(row) {
  return row.getBoundingClientRect().height;
}

// A row is made smaller only if it is too tall for a page of its own, or to keep a medallist's
// long surname in one piece.
function fit(row, room) {
  const tooBig = () => heightOf(row) > room || row.scrollWidth > row.clientWidth;
  for (let size = 95; size >= 40 && tooBig(); size -= 5) {
    row.style.fontSize = `${size}%`;
    if (size <= 70) row.style.wordBreak = "break-word";
  }
  return heightOf(row);
}

// Sets the largest type in which every row fits at once. A name is kept on one line unless that
// would make it small. If even the smallest type is too large, the rows go on several pages.
function grow(flow, rows, room) {
  const fitsAt = (size) => {
    flow.style.fontSize = `${size}rem`;
    const height = rows.reduce((sum, row) => sum + heightOf(row), 0);
    return height <= room && rows.every((row) => row.scrollWidth <= row.clientWidth);
  };
  let small = Math.max(Number(flow.dataset.grows), SMALLEST_UNBROKEN);
  flow.classList.add("unbroken");
  if (!fitsAt(small)) {
    flow.classList.remove("unbroken");
    small = Number(flow.dataset.grows);
  }
  // Each size tried costs a layout, which is slow on a TV's own browser, so halve the range.
  for (let large = LARGEST; large > small * 1.04; ) {
    const middle = Math.sqrt(small * large);
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  flow.style.fontSize = `${small}rem`;
}

function stack(rows, heights, room) {
  const stacks = [];
  let free = 0;
  rows.forEach((row, index) => {
    if (!stacks.length || heights[index] > free) {
      stacks.push([]);
      free = room;
    }
    stacks[stacks.length - 1].push(row);
    free -= heights[index];
  });
  return stacks;
}

function cutFlow(flow) {
  const columns = [...flow.querySelectorAll("[data-rows]")];
  if (!rowsOf.has(flow)) rowsOf.set(flow, [...columns[0].children]);
  const rows = rowsOf.get(flow);
  for (const column of columns) fill(column, []);
  fill(columns[0], rows);
  flow.style.removeProperty("--spare");
  for (const row of rows) row.style.fontSize = row.style.wordBreak = "";
  const room = flow.getBoundingClientRect().bottom - columns[0].getBoundingClientRect().top - 1;
  if ("grows" in flow.dataset) grow(flow, rows, room);

  const heights = rows.map((row) => fit(row, room));
  fill(columns[0], []);

  // Spread the rows evenly, so that the last team is not left on a page by itself.
  const pages = Math.max(1, Math.ceil(stack(rows, heights, room).length / columns.length));
  let least = room;
  while (least > EVEN_OUT_PX && stack(rows, heights, least - EVEN_OUT_PX).length <= pages * columns.length) {
    least -= EVEN_OUT_PX;
  }
  const stacks = stack(rows, heights, least);
  // What evening out leaves empty is shared among a table's rows.
  const longest = Math.max(1, ...stacks.map((each) => each.length));
  flow.style.setProperty("--spare", `${Math.floor((room - least) / longest / 2)}px`);
  return { columns, stacks, pages };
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
        columns.forEach((column, index) => {
          fill(column, stacks[first + index] ?? []);
          column.parentElement.classList.toggle("unused", index > 0 && !column.firstChild);
        });
      }
      if (label) label.textContent = count > 1 ? `Page ${number + 1} of ${count}` : "";
      slide.hidden = false;
    },
  }));
}
