// Sounds from Web Audio, and the mute, which holds for the voice too.

import { hush, wakeVoice } from "./speaker.js";
import { recall, remember } from "./stored.js";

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
  wakeVoice();
}

/** @param {Note[]} notes */
export function play(notes) {
  if (isMuted() || context?.state !== "running") return;
  for (const note of notes) sound(context, note);
}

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
