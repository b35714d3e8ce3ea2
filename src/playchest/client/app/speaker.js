// All that is said passes through here, on its way to the voice, the captions and screen readers.

import { inWords, language } from "./language.js";
import { recall } from "./stored.js";
import { currentVoice, maySpeak } from "./voices.js";

/** @import { Speech } from "./language.js" */

/**
 * When the voice says a line. "now" interrupts. "next" lets one line finish, but interrupts if
 * others wait, so that the voice never falls behind the game. "last" waits for all.
 * @typedef {"now" | "next" | "last"} Urgency
 *
 * @typedef {object} Line
 * @property {Speech} speech
 * @property {Urgency} [voice] Without it, the line is not spoken.
 * @property {boolean} [captioned] It is shown until the next line that is.
 * @property {boolean} [announced] To screen readers.
 */

/** @type {Set<(line: Line) => void>} */
const listeners = new Set();
/** @type {Speech[]} What the voice has yet to begin. */
let queue = [];
/** @type {SpeechSynthesisUtterance | null} */
let current = null;
let isAwake = false;

/** @returns {SpeechSynthesis | undefined} */
const synthesis = () => globalThis.speechSynthesis;

/** @param {Speech} speech */
const localeOf = (speech) => ("locale" in speech && speech.locale) || language();

/** @param {Line} line */
export function say(line) {
  for (const listener of listeners) listener(line);
  // Before the first tap a browser refuses to speak, and says so in its console.
  if (
    !line.voice ||
    !synthesis() ||
    !isAwake ||
    recall("muted") ||
    !maySpeak(localeOf(line.speech))
  )
    return;
  if (line.voice === "now" || (line.voice === "next" && queue.length)) hush();
  queue.push(line.speech);
  if (!isSpeaking()) speakFromQueue();
}

/** @type {(speech: Speech, voice?: Urgency) => void} For a screen that shows the words itself. */
export const speak = (speech, voice = "now") => say({ speech, voice });

/**
 * @param {(line: Line) => void} listener
 * @param {AbortSignal} until
 */
export function listen(listener, until) {
  if (!until.aborted) listeners.add(listener);
  until.addEventListener("abort", () => listeners.delete(listener));
}

export function hush() {
  queue = [];
  current = null;
  synthesis()?.cancel();
}

/** The browser is asked too, since some never report a line's end. */
export const isSpeaking = () => Boolean(current && (synthesis()?.speaking || synthesis()?.pending));

/** Browsers let a page speak only once it has done so during a tap. */
export function wakeVoice() {
  synthesis()?.resume();
  if (!isAwake) synthesis()?.speak(new SpeechSynthesisUtterance(""));
  isAwake = true;
}

function speakFromQueue() {
  const speech = queue.shift();
  current = null;
  if (!speech) return;
  const [utterance, voice] = [
    new SpeechSynthesisUtterance(inWords(speech)),
    currentVoice(localeOf(speech)),
  ];
  // Android goes by this, whatever the voice.
  utterance.lang = voice?.lang.replaceAll("_", "-") ?? localeOf(speech);
  utterance.rate = 0.95;
  if (voice) utterance.voice = voice;
  utterance.onend = utterance.onerror = () => utterance === current && speakFromQueue();
  current = utterance;
  synthesis()?.speak(utterance);
}
