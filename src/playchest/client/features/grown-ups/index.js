// The grown-ups' page, and the link that carries its settings.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  routes: {
    "grown-ups": {
      gate: "behind",
      load: async () => (await import("./grown-ups.js")).grownUpsScreen,
    },
  },
  sections: async (signal) => (await import("./grown-ups.js")).ownSections(signal),
  receiveSettings: async (packed) => (await import("./settings-link.js")).receiveSettings(packed),
};
