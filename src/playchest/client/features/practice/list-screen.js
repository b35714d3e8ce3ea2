// Editing one list. Every change is stored at once.

import {
  AS_OTHERS,
  changeChild,
  changePractice,
  children,
  PASTED,
  practice,
} from "../../app/children.js";
import { t } from "../../app/language.js";
import { go } from "../../app/router.js";
import { rememberEntry } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { assign, button, fill, h } from "../../lib/dom.js";
import { attempt, confirmed, textButton } from "../../ui/dialogs.js";
import { actions, note, section, stepperField, switchField } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";
import { saveList } from "./list-files.js";
import { checkSize, isPhoto, LIMITS, textOf } from "./lists.js";
import { pastedInto, pasteForm } from "./paste-form.js";
import { askForPicture } from "./picture-dialog.js";
import { cardOf, loadEmoji } from "./starters.js";
import { deleteList, storedList, storeLists } from "./store.js";
import { wordPicture } from "./word-card.js";

/** @import { Card, List, Word } from "./lists.js" */

/** @param {string} id */
export async function listScreen(id) {
  const [list, emoji] = await Promise.all([storedList(id), loadEmoji()]);
  return list && new ListEditor(list, emoji).page();
}

class ListEditor {
  #list;
  #emoji;
  #rows = h("ol", { class: "card-rows" });
  #paste = h("div", { class: "lists" });

  /**
   * @param {List} list
   * @param {Map<string, string>} emoji
   */
  constructor(list, emoji) {
    this.#list = list;
    this.#emoji = emoji;
  }

