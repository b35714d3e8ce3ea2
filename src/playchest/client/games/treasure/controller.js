// Playing the hunt: what is lit at each moment, and how it ends.

import { play } from "../../app/audio.js";
import { inWords, message } from "../../app/language.js";
import { face } from "../../app/players.js";
import { settings } from "../../app/settings.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { celebrate } from "../../table/confetti.js";
import { overlay } from "../../table/overlay.js";
import { askChild } from "../../ui/dialogs.js";
import { cardPicture, showStep } from "./animations.js";
import { BASKET, CARD_BACK, CHEST, DEAD_END, FOOTPRINTS, OPEN_CHEST, SNACK } from "./art.js";
import { HuntBoard } from "./board.js";
import { CardPlacement } from "./card-placement.js";
import { goalPicture, rivalPicture, rivalWithChest, snackPicture } from "./pictures.js";
import { rivalArt } from "./rivals.js";
import { SetUp } from "./set-up.js";
import { outcome, squareName, treasureMessage, treasureText } from "./words.js";

/** @import { Offer, Table } from "../../app/types.js" */
/** @import { View } from "./index.js" */
/** @typedef {import("../../app/types.js").Snapshot<View>} Snapshot */

/**
 * At one screen, people point with their fingers.
 * @param {Snapshot} snapshot
 */
const mayPoint = ({ shared, held }) => shared && held.length > 0;

