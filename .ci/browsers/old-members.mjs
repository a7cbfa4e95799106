// A lint rule for methods and properties that are too new, such as `form.requestSubmit()`.
// The plugins pass these because they cannot tell the object's type, so this goes by name alone.
import { lackedBy, mdn } from "./support.mjs";

const PAGE_TYPES = /^(HTML\w*Element|Element|Node|Document\w*|(Submit|Input|Keyboard|Mouse|Pointer)?Event|AbortSignal|FormData|URL\w*)$/;
const LANGUAGE_TYPES = /^(Array|String|Map|Set|Promise|RegExp)$/;

function membersOf(types, wanted) {
  return Object.entries(types)
    .filter(([type]) => wanted.test(type))
    .flatMap(([, members]) => Object.entries(members));
}

// Leaves out what one browser never shipped, whose names would clash with our own.
const isStandard = (feature) =>
  ["chrome", "safari"].every((name) => [feature.__compat?.support[name]].flat()[0]?.version_added);

const members = [...membersOf(mdn.api, PAGE_TYPES), ...membersOf(mdn.javascript.builtins, LANGUAGE_TYPES)];
const tooNew = new Map(members.filter(([, each]) => isStandard(each)).map(([name, each]) => [name, lackedBy(each)]));
// A name that some older type also has, such as `show`, proves nothing.
for (const [name, feature] of [...members, ...membersOf(mdn.api, /./)]) if (!lackedBy(feature)) tooNew.delete(name);

export default {
  create: (context) => ({
    "MemberExpression[computed=false]"({ object, property, parent }) {
      if (/^[A-Z]/.test(object.name ?? "")) return; // the plugins check static members
      const lacking = tooNew.get(property.name);
      // `thing.name?.()` is how a script copes without it.
      if (lacking && !parent.optional) {
        context.report({ node: property, message: `.${property.name} is missing from ${lacking}.` });
      }
    },
  }),
};
