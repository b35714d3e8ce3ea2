// Making elements. People's text only ever enters the page as a text node or an attribute.

import { oneAtATime } from "./presses.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * An HTML element. Attributes named `on…` are listeners; false and null ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element. The markup must be our own art, never text from a person or the server.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {string} [markup]
 */
export function svg(tag, attributes = {}, markup = "") {
  const element = assign(document.createElementNS(SVG, tag), attributes);
  element.innerHTML = markup;
  return element;
}

/**
 * A picture that screen readers pass over, since words always stand beside it.
 * @param {string} markup
 */
export function picture(markup, width = 100, height = 100) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "art", viewBox, "aria-hidden": "true" }, markup);
}

/**
 * A button that shows pictures and has a name for screen readers.
 * @param {string} className
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {...Child} children
 */
export function button(className, label, onclick, ...children) {
  const attributes = { type: "button", class: className, "aria-label": label, onclick };
  return h("button", attributes, ...children);
}

/**
 * Let a control act on every tap of a quick run, as one that counts or turns should.
 * @template {Element} Control
 * @param {Control} control
 */
export const repeating = (control) => assign(control, { "data-repeats": true });

/**
 * Give an element these children. Unchanged ones are left in place, so that they keep the focus.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const wanted = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  const present = [...parent.childNodes];
  if (wanted.length !== present.length || wanted.some((child, at) => child !== present[at])) {
    parent.replaceChildren(...wanted);
  }
  return parent;
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), name === "onclick" ? oneAtATime(value) : value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template Item
 * @param {number} count
 * @param {(index: number) => Item} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
