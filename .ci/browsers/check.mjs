// Holds our scripts and styles to the oldest browsers. With file arguments, it checks only those.
import { fileURLToPath } from "node:url";

import css from "@eslint/css";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";

import members from "./old-members.mjs";
import styles from "./old-styles.mjs";
import { BROWSERSLIST } from "./support.mjs";

const old = { rules: { members, styles } };
const eslint = new ESLint({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  overrideConfigFile: true,
  overrideConfig: [
    { ...esx.configs["flat/restrict-to-es2021"], files: ["**/*.js"] },
    {
      files: ["**/*.js"],
      plugins: { compat, old },
      settings: { browsers: BROWSERSLIST },
      rules: { "compat/compat": "error", "old/members": "error", "es-x/no-regexp-lookbehind-assertions": "error" },
    },
    { files: ["**/*.css"], language: "css/css", plugins: { css, old }, rules: { "old/styles": "error" } },
  ],
});

// A checker that has stopped noticing would pass everything, so it first has to refuse each of these.
const MUST_FAIL = {
  js: [
    "pages.findLastIndex(same);", "stacks.at(-1);", "form.requestSubmit();", "event.submitter;",
    "column.replaceChildren();", "Object.hasOwn(a, 'b');", "structuredClone(a);", "await fetch('/');",
    "/(?<=a)b/;",
  ],
  css: [
    "a:has(b) { color: red }", "a:is(.b) { color: red }", "a { inset: 0 }", "a { aspect-ratio: 1 }",
    'a::after { content: "b" / "" }', "a { color: color-mix(in srgb, red, blue) }",
    "a { justify-content: safe center }", "a { height: 100dvh }", "a { b { color: red } }",
  ],
};
for (const [kind, samples] of Object.entries(MUST_FAIL)) {
  for (const sample of samples) {
    const [result] = await eslint.lintText(sample, { filePath: `static/sample.${kind}` });
    if (!result.errorCount || result.fatalErrorCount) throw new Error(`The checker does not notice: ${sample}`);
  }
}

// static/css/printing/documents/ is left out: WeasyPrint reads it, and has paged-media rules of its own.
const files = process.argv.length > 2 ? process.argv.slice(2) : ["static/js/**/*.js", "static/css/*.css"];
const results = await eslint.lintFiles(files);
console.log((await eslint.loadFormatter()).format(results) || `${results.length} files suit ${BROWSERSLIST.join(", ")}.`);
process.exitCode = results.some((result) => result.messages.length) ? 1 : 0;
