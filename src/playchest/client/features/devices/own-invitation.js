// An invitation works once, so a host who only wants to check hers must not use it up.

import { joinBy } from "../../app/incoming-link.js";
import { t, useWordsOf } from "../../app/language.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";

/** @param {string} code */
export async function askBeforeJoining(code) {
  await useWordsOf("devices");
  const isWanted = await ask(t("devices.own_link"), (close) => [
    h("p", {}, t("devices.own_link")),
    textButton(t("devices.leave_link"), () => close(false), "strong"),
    textButton(t("devices.use_link"), () => close(true)),
  ]);
  if (isWanted) await joinBy(code);
}
