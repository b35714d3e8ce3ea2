// One file that holds all that this browser keeps.

import { t } from "../../app/language.js";
import { dateText } from "../../app/region.js";
import { recall } from "../../app/stored.js";

function status() {
  const at = recall("backedUp");
  return at ? dateText(at) : t("task.backup.never");
}

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  tasks: [{ name: "backup", icon: "undo", rank: 9, status }],
  sections: { backup: async () => (await import("./form.js")).sections() },
};
