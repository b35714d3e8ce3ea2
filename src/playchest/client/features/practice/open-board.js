// Lists as boards in the Open Board Format, which AAC tools share: openboardformat.org.
// What the format has no field for travels in `ext_playchest_…`, as it prescribes.

import { Refused } from "../../app/error-text.js";
import { language } from "../../app/language.js";
import { boardFilesIn } from "./board-archive.js";
import { checkSize, EMOJI, isPhoto, LIMITS, newList } from "./lists.js";
import { photoOfData, photoOfFile } from "./photos.js";
import { tidyPath } from "./zip.js";

/** @import { Card, List } from "./lists.js" */

const FORMAT = "open-board-0.1";
const COLUMNS = 4;
const [MAX_FILE_MB, MAX_BOARDS] = [50, 300];

/** @param {List} list */
export function writeBoard({ id, name, cards, shuffled, tries, sameCard, locale = language() }) {
  const words = cards.flatMap((card) => card.map((word, at) => ({ ...word, isSecond: at > 0 })));
  const buttons = words.map(({ text, picture, isSecond }, at) => ({
    id: String(at + 1),
    label: text,
    image_id: isPhoto(picture) ? `${id}-${at + 1}` : undefined,
    ext_playchest_emoji: (!isPhoto(picture) && picture) || undefined,
    ext_playchest_pairs_with_previous: isSecond || undefined,
  }));
  const images = buttons.flatMap(({ image_id }, at) =>
    image_id ? { id: image_id, data: words[at].picture, content_type: "image/jpeg" } : [],
  );
  const order = Array.from({ length: Math.ceil(buttons.length / COLUMNS) }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => buttons[row * COLUMNS + column]?.id ?? null),
  );
  const board = {
    format: FORMAT,
    id,
    locale,
    name,
    buttons,
    grid: { rows: order.length, columns: COLUMNS, order },
    images,
    sounds: [],
    ext_playchest_shuffled: shuffled,
    ext_playchest_tries: tries,
    ext_playchest_same_card: sameCard,
  };
  return JSON.stringify(board, null, 1);
}

/** A file's fields may hold anything. @type {(found: unknown) => any[]} */
const objectsIn = (found) =>
  Array.isArray(found) ? found.filter((each) => each?.constructor === Object) : [];

/** Numbers too, since some tools write ids so. @param {unknown} found */
const asText = (found) =>
  ["string", "number"].includes(typeof found) ? String(found).replace(/\s+/g, " ").trim() : "";

/** Its spaces stay as they are, no-break ones too. @param {unknown} found */
const asPath = (found) => (typeof found === "string" ? tidyPath(found) : "");

/** The parsed document runs nothing and fetches nothing. @param {unknown} html */
const textIn = (html) =>
  asText(html) &&
  asText(new DOMParser().parseFromString(asText(html), "text/html").body.textContent);

/** Of its words as they are taken over. @param {any} board */
function localeOf(board) {
  const tag = asText(board.locale).replace("_", "-");
  if (board.strings?.[language()] && !tag.startsWith(language())) return language();
  return /^[a-z]{2,3}(-\w{2,8}){0,2}$/i.test(tag) ? tag : undefined;
}

/** @param {Blob} blob */
async function readJson(blob) {
  try {
    return JSON.parse(await blob.text());
  } catch {
    return null;
  }
}

/** The boards of one .obf or .obz file. */
export class BoardFile {
  /** @type {any[]} */
  boards = [];
  /** What could not be taken over from the boards that were read. */
  missed = { linked: 0, unreadable: 0, actions: 0, links: 0 };
  /** @type {Awaited<ReturnType<typeof boardFilesIn>>} */
  #files = new Map();
  /** @type {any} */
  #manifest = null;
  /** @type {Map<unknown, string>} By board. */
  #paths = new Map();

  /** @param {File} file */
  static async open(file) {
    if (file.size > MAX_FILE_MB * 1e6)
      throw new Refused("practice.file_too_large", { limit: MAX_FILE_MB });
    const opened = new BoardFile();
    if ((await file.slice(0, 2).text()) === "PK") await opened.#readArchive(file);
    else opened.boards = [await readJson(file)];
    /** @param {any} board */
    const isBoard = (board) =>
      Array.isArray(board?.buttons) && (asText(board.format) || FORMAT).startsWith("open-board-");
    if (!opened.boards.length || !opened.boards.every(isBoard))
      throw new Refused("practice.no_board");
    return opened;
  }

