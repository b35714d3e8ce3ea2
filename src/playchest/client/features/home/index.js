// Choosing a game, and who plays it.

import { listings } from "../../app/games.js";
import { recall } from "../../app/stored.js";
import { homeScreen } from "./home.js";
import { seatingScreen } from "./seating.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  isForChildren: true,
  styles: ["home.css", "seating.css"],
  routes: {
    "": { load: async () => homeScreen },
    new: {
      load: async () => (name, signal) =>
        (listings.has(name) && !recall("station") ? seatingScreen : homeScreen)(name, signal),
    },
  },
};
