// The grown-ups' first page, and the page of each task that is made of the features' sections.

import { staticBuild } from "../../app/backend.js";
import { allFeatures } from "../../app/features.js";
import { t, useWordsOf } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { go } from "../../app/router.js";
import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { homeButton } from "../../ui/corner-buttons.js";
import { note } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";

/** @type {import("../../app/router.js").ScreenMaker} */
export async function grownUpsScreen(task, signal) {
  const features = await allFeatures();
  const tasks = features.flatMap((feature) => feature.tasks ?? []).sort((a, b) => a.rank - b.rank);
  if (!tasks.some(({ name, hasRoute }) => name === task && !hasRoute)) return menu(tasks);
  const parts = features.map(async ({ name, sections }) => {
    if (!sections?.[task]) return [];
    await useWordsOf(name);
    return sections[task](signal);
  });
  const sections = await loaded(Promise.all([...parts, staticBuild?.sections(task) ?? []]));
  return paperPage(t(`task.${task}`), "grown-ups", ...sections.flat());
}

/** @param {import("../../app/features.js").Task[]} tasks */
function menu(tasks) {
  const items = tasks.map(({ name, hasRoute, status, ...task }) => {
    const [label, onclick] = [t(`task.${name}`), () => go(hasRoute ? name : `grown-ups/${name}`)];
    const words = h("span", {}, label, status && h("small", {}, status()));
    return h(
      "li",
      {},
      h("button", { type: "button", "aria-label": label, onclick }, icon(task.icon), words),
    );
  });
  const element = h(
    "main",
    { class: "paper" },
    h("div", { class: "bar" }, homeButton(), h("h1", {}, t("grown_ups"))),
    h("ul", { class: "menu" }, ...items),
    h("small", {}, note(t("settings.unofficial"))),
  );
  return { element, title: t("grown_ups") };
}