export class HuntController {
  #frame;
  #table;
  #setUp;
  #snackButton;
  /** @type {Snapshot | null} The snapshot on offer; null while steps are being shown. */
  #offered = null;
  /** @type {CardPlacement | null} */
  #placement = null;
  /** @type {string[]} */
  #suggested = [];
  /** It is aborted when the game moves on, as another device can make it do at any time. */
  #outdated = new AbortController();
  /** @type {{ move?: string, logLength?: number }} The last way of laying a card that was tried. */
  #tried = {};
  #playingOn = false;
  #byHand = settings().byHand;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {Table} table
   */
  constructor(frame, table) {
    this.board = new HuntBoard(table.geometry);
    this.#frame = frame;
    this.#table = table;
    this.#setUp = new SetUp(frame, this.board, table.isOnlooker);
    this.#snackButton = button(
      "piece snack",
      treasureText("feed"),
      () => table.play("feed"),
      picture(SNACK),
    );
    this.board.squares.onPick = (square) => this.#tapSquare(square);
  }

  /** @param {import("../../app/types.js").Step<View>} step */
  animate(step) {
    return step.verb === "hide" ? this.#setUp.show(step) : showStep(this.#frame, this.board, step);
  }

  /**
   * A lost game asks whether to stop, once a robot's turn can no longer get in the way.
   * @param {Snapshot} snapshot
   * @param {() => void} goOn
   * @returns {Offer | null}
   */
  question({ view, held }, goOn) {
    this.#playingOn &&= view.hopeless;
    const mayAsk = held.length > 0 && !this.#frame.players[view.turn].isBot;
    if (!view.hopeless || this.#playingOn || !mayAsk) return null;
    const onClose = () => {
      this.#playingOn = true;
      goOn();
    };
    const again = this.#table.againButton();
    return {
      prompt: {
        speech: treasureMessage(again ? "new_game_question" : "stop_question"),
        picture: picture(DEAD_END),
      },
      aloud: true,
      overlay: overlay({
        picture: picture(DEAD_END),
        text: treasureText("cut_off"),
        kind: "ending",
        onClose,
      }),
      main: [again, this.#endButton(again ? "round" : "big lit")],
      side: button("round", treasureText("play_on"), onClose, icon("play")),
    };
  }

  /** @param {string} className */
  #endButton(className) {
    return button(className, treasureText("end_game"), this.#table.resign, icon("flag"));
  }

  /** @param {Snapshot} snapshot */
  offer(snapshot) {
    const { view, held, moves } = snapshot;
    this.#offered = snapshot;
    const mayEnd = this.#playingOn && !this.#frame.players[view.turn].isBot;
    const snack = moves.includes("feed") ? this.#snackButton : null;
    const side = mayEnd ? this.#endButton("round") : snack;
    if (mayPoint(snapshot) && !held.includes(view.turn)) {
      const label = (/** @type {string} */ at) =>
        treasureText("point_at", { square: squareName(at) });
      this.board.squares.offer(
        new Map(this.board.map.squares.map((square) => [square, label(square)])),
      );
    }
    /** @param {Offer} offer */
    const present = (offer) => this.#frame.offer({ side, ...offer });
    if (!held.includes(view.turn)) present(this.#watching(view));
    else if (!view.drawn) present(this.#drawing(view));
    else if (view.ogre_arriving && moves.includes("feed")) present(this.#lastChance());
    else if (!view.fits.length) {
      const isRivals = view.drawn === "ogre";
      const offer = isRivals ? this.#rivalsStep() : this.#puttingAside(view.drawn);
      if (this.#byHand) present(offer);
      else this.#table.playAutomatically(isRivals ? "ogre" : "discard", { side, ...offer }, true);
    } else {
      this.#placement = new CardPlacement(this.#frame, this.board, snapshot, this.#suggested, {
        play: this.#table.play,
        offer: present,
        outdated: this.#outdated.signal,
      });
      const since = snapshot.log.slice(this.#tried.logLength);
      const wasOnlyFed = since.length > 0 && since.every((move) => move === "feed");
      this.#placement.begin(wasOnlyFed ? this.#tried.move : undefined);
    }
  }

  /**
   * @param {number} seat
   * @param {string} square
   */
  showPointing(seat, square) {
    if (!this.board.map.squares.includes(square)) return;
    const player = this.#frame.players[seat];
    // Someone who is laying a card sees their own choice already.
    if (this.#placement && this.#offered?.held.includes(seat)) return;
    this.board.pointAt(square, seat, player);
    play(SOUNDS.tap);
    this.#frame.announce(
      treasureMessage("news.point", { name: player.name, square: squareName(square) }),
    );
  }

  /** @param {string[]} moves */
  suggest(moves) {
    this.#suggested = moves;
    this.#placement?.suggest(moves);
  }

  /** @param {string} move */
  showHint(move) {
    this.#placement?.showHint(move);
  }

  rest() {
    this.#outdated.abort();
    this.#outdated = new AbortController();
    if (this.#placement)
      this.#tried = { move: this.#placement.chosenMove, logLength: this.#offered?.log.length };
    this.#offered = null;
    this.#placement = null;
    this.#suggested = [];
    this.board.squares.offer(new Map());
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Promise<Offer>}
   */
  async finale(snapshot) {
    const [{ ending }, speech] = [snapshot, outcome(snapshot)];
    const text = inWords(speech);
    await pause(500);
    if (ending !== "treasure") {
      play(SOUNDS.nextTime);
      const scene = ending === "ogre" ? rivalWithChest() : picture(CHEST);
      return {
        prompt: { speech: [speech, treasureMessage("end.try_again")], picture: icon("heart") },
        overlay: overlay({ picture: scene, text, kind: "ending" }),
      };
    }
    celebrate(this.#frame.element);
    const team = h("div", { class: "team" }, ...this.#frame.players.map(face));
    return {
      prompt: { speech, picture: icon("cup") },
      overlay: overlay({ picture: picture(OPEN_CHEST), text, kind: "ending" }, team),
    };
  }

  /**
   * @param {View} view
   * @returns {Offer}
   */
  #watching(view) {
    const card = h(
      "span",
      { class: "piece" },
      view.drawn ? cardPicture(view.drawn) : picture(CARD_BACK),
    );
    return {
      prompt: {
        speech: message("table.playing", this.#frame.players[view.turn]),
        picture: icon("wait"),
      },
      main: [card],
      goesOn: this.#frame.players[view.turn].isBot,
    };
  }

  /**
   * @param {View} view
   * @returns {Offer}
   */
  #drawing(view) {
    const lessons = [
      { speech: treasureMessage("lesson.goal"), overlay: goalPicture(view.keys_needed) },
    ];
    if (view.snacks_held)
      lessons.push({ speech: treasureMessage("lesson.snack"), overlay: snackPicture() });
    return {
      prompt: {
        speech: treasureMessage("draw", this.#frame.players[view.turn]),
        picture: picture(CARD_BACK),
      },
      aloud: true,
      lessons,
      main: [
        button(
          "piece pile lit",
          treasureText("draw_button"),
          () => this.#table.play("draw"),
          picture(CARD_BACK),
        ),
      ],
    };
  }

  /** @returns {Offer} */
  #rivalsStep() {
    return {
      prompt: this.#byHand
        ? { speech: treasureMessage("rival_drawn"), picture: icon("hand") }
        : { speech: treasureMessage("rival_steps"), picture: picture(FOOTPRINTS) },
      aloud: true,
      lessons: [{ speech: treasureMessage("lesson.rival"), overlay: rivalPicture() }],
      main: [this.#forcedPiece("ogre", treasureText("rival_button"), cardPicture("ogre"))],
    };
  }

  /** @returns {Offer} */
  #lastChance() {
    const feed = () => this.#table.play("feed");
    const letHim = async () => {
      const answer = await askChild(
        { speech: treasureMessage("last_chance"), picture: snackPicture() },
        { speech: treasureMessage("feed"), picture: picture(SNACK) },
        { speech: treasureMessage("rival_button"), picture: picture(rivalArt()) },
        this.#outdated.signal,
      );
      if (answer) this.#table.play(answer === "kind" ? "feed" : "ogre");
    };
    return {
      prompt: { speech: treasureMessage("last_chance"), picture: picture(rivalArt()) },
      aloud: true,
      main: [button("big yes lit", treasureText("feed"), feed, picture(SNACK))],
      side: button("piece snack", treasureText("rival_button"), letHim, cardPicture("ogre")),
    };
  }

  /**
   * @param {string} card
   * @returns {Offer}
   */
  #puttingAside(card) {
    return {
      prompt: {
        speech: treasureMessage(this.#byHand ? "fits_nowhere" : "into_the_basket"),
        picture: picture(BASKET),
      },
      aloud: true,
      main: [
        h("span", { class: "piece" }, cardPicture(card)),
        this.#forcedPiece("discard", treasureText("discard"), picture(BASKET)),
      ],
    };
  }

  /**
   * The piece for a step with no choice, which is a button only if every step is by hand.
   * @param {string} move
   * @param {string} label
   * @param {SVGElement} art
   */
  #forcedPiece(move, label, art) {
    if (!this.#byHand) return h("span", { class: "piece stirring" }, art);
    return button("piece lit", label, () => this.#table.play(move), art);
  }

  /** @param {string} square */
  #tapSquare(square) {
    if (!this.#offered) return;
    const { view, held, moves } = this.#offered;
    const isOnTurn = held.includes(view.turn);
    if (mayPoint(this.#offered)) {
      this.#table.point(isOnTurn ? view.turn : held[0], square);
      if (!isOnTurn) return;
    }
    if (this.#placement) this.#placement.pick(square);
    else if (!isOnTurn) this.#frame.refuseTap(this.#watching(view).prompt);
    else if (!view.drawn)
      this.#frame.refuseTap({
        speech: treasureMessage("why.draw_first"),
        picture: picture(CARD_BACK),
      });
    else if (view.ogre_arriving && moves.includes("feed"))
      this.#frame.refuseTap(this.#lastChance().prompt);
    else if (view.drawn === "ogre") this.#frame.refuseTap(this.#rivalsStep().prompt);
    else this.#frame.refuseTap(this.#puttingAside(view.drawn).prompt);
  }
}
