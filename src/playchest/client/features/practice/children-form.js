// The list of children, from which a session starts.

import {
  AS_OTHERS,
  beginSession,
  changeChild,
  children,
  isSameName,
  listedChildren,
  NO_LIST,
  nameOf,
  PASTED,
  practice,
  session,
} from "../../app/children.js";
import { games } from "../../app/games.js";
import { t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { momentText } from "../../app/region.js";
import { go, refresh } from "../../app/router.js";
import { settings } from "../../app/settings.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { attempt, tell, textButton } from "../../ui/dialogs.js";
import { actions, note, section } from "../../ui/fields.js";
import { enrol, firstNamesakes, putOnBench, removeChild } from "./caseload.js";
import { runningNoteFields } from "./note-field.js";
import { triesOf } from "./store.js";
import { byName } from "./who-plays.js";

/** @import { Child } from "../../app/children.js" */
/** @import { List } from "./lists.js" */

/** Safari ends the composition before it sends the Enter that confirmed it, and then gives this. */
const IME_KEY_CODE = 229;

/**
 * Asks for a name that no other child on the list has.
 * @type {(action: string, take: (name: string) => unknown, renamed?: Child) => HTMLElement}
 */
export function nameForm(action, take, renamed) {
  const [{ longestName }] = games.values();
  const field = h("input", {
    value: renamed?.name,
    maxlength: longestName,
    autocomplete: "off",
    dir: "auto",
  });
  const submit = async () => {
    const name = field.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    if (!name) return field.focus();
    if (listedChildren().some((child) => child.id !== renamed?.id && isSameName(child.name, name)))
      return tell(t("practice.name_taken", { name }));
    await take(name);
    refresh();
  };
  field.addEventListener("keydown", ({ key, isComposing, keyCode }) => {
    if (key === "Enter" && !isComposing && keyCode !== IME_KEY_CODE) submit();
  });
  const label = h("label", { class: "stacked" }, t("practice.child_name"), field);
  return h("div", { class: "name-form" }, label, textButton(action, submit));
}

/** @type {(lists: List[]) => [string, string][]} */
export const listChoices = (lists) => [
  [NO_LIST, t("practice.no_list")],
  [PASTED, t("practice.pasted")],
  ...lists.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
];

/** @param {Child} child */
export const faceOf = ({ picture }) => face(playersOf([{ name: "", picture, bot: null }])[0]);

/** @param {Child} child */
export function sessionButton(child) {
  const start = () => {
    beginSession(child.id);
    go("");
  };
  return textButton(t("practice.start_session"), start, "strong");
}

/** @param {List[]} lists */
export async function childrenSections(lists) {
  const names = new Map(listChoices(lists));
  if (!settings().entries.length) names.delete(PASTED);
  const rows = listedChildren()
    .sort(byName)
    .map((child) => {
      const list = names.get(child.list || practice().others) ?? t("practice.needs_list");
      return h(
        "div",
        { role: "group", "aria-label": nameOf(child) },
        h(
          "div",
          { class: "child" },
          faceOf(child),
          h("div", {}, h("h3", {}, nameOf(child)), note(list)),
        ),
        actions(
          sessionButton(child),
          textButton(t("results.title"), () => go(`results/${child.id}`)),
          textButton(t("practice.change_child"), () => go(`child/${child.id}`)),
        ),
      );
    });
  return [
    await sessionSection(),
    await namesakesSection(),
    section(
      t("practice.children"),
      rows.length ? h("div", { class: "children" }, ...rows) : note(t("practice.children_help")),
      nameForm(t("practice.add_child"), (name) => add(name, lists)),
    ),
  ];
}

/** @type {(name: string, lists: List[]) => Promise<void>} */
async function add(name, lists) {
  const list = lists.length === 1 ? lists[0].id : AS_OTHERS;
  const player = children().find((child) => !child.isListed && isSameName(child.name, name));
  const isSame = player && (await askIfSame(t("practice.has_played", { name })));
  if (player && isSame) return changeChild(player.id, { isListed: true, list });
  if (player && isSame === undefined) return;
  if (player) changeChild(player.id, { checkedName: player.name });
  const child = enrol(name, list);
  if (listedChildren().length === 1) putOnBench(child, true);
}

/** @type {(question: string) => Promise<boolean | undefined>} */
const askIfSame = (question) => ask(question, (close) => [h("p", {}, question), sameOrNot(close)]);

/** @param {(isSame: boolean) => unknown} answer */
const sameOrNot = (answer) =>
  actions(
    textButton(t("practice.same_child"), () => answer(true)),
    textButton(t("practice.two_children"), () => answer(false)),
  );

async function sessionSection() {
  if (!session()) return null;
  const end = () => {
    beginSession(null);
    refresh();
  };
  return section(
    t("practice.session"),
    ...(await runningNoteFields()),
    actions(
      textButton(t("practice.to_games"), () => go(""), "strong"),
      textButton(t("practice.end_session"), end),
    ),
  );
}

async function namesakesSection() {
  const pair = firstNamesakes();
  if (!pair) return null;
  const facts = pair.map(async (child) => {
    const tries = await triesOf(child.id);
    const when = tries.length ? momentText(tries[tries.length - 1].at) : "–";
    return h(
      "div",
      { class: "child" },
      faceOf(child),
      note(t("practice.child_facts", { number: tries.length, when })),
    );
  });
  const [one, other] = pair;
  const answer = (/** @type {boolean} */ isSame) =>
    attempt(async () => {
      if (isSame) await removeChild(other, one);
      else for (const child of pair) changeChild(child.id, { checkedName: nameOf(child) });
      refresh();
    });
  const title = t("practice.namesakes", { name: nameOf(one) });
  return section(
    title,
    ...(await Promise.all(facts)),
    note(t("practice.namesakes_help")),
    sameOrNot(answer),
  );
}
