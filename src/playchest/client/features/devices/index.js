// Playing on several devices, which needs the server.

import { network } from "../../app/transport.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["devices.css"],
  routes: {
    devices: { gate: "behind", load: async () => (await import("./devices.js")).devicesScreen },
  },
  async sections() {
    const styled = loadStyleSheet(new URL("devices.css", import.meta.url));
    const [{ networkForm }, reach] = await Promise.all([
      import("./network-form.js"),
      network(),
      styled,
    ]);
    return [networkForm(reach, { withLink: true })];
  },
};
