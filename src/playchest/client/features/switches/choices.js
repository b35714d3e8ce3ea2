// What a child can do on the screen now, in the order in which it is scanned.
//
// Each screen marks that itself:
//   data-scan-screen   on a child's screen. With the value "paused", nothing can be done just now.
//   data-scan=N        on a control that playing takes, or round such buttons. The lowest N comes
//                      first, after the buttons that glow.
//   data-scan-extra=N  likewise, for what is scanned only if the grown-up wants it.
//   data-unscanned     on or round a control that is passed over, as is `data-grown-up`.

const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop();

/** On the grown-ups' pages, keys and taps work as they always do. */
export const isChildsScreen = () => Boolean(document.querySelector("[data-scan-screen]"));

/**
 * @param {boolean} withExtras
 * @returns {Element[]}
 */
export function choices(withExtras) {
  const dialog = topDialog();
  const found = dialog
    ? [...dialog.querySelectorAll(".lit"), ...dialog.querySelectorAll("button")]
    : onScreen(withExtras);
  const usable = found.filter(
    (control) =>
      control.getClientRects().length &&
      !control.matches(":disabled") &&
      !control.closest("[data-grown-up], [data-unscanned]"),
  );
  // Two dice of one colour are one choice.
  const keys = usable.map((control) => control.getAttribute("data-move") ?? control);
  return usable.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/** @param {boolean} withExtras */
function onScreen(withExtras) {
  const screen = document.querySelector('[data-scan-screen=""]:not([data-leaving])');
  if (!screen || screen.querySelector("[data-pending]")) return [];
  /** @param {string} mark */
  const marked = (mark) =>
    [...screen.querySelectorAll(`[${mark}]`)]
      .sort((one, other) => Number(one.getAttribute(mark)) - Number(other.getAttribute(mark)))
      .flatMap((each) =>
        each.matches("button, [data-control]") ? each : [...each.querySelectorAll("button")],
      );
  return [
    ...screen.querySelectorAll("button.lit"),
    ...marked("data-scan"),
    ...(withExtras ? marked("data-scan-extra") : []),
  ];
}
