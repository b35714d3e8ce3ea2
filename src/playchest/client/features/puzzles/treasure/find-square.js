// Finding a square by its letter and its number.

import { play } from "../../../app/audio.js";
import { access } from "../../../app/children.js";
import { message, t } from "../../../app/language.js";
import { SOUNDS } from "../../../app/sounds.js";
import { icon } from "../../../art/icons.js";
import { at } from "../../../art/parts.js";
import { KEY, LETTER_COLOUR, NUMBER_COLOUR, setUpDie } from "../../../games/treasure/art.js";
import { TreasureBoard } from "../../../games/treasure/board.js";
import { h, picture } from "../../../lib/dom.js";
import { pause, pop } from "../../../lib/motion.js";
import { MAGNIFIER } from "../art.js";
import { progress } from "../progress.js";
import { PuzzleFrame } from "../puzzle-frame.js";

/** While the voice names a wrong square. Then what is lit follows it to the right labels. */
const NAMING_MS = 1500;

/** @type {import("../../../games/treasure/index.js").View} */
const BARE_MAP = {
  turn: 0,
  ending: null,
  paths: {},
  keys: [],
  snacks: [],
  keys_held: 0,
  keys_needed: 0,
  snacks_held: 0,
  ogre: 0,
  ogre_steps: 8,
  ogre_arriving: false,
  pile: {},
  drawn: null,
  hopeless: false,
  obstacle: null,
  fits: [],
  blocked: {},
};

/** @param {string} square */
const dice = ([letter, number]) => [
  setUpDie(letter, LETTER_COLOUR),
  setUpDie(number, NUMBER_COLOUR),
];

/** @type {(key: string, square: string) => import("../../../app/language.js").Message} */
const about = (key, [letter, number]) => message(key, { letter, number });

/**
 * Scanning the whole map would take minutes, so a switch chooses among four near misses.
 * @type {(square: string, all: string[]) => string[]}
 */
function fewSquares(square, all) {
  const other = all[(all.indexOf(square) + 15) % all.length];
  return all.filter((each) => [...each].every((sign) => (square + other).includes(sign)));
}

/** @type {import("../types.js").StoneScreen} */
export async function findSquareScreen(visit, signal) {
  const frame = await PuzzleFrame.load(visit, 1, signal);
  const [board, sought] = [new TreasureBoard(visit.game.geometry), visit.stone.id];
  const { squares, map } = board;
  const task = () => ({ speech: about("treasure.find_key", sought), picture: picture(KEY) });
  const [letter, number] = dice(sought);
  const goal = { speech: task().speech, picture: picture(letter + at(number, 100, 0), 200, 100) };
  frame.showTask([], goal, () => frame.element.matches(".over") || frame.sayAloud(task()));
  frame.hold(board);
  board.draw(BARE_MAP);

  function showLabels() {
    board.guide(sought);
    frame.sayAloud({ speech: about("puzzles.find.labels", sought), picture: picture(MAGNIFIER) });
  }

  function showSquare() {
    board.guide(sought, true);
    squares.mark("lit", [sought]);
    frame.sayAloud({ speech: about("puzzles.find.bands", sought), picture: icon("bulb") });
  }

  /** @param {string} picked */
  async function pick(picked) {
    if (picked !== sought) {
      frame.note({ slips: frame.attempt.slips + 1 });
      board.guide(map.hidingPlaces.includes(picked) ? picked : null, true);
      const named = map.hidingPlaces.includes(picked)
        ? [about("puzzles.find.that_is", picked)]
        : [];
      const { slips } = frame.attempt;
      pause(NAMING_MS).then(() => {
        if (frame.attempt.slips === slips && frame.element.matches(".ready:not(.over)"))
          board.guide(sought);
      });
      const speech = [...named, about("puzzles.find.bands", sought)];
      return frame.refuseTap({ speech, picture: icon("hmm") });
    }
    frame.noteSolved();
    frame.busy();
    frame.acted();
    squares.onPick = () => {};
    squares.offer(new Map());
    board.draw({ ...BARE_MAP, keys: [sought] });
    board.guide(sought, true);
    play(SOUNDS.idea);
    await Promise.all([pop(/** @type {Element} */ (board.thingAt(sought))), pause(700)]);
    if (!frame.hasLeft) frame.showSolved();
  }

  async function shown() {
    await frame.awaitTurn();
    const offered = access().switches ? fewSquares(sought, map.hidingPlaces) : map.hidingPlaces;
    squares.offer(new Map(offered.map((square) => [square, square])));
    if (access().switches) squares.mark("open", offered);
    squares.onPick = pick;
    const main = dice(sought).map((face) => h("span", { class: "piece" }, picture(face)));
    frame.offerHelp(frame.hintButton(showLabels, showSquare));
    frame.offer({ prompt: task(), aloud: true, main });
    const isFirst = !Object.keys(progress().puzzles).some((place) => place.includes("-find-"));
    if (isFirst) board.guide(sought, true);
  }
  return { element: frame.element, title: t("puzzles.title"), shown };
}
