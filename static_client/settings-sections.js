// The static build's part of the grown-ups' page.

import { t } from "../app/language.js";
import { h } from "../lib/dom.js";
import { failingSources } from "../lib/unsaved.js";
import { note, section } from "../ui/fields.js";
import { readBuild } from "./build-info.js";
import { keepForOffline } from "./updates.js";

export async function sections() {
  return Promise.all([aboutThisDevice(), aboutSeveralDevices()]);
}

async function aboutThisDevice() {
  const offline = h("p", { role: "status" }, t("standalone.offline_coming"));
  keepForOffline().then((isKept) => {
    offline.textContent = isKept ? t("standalone.offline_ready") : t("standalone.offline_never");
  });
  const isPromised = await navigator.storage?.persisted?.().catch(() => false);
  const kept = [t("standalone.kept"), isPromised ? "" : t("standalone.not_promised")];
  return section(
    t("standalone.device"),
    offline,
    note(failingSources().includes("games") ? t("unsaved.cause") : kept.join(" ")),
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
