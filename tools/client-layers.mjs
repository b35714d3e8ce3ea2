// Holds the client's imports to its layers. docs/architecture.md says what each folder is for.

const CLIENT = "^src/playchest/client/";
/** A folder imports only from those after it. */
const LAYERS = [
  "main.js",
  "features",
  "games",
  "table",
  "ui",
  "app",
  "art",
  "locales",
  "lib",
  "vendor",
];

/** @param {string[]} layers */
const within = (layers) => `${CLIENT}(${layers.join("|")})`;

const rules = [
  ...LAYERS.slice(1).map((layer, at) => ({
    name: `${layer}-knows-nothing-above-it`,
    from: { path: within([layer]) },
    to: { path: within(LAYERS.slice(0, at + 1)) },
  })),
  ...["features", "games"].map((layer) => ({
    name: `${layer}-do-not-know-each-other`,
    from: { path: `${CLIENT}${layer}/([^/]+)/` },
    to: { path: `${CLIENT}${layer}/`, pathNot: `${CLIENT}${layer}/$1/` },
  })),
  {
    name: "only-a-games-own-folders-import-it",
    from: { path: `${CLIENT}features/[^/]+/[^/]+$` },
    to: { path: `${CLIENT}games/` },
  },
  { name: "every-file-has-a-layer", from: { pathNot: within(LAYERS) }, to: {} },
  { name: "no-circle", from: {}, to: { circular: true } },
];

export default { forbidden: rules.map((rule) => ({ ...rule, severity: "error" })) };
