// Copying a race: each car in turn is put on its square with one tap.

import { play } from "../../../app/audio.js";
import { t } from "../../../app/language.js";
import { SOUNDS } from "../../../app/sounds.js";
import { COLOURS, token } from "../../../games/throttle/art.js";
import { DICE_PER_TURN } from "../../../games/throttle/dice.js";
import { colourName, theCar } from "../../../games/throttle/words.js";
import { assign, button, fill, h, picture, repeating, svg, times } from "../../../lib/dom.js";
import { within } from "../../../lib/within.js";
import { stepperField } from "../../../ui/fields.js";
import { ROAD } from "./circuit.js";
import { CircuitBoard } from "./circuit-board.js";

/** @typedef {import("../types.js").Companion} Companion */

/** @type {Companion["draftFrom"]} */
export const draftFrom = (found, { track }) => ({
  cars: Object.fromEntries(
    COLOURS.map((car) => [car, within(found?.cars?.[car], 0, Number(track))]),
  ),
  in_hand: within(found?.in_hand, 1, DICE_PER_TURN, DICE_PER_TURN),
  asked: within(found?.asked, 0, COLOURS.length - 1),
});

/** @type {Companion["linesOf"]} */
export const linesOf = ({ cars, in_hand }) => ({
  cars: COLOURS.map((car) => `${car} ${cars[car]}`).join(", "),
  dice_left: String(in_hand),
});

/** @type {Companion["editor"]} */
export function editor(draft, options, _, changed) {
  const track = Number(options.track);
  const board = new CircuitBoard(track);
  /** @type {string | undefined} */
  let chosen = COLOURS[draft.asked];
  const prompt = h("p", { class: "prompt-line", role: "status" });
  const cars = COLOURS.map((car) => {
    const choose = () => {
      chosen = car;
      show();
    };
    return button("tile", colourName(car), choose, picture(token(car)));
  });
  const dice = stepperField(t("throttle.copy.dice_left"), (by) => {
    draft.in_hand = within(draft.in_hand + by, 1, DICE_PER_TURN);
    changed();
    show();
  });

  /** @param {number} square */
  function put(square) {
    if (!chosen) return;
    play(SOUNDS.tap);
    draft.cars[chosen] = square;
    chosen = COLOURS[COLOURS.indexOf(chosen) + 1];
    draft.asked = Math.max(0, COLOURS.indexOf(chosen));
    changed();
    show();
  }

  function show() {
    board.draw(draft.cars, chosen);
    for (const [at, each] of cars.entries())
      each.setAttribute("aria-pressed", String(COLOURS[at] === chosen));
    dice.show(draft.in_hand, { low: 1, high: DICE_PER_TURN });
    const text = chosen
      ? t("throttle.copy.where", { car: theCar(chosen) })
      : t("throttle.copy.all_placed");
    fill(prompt, chosen && picture(token(chosen)), text);
  }
  show();

  // Cars often share a square, so the same spot may be tapped again at once.
  const squares = times(track + 1, (square) =>
    repeating(
      svg("path", {
        class: "track-square",
        d: outline(board.circuit, square),
        role: "button",
        tabindex: 0,
        "aria-label": t("throttle.copy.square", { count: square }),
        "data-control": true,
        onclick: () => put(square),
        onkeydown: (event) => {
          if (![" ", "Enter"].includes(event.key)) return;
          event.preventDefault();
          put(square);
        },
      }),
    ),
  );
  assign(board.element, {
    role: "group",
    "aria-label": t("throttle.copy.track"),
  }).append(...squares);
  const panel = h("div", { class: "panel" }, prompt, h("div", { class: "tiles" }, ...cars));
  const element = h(
    "div",
    { class: "desk" },
    h("div", { class: "real-board throttle" }, board.element),
    panel,
  );
  return { element, more: [dice.element] };
}

/**
 * Of a square with a little of the grass beside it, as SVG path data.
 * @param {import("./circuit.js").Circuit} circuit
 * @param {number} square
 */
function outline(circuit, square) {
  const edge = (/** @type {number} */ side) =>
    times(13, (step) => circuit.poseAt(square + step / 12, side * (ROAD / 2 + 28)));
  const corners = [...edge(1), ...edge(-1).reverse()].map(({ x, y }) => `${x} ${y}`);
  return `M${corners.join("L")}Z`;
}