  /** @param {File} file */
  async #readArchive(file) {
    this.#files = await boardFilesIn(await file.arrayBuffer());
    const manifest = this.#files.get("manifest.json")?.();
    this.#manifest = manifest && (await readJson(manifest));
    const root = asPath(this.#manifest?.root);
    const named = Object.values(this.#manifest?.paths?.boards ?? {}).map(asPath);
    const found = [...this.#files.keys()].filter((path) => /^(?!__MACOSX).*\.obf$/i.test(path));
    const paths = [...new Set([root, ...named, ...found])].filter((path) => this.#files.has(path));
    if (paths.length > MAX_BOARDS)
      throw new Refused("practice.too_many_boards", { limit: MAX_BOARDS });
    for (const path of paths) {
      const blob = this.#files.get(path)?.();
      const board = blob && (await readJson(blob));
      this.boards.push(board);
      this.#paths.set(board, path);
    }
  }

  /** Cboard and AsTeRICS Grid often leave `name` empty. @param {any} board */
  nameOf = (board) => {
    const name = asText(board.name) || this.#labelOfLinkTo(board) || textIn(board.description_html);
    return name.slice(0, LIMITS.name);
  };

  /** A button that leads back says "Back", so the earliest board's counts. @param {any} board */
  #labelOfLinkTo(board) {
    const leadsHere = (/** @type {any} */ link) =>
      (asText(link?.id) && asText(link.id) === asText(board.id)) ||
      (asPath(link?.path) && asPath(link.path) === this.#paths.get(board));
    const others = board === this.boards[0] ? [] : this.boards.filter((each) => each !== board);
    const buttons = others.flatMap((each) => objectsIn(each.buttons));
    return asText(buttons.find((each) => asText(each.label) && leadsHere(each.load_board))?.label);
  }

  /**
   * @param {any[]} boards
   * @param {string} spareName For a board that has none.
   * @returns {Promise<List[]>}
   */
  async toLists(boards, spareName) {
    // All are measured before the first picture is decoded, so that a refusal comes quickly.
    const drafts = boards.map((board) => {
      const buttons = this.#wordButtons(board);
      const list = newList(this.nameOf(board) || spareName, cardsOf(buttons, board));
      checkSize(list);
      return { board, buttons, list };
    });
    for (const { board, buttons, list } of drafts)
      for (const [at, word] of list.cards.flat().entries())
        word.picture ||= await this.#photoOf(buttons[at], board);
    return drafts.map(({ board, list }) => ({
      ...list,
      shuffled: board.ext_playchest_shuffled === true,
      tries: Math.min(
        LIMITS.tries,
        Math.max(1, Number.parseInt(asText(board.ext_playchest_tries), 10) || 1),
      ),
      sameCard: board.ext_playchest_same_card !== false,
      locale: localeOf(board),
    }));
  }

  /** In the grid's order, and then those that it leaves out. @param {any} board */
  #wordButtons(board) {
    const rows = Array.isArray(board.grid?.order) ? board.grid.order : [];
    const places = new Map(
      rows
        .flat()
        .map(asText)
        .map((/** @type {string} */ id, /** @type {number} */ at) => [id, at])
        .reverse(),
    );
    /** @param {any} button */
    const placeOf = (button) => places.get(asText(button.id)) ?? Number.MAX_SAFE_INTEGER;
    const all = objectsIn(board.buttons).filter((button) => !button.hidden);
    const unlinked = all.filter((button) => !button.load_board);
    const spoken = unlinked.filter((button) => !/^[:+]/.test(asText(button.action)));
    this.missed.links += all.length - unlinked.length;
    this.missed.actions += unlinked.length - spoken.length;
    /** @param {any} button */
    const isBlank = ({ label, vocalization, image_id, ext_playchest_emoji }) =>
      ![label, vocalization, image_id, ext_playchest_emoji].some(asText);
    return spoken.filter((button) => !isBlank(button)).sort((a, b) => placeOf(a) - placeOf(b));
  }

  /**
   * From `data`, or else from `path`. A `url` or a `symbol` is never followed.
   * @param {any} button
   * @param {any} board
   */
  async #photoOf(button, board) {
    const id = asText(button.image_id);
    if (!id) return "";
    /** @param {any} each */
    const imageIn = (each) => objectsIn(each.images).find((image) => asText(image.id) === id);
    const image = imageIn(board) ?? this.boards.map(imageIn).find(Boolean) ?? {};
    const paths = [image.path, this.#manifest?.paths?.images?.[id]].map(asPath);
    const unpack = paths.map((path) => this.#files.get(path)).find(Boolean);
    const data = [image.data, image.url].find((each) => /^data:/i.test(asText(each)));
    try {
      if (data) return await photoOfData(data);
      if (unpack) return await photoOfFile(unpack());
      this.missed[image.url || image.data_url || image.symbol ? "linked" : "unreadable"]++;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.missed.unreadable++;
    }
    return "";
  }
}

/**
 * @param {any[]} buttons
 * @param {any} board
 */
function cardsOf(buttons, board) {
  const locales = [language(), asText(board.locale), asText(board.locale).slice(0, 2)];
  /** @type {Card[]} */
  const cards = [];
  for (const button of buttons) {
    const label = asText(button.label) || asText(button.vocalization);
    const translated = locales.map((locale) => asText(board.strings?.[locale]?.[label]));
    const [picture = ""] = asText(button.ext_playchest_emoji).match(EMOJI) ?? [];
    const word = { text: translated.find(Boolean) ?? label, picture };
    const last = cards[cards.length - 1];
    if (button.ext_playchest_pairs_with_previous === true && last?.length === 1) last.push(word);
    else cards.push([word]);
  }
  return cards;
}
