// Offers the team that this phone last looked up, so that nobody types a name twice.
import { lastTeam } from "../standings/last-team.js";

const offer = document.getElementById("last-team");

function offerLastTeam() {
  const team = lastTeam(offer.dataset.event);
  offer.hidden = !team;
  if (!team) return;
  offer.querySelector("a").href = `teams/${team.number}/`;
  offer.querySelector("[data-number]").textContent = team.number;
  offer.querySelector("bdi").textContent = team.title;
}

offerLastTeam();
window.addEventListener("pageshow", offerLastTeam);
