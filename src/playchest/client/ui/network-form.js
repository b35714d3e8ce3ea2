// Letting other devices reach this playchest.

import { staticBuild } from "../app/backend.js";
import { t } from "../app/language.js";
import { addressForOthers, isReachable } from "../app/network.js";
import { refresh } from "../app/router.js";
import { changeNetwork } from "../app/transport.js";
import { h } from "../lib/dom.js";
import { attempt, textButton } from "./dialogs.js";
import { actions, note, section } from "./fields.js";
import { linkCard } from "./link-card.js";

/** @import { Network } from "../app/types.js" */

/**
 * @param {Network} network
 * @param {{ withLink: boolean }} options
 */
export function networkForm(network, { withLink }) {
  const close =
    network.open && network.owner && textButton(t("network.close"), () => change(false));
  if (isReachable(network)) {
    const link = withLink ? [note(t("network.scan")), linkCard(addressForOthers(network))] : [];
    return section(t("network.title"), ...link, advice(network), close);
  }
  return section(t("network.title"), ...openingStep(network), close);
}

/**
 * A link that another device can open, or else the step that it takes first.
 * @type {(network: Network, fragment: string, qrAfterMs?: number) => HTMLElement}
 */
export function linkForOthers(network, fragment, qrAfterMs) {
  if (isReachable(network)) return linkCard(addressForOthers(network) + fragment, qrAfterMs);
  return h("div", { class: "lists" }, ...openingStep(network));
}

/** @param {Network} network */
function openingStep({ open, owner }) {
  if (staticBuild) return [note(t("network.local_site"))];
  const cause = open ? "none" : owner ? "closed" : "owner_only";
  const label = t(open ? "trouble.retry" : "network.open");
  return [
    note(t(`network.${cause}`)),
    owner && actions(textButton(label, () => change(true), "strong")),
  ];
}

/** @param {boolean} open */
const change = (open) => attempt(() => changeNetwork(open).then(refresh));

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
