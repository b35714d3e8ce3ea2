// Choosing a word's picture: an emoji, a file or the camera.

import { t } from "../../app/language.js";
import { ask } from "../../lib/dialog.js";
import { button, h } from "../../lib/dom.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { fileButton } from "../../ui/file-button.js";
import { EMOJI } from "./lists.js";
import { photoOfFile } from "./photos.js";

/**
 * @param {string} text
 * @param {Map<string, string>} emoji By word.
 * @returns {Promise<string | undefined>} Empty for no picture, and undefined for no change.
 */
export function askForPicture(text, emoji) {
  const title = t("practice.picture_for", { text: text || "…" });
  return ask(
    title,
    (close) => {
      const names = new Map([...emoji].map(([word, picture]) => [picture, word]));
      const tiles = [...names].map(([picture, word]) =>
        button("", word, () => close(picture), picture),
      );
      const oninput = () => {
        const [typed] = field.value.match(EMOJI) ?? [];
        if (typed) return close(typed);
        const sought = field.value.trim().toLowerCase();
        for (const [at, word] of [...names.values()].entries())
          tiles[at].hidden = !word.includes(sought);
      };
      const field = h("input", { autocomplete: "off", oninput });
      /** @param {File} file */
      const usePhoto = (file) => attempt(async () => close(await photoOfFile(file)));
      const hasCamera = navigator.maxTouchPoints > 0; // elsewhere `capture` does nothing
      const camera = { accept: "image/*", capture: "environment" };
      return [
        h("h2", {}, title),
        h(
          "p",
          { class: "actions" },
          ...fileButton(t("practice.photo"), usePhoto, { accept: "image/*" }),
          ...(hasCamera ? fileButton(t("practice.camera"), usePhoto, camera) : []),
          textButton(t("practice.no_picture_wanted"), () => close("")),
        ),
        h("label", { class: "stacked" }, t("practice.emoji_help"), field),
        h("div", { class: "scroller emoji" }, ...tiles),
        textButton(t("cancel"), () => close()),
      ];
    },
    { kind: "picture-sheet" },
  );
}
