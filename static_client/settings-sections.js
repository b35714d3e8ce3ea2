// The static build's part of the grown-ups' page.

import { t } from "../app/language.js";
import { h } from "../lib/dom.js";
import { failingSources } from "../lib/unsaved.js";
import { note, section } from "../ui/fields.js";
import { readBuild } from "./build-info.js";
import { keepForOffline } from "./updates.js";

/** @param {string} task */
export async function sections(task) {
  if (task === "backup") return [await aboutThisDevice()];
  return task === "other-devices" ? [await aboutSeveralDevices()] : [];
}

async function aboutThisDevice() {
  const offline = h("p", { role: "status" }, t("standalone.offline_coming"));
  keepForOffline().then((isKept) => {
    offline.textContent = isKept ? t("standalone.offline_ready") : t("standalone.offline_never");
  });
  return section(
    t("standalone.device"),
    offline,
    note(failingSources().includes("games") ? t("unsaved.cause") : t("standalone.kept")),
    !matchMedia("(display-mode: standalone)").matches && note(t("standalone.install")),
    h(
      "a",
      { class: "note", href: "standalone/vendor/NOTICE.txt", target: "_blank" },
      t("standalone.licences"),
    ),
  );
}

async function aboutSeveralDevices() {
  const wheel = new URL((await readBuild()).wheel, location.href);
  return section(
    t("standalone.together"),
    note(t("standalone.together_how")),
    h("pre", { class: "command" }, `uv tool run --python 3.12 --from ${wheel} playchest`),
  );
}
