// Saying where the real dice hid things, which card was drawn, and where it went.

import {
  cardName,
  chancePicture,
  squareName,
  treasureText,
} from "../../../games/treasure/words.js";
import { button, h } from "../../../lib/dom.js";
import { SHAPES } from "./draft.js";

/** @import { TreasureBoard } from "../../../games/treasure/board.js" */
/** @typedef {import("../types.js").Following} Following */

/** @param {string} move */
const wordsOf = (move) => move.split(" ");

/** @param {TreasureBoard} board */
export function rest(board) {
  offerSquares(board, [], () => {});
}

/**
 * @param {TreasureBoard} board
 * @param {string[]} squares
 * @param {(square: string) => void} pick
 */
function offerSquares({ squares: layer }, squares, pick) {
  const marked = [...layer.element.querySelectorAll(".chosen")].map((each) =>
    String(each.getAttribute("data-square")),
  );
  layer.offer(new Map(squares.map((square) => [square, squareName(square)])));
  layer.mark("chosen", marked);
  layer.mark("open", squares);
  layer.onPick = (square) => squares.includes(square) && pick(square);
}

/** @param {Following} following */
export function chanceEntry({ table, players, board, enter, enterBeyondBox }) {
  const [verb, thing] = wordsOf(table.moves[0]);
  if (verb === "hide") {
    const squares = table.moves.map((move) => wordsOf(move)[2]);
    offerSquares(board, squares, (square) => enter(`hide ${thing} ${square}`));
    return { prompt: treasureText(`follow.hide_${thing}`) };
  }
  const cards = [...SHAPES, ...(table.view.pile.ogre ? ["ogre"] : [])];
  const tiles = cards.map((card) => {
    const move = `card ${card}`;
    const choose = () => (table.moves.includes(move) ? enter(move) : enterBeyondBox(card, move));
    return button("tile", cardName(card), choose, chancePicture({ args: [card] }));
  });
  return {
    prompt: treasureText("follow.drawn", players[table.view.turn]),
    controls: h("div", { class: "tiles few" }, ...tiles),
  };
}

/**
 * A square is tapped first, and then one of the ways to lay the card there.
 * @param {Following} following
 * @param {(moves: string[]) => void} offer
 */
export function choiceEntry({ table, players, board, begun, noteBegun }, offer) {
  /** @type {import("../../../games/treasure/index.js").Fit[]} */
  const fits = table.view.fits;
  const others = table.moves.filter((move) => !fits.some((fit) => fit.move === move));
  const squares = [...new Set(fits.map((fit) => fit.square))];
  /** @param {string} [square] */
  const show = (square) =>
    offer([...fits.filter((fit) => fit.square === square).map((fit) => fit.move), ...others]);
  offerSquares(board, squares, (square) => {
    board.squares.mark("chosen", [square]);
    noteBegun([square]);
    show(square);
  });
  if (begun.length) board.squares.mark("chosen", begun);
  show(squares.length === 1 ? squares[0] : begun[0]);
  return treasureText(fits.length ? "follow.where" : "follow.what_now", players[table.view.turn]);
}
