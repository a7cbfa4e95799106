// A sheet filled in from a picture. Enter goes to each doubt, then to each finding, then saves.

import { checkAsTyped } from "../scoresheets/checks.js";
import { keepDraft } from "../scoresheets/drafts.js";
import { keepInView } from "../scoresheets/in-view.js";
import { boxesInOrder, enter, moveByKeys } from "../scoresheets/keys.js";
import { showRowsInUse } from "../scoresheets/rows.js";

const form = document.getElementById("sheet");
const [save, question] = ["save", "question"].map((id) => document.getElementById(id));
const inks = new Map([...form.querySelectorAll(".is-doubt")].map((each) => [form.elements[each.dataset.for], each]));
const answered = new Set();
const findingsSeen = new Set();
let isMoving = false;

const doubts = () => boxesInOrder(form).filter((box) => inks.has(box));
const isFaulty = (box) => box.matches("[aria-invalid=true]");
const nextFinding = () => boxesInOrder(form).find((box) => isFaulty(box) && !findingsSeen.has(box));

function nextDoubt(from) {
  const boxes = boxesInOrder(form);
  const at = boxes.indexOf(from) + 1;
  return [...boxes.slice(at), ...boxes.slice(0, at)].find((box) => inks.has(box) && !answered.has(box));
}

function ask(box) {
  const all = doubts();
  const left = all.filter((each) => !answered.has(each)).length;
  let words = left ? `${left} of ${all.length} still to check.` : "Look it over, then press Enter.";
  if (all.includes(box)) words = `${all.indexOf(box) + 1} of ${all.length}: ${inks.get(box).textContent}`;
  else if (box.matches(".box") && isFaulty(box)) words = "Correct it, or press Enter if the paper says so.";
  if (question.textContent !== words) question.textContent = words;
}

async function goOn(box) {
  answered.add(box);
  inks.get(box)?.classList.add("is-answered");
  if (isFaulty(box)) findingsSeen.add(box);
  if (nextDoubt(box)) return enter(nextDoubt(box));
  // What was just typed may have settled a finding, or made one.
  isMoving = true;
  await checkNow();
  isMoving = false;
  if (nextFinding()) enter(nextFinding());
  else save.click();
}

form.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target === save && (key === "*" || key === "ArrowUp")) {
    event.preventDefault();
    enter(boxesInOrder(form).pop());
  }
  if (key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not accept sheet after sheet unseen.
  if (event.repeat || isMoving) return event.preventDefault();
  if (!target.matches(".box")) return;
  event.preventDefault();
  goOn(target);
});
form.addEventListener("focusin", ({ target }) => ask(target));
form.addEventListener("input", ({ target }) => target.matches(".box") && target.setAttribute("aria-invalid", false));

for (const box of inks.keys()) box.setAttribute("aria-describedby", `why-${box.name} ${box.getAttribute("aria-describedby")}`);
form.autocomplete = "off";
keepInView(form);
keepDraft(form);
showRowsInUse(form);
const checkNow = checkAsTyped(form, { isFilledIn: true });
moveByKeys(form);

const note = form.querySelector("[autofocus]");
const first = nextDoubt() ?? nextFinding();
if (note) note.focus();
else if (first) enter(first);
else save.focus({ preventScroll: true });
