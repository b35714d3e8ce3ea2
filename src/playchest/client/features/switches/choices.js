// What a child can do on the screen now, in the order in which it is scanned.

import { currentPlace } from "../../app/router.js";

/**
 * For each of the child's screens: what it takes to play, and the extras. The first that fits counts.
 * @type {[screen: string, needed: string[], extras: string[]][]}
 */
const SCREENS = [
  [".home", [".resume", ".box"], []],
  [".seating", [".start"], [".bench button", ".home-button"]],
  [".waiting", [".answers > :last-child", ".home-button"], []],
  [".table.over.ready", [".main-slot button", ".home-button"], []],
  [
    ".table.ready",
    [
      "button.lit",
      ".squares .lit",
      ".main-slot button",
      ".squares .open:not(.chosen)",
      ".side-slot button",
      ".hear",
    ],
    [".help-slot button", ".home-button"],
  ],
];

const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop();

/** On the grown-ups' pages, keys and taps work as they always do. */
export const isChildsScreen = () =>
  currentPlace().name === "table" || !!document.querySelector("main:is(.home, .seating, .waiting)");

/**
 * @param {boolean} withExtras
 * @returns {Element[]}
 */
export function choices(withExtras) {
  const main = document.querySelector("main:not([data-leaving])");
  const [, needed = [], extras = []] = SCREENS.find(([screen]) => main?.matches(screen)) ?? [];
  const dialog = topDialog();
  if (!dialog && main?.querySelector("[data-pending]")) return [];
  const selectors = dialog ? [".lit", "button"] : [...needed, ...(withExtras ? extras : [])];
  const found = selectors.flatMap((selector) => [
    ...((dialog ?? main)?.querySelectorAll(selector) ?? []),
  ]);
  const usable = found.filter(
    (control) =>
      control.getClientRects().length &&
      !control.matches(":disabled") &&
      !control.closest("[data-grown-up], [data-unscanned]"),
  );
  // Two dice of one colour are one choice.
  const keys = usable.map((control) => control.getAttribute("data-move") ?? control);
  return usable.filter((_, at) => keys.indexOf(keys[at]) === at);
}
