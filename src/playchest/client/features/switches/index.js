// Playing with one switch or two.

import { settings } from "../../app/settings.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  sections: async () => [(await import("./form.js")).switchesForm()],
  async beforeScreen() {
    if (settings().switches) await (await import("./scanner.js")).startScanning();
  },
};
