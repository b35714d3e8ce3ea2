// Copying a hunt: one tap lays a card, and the marked square then moves on along the path.

import { play } from "../../../app/audio.js";
import { SOUNDS } from "../../../app/sounds.js";
import { icon } from "../../../art/icons.js";
import { KEY, pathCard, SNACK } from "../../../games/treasure/art.js";
import { TreasureBoard } from "../../../games/treasure/board.js";
import { sideNames, squareName, treasureText } from "../../../games/treasure/words.js";
import { button, fill, h, picture, repeating, svg, times } from "../../../lib/dom.js";
import { within } from "../../../lib/within.js";
import { stepperField } from "../../../ui/fields.js";
import { SHAPES, TURNINGS, wholePile } from "./draft.js";
import { asSaid } from "./squares.js";

/** @import { Draft } from "../types.js" */

/** @type {Record<string, [number, number]>} */
const TOWARDS = { N: [0, -100], E: [100, 0], S: [0, 100], W: [-100, 0] };

/** @type {import("../types.js").Companion["editor"]} */
export function editor(draft, options, { geometry }, changed) {
  const board = new TreasureBoard(geometry);
  const { map } = board;
  const [steps, snacks] = [Number(options.ogre_steps), Number(options.snacks)];
  let marked = nextEmpty(map, draft) ?? map.start;
  const prompt = h("p", { class: "prompt-line", role: "status" });

  /** @param {() => void} change */
  const edit = (change) => {
    play(SOUNDS.tap);
    change();
    changed();
    show();
  };
  /** @param {string} content Sides, "keys", "snacks", or nothing. */
  const put = (content) =>
    edit(() => {
      const lying = draft.snacks.length;
      delete draft.paths[marked];
      for (const kind of ["keys", "snacks"]) {
        const others = draft[kind].filter((/** @type {string} */ square) => square !== marked);
        draft[kind] = kind === content ? [...others, marked] : others;
      }
      draft.snacks_held = within(
        draft.snacks_held + lying - draft.snacks.length,
        0,
        Math.max(0, snacks - draft.snacks.length),
      );
      if (!/^[NESW]+$/.test(content)) return;
      draft.paths[marked] = content;
      marked = nextEmpty(map, draft) ?? marked;
    });

  const cards = Object.values(TURNINGS)
    .flat()
    .map((sides) =>
      repeating(button("tile", sideNames(sides), () => put(sides), picture(pathCard(sides)))),
    );
  const things = [
    button("tile", treasureText("copy.key"), () => put("keys"), picture(KEY)),
    button("tile", treasureText("copy.snack"), () => put("snacks"), picture(SNACK)),
  ];
  const clear = button("tile", treasureText("copy.clear"), () => put(""), icon("no"));

  /** @type {(label: string, owner: Draft, key: string, most: () => number) => { element: HTMLElement, show: () => void }} */
  const counter = (label, owner, key, most) => {
    const field = stepperField(label, (by) =>
      edit(() => Object.assign(owner, { [key]: within(owner[key] + by, 0, most()) })),
    );
    return { element: field.element, show: () => field.show(owner[key], { low: 0, high: most() }) };
  };
  const counters = [
    counter(treasureText("copy.ogre"), draft, "ogre", () => steps - 1),
    counter(treasureText("copy.snacks_held"), draft, "snacks_held", () =>
      Math.max(0, snacks - draft.snacks.length),
    ),
    ...SHAPES.map((shape) =>
      counter(
        treasureText(`copy.aside.${shape}`),
        draft.aside,
        shape,
        () => wholePile(options)[shape],
      ),
    ),
  ];

  function show() {
    const keys_held = Math.max(0, Number(options.keys) - draft.keys.length);
    board.draw(
      /** @type {any} */ ({
        ...draft,
        keys_held,
        keys_needed: options.keys_needed,
        ogre_steps: steps,
      }),
    );
    board.squares.mark("chosen", [marked]);
    for (const each of things) each.disabled = !map.hidingPlaces.includes(marked);
    for (const each of counters) each.show();
    fill(prompt, treasureText("copy.what_lies", { square: asSaid(marked) }));
  }

  const squares = map.squares.filter((square) => square !== map.end);
  board.squares.offer(new Map(squares.map((square) => [square, squareName(square)])));
  board.squares.onPick = (square) => {
    if (square !== map.end) marked = square;
    show();
  };
  // The stepper does the same for those who cannot point.
  const rivalsSpaces = times(steps - 1, (step) =>
    svg("rect", {
      x: map.cornerOf(map.end).x,
      y: (map.rows - steps + step) * 100,
      width: 104,
      height: 100,
      class: "rivals-space",
      "data-control": true,
      onclick: () =>
        edit(() => Object.assign(draft, { ogre: draft.ogre === step + 1 ? step : step + 1 })),
    }),
  );
  board.element.append(...rivalsSpaces);
  show();

  const panel = h(
    "div",
    { class: "panel" },
    prompt,
    h("div", { class: "tiles many" }, ...cards, ...things, clear),
  );
  const element = h(
    "div",
    { class: "desk" },
    h("div", { class: "real-board treasure" }, board.element),
    panel,
  );
  return {
    element,
    more: [
      h("p", { class: "note" }, treasureText("copy.help")),
      ...counters.map((each) => each.element),
    ],
  };
}

/**
 * An empty square beside the newest card that has one beside an open side.
 * @param {import("../../../games/treasure/map.js").TreasureMap} map
 * @param {Draft} draft
 */
function nextEmpty(map, { paths, keys, snacks }) {
  const taken = [map.end, ...Object.keys(paths), ...keys, ...snacks];
  const beside = Object.entries(paths)
    .reverse()
    .flatMap(([square, sides]) =>
      [...sides].map((side) => {
        const [{ x, y }, [across, down]] = [map.cornerOf(square), TOWARDS[side]];
        return map.squares.find(
          (other) => map.cornerOf(other).x === x + across && map.cornerOf(other).y === y + down,
        );
      }),
    );
  return beside.find((square) => square && !taken.includes(square));
}
