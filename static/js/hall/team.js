import { rememberTeam } from "../standings/last-team.js";

function remember() {
  const { event, team, title } = document.querySelector("[data-team]").dataset;
  rememberTeam(event, { number: Number(team), title });
}

remember();
window.addEventListener("pageshow", remember); // on coming Back, when the script may not run again
