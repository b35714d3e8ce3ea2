// Words to say before each turn, and marking how they went.

import { staticBuild } from "../../app/backend.js";
import { useWordsOf } from "../../app/language.js";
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
  routes: { practice: route("practice"), list: route("list"), results: route("results") },
  sections: async () => (await import("./sections.js")).sections(),
  beforeScreen() {
    const leaveToNextScreen = () => {};
    if (unsavedIn("lists").length || unsavedIn("tries").length)
      import("./store.js").then((store) => store.storeUnsaved(), leaveToNextScreen);
    if (!staticBuild && recall("practice"))
      import("./name-erasure.js").then((names) => names.eraseChildrensNames(), leaveToNextScreen);
  },
  atTable(first, signal) {
    if (!settings().words && !recall("practice")) return undefined;
    return import("./word-turns.js").then(({ WordTurns }) => WordTurns.load(first, signal));
  },
};
