// The desk's sheet. Without this script it is a plain form, and still saves.

import { checkAsTyped } from "./checks.js";
import { followsSave, keepDraft, stored } from "./drafts.js";
import { keepInView } from "./in-view.js";
import { boxesInOrder, enter, firstOfBlankRound, isRoundByRound, moveByKeys } from "./keys.js";
import { showRowsInUse } from "./rows.js";

const form = document.getElementById("sheet");
const style = document.getElementById("style");
const styleKey = `handfoot:style:${form.dataset.event}`;

// Set here, because without drafts the browser's own memory of the boxes is all there is.
form.autocomplete = "off";
form.querySelector(".keys").hidden = false;

// A club writes every sheet the same way, so a blank one opens as the last was set.
const isChosen = new URLSearchParams(location.search).has("entry");
if (!isChosen && ![...form.querySelectorAll(".box")].some((box) => box.value)) {
  style.value = stored((local) => local.getItem(styleKey)) ?? style.value;
}
style.addEventListener("change", () => stored((local) => local.setItem(styleKey, style.value)));
form.querySelector("#start-in-full")?.addEventListener("click", () => stored((local) => local.removeItem(styleKey)));

keepInView(form);
keepDraft(form);
showRowsInUse(form);
checkAsTyped(form);
moveByKeys(form);

function startTyping() {
  const boxes = boxesInOrder(form);
  // A sheet left half typed carries on where it stopped, so the next key overwrites nothing.
  const isUnfinished = form.matches(".is-changed") || form.querySelector(".status.is-in-part");
  const next = isUnfinished && boxes[boxes.map((box) => Boolean(box.value)).lastIndexOf(true) + 1];
  const nextRound = isUnfinished && isRoundByRound(form) && !form.matches(".is-changed") && firstOfBlankRound(boxes);
  enter(boxes.find((box) => box.matches("[aria-invalid=true]")) || nextRound || next || boxes[0]);
}

// After a save the typist is already on the next table's number, which must not land in a box.
function askForNextTable() {
  const next = document.getElementById("next-table");
  next.hidden = false;
  next.elements.table.focus();
  next.addEventListener("submit", (event) => {
    if (next.elements.table.value.trim()) return;
    event.preventDefault();
    startTyping();
  });
}

form.querySelector("#refusal")?.addEventListener("keydown", (event) => {
  if (event.key !== "*" && event.key !== "ArrowDown") return;
  event.preventDefault();
  startTyping();
});

const note = form.querySelector("[autofocus]");
if (note) note.focus();
else if (followsSave && !isRoundByRound(form) && !form.querySelector(".status.is-out")) askForNextTable();
else if (!form.contains(document.activeElement)) startTyping();
