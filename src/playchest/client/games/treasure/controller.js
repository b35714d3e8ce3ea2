// Playing the hunt: what is lit at each moment, and how it ends.

import { play } from "../../app/audio.js";
import { inWords } from "../../app/language.js";
import { face } from "../../app/players.js";
import { settings } from "../../app/settings.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { pause, wobble } from "../../lib/motion.js";
import { afterStillness } from "../../lib/press-run.js";
import { celebrate } from "../../table/confetti.js";
import { overlay } from "../../table/overlay.js";
import { offerOf, promptOf } from "../../table/plans.js";
import { askChild } from "../../ui/dialogs.js";
import { cardPicture, showStep } from "./animations.js";
import { BASKET, CARD_BACK, CHEST, DEAD_END, OPEN_CHEST, SNACK } from "./art.js";
import { TreasureBoard } from "./board.js";
import { CardPlacement } from "./card-placement.js";
import { mayAskToStop, mayPoint, meaningOfTap, planFor } from "./decisions.js";
import { rivalWithChest, snackPicture } from "./pictures.js";
import { rivalArt } from "./rivals.js";
import { SetUp } from "./set-up.js";
import { signsFor } from "./signs.js";
import { aboutSquare, outcome, treasureMessage, treasureText } from "./words.js";

/** @import { Offer, Table } from "../../app/types.js" */
/** @import { View } from "./index.js" */
/** @typedef {import("../../app/types.js").Snapshot<View>} Snapshot */

const WHITEBOARD = "(min-aspect-ratio: 5 / 4) and (min-height: 900px)";

/** What is pointed at to offer the snack to other devices. */
const SNACK_PLACE = "snack";

export class TreasureController {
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
  #snackOnOffer = new AbortController();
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
    this.#circumstances = { players: frame.players, byHand: settings().byHand, together };
    this.#setUp = new SetUp(frame, this.board, table.isOnlooker);
    this.#snackButton = button(
      "piece snack",
      treasureText("feed"),
      () => this.#offerSnack(),
      picture(SNACK),
    );
    this.board.squares.onPick = (square) => this.#tapSquare(square);
  }

  async prepare() {
    if (this.#circumstances.together || matchMedia(WHITEBOARD).matches)
      this.#Places = (await import("./places.js")).Places;
  }

  /** @param {import("../../app/types.js").Step<View>} step */
  animate(step) {
    if (step.verb === "feed" || step.view.ending) this.#snackOnOffer.abort();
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
    const snack = moves.includes("feed") ? this.#snackButton : null;
    const side = mayEnd ? this.#endButton("round") : snack;
    if (mayPoint(snapshot) && !held.includes(view.turn)) {
      const label = (/** @type {string} */ at) => inWords(aboutSquare("point_at", at));
      this.board.squares.offer(
        new Map(this.board.map.squares.map((square) => [square, label(square)])),
      );
    }
    const { task, ...plan } = planFor(snapshot, this.#circumstances);
    if (task === "place") return this.#beginPlacement(snapshot, side);
    const offer = { ...offerOf(plan, signsFor(view)), side, ...this.#controls(task, view) };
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
    if (square === SNACK_PLACE && !this.#offered?.held.includes(seat)) {
      wobble(this.#snackButton);
      const speech = treasureMessage("news.offer_snack", { name: player.name });
      this.#frame.sayAloud({ speech, picture: picture(SNACK) });
    }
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
      const letHim = () => this.#askAboutLastChance();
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

  /** The snack belongs to everyone, so with several people it is offered before it is given. */
  async #offerSnack() {
    if (!this.#circumstances.together) return this.#table.play("feed");
    const { held, shared } = this.#offered ?? {};
    if (shared && held) this.#table.point(held[0], SNACK_PLACE);
    this.#snackOnOffer = new AbortController();
    const answer = await askChild(
      { speech: treasureMessage("offer_snack"), picture: snackPicture() },
      { speech: treasureMessage("feed"), picture: picture(SNACK) },
      { speech: treasureMessage("keep_snack"), picture: icon("no") },
      this.#snackOnOffer.signal,
    );
    if (answer === "kind") this.#table.play("feed");
  }

  async #askAboutLastChance() {
    const answer = await askChild(
      { speech: treasureMessage("last_chance"), picture: snackPicture() },
      { speech: treasureMessage("feed"), picture: picture(SNACK) },
      { speech: treasureMessage("rival_button"), picture: picture(rivalArt()) },
      this.#outdated.signal,
    );
    if (answer) this.#table.play(answer === "kind" ? "feed" : "ogre");
  }

  /** @param {string} square */
  #tapSquare(square) {
    const snapshot = this.#offered;
    if (!snapshot) return;
    const { pointingSeat, picks, refusal } = meaningOfTap(snapshot, square, this.#circumstances);
    if (pointingSeat !== undefined) this.#table.point(pointingSeat, square);
    if (picks) this.#placement?.pick(square);
    if (refusal) this.#frame.refuseTap(promptOf(refusal, signsFor(snapshot.view)));
  }
}
