// Holds the client's styles to the browsers in package.json, by MDN's data.

// A browser that lacks these looks a little plainer, and plays the same.
const DECORATION = [
  "at-rules.media.forced-colors",
  "at-rules.page",
  "properties.accent-color",
  "properties.overscroll-behavior",
  "properties.print-color-adjust",
  "properties.rotate",
  "properties.scale",
  "properties.translate",
  "properties.text-size-adjust",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "selectors.focus-visible",
];
// lib/dialog.js stands in for these.
const REPLACED = ["selectors.backdrop", "selectors.backdrop.dialog"];

const allow = { features: [...DECORATION, ...REPLACED], partialImplementation: true };

// The plugin needs tslib for @font-face without saying so, which is why package.json names it.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow }],
    // The plugin misses these, which came with Safari 16.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["clip"] },
  },
};
