// The page for backups, which also says how safe this browser's storage is.

import { staticBuild } from "../../app/backend.js";
import { t } from "../../app/language.js";
import { momentText } from "../../app/region.js";
import { refresh } from "../../app/router.js";
import { recall, remember } from "../../app/stored.js";
import { h } from "../../lib/dom.js";
import { download, isoDay } from "../../lib/download.js";
import { askToPersist } from "../../lib/persistence.js";
import { attempt, confirmed, tell, textButton } from "../../ui/dialogs.js";
import { actions, note, section } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { readBackup, restoreBackup, writeBackup } from "./file.js";

export function sections() {
  const [last, status] = [h("p", { role: "status" }), h("span", { class: "note", role: "status" })];
  const showLast = () => {
    const at = recall("backedUp");
    last.textContent = at ? t("backup.last", { when: momentText(at) }) : t("backup.never");
  };
  showLast();
  async function save() {
    download(`playchest ${isoDay(Date.now())}.json`, await writeBackup(), "application/json");
    remember("backedUp", Date.now());
    showLast();
  }
  /** @param {File} chosen */
  async function restore(chosen) {
    const file = await readBackup(chosen);
    const question = t("backup.question", { when: momentText(file.made) });
    if (!(await confirmed(question, t("backup.restore")))) return;
    status.textContent = t("backup.restoring");
    const counts = await restoreBackup(file).finally(() => status.replaceChildren());
    const added = Object.entries(counts).filter(([, count]) => count);
    const news = added.map(([kind, number]) => t(`backup.added.${kind}`, { number }));
    await tell([t(added.length ? "backup.restored" : "backup.nothing_new"), ...news].join(" "));
    refresh();
  }
  return [
    section(
      t("backup.title"),
      last,
      note(t(staticBuild ? "backup.holds_games" : "backup.holds")),
      actions(
        textButton(t("backup.save"), () => attempt(save), "strong"),
        ...fileButton(t("backup.open"), (file) => attempt(() => restore(file))),
        status,
      ),
      note(t("backup.private")),
    ),
    safety(),
  ];
}

function safety() {
  const promise = note(t("backup.not_promised"));
  askToPersist().then((isKept) => isKept && promise.replaceChildren(t("backup.promised")));
  const hasIcon = matchMedia("(display-mode: standalone)").matches;
  return section(t("backup.safety"), promise, !hasIcon && note(t("backup.safari")));
}
