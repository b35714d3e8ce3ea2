// Words to say before each turn, and marking how they went.

import { staticBuild } from "../../app/backend.js";
import { listedChildren } from "../../app/children.js";
import { useWordsOf } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { settings } from "../../app/settings.js";
import { recall } from "../../app/stored.js";
import { unsavedIn } from "../../lib/unsaved.js";

/** @type {(name: string) => import("../../app/features.js").Route} */
const route = (name) => ({
  gate: "behind",
  async load() {
    const [screens] = await Promise.all([import("./screens.js"), useWordsOf("word-cards")]);
    return screens.screenNamed(name);
  },
});

/** @type {import("../../app/features.js").Feature} */
export const feature = {
  styles: ["word-card.css", "paste.css", "practice.css", "results.css"],
  routes: Object.fromEntries(
    ["practice", "list", "results", "child"].map((name) => [name, route(name)]),
  ),
  tasks: [
    { name: "words", icon: "speech", rank: 3 },
    { name: "practice", icon: "pencil", rank: 4, hasRoute: true },
  ],
  sections: { words: async () => (await import("./sections.js")).sections() },
  backup: async () => (await import("./backup.js")).loadPart(),
  beforeScreen() {
    const leaveToNextScreen = () => {};
    if (/** @type {const} */ (["lists", "tries", "notes"]).some((name) => unsavedIn(name).length))
      import("./store.js").then((store) => store.storeUnsaved(), leaveToNextScreen);
    if (!staticBuild && listedChildren().length)
      import("./name-erasure.js").then((names) => names.eraseChildrensNames(), leaveToNextScreen);
  },
  atTable(first, signal) {
    if (!settings().entries.length && !recall("practice") && !listedChildren().length) return;
    return loaded(import("./word-turns.js")).then(({ WordTurns }) => WordTurns.load(first, signal));
  },
};
