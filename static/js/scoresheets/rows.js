// The way a sheet is written chooses its rows, but a row with anything in it always shows.
// Without this script every row shows.

import { isStruckOut } from "./keys.js";

const HIDDEN_ROWS = {
  full: ".line-cards_net",
  net: ".line-cards_played, .line-cards_left",
  rounds: ".line:not(.line-written_total):not(.line-_score)",
  game: ".line",
};

const isFilled = (box) => (box.type === "checkbox" ? box.checked : box.value !== "");

export function showRowsInUse(form) {
  const style = form.querySelector("#style");

  function show() {
    for (const row of form.querySelectorAll(".line")) {
      const isUsed = [...row.querySelectorAll(".box")].some(isFilled) || row.querySelector(".box:focus, .finding, .is-doubt");
      row.hidden = row.matches(HIDDEN_ROWS[style.value] ?? HIDDEN_ROWS.full) && !isUsed;
    }
    form.classList.toggle("is-game-totals", !form.querySelector(".line:not([hidden])"));
    for (const box of form.querySelectorAll(".box")) box.classList.toggle("is-struck-out", isStruckOut(box));
  }

  for (const name of ["input", "change", "focusin", "findings-shown"]) form.addEventListener(name, show);
  show();
}
