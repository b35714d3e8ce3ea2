import assert from "node:assert/strict";
import { test } from "node:test";
import { useWordsOf } from "../../src/playchest/client/app/language.js";
import { BoardFile } from "../../src/playchest/client/features/practice/open-board.js";
import { strToU8, zipSync } from "../../src/playchest/client/vendor/fflate.js";
import { useBrowserLanguage } from "./fake-language.js";
import { fromPython } from "./python.js";

await useBrowserLanguage("en");
await useWordsOf("practice");

/** @type {(name: string, buttons: unknown[]) => string} */
const board = (name, buttons) => JSON.stringify({ format: "open-board-0.1", name, buttons });

/** @param {[string, string][]} files */
const archive = (files) =>
  zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])), { level: 1 });

/** @type {(count: number, ending: string) => Uint8Array<ArrayBuffer>} */
const manyFiles = (count, ending) =>
  archive(Array.from({ length: count }, (_, number) => [`${number}${ending}`, ""]));

/**
 * The archive, with a field of its last entry changed in the directory.
 * @type {(packed: Uint8Array, offset: number, value: number) => Uint8Array<ArrayBuffer>}
 */
function withField(packed, offset, value) {
  const changed = Buffer.from(packed);
  changed.writeUInt32LE(value, changed.lastIndexOf("PK\x01\x02") + offset);
  return changed;
}

/** @param {string | Uint8Array<ArrayBuffer>} content */
async function listsIn(content) {
  const opened = await BoardFile.open(new File([content], "file.obz"));
  return opened.toLists(opened.boards, "file");
}

const BOMB = archive([["board.obf", "0".repeat(30_000_000)]]);
const LARGE = archive([["noise.png", Array.from({ length: 300_000 }, (_, at) => at ** 2).join()]]);
const SIZE_FIELD = 24;

/** @type {[string, string | Uint8Array<ArrayBuffer>, string][]} */
const REFUSALS = [
  ["a word list", "sun, sock", "not an Open Board file"],
  ["other JSON", '{"buttons": 7}', "not an Open Board file"],
  ["a Word file", archive([["word/document.xml", "sun"]]), "not an Open Board file"],
  [
    "many words",
    board("Many", Array(201).fill({ label: "sun" })),
    "“Many” would have more than 200",
  ],
  ["a long word", board("Long", [{ label: "s".repeat(201) }]), "more than 200 characters"],
  ["a huge board", BOMB, "board.obf is larger than 25 MB"],
  [
    "a huge board that claims to be small",
    withField(BOMB, SIZE_FIELD, 100),
    "not an Open Board file",
  ],
  ["a size that cannot be", withField(BOMB, SIZE_FIELD, 3e9), "damaged"],
  ["a huge archive", withField(LARGE, SIZE_FIELD, 3e8), "unpacks to more than 200 MB"],
  ["a cut archive", BOMB.slice(0, -30), "damaged"],
  ["many files", manyFiles(5001, ""), "more than 5000 files"],
  ["many boards", manyFiles(301, ".obf"), "more than 300 boards"],
];

for (const [what, content, cause] of REFUSALS)
  test(`${what} is refused with its cause`, () =>
    assert.rejects(listsIn(content), new RegExp(cause)));

test("a name in UTF-8 is read so even where the archive does not say it", async () => {
  const manifest = JSON.stringify({ root: "Käse" });
  const packed = archive([
    ["manifest.json", manifest],
    ["Käse", board("Ours", [{ label: "sun" }])],
  ]);
  const deflatedWithNoFlags = 8 << 16;
  const [list] = await listsIn(withField(packed, 8, deflatedWithNoFlags));
  assert.deepEqual(list.cards, [[{ text: "sun", picture: "" }]]);
});

const EXPORT = /** @type {[string, string][]} */ ([
  ["manifest.json", JSON.stringify({ root: "boards/1.obf" })],
  [
    "boards/1.obf",
    JSON.stringify({
      name: "Home",
      locale: "de_AT",
      buttons: [{ label: "ja" }, { label: "Obst", load_board: { path: "boards/2.obf" } }],
    }),
  ],
  [
    "boards/2.obf",
    board("", [{ label: "Apfel" }, { label: "Zurück", load_board: { path: "boards/1.obf" } }]),
  ],
]);

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const PACKINGS = {
  "as it is": archive(EXPORT),
  "unpacked and zipped in a folder": archive(
    EXPORT.map(([path, text]) => [`My boards/${path}`, text]),
  ),
  "zipped again in a folder": zipSync({ "Downloads/boards.obz": archive(EXPORT) }),
  "as zip64": new Uint8Array(fromPython("zip64", EXPORT)),
};

for (const [how, packed] of Object.entries(PACKINGS))
  test(`an export ${how} has its boards' names and language, and no link as a word`, async () => {
    const lists = await listsIn(packed);
    assert.deepEqual(
      lists.map(({ name, locale, cards }) => [name, locale, cards.flat().map(({ text }) => text)]),
      [
        ["Home", "de-AT", ["ja"]],
        ["Obst", undefined, ["Apfel"]],
      ],
    );
  });
