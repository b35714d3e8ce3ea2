// The children who practise: each one's list, and whether they play in the next game.

import {
  AS_OTHERS,
  addChild,
  changeChild,
  changePractice,
  childAt,
  NO_LIST,
  nameOf,
  PASTED,
  practice,
} from "../../app/children.js";
import { games } from "../../app/games.js";
import { t } from "../../app/language.js";
import { face, personSeat, playersOf, rememberName } from "../../app/players.js";
import { go, refresh } from "../../app/router.js";
import { recall, remember } from "../../app/stored.js";
import { ANIMALS } from "../../art/animals.js";
import { h } from "../../lib/dom.js";
import { tell, textButton } from "../../ui/dialogs.js";
import { note, section, switchField } from "../../ui/fields.js";
import { actions, selectField } from "./page.js";

/** @import { Child } from "../../app/children.js" */

/** @param {Child} child */
const seatsOf = (child) =>
  recall("people").filter((animal) => childAt(personSeat(animal))?.id === child.id);

/**
 * Put a child into the line-up that the next game starts with, or take them out.
 * @param {Child} child
 * @param {boolean} plays
 * @returns {boolean} Whether they were in it before.
 */
export function seatChild(child, plays) {
  const own = seatsOf(child);
  const others = recall("people").filter((animal) => !own.includes(animal));
  for (const picture of own) rememberName({ name: "", picture, bot: null });
  // An animal that has a name stands for someone else.
  const isFree = (/** @type {string} */ kind) => !others.includes(kind) || !personSeat(kind).name;
  const picture =
    [child.picture, ...(child.name ? ANIMALS.keys() : [])].find(isFree) ?? child.picture;
  if (plays) rememberName({ name: child.name, picture, bot: null });
  remember("people", plays ? [...new Set([...others, picture])] : others);
  return own.length > 0;
}

/**
 * Asks for a name that no other child has, as a seat would carry it.
 * @param {string} label
 * @param {string} action
 * @param {(name: string) => void} take
 * @param {Child} [renamed]
 */
export function nameForm(label, action, take, renamed) {
  const [{ longestName }] = games.values();
  const field = h("input", { value: renamed?.name, maxlength: longestName, autocomplete: "off" });
  const submit = async () => {
    const name = field.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    if (!name) return field.focus();
    const namesake = childAt({ name, picture: "" });
    if (namesake && namesake.id !== renamed?.id) return tell(t("practice.name_taken", { name }));
    take(name);
    refresh();
  };
  field.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
  return h(
    "div",
    { class: "name-form" },
    h("label", { class: "stacked" }, label, field),
    textButton(action, submit),
  );
}

/**
 * @param {string} name
 * @param {import("./lists.js").List[]} lists
 */
function enrol(name, lists) {
  const { children } = practice();
  const uses = (/** @type {string} */ kind) =>
    children.filter(({ picture }) => picture === kind).length;
  const kinds = [...ANIMALS.keys()].sort((a, b) => uses(a) - uses(b));
  const picture = kinds.find((kind) => personSeat(kind).name === name) ?? kinds[0];
  const child = addChild({ name, picture });
  if (lists.length === 1) changeChild(child.id, { list: lists[0].id });
  if (!children.length) seatChild(child, true);
}

/** @param {import("./lists.js").List[]} lists */
export function childrenForm(lists) {
  const { children, others } = practice();
  /** @type {[string, string][]} */
  const choices = [
    [NO_LIST, t("practice.no_list")],
    [PASTED, t("practice.pasted")],
  ];
  for (const { id, name } of lists) choices.push([id, name]);

  /** @param {Child} child */
  function row(child) {
    const [player] = playersOf([{ ...child, bot: null }]);
    const name = nameOf(child);
    return h(
      "div",
      { role: "group", "aria-label": name },
      h("h3", {}, face(player), name),
      selectField(
        t("practice.list"),
        [[AS_OTHERS, t("practice.as_others")], ...choices],
        child.list,
        (list) => changeChild(child.id, { list }),
      ),
      switchField(t("practice.plays_next"), seatsOf(child).length > 0, (on) =>
        seatChild(child, on),
      ),
      actions(textButton(t("results.title"), () => go(`results/${child.id}`))),
    );
  }
  return section(
    t("practice.children"),
    note(t("practice.children_help")),
    children.length > 0 && h("div", { class: "children" }, ...children.map(row)),
    nameForm(t("practice.child_name"), t("practice.add_child"), (name) => enrol(name, lists)),
    selectField(t("practice.others"), choices, others, (id) => changePractice({ others: id })),
  );
}
