// Every stored game, and its replay.

import { linkSection } from "../../ui/link-section.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["shelf.css"],
  routes: {
    shelf: { gate: "behind", load: async () => (await import("./shelf.js")).shelfScreen },
    replay: { gate: "beside", load: async () => (await import("./replay.js")).replayScreen },
  },
  sections: async () => [linkSection("shelf")],
};
