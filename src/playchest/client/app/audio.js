// Sounds from Web Audio and words from the browser's speech synthesis, behind one mute.

import { language } from "./language.js";
import { recall, remember } from "./stored.js";
import { currentVoice, maySpeak } from "./voices.js";

/**
 * One sound is a list of notes. A note with no pitch is a burst of noise.
 * @typedef {object} Note
 * @property {number} [pitch] Hertz.
 * @property {number} [slide] The pitch that it ends on.
 * @property {number} [at] Seconds from the start.
 * @property {number} [length]
 * @property {number} [volume]
 * @property {OscillatorType} [wave]
 */

/** @type {AudioContext | undefined} */
let context;
let hasSpoken = false;

/** @returns {SpeechSynthesis | undefined} */
const speech = () => globalThis.speechSynthesis;

export const isMuted = () => recall("muted");

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
  if (muted) hush();
  else wakeAudio();
}

/** For every tap: browsers start audio only in a gesture, and iOS suspends it again on locking. */
export function wakeAudio() {
  if (isMuted()) return;
  if (globalThis.AudioContext) context ??= new AudioContext();
  if (context && context.state !== "running") context.resume().catch(() => {});
  speech()?.resume();
  if (!hasSpoken) speech()?.speak(new SpeechSynthesisUtterance(""));
  hasSpoken = true;
}

/** @param {Note[]} notes */
export function play(notes) {
  if (isMuted() || context?.state !== "running") return;
  for (const note of notes) sound(context, note);
}

/**
 * @param {string} text
 * @param {{ after?: boolean, queued?: boolean }} [options] Whether to let what is being said finish
 *   first, and what waits to be said too.
 */
export function speak(text, { after = false, queued = false } = {}) {
  const synthesis = speech();
  // Before the first tap a browser refuses to speak, and says so in its console.
  if (isMuted() || !synthesis || !hasSpoken || !maySpeak()) return;
  if (!queued && (!after || synthesis.pending)) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = currentVoice();
  // Android goes by this, whatever the voice.
  utterance.lang = voice?.lang.replaceAll("_", "-") ?? language();
  utterance.rate = 0.95;
  if (voice) utterance.voice = voice;
  synthesis.speak(utterance);
}

export const hush = () => speech()?.cancel();

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function sound(audio, { pitch, slide, at = 0, length = 0.15, volume = 0.18, wave = "triangle" }) {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
  const source = pitch ? new OscillatorNode(audio, { type: wave }) : noise(audio, length);
  if (pitch && source instanceof OscillatorNode) {
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(slide ?? pitch, end);
  }
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.002, end);
  const softener = new BiquadFilterNode(audio, { frequency: 2600 });
  source.connect(softener).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
