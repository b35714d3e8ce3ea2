// Every stored game, and its replay.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["shelf.css"],
  routes: {
    shelf: { gate: "behind", load: async () => (await import("./shelf.js")).shelfScreen },
    replay: { gate: "beside", load: async () => (await import("./replay.js")).replayScreen },
  },
  tasks: [{ name: "shelf", icon: "play", rank: 6, hasRoute: true }],
  backup: async () => (await import("./backup.js")).gamesPart,
};
