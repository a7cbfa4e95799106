// Where a saved sheet leads: its draft can go, and the next table's number is asked for.

import { dropSettledDraft, hasDraft } from "./drafts.js";

// Only this browser knows that a sheet was typed and left unsaved.
function markDrafts() {
  for (const tile of document.querySelectorAll(".tile")) {
    if (!hasDraft(tile) || tile.querySelector(".draft")) continue;
    const mark = Object.assign(document.createElement("span"), { className: "draft", textContent: "Not saved yet" });
    tile.querySelector(".status").after(mark);
  }
}

dropSettledDraft();
markDrafts();
document.addEventListener("htmx:afterSwap", markDrafts);
const table = document.getElementById("table");
table?.focus();
table?.select();
