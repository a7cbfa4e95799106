// What each reader chooses on the standings page, put back after every live refresh.
import { lastTeam } from "./last-team.js";
import { sortAfterPressing, sortTable } from "./sorting.js";

const NAME_WIDTH = 200; // in pixels: with less room for names, the table is folded
const ALWAYS_SHOWN = 3; // columns

const page = document.getElementById("standings");
const find = document.getElementById("find");
const eachGame = document.getElementById("each-game");
const chart = document.getElementById("to-chart");
const currentTable = () => page.querySelector("table.standings");
const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";
let measured = "";
let distantRow = null; // the remembered team's, when it is on another page

// The address holds the sort and the search, so they also survive Back and a reload.
function ask(name, value) {
  const address = new URL(location.href);
  address.searchParams.delete("page");
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

function showGames(shown) {
  eachGame.setAttribute("aria-pressed", shown);
  page.classList.toggle("with-games", shown);
}

function chooseLayout() {
  const headings = currentTable()?.rows[0].cells;
  const shape = `${headings?.length} columns in ${innerWidth}`;
  if (!headings || shape === measured) return; // trying a layout can move the reader's place
  measured = shape;
  const worthTrying = page.classList.toggle("in-columns", innerWidth > 3 * NAME_WIDTH);
  page.classList.toggle("in-columns", worthTrying && headings[1].offsetWidth >= NAME_WIDTH);
}

async function fetchDistantRow(table, team) {
  const answer = await fetch(`${table.dataset.teams}${team}/standing/`);
  if (!answer.ok) return;
  const body = document.createElement("tbody");
  body.innerHTML = await answer.text();
  if (!table.isConnected) return;
  const hadFocus = distantRow?.contains(document.activeElement);
  distantRow?.remove();
  [distantRow] = body.rows;
  if (!distantRow) return;
  table.tBodies[0].append(distantRow);
  distantRow.classList.add("looked-up");
  if (hadFocus) distantRow.querySelector("a").focus({ preventScroll: true });
}

function markLastTeam(table) {
  const team = "forPlayers" in page.dataset && lastTeam(page.dataset.event)?.number;
  if (!team) return;
  chart.search = `?team=${team}`;
  distantRow?.remove();
  table.querySelector(".looked-up")?.classList.remove("looked-up");
  const row = document.getElementById(`team-${team}`)?.closest("tr");
  row?.classList.add("looked-up");
  if (row || !("paged" in table.dataset && table.dataset.teams)) return;
  // Its old figures stay until the new ones come, or while the server is not answering.
  if (distantRow?.querySelector(`#team-${team}`)) table.tBodies[0].append(distantRow);
  fetchDistantRow(table, team).catch(() => {});
}

function arrange() {
  const table = currentTable();
  chooseLayout();
  if (!table) return;
  const focused = document.activeElement;
  if (!("paged" in table.dataset)) sortTable(table, asked("sort"));
  if (focused !== document.activeElement) focused.focus({ preventScroll: true }); // its row moved
  markLastTeam(table);
}

page.addEventListener("click", ({ target }) => {
  if (target === eachGame) showGames(!page.classList.contains("with-games"));
  if (!target.matches("thead button")) return;
  ask("sort", sortAfterPressing(target));
  // One page of several cannot be sorted alone, so the server sorts the whole field.
  if ("paged" in currentTable().dataset) htmx.trigger(find, "submit");
  else arrange();
});

find.addEventListener("htmx:configRequest", ({ detail }) => {
  ask("q", find.elements.q.value);
  if (asked("sort")) detail.parameters.sort = asked("sort");
});
page.addEventListener("htmx:afterSwap", arrange);
window.addEventListener("pageshow", ({ persisted }) => persisted && arrange());
window.addEventListener("resize", chooseLayout);

const sortedColumn = page.querySelector("[aria-sort]")?.cellIndex;
showGames(sortedColumn >= ALWAYS_SHOWN || matchMedia("(min-width: 50rem)").matches);
arrange();
