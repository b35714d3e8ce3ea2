// The chest, large, with a lock for each key and everyone round it.

import { play } from "../../app/audio.js";
import { SOUNDS } from "../../app/sounds.js";
import { at, centred, GOLD, INK, SPARKLE } from "../../art/parts.js";
import { picture, svg, times } from "../../lib/dom.js";
import { animate, fly, jump, pause, wobble } from "../../lib/motion.js";
import { KEY } from "./art.js";
import { SOUNDS as HUNT_SOUNDS } from "./sounds.js";

const [WIDTH, HEIGHT] = [360, 250];
const BOX = `<path d="M-92 0H92v66q0 12-12 12H-80q-12 0-12-12Z" fill="#c9772f"/>
  <path d="M-92 0h16v78h-4q-12 0-12-12ZM76 0h16v66q0 12-12 12h-4Z" fill="${GOLD}"/><path d="M-76 62H76" stroke="#a55c20"/>`;
const LID = `<path d="M-92 0C-92-50-70-62-44-62H44C70-62 92-50 92 0Z" fill="#dd8f42"/>
  <path d="M-70 0c0-40 8-58 22-62h18C-44-56-50-36-50 0ZM70 0c0-40-8-58-22-62H30C44-56 50-36 50 0Z" fill="${GOLD}"/>`;
const OPEN_LID = `<path d="M-92 0-80-70q80-22 160 0L92 0Z" fill="#8c4f24"/><path d="M-88 0q10-26 40-20 18-20 48-10 34-10 50 12Q82-24 88 0Z" fill="${GOLD}"/>`;
const LOCK = `<circle r="15" fill="${GOLD}"/><path d="M0-5V7" stroke-width="5"/><circle cy="-4" r="3" fill="${INK}"/>`;
const RAYS = times(12, (ray) => at('<path d="M0 0-22-170h44Z"/>', 0, 0, 1, ray * 30)).join("");

export class ChestScene {
  element = picture("", WIDTH, HEIGHT);
  /** For a tap on the closed chest. */
  onPoke = () => {};
  #rays = svg("g", { class: "rays spot", stroke: "none" });
  #chest = svg("g", { class: "spot", "data-control": true });
  #lid = svg("g", {}, LID);
  #surprise = svg("g", { class: "surprise spot" });
  #locks;

  /**
   * @param {import("../../app/players.js").Player[]} players
   * @param {number} locks
   */
  constructor(players, locks) {
    const apart = Math.min(48, 150 / locks);
    const plates = times(locks, (lock) =>
      svg("g", { transform: `translate(${(lock - (locks - 1) / 2) * apart} 30)` }, LOCK),
    );
    this.#locks = plates;
    this.#chest.append(this.#lid, svg("g", {}, BOX), ...plates, this.#surprise);
    this.#chest.addEventListener("click", () => this.onPoke());
    const middle = svg("g", {
      transform: `translate(${WIDTH / 2} ${HEIGHT - 84})`,
      "stroke-width": 4,
    });
    middle.append(this.#rays, this.#chest);
    const friends = players.map((player, seat) => {
      const [x, y] = [seat % 2 ? WIDTH - 44 : 44, HEIGHT - 44 - Math.floor(seat / 2) * 78];
      const face = centred(player.inMood("glad"), x, y, 78);
      const poke = () => {
        play(player.isBot ? SOUNDS.bleep : SOUNDS.giggle);
        jump(friend);
      };
      const friend = svg("g", { class: "friend spot", onclick: poke }, face);
      return friend;
    });
    this.element.append(middle, ...friends);
  }

  /**
   * @param {number} index
   * @param {Element} from
   */
  async turnKey(index, from) {
    const lock = this.#locks[index];
    await fly(picture(KEY), from, lock, 300);
    const key = lock.appendChild(svg("g", {}, centred(KEY, 0, 0, 50, 130)));
    play(HUNT_SOUNDS.lock);
    await Promise.all([animate(key, [{ rotate: "-120deg" }, { rotate: "0deg" }], 260), pause(150)]);
    wobble(this.#chest);
  }

  /** @param {string} art Of the surprise. */
  async open(art) {
    this.onPoke = () => {};
    await Promise.all([wobble(this.#chest).then(() => wobble(this.#chest)), pause(300)]);
    this.#lid.innerHTML = OPEN_LID;
    this.#rays.innerHTML = at(RAYS, 0, -60);
    const sparkles = centred(SPARKLE, -84, -112, 34) + centred(SPARKLE, 86, -92, 26);
    this.#surprise.innerHTML = `<g stroke-width="2.5">${centred(art, 0, -80, 160)}</g>${sparkles}`;
    this.onPoke = () => {
      play(SOUNDS.idea);
      jump(this.#surprise);
    };
    const rising = [
      { translate: "0 50%", scale: 0.1 },
      { translate: "0 -6%", scale: 1.12, offset: 0.7 },
      { translate: "0 0", scale: 1 },
    ];
    await animate(this.#surprise, rising, 600);
  }
}
