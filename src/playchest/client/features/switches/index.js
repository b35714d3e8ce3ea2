// Playing with one switch or two.

import { access } from "../../app/children.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  tasks: [{ name: "switches", icon: "hand", rank: 5 }],
  sections: { switches: async () => [(await import("./form.js")).deviceForm()] },
  childSection: async (child) => (await import("./form.js")).childForm(child),
  async beforeScreen() {
    const isWanted = access().switches;
    if (isWanted) await (await import("./scanner.js")).startScanning();
  },
};
