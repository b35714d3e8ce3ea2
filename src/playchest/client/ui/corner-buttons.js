import { isMuted, setMuted } from "../app/audio.js";
import { t } from "../app/language.js";
import { loaded } from "../app/lazy-load.js";
import { go, wasOpenedFrom } from "../app/router.js";
import { icon } from "../art/icons.js";
import { assign, button } from "../lib/dom.js";
import { attempt } from "./dialogs.js";

export const homeButton = () =>
  assign(
    button("round home-button", t("home"), () => go(""), icon("home")),
    { "data-exit": true, "data-scan-extra": 9 },
  );

/** @param {string} place */
export const backButton = (place) => button("round", t("back"), () => go(place), icon("back"));

/**
 * For a screen about one game, which is opened from its table or from the shelf.
 * @param {string} table
 */
export const backToOpener = (table) =>
  backButton(wasOpenedFrom("shelf") ? "shelf" : `table/${table}`);

/** @param {() => unknown} action */
export const ifGrownUp = (action) =>
  attempt(async () => {
    const place = location.hash;
    const { isGrownUp } = await loaded(import("./gate.js"));
    if (location.hash === place && (await isGrownUp())) action();
  });

/** @param {() => void} open Called only for a grown-up. */
export const devicesButton = (open) =>
  button("round", t("devices.title"), () => ifGrownUp(open), icon("devices"));

export function soundButton() {
  const show = () => {
    toggle.setAttribute("aria-pressed", String(!isMuted()));
    toggle.replaceChildren(icon(isMuted() ? "soundOff" : "soundOn"));
  };
  const toggle = button("round", t("sound"), () => {
    setMuted(!isMuted());
    show();
  });
  show();
  return toggle;
}
