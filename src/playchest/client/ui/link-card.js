// A link for another device: as a QR code, and as text to copy.

import { t } from "../app/language.js";
import { qrRows } from "../app/transport.js";
import { h, svg } from "../lib/dom.js";
import { textButton } from "./dialogs.js";

const MAX_QR_TEXT_LENGTH = 1000;
const MARGIN = 4;

/**
 * @param {string} link
 * @param {number} [qrAfterMs] For a card that may be replaced in a moment.
 */
export function linkCard(link, qrAfterMs = 0) {
  const field = h("input", { readonly: true, value: link, "aria-label": t("link.label") });
  const status = h("span", { class: "note", role: "status" });
  const copy = async () => {
    field.select();
    // Plain http:// has no clipboard, but the old command still works there.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    status.textContent = t(
      copied || document.execCommand("copy") ? "link.copied" : "link.copy_by_hand",
    );
  };
  const actions = h("p", { class: "actions" }, textButton(t("link.copy"), copy), status);
  const code = link.length <= MAX_QR_TEXT_LENGTH && qrCode(link, qrAfterMs);
  return h("div", { class: "link-card" }, code, h("div", {}, field, actions));
}

/**
 * @param {string} link
 * @param {number} afterMs
 */
function qrCode(link, afterMs) {
  const code = svg("svg", { class: "qr", role: "img", "aria-label": t("link.qr") });
  /** @param {string[]} rows */
  const draw = (rows) => {
    const size = rows.length + 2 * MARGIN;
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    );
    code.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${size} ${size}`);
    code.append(svg("path", { d: runs.join("") }));
  };
  const fetchRows = () => qrRows(link).then(draw, () => code.remove());
  if (afterMs) setTimeout(() => code.isConnected && fetchRows(), afterMs);
  else fetchRows();
  return code;
}
