// The hunt's own fields on the grown-ups' page.

import { changeForGame, settings } from "../../app/settings.js";
import { picture } from "../../lib/dom.js";
import { choiceField, switchField, textField } from "../../ui/fields.js";
import { extras, MAX_NAME_LENGTH, RIVALS } from "./rivals.js";
import { treasureText } from "./words.js";

export function settingsFields() {
  /** @param {Partial<ReturnType<typeof extras>>} changes */
  const change = (changes) =>
    changeForGame("extras", "treasure", { ...settings().extras.treasure, ...changes });
  const rivals = [...RIVALS].map(([value, inMood]) => ({
    value,
    label: treasureText(`rival_kind.${value}`),
    picture: picture(inMood("calm")),
  }));
  return [
    choiceField(treasureText("settings.rival"), rivals, extras().rival, (rival) =>
      change({ rival }),
    ),
    textField(
      treasureText("settings.rival_name"),
      extras().rivalName,
      MAX_NAME_LENGTH,
      (rivalName) => change({ rivalName }),
    ),
    switchField(treasureText("settings.find_squares"), extras().findSquares, (findSquares) =>
      change({ findSquares }),
    ),
  ];
}
