// The set-up: two dice show each hiding place. A child may roll them, and find the square.

import { play } from "../../app/audio.js";
import { access } from "../../app/children.js";
import { settings } from "../../app/settings.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { flourish, fly, pause, tumble } from "../../lib/motion.js";
import { KEY, LETTER_COLOUR, NUMBER_COLOUR, SNACK, setUpDie } from "./art.js";
import { extras } from "./rivals.js";
import { SOUNDS as HUNT_SOUNDS } from "./sounds.js";
import { treasureMessage, treasureText } from "./words.js";

/** @import { TreasureBoard } from "./board.js" */
/** @import { View } from "./index.js" */
/** @import { Frame } from "../../table/frame.js" */

const HELP_AFTER_MS = 6000;

export class SetUp {
  #frame;
  #board;
  #showGoal;
  #rolls;
  #finds;
  #isSkipped = false;

  /**
   * @param {Frame} frame
   * @param {TreasureBoard} board
   * @param {boolean} isOnlooker
   * @param {(view: View) => Promise<void>} showGoal
   */
  constructor(frame, board, isOnlooker, showGoal) {
    this.#frame = frame;
    this.#board = board;
    this.#showGoal = showGoal;
    this.#rolls = settings().byHand && !isOnlooker;
    this.#finds = extras().findSquares && !isOnlooker;
    // A first game opens with its goal, which is best seen with the keys in their places.
    this.#isSkipped = frame.tutorial.isTeaching && !this.#rolls && !this.#finds;
  }

  /** @param {import("../../app/types.js").Step<View>} step */
  async show({ args: [kind, square], view }) {
    const [frame, board, art] = [this.#frame, this.#board, kind === "key" ? KEY : SNACK];
    if (this.#isSkipped) return board.draw(view);
    /** @param {string[]} squares */
    const without = (squares) => squares.filter((other) => other !== square);
    const before = { ...view, keys: without(view.keys), snacks: without(view.snacks) };
    board.draw(before);
    if (frame.tutorial.takeLesson("goal")) await this.#showGoal(before);
    if (this.#rolls) await this.#awaitRoll(art);

    const dice = diceShowing(square).map((die) => h("span", { class: "piece" }, die));
    const token = h("span", { class: "piece" }, picture(art));
    frame.caption({ speech: treasureMessage("hiding"), picture: picture(art) });
    frame.display(token, ...dice);
    play(SOUNDS.dice);
    await this.#flourish(() => Promise.all([tumble(dice), pause(this.#finds ? 150 : 420)]));
    if (this.#finds)
      await this.#find(square, art, {
        speech: treasureMessage(`find_${kind}`, { letter: square[0], number: square[1] }),
        picture: icon("hand"),
      });

    token.style.visibility = "hidden";
    await this.#flourish(() => fly(picture(art), token, board.squares.at(square), 350));
    play(kind === "key" ? HUNT_SOUNDS.keys : HUNT_SOUNDS.lay);
    board.draw(view);
  }

  /** @param {() => Promise<unknown>} show A press skips the rest, unless the child has a part in it. */
  async #flourish(show) {
    if (this.#rolls || this.#finds) await show();
    else this.#isSkipped ||= await flourish(show);
  }

  /** @param {() => void} goOn */
  #skipButton(goOn) {
    const skip = () => {
      this.#rolls = this.#finds = false;
      goOn();
    };
    return button("round", treasureText("skip_set_up"), skip, icon("skip"));
  }

  /** @param {string} art Of what is to be hidden. */
  async #awaitRoll(art) {
    await new Promise((rolled) => {
      const roll = button("big lit", treasureText("roll_button"), rolled, ...diceShowing("??"));
      const prompt = { speech: treasureMessage("roll"), picture: picture(art) };
      const side = this.#skipButton(() => rolled(null));
      this.#frame.offer({ prompt, aloud: true, main: [roll], side });
    });
    this.#rest(art);
  }

  /** @param {string} art */
  #rest(art) {
    const prompt = { speech: treasureMessage("hiding"), picture: picture(art) };
    this.#frame.offer({ prompt, main: this.#frame.inTray });
    this.#frame.acted();
    this.#frame.busy();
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
    const helpsAtOnce = frame.tutorial.isTeaching || access().switches > 0;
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
      const side = this.#skipButton(() => found(null));
      frame.offer({ prompt, aloud: true, main: frame.inTray, side });
    });

    clearTimeout(timer);
    squares.onPick = usualPick;
    squares.offer(new Map());
    board.guide(null);
    this.#rest(art);
  }
}

/** @param {string} square */
const diceShowing = ([letter, number]) =>
  [setUpDie(letter, LETTER_COLOUR), setUpDie(number, NUMBER_COLOUR)].map((face) => picture(face));
