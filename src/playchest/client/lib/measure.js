// In place of container queries, which the oldest browsers lack.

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
