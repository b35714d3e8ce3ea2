// Replacements to print, at a size that the owner can match to the box.

import { t } from "../../app/language.js";
import { recall, rememberEntry } from "../../app/stored.js";
import { assign, fill, h, svg, times } from "../../lib/dom.js";
import { within } from "../../lib/within.js";
import { textButton } from "../../ui/dialogs.js";
import { note, section, stepperField } from "../../ui/fields.js";
import { boxOptions, companionNamed } from "./games.js";
import { companionPage, titleOf } from "./page.js";
import { PAGE, pagesOf, piecesOf } from "./print-layout.js";

const MAX_COPIES = 30;
const [SMALLEST, LARGEST] = [10, 120];
const RULER = `<path d="M.2 1v3h50V1M10.2 2v2m10-2v2m10-2v2m10-2v2" stroke-width=".3" stroke="#000"/>`;

/** @param {string} name */
export function printScreen(name) {
  const found = companionNamed(name);
  if (!found) return null;
  const { game, companion } = found;
  const sizes = Object.fromEntries(
    Object.entries(companion.printSizes).map(([size, usual]) => [
      size,
      within(recall("print_sizes")[name]?.[size], SMALLEST, LARGEST, usual),
    ]),
  );
  const parts = companion.printables(boxOptions(game), game).map((printable) => {
    const stepper = stepperField(printable.name, (by) => {
      part.count = within(part.count + by, 0, MAX_COPIES);
      show();
    });
    const attributes = { class: "art", viewBox: printable.box.join(" "), "aria-hidden": "true" };
    stepper.element.prepend(svg("svg", attributes, printable.markup));
    const part = { printable, stepper, count: 0 };
    return part;
  });
  const sizeFields = Object.keys(sizes).map((size) => {
    const stepper = stepperField(t(`${name}.print_size.${size}`), (by) => {
      sizes[size] = within(sizes[size] + by, SMALLEST, LARGEST);
      rememberEntry("print_sizes", name, sizes);
      show();
    });
    return { size, stepper };
  });
  const pages = h("div", { class: "pages" });
  const print = textButton("", () => window.print(), "strong");

  function show() {
    for (const { stepper, count } of parts) stepper.show(count, { low: 0, high: MAX_COPIES });
    for (const { size, stepper } of sizeFields)
      stepper.show(sizes[size], { low: SMALLEST, high: LARGEST });
    const pieces = parts.flatMap(({ printable, count }) =>
      times(count, () => piecesOf(printable, sizes[printable.size])).flat(),
    );
    const used = new Set(parts.filter(({ count }) => count).map(({ printable }) => printable.size));
    const stated = [...used].map((size) =>
      [t(`${name}.print_size.${size}`), sizes[size]].join(": "),
    );
    fill(pages, ...pagesOf(pieces).map((markup) => page(markup, stated.join(" · "))));
    const count = pages.children.length;
    fill(assign(print, { disabled: !count }), t("print.pages", { count }));
  }
  /** @param {(part: typeof parts[0]) => number} count */
  const choose = (count) => () => {
    for (const part of parts) part.count = count(part);
    show();
  };
  show();

  const shortcuts = h(
    "p",
    { class: "actions" },
    textButton(
      t("print.all"),
      choose(({ printable }) => printable.inSet),
    ),
    textButton(
      t("print.none"),
      choose(() => 0),
    ),
  );
  return companionPage(t("print.title"), "paper print", [
    section(titleOf(game), shortcuts, ...parts.map(({ stepper }) => stepper.element)),
    section(
      t("print.sizes"),
      note(t("print.help")),
      ...sizeFields.map(({ stepper }) => stepper.element),
      print,
    ),
    pages,
  ]);
}

/**
 * @param {string} markup
 * @param {string} sizes
 */
function page(markup, sizes) {
  const { width, height } = PAGE;
  const drawing = svg("svg", { class: "art", viewBox: `0 0 ${width} ${height}` }, markup);
  const ruler = svg("svg", { class: "art ruler", viewBox: "0 0 50.4 5" }, RULER);
  const footer = h("p", {}, ruler, `${t("print.ruler")} ${sizes}`);
  return h("div", { class: "page", "aria-hidden": "true" }, drawing, footer);
}
