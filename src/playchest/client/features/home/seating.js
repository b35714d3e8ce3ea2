// Choosing who plays, and who starts.

import { play } from "../../app/audio.js";
import { staticBuild } from "../../app/backend.js";
import { changeChild, childWith, isSameName, listedChildren, session } from "../../app/children.js";
import { hasFeature, loadPaper } from "../../app/features.js";
import { gameNamed, loadGame } from "../../app/games.js";
import { inWords, message, t } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import {
  changeAnimal,
  childIn,
  freeAnimal,
  lastLineUp,
  personSeat,
  rememberLineUp,
} from "../../app/line-up.js";
import { setAside } from "../../app/own-tables.js";
import { botSeat, face, isOwnBot, playersOf, robotsOf, seatRange } from "../../app/players.js";
import { SOUNDS } from "../../app/sounds.js";
import { speak } from "../../app/speaker.js";
import { ANIMALS } from "../../art/animals.js";
import { icon } from "../../art/icons.js";
import { assign, button, fill, h } from "../../lib/dom.js";
import { measured, noteWidth } from "../../lib/measure.js";
import { pop, wobble } from "../../lib/motion.js";
import { startNewGame } from "../../table/open-table.js";
import { guests } from "../../table/party.js";
import { devicesButton, homeButton, soundButton } from "../../ui/corner-buttons.js";
import { attempt } from "../../ui/dialogs.js";
import { askGoOnOrNew, findUnfinished } from "./unfinished-game.js";

/** @import { Player } from "../../app/players.js" */
/** @import { Prompt, Seat } from "../../app/types.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function seatingScreen(name, signal) {
  const [game, invited] = await Promise.all([loadGame(name), guests()]);
  game.client.loadController().catch(() => {}); // ahead of time; the table says so if it fails
  const running = findUnfinished(game);
  // Players can be chosen while Python loads. The question then comes as soon as it can.
  if (!staticBuild) await running;
  const seating = new Seating(name, invited);
  const shown = () => seating.greet(running, signal);
  return { element: seating.element, title: t(`${name}.title`), shown };
}

/** @param {Seat} seat */
const isInSession = ({ alias }) => session()?.children.includes(alias ?? "");

/** Its name was typed here, and is also on the grown-ups' list. @param {Seat} seat */
function mayBeListedChild({ name, alias, member }) {
  const child = childWith(alias);
  const isOpen = name && !member && !child?.isListed && child?.checkedName !== name;
  return isOpen && listedChildren().some((other) => isSameName(other.name, name));
}

