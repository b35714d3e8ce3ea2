import { t } from "../app/language.js";
import { go } from "../app/router.js";
import { textButton } from "./dialogs.js";
import { note, section } from "./fields.js";

/**
 * A section that leads to a page of its own.
 * @param {string} screen Its words are `title`, `about` and `open`, under this name.
 */
export const linkSection = (screen) =>
  section(
    t(`${screen}.title`),
    note(t(`${screen}.about`)),
    textButton(t(`${screen}.open`), () => go(screen), "strong"),
  );
