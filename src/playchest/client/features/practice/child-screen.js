// One child's own page: her looks, her list, and what else belongs to her.

import { AS_OTHERS, changeChild, childWith, nameOf, session } from "../../app/children.js";
import { allFeatures } from "../../app/features.js";
import { t } from "../../app/language.js";
import { changeAnimal, freeAnimal } from "../../app/line-up.js";
import { go, refresh } from "../../app/router.js";
import { ANIMALS } from "../../art/animals.js";
import { h } from "../../lib/dom.js";
import { attempt, confirmed, tell, textButton } from "../../ui/dialogs.js";
import { actions, choiceField, note, section, selectField, switchField } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";
import { addToSession, putOnBench, removeChild } from "./caseload.js";
import { faceOf, listChoices, nameForm, sessionButton } from "./children-form.js";
import { storedLists } from "./store.js";

/** @import { Child } from "../../app/children.js" */

/** @param {string} id */
export async function childScreen(id) {
  const child = childWith(id);
  if (!child?.isListed) return undefined;
  const ofFeatures = (await allFeatures()).flatMap(({ childSection }) => childSection?.(id) ?? []);
  const [lists, sections] = await Promise.all([storedLists(), Promise.all(ofFeatures)]);
  const status = h("span", { class: "note", role: "status" });
  const teach = () => {
    changeChild(id, { taught: {} });
    status.textContent = t("practice.will_teach");
  };
  const remove = async () => {
    const question = t("results.remove_question", { name: nameOf(child) });
    if (!(await confirmed(question, t("shelf.delete")))) return;
    await removeChild(child);
    go("practice", { replace: true });
  };
  const page = paperPage(
    nameOf(child),
    "practice",
    h(
      "section",
      {},
      selectField(
        t("practice.list"),
        [[AS_OTHERS, t("practice.as_others")], ...listChoices(lists)],
        child.list,
        (list) => changeChild(id, { list }),
      ),
      switchField(t("practice.on_bench"), child.isOnBench, (isOn) => {
        putOnBench(child, isOn);
        refresh();
      }),
      note(t("practice.on_bench_help")),
      actions(sessionButton(child), joinButton(child)),
    ),
    section(
      t("practice.looks"),
      nameForm(t("results.rename"), (name) => changeChild(id, { name }), child),
      animalField(child),
    ),
    ...sections,
    actions(
      textButton(t("practice.teach_again"), teach),
      textButton(t("results.remove"), () => attempt(remove), "danger"),
      status,
    ),
  );
  // The browser's history keeps titles, and may pass them to other devices.
  return { ...page, title: t("results.child") };
}

/** For a group. @param {Child} child */
function joinButton(child) {
  const running = session();
  if (!running || running.children.includes(child.id)) return null;
  return textButton(t("practice.join_session"), () => {
    addToSession(child, running);
    go("");
  });
}

/** @param {Child} child */
function animalField(child) {
  const choices = [...ANIMALS.keys()].map((value) => ({
    value,
    label: t(`animal.${value}`),
    picture: faceOf({ ...child, picture: value }),
  }));
  return choiceField(t("practice.animal"), choices, child.picture, async (picture) => {
    const isSeated = child.isOnBench || session()?.children.includes(child.id);
    if (isSeated && freeAnimal(child, picture) !== picture) await tell(t("practice.animal_taken"));
    else changeAnimal(child, picture);
    refresh();
  });
}
