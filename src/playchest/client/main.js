// The games and the features, and the start.

import { wakeAudio } from "./app/audio.js";
import { staticBuild } from "./app/backend.js";
import { listFeatures } from "./app/features.js";
import { closeGateOnReturn } from "./app/gate.js";
import { allVoices } from "./app/voices.js";
import { guardPresses } from "./lib/presses.js";
import { openStorage } from "./lib/storage.js";
import { tableScreen } from "./table/screen.js";
import { showScreens } from "./ui/screens.js";

const GAMES = {
  throttle: {
    cover: () => import("./games/throttle/pictures.js"),
    client: () => import("./games/throttle/index.js"),
  },
  treasure: {
    cover: () => import("./games/treasure/pictures.js"),
    client: () => import("./games/treasure/index.js"),
  },
};

listFeatures({
  home: { load: () => import("./features/home/index.js"), atStart: true },
  shelf: { load: () => import("./features/shelf/index.js") },
  review: { load: () => import("./features/review/index.js") },
  puzzles: { load: () => import("./features/puzzles/index.js") },
  companion: { load: () => import("./features/companion/index.js") },
  ...(!staticBuild && { devices: { load: () => import("./features/devices/index.js") } }),
  "grown-ups": { load: () => import("./features/grown-ups/index.js") },
  backup: { load: () => import("./features/backup/index.js") },
  practice: { load: () => import("./features/practice/index.js"), atStart: true },
  switches: { load: () => import("./features/switches/index.js"), atStart: true },
});

for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, wakeAudio, true);
addEventListener("contextmenu", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest("input, textarea, .paper")) event.preventDefault();
});
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => document.documentElement.classList.toggle("keyboard", type === "keydown"),
    true,
  );
}
guardPresses();
if (!document.querySelector("[data-too-old]")) {
  openStorage();
  allVoices();
  staticBuild?.start();
  closeGateOnReturn();
  showScreens(GAMES, { table: { load: async () => tableScreen } });
}
