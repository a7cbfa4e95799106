// The page after a save: drops the saved sheet's draft, and asks for the next table's number.

import { dropSettledDraft, hasDraft } from "./drafts.js";

// Only this browser knows that a sheet was typed and left unsaved.
function markDrafts() {
  for (const tile of document.querySelectorAll(".tile")) {
    if (!hasDraft(tile) || tile.querySelector(".draft")) continue;
    const mark = Object.assign(document.createElement("span"), { className: "draft", textContent: "Not saved yet" });
    tile.querySelector(".status").after(mark);
  }
}

// A board opened before any game was seated gets its box when the first is.
function showTableBox() {
  const form = document.querySelector(".next-table");
  if (form) form.hidden = Boolean(document.querySelector(".no-game"));
}

dropSettledDraft();
markDrafts();
document.addEventListener("htmx:afterSwap", markDrafts);
document.addEventListener("htmx:afterSwap", showTableBox);
const first = document.querySelector("[autofocus]");
first?.focus();
first?.select?.();
