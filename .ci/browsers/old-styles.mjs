// A lint rule for CSS that is too new. An old browser drops a whole rule for one unknown selector,
// and a whole declaration for one unknown value.
//
// Allowed: anything inside @supports, and a declaration that follows one of the same property.
import { lackedBy, mdn } from "./support.mjs";

// Pages read and work the same without these.
const POLISH = new Set([
  "accent-color", "text-wrap", "text-underline-offset", "text-decoration-thickness",
  "scroll-behavior", "user-select", "backface-visibility", "cursor", "resize", "outline", "field-sizing",
]);
const { properties, selectors, types } = mdn.css;
const FUNCTIONS = { ...types, ...types.color, ...types.gradient };
const ALT_TEXT = /^"[^"]*"\s*\/|\)\s*\//;
const NEW_UNIT = /\d([sld]v(w|h|min|max)|cq[whib]|r?lh)\b/;

function faultOf(property, value) {
  const features = [
    [property, properties[property]],
    ...(value.match(/[a-z-]+(?=\()/g) ?? []).map((name) => [`${name}()`, FUNCTIONS[name]]),
    ...value.split(/\s+/).map((word) => [`${property}: ${word}`, properties[property]?.[word]]),
  ];
  if (property === "content" && ALT_TEXT.test(value)) features.push(['content: … / ""', properties.content.alt_text]);
  if (NEW_UNIT.test(value)) features.push(["This unit", types.length.viewport_percentage_units_dynamic]);
  return features.find(([, feature]) => lackedBy(feature));
}

export default {
  create(context) {
    const source = context.sourceCode;
    function check(node, name, feature) {
      const guarded = source.getAncestors(node).some((each) => each.name === "supports");
      if (lackedBy(feature) && !guarded) {
        context.report({ node, message: `${name} is missing from ${lackedBy(feature)}.` });
      }
    }
    function checkSelector(node) {
      // A rule for :focus-visible alone may go: the browser then draws its own focus ring.
      const list = source.getAncestors(node).find((each) => each.type === "SelectorList");
      const forFocusOnly = list?.children.every((each) => source.getText(each).includes(":focus-visible"));
      if (node.name !== "focus-visible" || !forFocusOnly) check(node, `:${node.name}`, selectors[node.name]);
    }
    return {
      PseudoClassSelector: checkSelector,
      PseudoElementSelector: checkSelector,
      Atrule: (node) => check(node, `@${node.name}`, mdn.css["at-rules"][node.name]),
      "Block > Rule > SelectorList"(node) {
        const nested = source.getAncestors(node).filter((each) => each.type === "Rule").length > 1;
        if (nested) check(node, "Nesting", selectors.nesting);
      },
      "Block > Declaration"(node) {
        const first = source.getParent(node).children.find((each) => each.property === node.property);
        const hasFallback = first !== node && !node.property.startsWith("--");
        const fault = faultOf(node.property, source.getText(node.value).trim());
        if (fault && !hasFallback && !POLISH.has(node.property)) check(node, ...fault);
      },
    };
  },
};
