const first = document.getElementById("id_player_1");
const second = document.getElementById("id_player_2");

// Where the form is beside the list, the cursor can wait in it without scrolling the list away.
const isBeside = getComputedStyle(first.form).position === "sticky";
if (isBeside && !location.search && !document.querySelector("[autofocus]")) first.focus({ preventScroll: true });

// Enter after the first player goes on to the second, and does not send half a team.
first.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || second.value) return;
  event.preventDefault();
  second.focus();
});
