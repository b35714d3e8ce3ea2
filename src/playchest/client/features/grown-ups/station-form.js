// Fixing this device, or others, to one game for a classroom.

import { hasFeature } from "../../app/features.js";
import { gameNamed, games } from "../../app/games.js";
import { t } from "../../app/language.js";
import { robotsOf, seatRange } from "../../app/players.js";
import { go, refresh } from "../../app/router.js";
import { recall, remember } from "../../app/stored.js";
import { network } from "../../app/transport.js";
import { fill, h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import {
  actions,
  choiceField,
  note,
  section,
  selectField,
  stepperField,
  switchField,
} from "../../ui/fields.js";
import { linkForOthers } from "../../ui/network-form.js";
import { stationFragment } from "./settings-link.js";

/** Each QR code is a request, and a stepper is tapped quickly. */
const QR_AFTER_MS = 400;

export async function stationSections() {
  const reach = await network();
  const usual = {
    game: [...games.keys()][0],
    children: 2,
    robot: "",
    teaches: true,
    sound: true,
    trail: false,
  };
  const stored = recall("station") ?? recall("stationPlan");
  const plan = stored && games.has(stored.game) ? stored : usual;
  const [link, robots] = [h("div"), h("div")];
  const count = stepperField(t("station.children"), (by) =>
    change({ children: plan.children + by }),
  );

  const teaching = switchField(t("station.teaches"), plan.teaches, (teaches) =>
    change({ teaches }),
  );
  const forGames = h("div", { class: "lists" }, count.element, robots, teaching);

  /** @param {Partial<typeof plan>} changes */
  function change(changes) {
    Object.assign(plan, changes);
    const game = gameNamed(plan.game);
    const { fewest, most } = seatRange(game);
    const levels = robotsOf(game).filter((level) => game.bots.includes(level));
    plan.children = Math.max(1, Math.min(most, plan.children));
    if (!levels.includes(plan.robot) || plan.children === most) plan.robot = "";
    if (plan.children < fewest) plan.robot ||= game.client.firstBot;
    remember("stationPlan", plan);
    if (recall("station")) remember("station", plan);
    forGames.hidden = plan.trail;
    count.show(plan.children, { low: 1, high: most });
    /** @type {[string, string][]} */
    const choices = ["", ...levels].map((level) => [level, t(`station.robot.${level || "none"}`)]);
    const field = selectField(t("station.robot"), choices, plan.robot, (robot) =>
      change({ robot }),
    );
    if (robots.querySelector("select")?.value !== plan.robot || changes.game) fill(robots, field);
    fill(link, linkForOthers(reach, stationFragment(plan), QR_AFTER_MS));
  }
  change({});

  const titles = [...games.keys()].map((value) => ({ value, label: t(`${value}.title`) }));
  return [
    section(
      t("station.title"),
      note(t("station.help")),
      choiceField(t("station.game"), titles, plan.game, (game) => change({ game })),
      hasFeature("puzzles") &&
        switchField(t("station.trail"), plan.trail, (trail) => change({ trail })),
      forGames,
      switchField(t("sound"), plan.sound, (sound) => change({ sound })),
      actions(thisDeviceButton(plan)),
    ),
    section(t("station.others"), note(t("station.others_help")), link),
  ];
}

/** @param {import("../../table/station.js").Station} plan */
function thisDeviceButton(plan) {
  const isStation = recall("station") !== null;
  const toggle = () => {
    remember("station", isStation ? null : plan);
    if (isStation) refresh();
    else go("");
  };
  return textButton(t(isStation ? "station.end" : "station.begin"), toggle, "strong");
}
