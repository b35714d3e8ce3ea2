// How scanning is set up for the child at this device.

import { access } from "../../app/children.js";

/** In milliseconds. */
export const TIMES = {
  step: { low: 500, high: 10_000, by: 250, usual: 2000 },
  hold: { low: 0, high: 3000, by: 100, usual: 0 },
  repeat: { low: 0, high: 5000, by: 100, usual: 500 },
};
export const FLAGS = { speak: true, wholeScreen: false, extras: false };

/** @typedef {Record<keyof typeof TIMES, number> & typeof FLAGS & { switches: number }} ScanOptions */

/** @returns {ScanOptions} */
export function scanOptions({ switches, scanning } = access()) {
  const times = Object.entries(TIMES).map(([name, { low, high, usual }]) => {
    const wish = scanning[name];
    return [name, typeof wish === "number" ? Math.min(high, Math.max(low, wish)) : usual];
  });
  const flags = Object.entries(FLAGS).map(([name, usual]) => [
    name,
    typeof scanning[name] === "boolean" ? scanning[name] : usual,
  ]);
  return {
    ...Object.fromEntries([...times, ...flags]),
    switches: [1, 2].includes(switches) ? switches : 0,
  };
}
