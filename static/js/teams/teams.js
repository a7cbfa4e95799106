// Enter after the first player goes on to the second, and does not send half a team.
const second = document.getElementById("id_player_2");

document.getElementById("id_player_1").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || second.value) return;
  event.preventDefault();
  second.focus();
});