class Seating {
  #game;
  #seats;
  #guests;
  /** @type {Seat | undefined} */
  #starter;
  /** No new game hides an unfinished one before the child has been asked. */
  #wantsNew = Promise.resolve(true);
  /** @type {import("../../app/types.js").Shelved | undefined} */
  #passedOver;
  #chairs = measured(h("ol", { class: "chairs", "aria-label": t("table.players") }));
  #bench = h("div", {
    class: "bench",
    "data-scan-extra": 1,
    role: "group",
    "aria-label": t("seating.bench"),
  });
  #hint = h("p", { class: "hint", role: "status" });

  /**
   * @param {string} name
   * @param {import("../../app/api-types.js").Guest[]} invited
   */
  constructor(name, invited) {
    this.#guests = invited;
    this.#game = gameNamed(name);
    this.#seats = lastLineUp(this.#game, invited);
    this.element = h(
      "main",
      { class: "seating", "data-scan-screen": true },
      h(
        "div",
        { class: "bar" },
        homeButton(),
        h("h1", {}, t("seating.title")),
        hasFeature("devices") && devicesButton(() => attempt(() => this.#chooseDevices())),
        soundButton(),
      ),
      this.#chairs,
      this.#hint,
      this.#bench,
      button("big yes lit start", t("seating.start"), () => this.#start(), icon("play")),
    );
    this.#draw();
  }

  /**
   * @param {ReturnType<typeof findUnfinished>} running
   * @param {AbortSignal} signal
   */
  greet(running, signal) {
    const welcome = () => speak([message("seating.title"), this.#usualHint().speech].flat());
    welcome();
    this.#wantsNew = running.then(async (table) => {
      if (!table || signal.aborted) return !signal.aborted;
      const isNew = (await askGoOnOrNew(this.#game, table)) && !signal.aborted;
      if (isNew) welcome();
      this.#passedOver = table;
      return isNew;
    });
  }

  #usualHint() {
    return (
      this.#game.client.whoStarts?.() ?? {
        speech: message("seating.who_starts"),
        picture: icon("one"),
      }
    );
  }

  #draw() {
    const focused = document.activeElement?.getAttribute("data-keep");
    const seats = this.#seats;
    if (!this.#starter || !seats.includes(this.#starter)) this.#starter = seats[0];
    const players = playersOf(seats);
    this.#chairs.dataset.count = String(seats.length);
    fill(this.#chairs, ...seats.map((seat, index) => this.#chair(seat, players[index], index)));
    const waiting = [
      ...[...ANIMALS.keys()].map((kind) => personSeat(kind, this.#guests)),
      ...robotsOf(this.#game).map(botSeat),
    ];
    fill(this.#bench, ...waiting.map((seat) => this.#benchButton(seat)));
    this.#showHint(this.#usualHint());
    const again = this.element.querySelector(`[data-keep="${focused}"]`);
    /** @type {HTMLElement | null} */ (again)?.focus();
  }

  /**
   * @param {Seat} seat
   * @param {Player} player
   * @param {number} index
   */
  #chair(seat, player, index) {
    const [starts, listed] = [seat === this.#starter, childWith(seat.alias)?.isListed];
    const choose = () => {
      play(SOUNDS.tap);
      this.#starter = seat;
      this.#draw();
      speak(message("seating.starts", playersOf(this.#seats)[index]));
    };
    const medal = starts && h("span", { class: "medal" }, icon("one"));
    const afar = seat.remote && h("span", { class: "medal afar" }, icon("devices"));
    const portrait = button(
      "portrait",
      t("seating.starts", player),
      choose,
      face(player),
      medal,
      afar,
    );
    const chair = h(
      "li",
      {},
      assign(portrait, { "aria-pressed": String(starts), "data-keep": `chair-${index}` }),
      seat.bot || listed
        ? noteWidth(h("span", { class: "name" }, player.name), player.name)
        : this.#nameField(seat),
      !isInSession(seat) &&
        button("leave", t("seating.leave", player), () => this.#leave(seat), icon("no")),
      listed && this.#animalButton(seat, player, index),
    );
    chair.style.setProperty("--player", player.colour);
    return chair;
  }

  /**
   * A listed child stays herself as another animal.
   * @type {(seat: Seat, player: Player, index: number) => HTMLElement}
   */
  #animalButton(seat, player, index) {
    const change = () => {
      const child = childIn(seat);
      const seated = [...this.#seats, ...this.#guests].map(({ picture }) => picture);
      seat.picture = freeAnimal(child, seat.picture, seated);
      changeAnimal(child, seat.picture);
      play(SOUNDS.giggle);
      this.#draw();
    };
    const control = button(
      "leave other-animal",
      t("seating.other_animal", player),
      change,
      icon("again"),
    );
    return assign(control, { "data-keep": `animal-${index}` });
  }

  /** @param {Seat} seat */
  #nameField(seat) {
    const animal = t(`animal.${seat.picture}`);
    const field = h("input", {
      class: "name",
      value: seat.name,
      placeholder: animal,
      maxlength: this.#game.longestName,
      autocomplete: "off",
      spellcheck: "false",
      dir: "auto",
      "aria-label": t("seating.name", { animal }),
      oninput: () => {
        seat.name = field.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
        if (!seat.member) changeChild(childIn(seat).id, { name: seat.name });
        noteWidth(field, field.value || animal);
      },
    });
    return noteWidth(field, seat.name || animal);
  }

  /** @param {Seat} seat */
  #benchButton(seat) {
    const [player] = playersOf([seat]);
    const seated = seat.bot
      ? undefined
      : this.#seats.find(({ picture }) => picture === seat.picture);
    const label = seat.bot
      ? t(isOwnBot(seat.bot) ? "seating.own_bot" : `seating.bot.${seat.bot}`, player)
      : player.name;
    const toggle = () => (seated ? this.#leave(seated) : this.#join(seat));
    const sign = h("span", { class: "mark" }, icon(seated ? "minus" : "plus"));
    const element = assign(button("", label, toggle, face(player), sign), {
      "aria-pressed": !seat.bot && String(Boolean(seated)),
      "data-keep": seat.bot ?? seat.picture,
      title: label,
    });
    element.style.setProperty("--player", player.colour);
    return element;
  }

  /** @param {Seat} seat */
  #join(seat) {
    if (this.#seats.length >= seatRange(this.#game).most) return this.#object("seating.full");
    play(SOUNDS.tap);
    // People sit before the bots, which is also how the line-up is remembered.
    const place = seat.bot ? this.#seats.length : this.#seats.filter(({ bot }) => !bot).length;
    this.#seats.splice(place, 0, seat);
    if (place === 0) this.#starter = seat;
    this.#draw();
    pop(this.#chairs.children[place]);
  }

  /** @param {Seat} seat */
  #leave(seat) {
    if (isInSession(seat)) return wobble(this.#chairs.querySelector(".other-animal"));
    play(SOUNDS.undo);
    this.#seats = this.#seats.filter((other) => other !== seat);
    this.#draw();
  }

  async #chooseDevices() {
    const [{ askWhoIsElsewhere }] = await loaded(
      Promise.all([import("./remote-seats.js"), loadPaper()]),
    );
    await askWhoIsElsewhere(this.#seats);
    this.#draw();
  }

  async #start() {
    const seats = this.#seats;
    if (seats.every(({ bot }) => bot)) return this.#object("seating.need_person");
    if (seats.length < seatRange(this.#game).fewest) return this.#object("seating.need_more");
    staticBuild?.showWaiting();
    if (!(await this.#wantsNew)) return;
    if (seats.some(mayBeListedChild) && !(await this.#settleNamesakes())) return;
    if (this.#passedOver) setAside(this.#passedOver);
    rememberLineUp(this.#game, seats);
    const first = seats.indexOf(this.#starter ?? seats[0]);
    const inTurn = [...seats.slice(first), ...seats.slice(0, first)];
    return startNewGame(this.#game, inTurn);
  }

  /** @returns {Promise<boolean>} Whether the grown-up has answered for each. */
  async #settleNamesakes() {
    let isSettled = false;
    await attempt(async () => {
      const [{ askAboutNamesake }] = await loaded(
        Promise.all([import("./namesake.js"), loadPaper()]),
      );
      for (const seat of this.#seats.filter(mayBeListedChild))
        if (!(await askAboutNamesake(seat, this.#seats))) return;
      isSettled = true;
    });
    this.#draw();
    return isSettled;
  }

  /** @param {string} key */
  #object(key) {
    play(SOUNDS.oops);
    this.#showHint({ speech: message(key), picture: icon("hmm") });
    speak(message(key));
    wobble(this.#bench);
  }

  /** @param {Prompt} prompt */
  #showHint({ speech, picture }) {
    const text = inWords(speech);
    if (text !== this.#hint.textContent) fill(this.#hint, picture, h("span", {}, text));
  }
}
