// For a child who is quicker than Python: a rabbit hops to the chest as the download comes in.

import { inWords, message } from "../app/language.js";
import { currentPlace } from "../app/router.js";
import { speak } from "../app/speaker.js";
import { ANIMALS } from "../art/animals.js";
import { at, CLOUD, FLOWER, GOLD, rope, TREE, TUFT } from "../art/parts.js";
import { ask } from "../lib/dialog.js";
import { assign, h, picture } from "../lib/dom.js";

const WAY = "M36 160H250";
const MEADOW = `<path d="M0 0h300v200H0Z" fill="#cdebfa" stroke="none"/>
  ${at(CLOUD, 26, 2, 0.7)}${at(CLOUD, 196, 14, 0.5)}
  <path d="M-5 104Q70 70 150 96T305 88V205H-5Z" fill="#a5d86e"/>
  ${at(TREE, 92, 36, 0.56)}${at(TREE, 244, 58, 0.42)}${rope(WAY, "#f3d9a4", 22)}
  <path class="trail" d="${WAY}" pathLength="1" stroke="${GOLD}" stroke-width="14"/>
  ${[50, 130, 226].map((x) => at(FLOWER, x, 180, 0.14)).join("")}
  ${[12, 92, 178, 274].map((x) => at(TUFT, x, 178, 0.18)).join("")}`;

/** @type {HTMLElement | undefined} */
let drawn;
/** @type {(() => void) | null} */
let close = null;

function meadow() {
  drawn ??= h(
    "div",
    { class: "meadow", role: "progressbar" },
    picture(MEADOW, 300, 200),
    h("img", { src: "icons/chest.svg", alt: "" }),
    h("span", { class: "hopper" }, picture(ANIMALS.get("rabbit")?.art ?? "")),
  );
  return drawn;
}

/** @param {number} share */
export function showProgress(share) {
  meadow().style.setProperty("--share", String(share));
  meadow().setAttribute("aria-valuenow", String(Math.round(100 * share)));
}

/** The home screen is never covered: all that it waits for is the games to go on with. */
export async function showWaiting() {
  if (close || !currentPlace().name) return;
  const speech = message("standalone.loading");
  const text = inWords(speech);
  speak(speech);
  await ask(text, (closeDialog) => {
    close = closeDialog;
    return [assign(meadow(), { "aria-label": text }), h("p", {}, text)];
  });
  close = null;
}

export const endWaiting = () => close?.();
