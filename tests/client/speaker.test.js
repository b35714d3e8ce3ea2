import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { inWords, message } from "../../src/playchest/client/app/language.js";
import { hush, listen, say, speak, wakeVoice } from "../../src/playchest/client/app/speaker.js";
import { lineOfOffer } from "../../src/playchest/client/table/lines.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";

/** A voice that goes on until the test lets it finish. */
const voice = {
  /** @type {string[]} */
  heard: [],
  /** @type {{ text: string, onend?: () => void, onerror?: () => void } | null} */
  line: null,
  get speaking() {
    return this.line !== null;
  },
  getVoices: () => [],
  resume() {},
  /** @param {{ text: string }} line */
  speak(line) {
    this.line = line;
    this.heard.push(line.text);
  },
  cancel() {
    if (this.line) this.heard.push("(cut)");
    queueMicrotask(this.line?.onerror ?? (() => {}));
    this.line = null;
  },
  finish() {
    const { line } = this;
    this.line = null;
    line?.onend?.();
  },
};
class Utterance {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}
Object.assign(globalThis, { speechSynthesis: voice, SpeechSynthesisUtterance: Utterance });
await useBrowserLanguage("en");
wakeVoice();

beforeEach(() => {
  useFakeStorage();
  hush();
  voice.heard = [];
});

const [one, two, three] = ["one", "two", "three"].map((verbatim) => ({ verbatim }));

for (const [urgency, heard] of /** @type {const} */ ([
  ["now", "one (cut) two (cut) three"],
  ["next", "one (cut) three"],
  ["last", "one two three"],
]))
  test(`three lines that are due ${urgency}`, async () => {
    for (const line of [one, two, three]) speak(line, urgency);
    await null;
    for (let lines = 0; lines < 3; lines++) voice.finish();
    assert.equal(voice.heard.join(" "), heard);
  });

test("a line that is due next lets a single one finish", () => {
  speak(one);
  speak(two, "next");
  assert.deepEqual(voice.heard, ["one"]);
  voice.finish();
  assert.deepEqual(voice.heard, ["one", "two"]);
});

test("a voice that never reports its end holds nothing up", () => {
  speak(one);
  voice.line = null;
  speak(two, "last");
  assert.deepEqual(voice.heard, ["one", "two"]);
});

test("with the sound off, captions still get each line until their screen is left", () => {
  useFakeStorage({ muted: true });
  const [screen, shown] = [new AbortController(), /** @type {string[]} */ ([])];
  listen(({ speech }) => shown.push(inWords(speech)), screen.signal);
  say({ speech: message("table.playing", { name: "{Ada}" }), voice: "now", captioned: true });
  screen.abort();
  speak(two);
  assert.deepEqual([shown, voice.heard], [["{Ada} is playing."], []]);
});

/** @param {Parameters<typeof lineOfOffer>} given */
function audiences(...given) {
  const line = lineOfOffer(...given);
  return /** @type {const} */ (["captioned", "voice", "announced"]).map((audience) =>
    line[audience] ? inWords(line.speech) : "",
  );
}

test("a prompt is spoken only if it asks for that, and is not told twice", () => {
  assert.deepEqual(audiences({ speech: one }, null, two), ["one", "", "one"]);
  assert.deepEqual(audiences({ speech: one, aloud: true }, null, two), ["one", "one", "one"]);
  assert.deepEqual(audiences({ speech: one, aloud: true }, null, [one]), ["one", "", ""]);
});

test("a lesson is spoken and shown in the prompt's place", () => {
  assert.deepEqual(audiences({ speech: one }, { speech: two }, []), ["two", "two", "two"]);
});
