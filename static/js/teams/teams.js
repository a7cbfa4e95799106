// Where the form is beside the list, the cursor can wait in it without scrolling the list away.
const first = document.getElementById("id_player_1");
const isBeside = getComputedStyle(first.form).position === "sticky";
if (isBeside && !location.search && !document.querySelector("[autofocus]")) first.focus({ preventScroll: true });
