import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["crates/web/build/*.js"], languageOptions: { globals: globals.node } },
  { files: ["crates/web/site-root/*.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run in Node, and hand functions to the page.
  { files: ["e2e/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
