// Measurements for style sheets, which in the oldest browsers have no container queries.

/**
 * Keep `--inner-width` and `--inner-height` up to date, for the styles of what is in an element.
 * @template {HTMLElement} Container
 * @param {Container} element Its size must not depend on those styles.
 */
export function measured(element) {
  new ResizeObserver(([{ contentRect }]) => {
    element.style.setProperty("--inner-width", `${contentRect.width}px`);
    element.style.setProperty("--inner-height", `${contentRect.height}px`);
  }).observe(element);
  return element;
}

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/**
 * Set `--ems` on an element to the width of a text in bold type.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {string} text
 */
export function noteWidth(element, text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return element;
  ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
  element.style.setProperty("--ems", String(Math.max(1, ruler.measureText(text).width / 100)));
  return element;
}
