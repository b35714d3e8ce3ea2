// Who sits at the real table: some people, and perhaps a robot.

import { animalsInLineUp, childWith } from "../../app/children.js";
import { t } from "../../app/language.js";
import { personSeat } from "../../app/line-up.js";
import { botSeat, face, playersOf, seatRange } from "../../app/players.js";
import { recall, rememberEntry } from "../../app/stored.js";
import { ANIMALS } from "../../art/animals.js";
import { fill, h } from "../../lib/dom.js";
import { within } from "../../lib/within.js";
import { choiceField, stepperField, textField } from "../../ui/fields.js";

/** @import { Game } from "../../app/games.js" */
/** @typedef {{ players: number, robot: string, turn: number }} LineUp The robot has the last seat. */

/**
 * @param {Game} game
 * @param {any} [found] From a link. Without it, as it was last time.
 * @returns {LineUp}
 */
export function lineUpFrom(game, found = recall("real_table")[game.name]) {
  const { fewest, most } = seatRange(game);
  const players = within(found?.players, fewest, most, 2);
  const robot = players > 1 && game.bots.includes(found?.robot) ? found.robot : "";
  return { players, robot, turn: within(found?.turn, 0, players - 1) };
}

/**
 * @param {Game} game
 * @param {LineUp} lineUp
 */
export const rememberRealTable = (game, { players, robot }) =>
  rememberEntry("real_table", game.name, { ...recall("real_table")[game.name], players, robot });

/** By seat. They stay out of links. @param {Game} game @returns {Record<number, unknown>} */
const namesIn = (game) => Object(recall("real_table")[game.name]?.names);

/** @type {(lineUp: LineUp, game: Game) => import("../../app/types.js").Seat[]} */
export function seatsOf({ players, robot }, game) {
  const animals = new Set([...animalsInLineUp(), ...ANIMALS.keys()]);
  const people = [...animals]
    .filter((kind) => ANIMALS.has(kind))
    .map((kind, at) => {
      const [seat, name] = [personSeat(kind), namesIn(game)[at]];
      const isNamedHere = typeof name === "string" && name && !childWith(seat.alias)?.isListed;
      return isNamedHere ? { ...seat, name } : seat;
    });
  return robot ? [...people.slice(0, players - 1), botSeat(robot)] : people.slice(0, players);
}

/**
 * It changes the line-up that it is given.
 * @param {Game} game
 * @param {LineUp} lineUp
 * @param {() => void} changed
 */
export function lineUpForm(game, lineUp, changed) {
  const { fewest, most } = seatRange(game);
  /** @param {Partial<LineUp>} changes */
  function change(changes) {
    Object.assign(lineUp, lineUpFrom(game, { ...lineUp, ...changes }));
    show();
    changed();
  }
  const count = stepperField(t("line_up.players"), (by) =>
    change({ players: Math.max(lineUp.players + by, lineUp.robot ? 2 : 1) }),
  );
  const levels = game.bots.map((value) => ({
    value,
    label: t(`line_up.bot.${value}`),
    picture: face(playersOf([botSeat(value)])[0]),
  }));
  const robot = choiceField(
    t("line_up.robot"),
    [{ value: "", label: t("line_up.no_robot") }, ...levels],
    lineUp.robot,
    (level) => change({ robot: level, players: Math.max(lineUp.players, level ? 2 : 1) }),
  );
  const [names, turn] = [h("div"), h("div")];
  /** @type {(seat: import("../../app/types.js").Seat, at: number) => HTMLElement | false} */
  function nameField({ name, picture, bot, alias }, at) {
    const rename = (/** @type {string} */ typed) => {
      const renamed = { ...namesIn(game), [at]: typed.trim() };
      rememberEntry("real_table", game.name, {
        ...recall("real_table")[game.name],
        names: renamed,
      });
      showTurn();
    };
    if (bot || childWith(alias)?.isListed) return false;
    const label = t("line_up.name", { animal: t(`animal.${picture}`) });
    return textField(label, name, game.longestName, rename);
  }
  function show() {
    count.show(lineUp.players, { low: lineUp.robot ? Math.max(2, fewest) : fewest, high: most });
    fill(names, ...seatsOf(lineUp, game).map(nameField));
    showTurn();
  }
  function showTurn() {
    const seats = playersOf(seatsOf(lineUp, game)).map((player, seat) => ({
      value: String(seat),
      label: player.name,
      picture: face(player),
    }));
    const choose = (/** @type {string} */ seat) => {
      lineUp.turn = Number(seat);
      changed();
    };
    fill(
      turn,
      seats.length > 1 && choiceField(t("line_up.turn"), seats, String(lineUp.turn), choose),
    );
  }
  show();
  return h("div", { class: "line-up" }, count.element, robot, turn, names);
}
