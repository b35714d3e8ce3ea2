// The race's puzzles.

import { listed, message } from "../../../app/language.js";
import { ICONS } from "../../../art/icons.js";
import { at, centred } from "../../../art/parts.js";
import { robot } from "../../../art/robots.js";
import { CAR_SIZE, COLOURS, carFromSide, die } from "../../../games/throttle/art.js";
import { LANE } from "../../../games/throttle/lanes.js";
import { chancePicture, colourName } from "../../../games/throttle/words.js";
import { h, picture } from "../../../lib/dom.js";
import { barred } from "../art.js";

/** @import { ThrottleBoard } from "../../../games/throttle/board.js" */
/** @import { View } from "../../../games/throttle/index.js" */

/** @param {string} rival */
const rivalAtFinish = (rival) => centred(ICONS.flag, 74, 34, 56, 10) + centred(rival, 40, 58, 80);

/** From each car to the finish. @type {(board: ThrottleBoard, view: View, cars: string[]) => import("../../../table/tour.js").Area[]} */
const roadsAhead = ({ lanes }, view, cars) =>
  cars.map((colour) => {
    const x = Math.max(6, lanes.noseAt(view.cars[colour]) - CAR_SIZE[0] - 10);
    return { x, y: COLOURS.indexOf(colour) * LANE, width: lanes.width - x - 5, height: LANE };
  });

/** @type {(view: View, seats: number[]) => string[]} */
const carsOf = ({ cards }, seats) => seats.flatMap((seat) => cards[seat] ?? []);

/** @type {(view: View, goal: string) => string[]} */
function carsAtStake(view, goal) {
  const [own, ...rivals] = view.cards.keys();
  const isHome = (/** @type {string} */ car) => view.finished.includes(car);
  const winners = rivals.filter((seat) => carsOf(view, [seat]).every(isHome));
  if (winners.length) return carsOf(view, winners);
  return carsOf(view, goal === "win" ? [own] : rivals).filter((car) => !isHome(car));
}

/** @type {import("../types.js").PuzzlePart<View>} */
export const part = {
  guided: ["colour-1", "colour-2"],
  stageArt: {
    colour: () => at(carFromSide("red"), 0, 32, 0.7) + centred(die("red"), 76, 24, 44, 10),
    needs: () => at(carFromSide("blue"), 24, 0, 0.54) + at(carFromSide("red"), 0, 46, 0.54),
    pass: () => centred(die("green", true), 50, 50, 84),
    rival: () => barred(rivalAtFinish(robot("steady", 0))),
    plan: () =>
      centred(die("yellow"), 24, 72, 44, -8) +
      centred(die("blue"), 76, 72, 44, 8) +
      centred(ICONS.bulb, 50, 28, 54),
  },
  goal: ({ goal }, [, rival]) => ({
    speech: message(`puzzles.goal.throttle.${goal}`),
    picture: picture(goal === "win" ? ICONS.cup : barred(rivalAtFinish(rival.art))),
  }),
  /** A rival's throws leave it no choice, so one die stands for each. */
  toCome({ chance }, players) {
    let seat = 0;
    return chance.map((outcome) => {
      const [[, ...faces], player] = [outcome.split(" "), players[seat]];
      const args = player.isBot ? [...new Set(faces)] : faces;
      const label = `${player.name}: ${listed(faces.map(colourName))}`;
      const item = h(
        "li",
        { class: player.isBot ? "rivals" : "" },
        chancePicture({ args }),
        player.isBot && picture(player.art),
        h("span", { class: "unseen" }, label),
      );
      item.style.setProperty("--dice", String(args.length));
      if (faces.length === 1) seat = (seat + 1) % players.length;
      return item;
    });
  },
  failure: (_, { ending }, [, rival]) =>
    ending
      ? {
          speech: message("puzzles.missed.throttle.rival"),
          picture: picture(rivalAtFinish(rival.art)),
        }
      : { speech: message("puzzles.missed.throttle.win"), picture: picture(ICONS.flag) },
  goalAreas: (board, view, { goal }) => roadsAhead(board, view, carsAtStake(view, goal)),
  whereToLook: (board, view, { goal }) => roadsAhead(board, view, carsAtStake(view, goal)),
  lessonAreas: (board, view, id) =>
    ({
      "pass-1": roadsAhead(board, view, view.finished),
      "plan-1": roadsAhead(board, view, carsOf(view, [1])),
    })[id],
  explainGame: (controller, snapshot, id) =>
    id === "colour-1" ? controller.showTour("goal", snapshot) : undefined,
  showPlayers(/** @type {ThrottleBoard} */ board, view, players) {
    const drivers = players.flatMap((player, seat) =>
      carsOf(view, [seat]).map((car) => /** @type {const} */ ([car, player])),
    );
    board.seat(new Map(drivers.reverse()));
  },
};
