// The team that this phone last looked up, as {number, title}. One copy of a page serves every
// phone, so only the browser can know. Where it refuses storage, no team is remembered.

export function lastTeam(event) {
  try {
    return JSON.parse(localStorage.getItem(`handfoot:team:${event}`));
  } catch {
    return null;
  }
}

export function rememberTeam(event, team) {
  try {
    localStorage.setItem(`handfoot:team:${event}`, JSON.stringify(team));
  } catch {
    // The standings then mark no team.
  }
}
