// Playing the hunt: what is lit at each moment, and how it ends.

import { play } from "../../app/audio.js";
import { inWords } from "../../app/language.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { afterStillness } from "../../lib/press-run.js";
import { overlay } from "../../table/overlay.js";
import { offerOf, promptOf } from "../../table/plans.js";
import { cardPicture, showStep } from "./animations.js";
import { BASKET, CARD_BACK, DEAD_END, SNACK } from "./art.js";
import { TreasureBoard } from "./board.js";
import { CardPlacement } from "./card-placement.js";
import { mayAskToStop, mayPoint, meaningOfTap, planFor, toursFor } from "./decisions.js";
import { SetUp } from "./set-up.js";
import { drawSign } from "./signs.js";
import { SNACK_PLACE, Snack } from "./snack.js";
import { SOUNDS as HUNT_SOUNDS } from "./sounds.js";
import { aboutSquare, treasureMessage, treasureText } from "./words.js";

/** @import { Offer, Table } from "../../app/types.js" */
/** @import { View } from "./index.js" */
/** @typedef {import("../../app/types.js").Snapshot<View>} Snapshot */

const WHITEBOARD = "(min-aspect-ratio: 5 / 4) and (min-height: 900px)";

export class TreasureController {
  #frame;
  #table;
  #setUp;
  #snack;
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
  #circumstances;
  /** @type {typeof import("./places.js").Places | undefined} */
  #Places;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {Table} table
   */
  constructor(frame, table) {
    this.board = new TreasureBoard(table.geometry);
    this.#frame = frame;
    this.#table = table;
    const together = frame.players.filter((player) => !player.isBot).length > 1;
    this.#circumstances = { players: frame.players, byHand: table.byHand, together };
    this.#setUp = new SetUp(frame, this.board, table.isOnlooker, (view) =>
      this.showTour("goal", { view }),
    );
    this.#snack = new Snack(table, together, () => {
      if (this.#offered?.shared) table.point(this.#offered.held[0], SNACK_PLACE);
    });
    this.board.rival.element.addEventListener("click", () => {
      play(HUNT_SOUNDS.chuckle);
      this.board.rival.chuckle();
    });
    this.board.squares.onPick = (square) => this.#tapSquare(square);
  }

  async prepare() {
    if (this.#circumstances.together || matchMedia(WHITEBOARD).matches)
      this.#Places = (await import("./places.js")).Places;
  }

  /** @param {import("../../app/types.js").Step<View>} step */
  animate(step) {
    if (step.verb === "feed" || step.view.ending) this.#snack.withdraw();
    return step.verb === "hide" ? this.#setUp.show(step) : showStep(this.#frame, this.board, step);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {() => void} goOn
   * @returns {Offer | null}
   */
  question(snapshot, goOn) {
    this.#playingOn &&= snapshot.view.hopeless;
    if (this.#playingOn || !mayAskToStop(snapshot, this.#circumstances)) return null;
    const onClose = () => {
      this.#playingOn = true;
      goOn();
    };
    const again = this.#table.againButton();
    const cause = treasureMessage(`stuck.${snapshot.view.obstacle}`);
    return {
      prompt: {
        speech: [cause, treasureMessage(again ? "new_game_question" : "stop_question")],
        picture: picture(DEAD_END),
      },
      aloud: true,
      overlay: overlay({
        picture: picture(DEAD_END),
        text: inWords(cause),
        kind: "ending",
        onClose,
      }),
      main: [again, this.#endButton(again ? "round" : "big lit")],
      side: afterStillness(button("round", treasureText("play_on"), onClose, icon("play"))),
    };
  }

  /** @param {string} className */
  #endButton(className) {
    const end = button(className, treasureText("end_game"), this.#table.resign, icon("flag"));
    return afterStillness(end);
  }

  /** @param {Snapshot} snapshot */
  offer(snapshot) {
    const { view, held, moves } = snapshot;
    this.#offered = snapshot;
    const mayEnd = this.#playingOn && !this.#frame.players[view.turn].isBot;
    const snack = moves.includes("feed") ? this.#snack.button : null;
    const side = mayEnd ? this.#endButton("round") : snack;
    if (mayPoint(snapshot) && !held.includes(view.turn)) {
      const label = (/** @type {string} */ at) => inWords(aboutSquare("point_at", at));
      this.board.squares.offer(
        new Map(this.board.map.squares.map((square) => [square, label(square)])),
      );
    }
    const { task, ...plan } = planFor(snapshot, this.#circumstances);
    if (task === "place") return this.#beginPlacement(snapshot, side);
    const offer = { ...offerOf(plan, drawSign), side, ...this.#controls(task, view) };
    const goesByItself = task === "discard" && !this.#circumstances.byHand;
    if (goesByItself) this.#table.playAutomatically(task, offer, true);
    else this.#frame.offer(offer);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Offer["side"]} side
   */
  #beginPlacement(snapshot, side) {
    this.#placement = new CardPlacement(this.#frame, this.board, snapshot, this.#suggested, {
      play: this.#table.play,
      tap: (square) => this.#tapSquare(square),
      offer: (offer) => this.#frame.offer({ side, ...offer }),
      outdated: this.#outdated.signal,
      together: this.#circumstances.together,
      Places: this.#Places,
    });
    const since = snapshot.log.slice(this.#tried.logLength);
    const wasOnlyFed = since.length > 0 && since.every((move) => move === "feed");
    this.#placement.begin(wasOnlyFed ? this.#tried.move : undefined);
  }

  /**
   * @param {number} seat
   * @param {string} square
   */
  showPointing(seat, square) {
    const player = this.#frame.players[seat];
    if (square === SNACK_PLACE && !this.#offered?.held.includes(seat))
      this.#snack.showOfferBy(this.#frame, seat);
    if (!this.board.map.squares.includes(square)) return;
    // Someone who is laying a card sees their own choice already.
    if (this.#placement && this.#offered?.held.includes(seat)) return;
    this.board.pointAt(square, seat, player);
    play(SOUNDS.tap);
    this.#frame.announce(aboutSquare("news.point", square, { name: player.name }));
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

  essentials = ["turn", "snack"];

  /** @param {Snapshot} snapshot */
  tours(snapshot) {
    return toursFor(snapshot);
  }

  /** @type {(name: string, snapshot: Pick<Snapshot, "view">) => Promise<void>} */
  async showTour(name, { view }) {
    const tours = await import("./tours.js");
    await (name === "goal" ? tours.showGoal : tours.showSnack)(this.#frame, this.board, view);
  }

  /** @type {import("../../app/types.js").Controller<View>["finale"]} */
  async finale(snapshot, conclude) {
    const [{ finale }] = await Promise.all([import("./finale.js"), pause(400)]);
    await finale(this.#frame, this.board, snapshot, conclude);
  }

  /**
   * @param {string} task
   * @param {View} view
   * @returns {Pick<Offer, "main" | "side">}
   */
  #controls(task, { drawn }) {
    const card = () => (drawn ? cardPicture(drawn) : picture(CARD_BACK));
    /** @type {(className: string, move: string, key: string, art: SVGElement) => HTMLElement} */
    const moveButton = (className, move, key, art) =>
      button(className, treasureText(key), () => this.#table.play(move), art);

    if (task === "draw")
      return { main: [moveButton("piece pile lit", "draw", "draw_button", card())] };
    if (task === "ogre") return { main: [moveButton("piece lit", "ogre", "rival_button", card())] };
    if (task === "last chance") {
      const letHim = () => this.#snack.askAboutLastChance(this.#outdated.signal);
      return {
        main: [moveButton("big yes lit", "feed", "feed", picture(SNACK))],
        side: button("piece snack", treasureText("rival_button"), letHim, card()),
      };
    }
    const basket = this.#circumstances.byHand
      ? moveButton("piece lit", "discard", "discard", picture(BASKET))
      : h("span", { class: "piece stirring" }, picture(BASKET));
    return { main: [h("span", { class: "piece" }, card()), task === "discard" ? basket : null] };
  }

  /** @param {string} square */
  #tapSquare(square) {
    const snapshot = this.#offered;
    if (!snapshot) return;
    const { pointingSeat, picks, refusal } = meaningOfTap(snapshot, square, this.#circumstances);
    if (pointingSeat !== undefined) this.#table.point(pointingSeat, square);
    if (picks) this.#placement?.pick(square);
    if (refusal) this.#frame.refuseTap(promptOf(refusal, drawSign));
  }
}
