/** @typedef {{ isLit: boolean, place: number | null, extraPlace: number | null, move: string | null }} Marks */

/**
 * What glows, then what playing takes, and then the extras. Two dice of one colour are one choice.
 * @template {Marks} Control
 * @param {Control[]} controls In the page's order.
 * @param {boolean} withExtras
 */
export function scanOrder(controls, withExtras) {
  /** @param {"place" | "extraPlace"} mark */
  const by = (mark) =>
    controls
      .filter((each) => each[mark] !== null)
      .sort((a, b) => Number(a[mark]) - Number(b[mark]));
  const all = [
    ...controls.filter((each) => each.isLit),
    ...by("place"),
    ...(withExtras ? by("extraPlace") : []),
  ];
  const keys = all.map((control) => control.move ?? control);
  return all.filter((_, at) => keys.indexOf(keys[at]) === at);
}
