// The grown-ups' menu, the settings, and the links that carry them.

/** @type {(name: "rulesSections" | "languageSections" | "linkSections") => (signal: AbortSignal) => Promise<HTMLElement[]>} */
const own = (name) => async (signal) => (await import("./settings-forms.js"))[name](signal);

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["menu.css"],
  routes: {
    "grown-ups": { gate: "behind", load: async () => (await import("./menu.js")).grownUpsScreen },
  },
  tasks: [
    { name: "rules", icon: "cup", rank: 1 },
    { name: "language", icon: "soundOn", rank: 2 },
    { name: "other-devices", icon: "devices", rank: 7 },
    { name: "station", icon: "home", rank: 8 },
  ],
  sections: {
    rules: own("rulesSections"),
    language: own("languageSections"),
    "other-devices": own("linkSections"),
    station: async () => (await import("./station-form.js")).stationSections(),
  },
  links: {
    settings: async (packed) => (await import("./settings-link.js")).receiveSettings(packed),
    station: async (packed) => (await import("./settings-link.js")).receiveStation(packed),
  },
};
