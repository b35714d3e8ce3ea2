// For style sheets that shrink a text until it fits.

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
