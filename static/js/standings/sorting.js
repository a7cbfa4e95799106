// Sorts the standings table, in the same way as the server's columns.py. A sort is a column's key,
// with a minus sign for highest first.
const names = new Intl.Collator("en", { sensitivity: "base" });
const LOWEST_FIRST = ["place", "team"];

// The sort that pressing a heading asks for.
export function sortAfterPressing(button) {
  const now = button.parentElement.getAttribute("aria-sort");
  const descending = now ? now === "ascending" : !LOWEST_FIRST.includes(button.value);
  return descending ? `-${button.value}` : button.value;
}

// NaN for a dash.
function figureIn(cell) {
  return parseInt(cell.firstChild.textContent.replace("−", "-").replace(/,/g, ""), 10);
}

export function sortTable(table, sort) {
  const buttons = [...table.tHead.querySelectorAll("button")];
  const column = buttons.findIndex((button) => [button.value, `-${button.value}`].includes(sort));
  if (column < 0) return sortTable(table, "place");
  const [heading, key] = [buttons[column].parentElement, buttons[column].value];
  const [direction, sign] = sort === key ? ["ascending", 1] : ["descending", -1];
  if (heading.getAttribute("aria-sort") === direction) return;
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction);

  const rows = [...table.tBodies[0].rows].map((row) => {
    const order = Number(row.dataset.order);
    const figure = key === "place" ? order : figureIn(row.cells[column]);
    return { row, order, figure, name: row.querySelector("a").textContent };
  });
  const compare =
    key === "team"
      ? (a, b) => sign * names.compare(a.name, b.name)
      : (a, b) => Number.isNaN(a.figure) - Number.isNaN(b.figure) || sign * (a.figure - b.figure);
  rows.sort((a, b) => compare(a, b) || a.order - b.order);
  table.tBodies[0].append(...rows.map(({ row }) => row));
}
