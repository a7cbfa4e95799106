// The desk's sheet. Without this script it is a plain form, and still saves.

import { checkAsTyped } from "./checks.js";
import { keepDraft, stored } from "./drafts.js";
import { keepInView } from "./in-view.js";
import { boxesInOrder, enter, moveByKeys } from "./keys.js";

const form = document.getElementById("sheet");
const style = document.getElementById("style");
const styleKey = `handfoot:style:${form.dataset.event}`;

// Set here, because without drafts the browser's own memory of the boxes is all there is.
form.autocomplete = "off";
form.querySelector(".keys").hidden = false;

// A club writes every sheet the same way, so a blank one opens as the last was set.
if (![...form.querySelectorAll(".box")].some((box) => box.value)) {
  style.value = stored((local) => local.getItem(styleKey)) ?? style.value;
}
style.addEventListener("change", () => stored((local) => local.setItem(styleKey, style.value)));

keepInView(form);
keepDraft(form);
checkAsTyped(form);
moveByKeys(form);

if (!form.querySelector("[autofocus]") && !form.contains(document.activeElement)) {
  const boxes = boxesInOrder(form);
  // A sheet left half typed carries on where it stopped, so the next key overwrites nothing.
  const isUnfinished = form.matches(".is-changed") || form.querySelector(".status.is-in-part");
  const next = isUnfinished && boxes[boxes.findLastIndex((box) => box.value) + 1];
  enter(boxes.find((box) => box.matches("[aria-invalid=true]")) || next || boxes[0]);
}
