// The oldest browsers that docs/installing.md promises, and what MDN's data says that they lack.
import { createRequire } from "node:module";

export const OLDEST = { chrome: "85", safari_ios: "15.0" };
export const BROWSERSLIST = [`chrome >= ${OLDEST.chrome}`, `ios_saf >= ${OLDEST.safari_ios}`];
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

// A partial implementation that a later version completed does not count.
function supports(feature, browser) {
  return [feature.__compat.support[browser]].flat().some(
    (entry) =>
      entry?.version_added &&
      !(entry.prefix || entry.flags || entry.alternative_name) &&
      !(entry.partial_implementation && entry.version_removed) &&
      parseFloat(entry.version_added.replace("≤", "")) <= parseFloat(OLDEST[browser]),
  );
}

// The oldest browsers that lack a feature, in words. Empty if they have it, or MDN does not know it.
export function lackedBy(feature) {
  if (!feature?.__compat) return "";
  const lacking = Object.keys(OLDEST).filter((browser) => !supports(feature, browser));
  return lacking.map((browser) => `${mdn.browsers[browser].name} ${OLDEST[browser]}`).join(" and ");
}
