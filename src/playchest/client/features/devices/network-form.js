// Letting other devices reach this playchest.

import { t } from "../../app/language.js";
import { addressForOthers, isReachable } from "../../app/network.js";
import { refresh } from "../../app/router.js";
import { changeNetwork } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";
import { linkCard } from "../../ui/link-card.js";

/** @import { Network } from "../../app/types.js" */

/**
 * @param {Network} network
 * @param {{ withLink: boolean }} options
 */
export function networkForm(network, { withLink }) {
  /** @param {boolean} open */
  const change = (open) => attempt(() => changeNetwork(open).then(refresh));
  const close =
    network.open && network.owner && textButton(t("network.close"), () => change(false));
  if (isReachable(network)) {
    const link = withLink ? [note(t("network.scan")), linkCard(addressForOthers(network))] : [];
    return section(t("network.title"), ...link, advice(network), close);
  }
  if (network.open) {
    const retry = textButton(t("trouble.retry"), () => change(true));
    return section(t("network.title"), note(t("network.none")), network.owner && retry, close);
  }
  return section(
    t("network.title"),
    note(t(network.owner ? "network.closed" : "network.owner_only")),
    network.owner && textButton(t("network.open"), () => change(true), "strong"),
  );
}

/** @param {Network} network */
function advice(network) {
  const tips = network.public ? ["sleep"] : ["wifi", "firewall", "sleep"];
  const items = tips.map((tip) => h("li", {}, t(`network.tip.${tip}`)));
  const others = network.urls.slice(1).join(", ");
  return h(
    "details",
    {},
    h("summary", {}, t("network.help")),
    h("ul", { class: "tips" }, ...items, others && h("li", {}, t("network.tip.other", { others }))),
  );
}
