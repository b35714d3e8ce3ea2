// A card laid over the board. It never blocks the tray, so play can always go on.

import { t } from "../app/language.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";

/**
 * @param {{ picture?: Element, text: string, kind?: string, onClose?: () => void }} content
 * @param {...import("../lib/dom.js").Child} more
 */
export function overlay({ picture, text, kind = "", onClose }, ...more) {
  const close = () => {
    element.remove();
    onClose?.();
  };
  const element = h(
    "div",
    { class: `overlay ${kind}` },
    picture,
    h("p", {}, text),
    ...more,
    button("round close", t("close"), close, icon("no")),
  );
  return element;
}
