// Painting and naming the six cars as they are in the family's box.

import { t } from "../../../app/language.js";
import { refresh } from "../../../app/router.js";
import { changeForGame } from "../../../app/settings.js";
import { CAR_SIZE, COLOURS, carFromSide, lookOf } from "../../../games/throttle/art.js";
import { MAX_NAME_LENGTH, skinOf } from "../../../games/throttle/skin.js";
import { colourName } from "../../../games/throttle/words.js";
import { fill, h, picture } from "../../../lib/dom.js";
import { textButton } from "../../../ui/dialogs.js";
import { note, section } from "../../../ui/fields.js";

export function paintFields() {
  function reset() {
    changeForGame("extras", "throttle", {});
    refresh();
  }
  return section(
    t("throttle.box.cars"),
    note(t("throttle.box.help")),
    ...COLOURS.map(carField),
    textButton(t("throttle.box.reset"), reset),
  );
}

/** @param {string} colour */
function carField(colour) {
  const car = t(`throttle.car.repainted.${colour}`);
  const shown = h("span");
  /** @param {{ paint?: string, name?: string }} changes */
  function change(changes) {
    const skins = Object.fromEntries(COLOURS.map((each) => [each, skinOf(each)]));
    changeForGame("extras", "throttle", { ...skins, [colour]: { ...skinOf(colour), ...changes } });
    show();
  }
  const paint = h("input", {
    type: "color",
    value: lookOf(colour).paint,
    "aria-label": t("throttle.box.paint", { car }),
    oninput: () => change({ paint: paint.value }),
  });
  const name = h("input", {
    value: skinOf(colour).name ?? "",
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    "aria-label": t("throttle.box.name", { car }),
    oninput: () => change({ name: name.value }),
  });
  function show() {
    fill(shown, picture(carFromSide(colour), ...CAR_SIZE));
    name.placeholder = colourName(colour);
  }
  show();
  return h("div", { class: "paint" }, shown, paint, name);
}
