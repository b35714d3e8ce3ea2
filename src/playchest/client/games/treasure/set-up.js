// The set-up as part of the game: two dice are rolled, and the child finds the square.

import { play } from "../../app/audio.js";
import { settings } from "../../app/settings.js";
import { SOUNDS, tune } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { fly, pause, tumble } from "../../lib/motion.js";
import { KEY, LETTER_COLOUR, NUMBER_COLOUR, SNACK, setUpDie } from "./art.js";
import { extras } from "./rivals.js";
import { treasureMessage, treasureText } from "./words.js";

/** @import { TreasureBoard } from "./board.js" */
/** @import { Frame } from "../../table/frame.js" */

const HELP_AFTER_MS = 6000;

export class SetUp {
  #frame;
  #board;
  #byHand;

  /**
   * @param {Frame} frame
   * @param {TreasureBoard} board
   * @param {boolean} isOnlooker
   */
  constructor(frame, board, isOnlooker) {
    this.#byHand = extras().findSquares && !isOnlooker;
    this.#frame = frame;
    this.#board = board;
  }

  /** @param {import("../../app/types.js").Step<import("./index.js").View>} step */
  async show({ args: [kind, square], view }) {
    const art = kind === "key" ? KEY : SNACK;
    /** @param {string[]} squares */
    const without = (squares) => squares.filter((other) => other !== square);
    this.#board.draw({ ...view, keys: without(view.keys), snacks: without(view.snacks) });

    const faces = [setUpDie(square[0], LETTER_COLOUR), setUpDie(square[1], NUMBER_COLOUR)];
    const dice = faces.map((face) => h("span", { class: "piece" }, picture(face)));
    const token = h("span", { class: "piece" }, picture(art));
    this.#frame.caption({ speech: treasureMessage("hiding"), picture: picture(art) });
    this.#frame.display(token, ...dice);
    play(SOUNDS.dice);
    await Promise.all([tumble(dice), pause(150)]);
    if (this.#byHand)
      await this.#find(square, art, {
        speech: treasureMessage(`find_${kind}`, { letter: square[0], number: square[1] }),
        picture: icon("hand"),
      });

    token.style.visibility = "hidden";
    await fly(picture(art), token, this.#board.squares.at(square), 400);
    play(tune([784, 1047], 0.07));
    this.#board.draw(view);
  }

  /**
   * Wait until the square is tapped. Help grows after a wrong tap or a while.
   * @param {string} square
   * @param {string} art Of what is hidden there.
   * @param {import("../../app/types.js").Prompt} prompt
   */
  async #find(square, art, prompt) {
    const [frame, board, { squares }] = [this.#frame, this.#board, this.#board];
    const usualPick = squares.onPick;
    const help = () => {
      board.guide(square, true);
      squares.mark("lit", [square]);
      frame.tutorial.pointAt(squares.at(square));
    };
    squares.offer(new Map(board.map.hidingPlaces.map((each) => [each, each])));
    board.guide(square);
    const helpsAtOnce = frame.tutorial.isTeaching || settings().switches > 0;
    const timer = setTimeout(help, helpsAtOnce ? 0 : HELP_AFTER_MS);

    await new Promise((found) => {
      squares.onPick = (picked) => {
        if (picked === square) return found(picked);
        help();
        frame.refuseTap({
          speech: treasureMessage("why.not_there", { letter: square[0], number: square[1] }),
          picture: icon("hmm"),
        });
      };
      const skip = () => {
        this.#byHand = false;
        found(null);
      };
      const side = button("round", treasureText("skip_set_up"), skip, icon("skip"));
      frame.offer({ prompt, aloud: true, main: frame.inTray, side });
    });

    clearTimeout(timer);
    squares.onPick = usualPick;
    squares.offer(new Map());
    board.guide(null);
    frame.offer({
      prompt: { speech: treasureMessage("hiding"), picture: picture(art) },
      main: frame.inTray,
    });
    frame.acted();
    frame.busy();
  }
}
