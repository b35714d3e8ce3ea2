// Playing on several devices, which needs the server.

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["devices.css"],
  routes: {
    devices: { gate: "behind", load: async () => (await import("./devices.js")).devicesScreen },
  },
  sections: { "other-devices": async () => (await import("./party-form.js")).sections() },
  links: { join: async (code) => (await import("./own-invitation.js")).askBeforeJoining(code) },
};
