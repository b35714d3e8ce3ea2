// What a child can do on the screen now, in the order in which it is scanned.
//
// Each screen marks that itself:
//   data-scan-screen   on a child's screen. With the value "paused", nothing can be done just now.
//   data-scan=N        on a control that playing takes, or round such buttons. The lowest N comes
//                      first, after the buttons that glow.
//   data-scan-extra=N  likewise, for what is scanned only if the grown-up wants it.
//   data-unscanned     on or round a control that is passed over, as is `data-grown-up`.

import { scanOrder } from "./scan-order.js";

const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop();

/** On the grown-ups' pages, keys and taps work as they always do. */
export const isChildsScreen = () => Boolean(document.querySelector("[data-scan-screen]"));

/**
 * @param {boolean} withExtras
 * @returns {Element[]}
 */
export function choices(withExtras) {
  const dialog = topDialog();
  const screen = document.querySelector('[data-scan-screen=""]:not([data-leaving])');
  const layer = dialog ?? (screen?.querySelector("[data-pending]") ? null : screen);
  const usable = [...(layer?.querySelectorAll("button, [data-control]") ?? [])].filter(
    (control) =>
      control.getClientRects().length &&
      !control.matches(":disabled") &&
      !control.closest("[data-grown-up], [data-unscanned]"),
  );
  const marked = usable.map((control) => ({
    control,
    isLit: control.matches("button.lit"),
    place: dialog ? 0 : numberIn(control, "data-scan"),
    extraPlace: numberIn(control, "data-scan-extra"),
    move: control.getAttribute("data-move"),
  }));
  return scanOrder(marked, withExtras).map(({ control }) => control);
}

/**
 * @param {Element} control
 * @param {string} mark
 */
function numberIn(control, mark) {
  const holder = control.closest(`[${mark}]`);
  return holder ? Number(holder.getAttribute(mark)) : null;
}