  page() {
    const list = this.#list;
    this.#drawRows();
    this.#drawPaste();
    const oninput = () => this.#change({ name: name.value.trim() || t("practice.untitled") });
    const name = h("input", { value: list.name, maxlength: LIMITS.name, dir: "auto", oninput });
    const addBlank = async () => {
      if (await this.#add([[{ text: "", picture: "" }]]))
        this.#rows.lastElementChild?.querySelector("input")?.focus();
    };
    return paperPage(
      t("practice.edit_list"),
      "practice",
      h(
        "section",
        {},
        h("label", { class: "stacked" }, t("practice.list_name"), name),
        switchField(t("practice.shuffled"), list.shuffled, (shuffled) =>
          this.#change({ shuffled }),
        ),
        ...this.#triesFields(),
      ),
      section(
        t("practice.cards"),
        note(t("practice.cards_help")),
        this.#rows,
        actions(textButton(t("practice.add_card"), addBlank)),
      ),
      section(t("practice.paste"), this.#paste),
      actions(
        textButton(t("done"), async () => (await this.#addPasted()) && go("practice"), "strong"),
        textButton(t("practice.save"), () => saveList(list)),
        textButton(t("practice.delete_list"), () => attempt(() => this.#delete()), "danger"),
      ),
    );
  }

  #triesFields() {
    const [list, range] = [this.#list, { low: 1, high: LIMITS.tries }];
    const show = () => {
      tries.show(list.tries, range);
      fresh.hidden = list.tries === 1;
    };
    const tries = stepperField(t("practice.tries"), (by) => {
      this.#change({ tries: Math.min(range.high, Math.max(range.low, list.tries + by)) });
      show();
    });
    const fresh = switchField(t("practice.new_card_each_try"), !list.sameCard, (on) =>
      this.#change({ sameCard: !on }),
    );
    show();
    return [tries.element, fresh];
  }

  /** @param {Partial<List>} changes */
  #change(changes = {}) {
    Object.assign(this.#list, changes);
    return attempt(() => storeLists(this.#list));
  }

  /** @param {Card[]} added */
  async #add(added) {
    const cards = [...this.#list.cards, ...added];
    await attempt(async () => {
      checkSize({ ...this.#list, cards });
      await storeLists({ ...this.#list, cards });
      this.#list.cards = cards;
      this.#drawRows();
    });
    return this.#list.cards === cards;
  }

  #drawPaste() {
    const fields = pasteForm(t("practice.paste_help"), this.#list.id);
    const add = textButton(t("practice.add_pasted"), () => this.#addPasted(), "strong");
    fill(this.#paste, ...fields, actions(add));
  }

  /** @returns {Promise<boolean>} Whether the box is empty now. */
  async #addPasted() {
    const cards = pastedInto(this.#list.id).map((entry) => cardOf(entry, this.#emoji));
    if (!(await this.#add(cards))) return false;
    rememberEntry("pastes", this.#list.id, undefined);
    this.#drawPaste();
    return true;
  }

  #drawRows() {
    fill(this.#rows, ...this.#list.cards.map((card, at) => this.#row(card, at)));
  }

  /**
   * Put other cards in the place of some. The keyboard stays with the same kind of button.
   * @param {number} at
   * @param {number} count
   * @param {...Card} cards
   */
  #replace(at, count, ...cards) {
    const kind = document.activeElement?.getAttribute("data-keep");
    this.#list.cards.splice(at, count, ...cards);
    this.#change();
    this.#drawRows();
    const again = this.#rows.children[at]?.querySelector(`[data-keep="${kind}"]`);
    /** @type {HTMLElement | null} */ (again)?.focus();
  }

  /**
   * @param {Card} card
   * @param {number} at
   */
  #row(card, at) {
    const [before, next] = [this.#list.cards[at - 1], this.#list.cards[at + 1]];
    /** @type {(name: string, sign: Parameters<typeof icon>[0], act: false | (() => void)) => HTMLElement} */
    const tool = (name, sign, act) => {
      const label = t(`practice.${name}`, { text: textOf(card) || at + 1 });
      const control = button("round", label, act || (() => {}), icon(sign));
      return assign(control, { "data-keep": name, "aria-disabled": !act && "true" });
    };
    const remove = async () => {
      const hasPhoto = card.some(({ picture }) => isPhoto(picture));
      if (!hasPhoto || (await confirmed(t("practice.remove_photo_card"), t("shelf.delete"))))
        this.#replace(at, 1);
    };
    const pairing =
      card.length > 1
        ? tool("split", "minus", () => this.#replace(at, 1, [card[0]], [card[1]]))
        : tool(
            "pair",
            "link",
            next?.length === 1 && (() => this.#replace(at, 2, [...card, ...next])),
          );
    const tools = [
      tool("move_up", "back", at > 0 && (() => this.#replace(at - 1, 2, card, before))),
      pairing,
      tool("remove_card", "no", remove),
    ];
    const words = card.map((word) => this.#wordField(word, at));
    return h("li", {}, h("div", {}, ...words), h("span", { class: "stepper" }, ...tools));
  }

  /**
   * @param {Word} word
   * @param {number} at
   */
  #wordField(word, at) {
    const show = () => {
      fill(picker, wordPicture(word.picture) || icon("plus"));
      assign(picker, { "aria-label": t("practice.picture_for", { text: word.text || at + 1 }) });
    };
    const choose = async () => {
      word.picture = (await askForPicture(word.text, this.#emoji)) ?? word.picture;
      show();
      await this.#change();
    };
    const picker = button("picker", "", choose);
    const field = h("input", {
      value: word.text,
      maxlength: LIMITS.letters,
      autocomplete: "off",
      autocapitalize: "off",
      dir: "auto",
      "aria-label": t("practice.words_of_card", { number: at + 1 }),
      oninput: () => {
        word.text = field.value.trim();
        this.#change();
      },
      onchange: () => {
        word.picture ||= this.#emoji.get(word.text.toLowerCase()) ?? "";
        show();
        this.#change();
      },
    });
    show();
    return h("div", { class: "word-field" }, picker, field);
  }

  async #delete() {
    const { id, name } = this.#list;
    if (!(await confirmed(t("practice.delete_list_question", { name }), t("shelf.delete")))) return;
    await deleteList(id);
    rememberEntry("pastes", id, undefined);
    if (practice().others === id) changePractice({ others: PASTED });
    for (const child of children())
      if (child.list === id) changeChild(child.id, { list: AS_OTHERS });
    go("practice", { replace: true });
  }
}
