// Holds the client's scripts to the browsers in package.json, by MDN's data.

import compat from "eslint-plugin-compat";

// The plugin knows no syntax. Of ES2022, these are what the oldest browsers lack.
const NEWER_SYNTAX = [
  "StaticBlock",
  "AwaitExpression:not(:function AwaitExpression)",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
];

export default [
  { ignores: ["**/vendor/"] },
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: { "no-restricted-syntax": ["error", ...NEWER_SYNTAX] },
  },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
