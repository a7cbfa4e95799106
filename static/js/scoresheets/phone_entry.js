// One round on a table's phone: the desk's checks and drafts, and the card counter.

import { checkAsTyped } from "./checks.js";
import { keepDraft } from "./drafts.js";
import { moveByKeys } from "./keys.js";
import { showRowsInUse } from "./rows.js";

const form = document.getElementById("sheet");
const counter = document.getElementById("counter");
const side = document.getElementById("counted-side");

form.autocomplete = "off";
keepDraft(form);
showRowsInUse(form);
checkAsTyped(form);
moveByKeys(form);

counter.hidden = false;
counter.addEventListener("cards-counted", ({ detail }) => {
  for (const [key, value] of Object.entries({ ...detail, cards_net: "" })) {
    const box = form.elements[`${side.value}-${key}`];
    if (!box) continue;
    if (box.type === "checkbox") box.checked = value > 0;
    else box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  counter.querySelector(".card-counter").dispatchEvent(new Event("cards-reset"));
  side.selectedIndex = (side.selectedIndex + 1) % side.length;
  counter.open = false;
  counter.querySelector("summary").focus();
});
