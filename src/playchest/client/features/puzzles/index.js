// A trail of puzzles for each game, and what a grown-up sees of it.

import { loadPaper } from "../../app/features.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";

/** @type {(gate: "behind" | "beside", load: () => Promise<import("../../app/router.js").ScreenMaker>) => import("../../app/features.js").Route} */
const forGrownUps = (gate, load) => ({
  gate,
  async load() {
    const styled = loadStyleSheet(new URL("pages.css", import.meta.url));
    return (await Promise.all([load(), loadPaper(), styled]))[0];
  },
});

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  isForChildren: true,
  styles: ["trail.css", "puzzle.css"],
  routes: {
    trail: { load: async () => (await import("./trail-screen.js")).trailScreen },
    puzzle: { load: async () => (await import("./screens.js")).stoneScreen },
    "own-puzzle": { load: async () => (await import("./screens.js")).ownPuzzleScreen },
    puzzles: forGrownUps("behind", async () => (await import("./report.js")).reportScreen),
    booklet: forGrownUps("behind", async () => (await import("./booklet.js")).bookletScreen),
  },
  tasks: [{ name: "puzzles", icon: "bulb", rank: 4.5, hasRoute: true }],
  backup: async () => (await import("./progress.js")).backupPart,
};
