// The players' faces: all of them above the board, and in the tray whoever is on turn.

import { play } from "../app/audio.js";
import { t } from "../app/language.js";
import { SOUNDS } from "../app/sounds.js";
import { icon } from "../art/icons.js";
import { fill, h, picture } from "../lib/dom.js";
import { jump, lookAt, pop } from "../lib/motion.js";

/** @import { Mood } from "../art/expressions.js" */

const REACTION_MS = 1500;
const MAX_LETTERS = 12;

/** @param {string} name */
const shortened = (name) =>
  [...name].length > MAX_LETTERS ? `${[...name].slice(0, MAX_LETTERS - 1).join("")}…` : name;

export class Roster {
  inTray = h("span", { class: "who" });
  /** On a guest's device: who she is, and whom she waits for. */
  strip = h("p", { class: "own-seat", hidden: true });
  #seats;
  /** @type {number[]} */
  #held = [];
  /** @type {number[]} The seat on turn, or all who have won. */
  #featured = [];
  /** @type {Mood[] | null} By seat, once the game is over. */
  #lastingMoods = null;

  /** @param {import("../app/players.js").Player[]} players */
  constructor(players) {
    this.#seats = players.map((player, seat) => {
      const [small, large] = [picture(player.art), picture(player.art)];
      const badge = h("span", { class: "badge" });
      const label = { role: "img", "aria-label": t("devices.away"), hidden: true };
      const away = h("span", { class: "away", ...label }, icon("unplugged"));
      const elsewhere = { role: "img", "aria-label": t("table.elsewhere"), hidden: true };
      const afar = h("span", { class: "elsewhere", ...elsewhere }, icon("devices"));
      const name = h("span", { class: "unseen" }, player.name);
      const onclick = () => {
        play(player.isBot ? SOUNDS.bleep : SOUNDS.giggle);
        this.react("glad", [seat]);
      };
      const poked = { "data-control": true, "data-repeats": true, onclick };
      const item = h("li", poked, small, badge, name, afar, away);
      item.style.setProperty("--player", player.colour);
      return { player, item, badge, away, afar, faces: [small, large], timer: 0 };
    });
    const items = this.#seats.map(({ item }) => item);
    this.element = h("ol", { class: "roster", "aria-label": t("table.players") }, ...items);
  }

  /** @param {number[]} seats */
  feature(seats) {
    if (String(seats) === String(this.#featured)) return;
    this.#featured = seats;
    for (const [seat, { item, timer }] of this.#seats.entries()) {
      item.setAttribute("aria-current", String(seats.includes(seat)));
      if (!timer) this.#draw(seat);
    }
    fill(this.inTray, ...seats.map((seat) => this.#seats[seat].faces[1]));
    pop(this.inTray);
    if (!this.strip.hidden) this.#drawStrip();
  }

  /**
   * @param {number[]} held The seats at this device.
   * @param {boolean} isHost
   */
  showDevices(held, isHost) {
    this.#held = held;
    for (const [seat, { afar, player }] of this.#seats.entries())
      afar.hidden = player.isBot || held.includes(seat) || !held.length;
    this.strip.hidden = isHost || held.length !== 1;
    if (!this.strip.hidden) this.#drawStrip();
  }

  #drawStrip() {
    /** @type {(key: string, seat: number, sign?: Element) => HTMLElement} */
    const part = (key, seat, sign) => {
      const { player } = this.#seats[seat];
      return h(
        "span",
        {},
        sign,
        picture(player.art),
        h("span", {}, t(key, { name: shortened(player.name) })),
      );
    };
    const [[own], [turn]] = [this.#held, this.#featured];
    const isWaiting = this.#featured.length === 1 && turn !== own && !this.#lastingMoods;
    fill(
      this.strip,
      part("table.you_are", own),
      isWaiting && part("table.waiting_for", turn, icon("wait")),
    );
  }

  /** @param {(seat: number) => Element | null | undefined} badgeOf */
  showBadges(badgeOf) {
    for (const [seat, { badge }] of this.#seats.entries()) fill(badge, badgeOf(seat));
  }

  /** @param {number[]} present The seats whose devices are connected. */
  showPresent(present) {
    for (const [seat, { away, player }] of this.#seats.entries())
      away.hidden = player.isBot || present.includes(seat);
  }

  /**
   * For a moment.
   * @param {Mood} mood
   * @param {number[]} [seats] Everyone, unless they are given.
   */
  react(mood, seats = [...this.#seats.keys()]) {
    for (const seat of seats) {
      const shown = this.#seats[seat];
      this.#draw(seat, mood);
      if (mood === "glad") for (const face of shown.faces) jump(face);
      clearTimeout(shown.timer);
      shown.timer = window.setTimeout(() => {
        shown.timer = 0;
        this.#draw(seat);
      }, REACTION_MS);
    }
  }

  /** @param {(seat: number) => Mood} moodOf For good. */
  settle(moodOf) {
    this.#lastingMoods = this.#seats.map((_, seat) => moodOf(seat));
    for (const seat of this.#seats.keys()) this.#draw(seat);
    if (!this.strip.hidden) this.#drawStrip();
  }

  /** @param {Element | null | undefined} sight */
  watch(sight) {
    if (sight) for (const face of this.#seats.flatMap(({ faces }) => faces)) lookAt(face, sight);
  }

  /** @type {(seat: number, mood?: Mood) => void} */
  #draw(seat, mood = this.#lastingMoods?.[seat]) {
    const { player, item, faces } = this.#seats[seat];
    const shown = mood ?? (this.#featured.includes(seat) ? "calm" : "waiting");
    item.dataset.mood = shown;
    for (const face of faces) face.innerHTML = player.inMood(shown);
  }
}
