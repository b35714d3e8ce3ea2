// Choosing a game, and who plays it.

import { games } from "../../app/games.js";
import { homeScreen } from "./home.js";
import { seatingScreen } from "./seating.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["home.css", "seating.css"],
  routes: {
    "": { load: async () => homeScreen },
    new: {
      load: async () => (name, signal) =>
        (games.has(name) ? seatingScreen : homeScreen)(name, signal),
    },
  },
};
