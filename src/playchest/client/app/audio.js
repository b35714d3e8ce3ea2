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
 * @property {number} [swell] The share of its length in which it grows. Without it, it is struck.
 * @property {number} [flutter] How many times a second it pulses, as an engine or a hinge does.
 * @property {number} [ring] The pitch at which the thing that makes it resonates.
 * @property {number} [sharpness] Of that resonance.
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
  if (!isMuted() && context?.state === "running") schedule(context, notes);
}

/** @type {(audio: BaseAudioContext, notes: Note[]) => void} */
export function schedule(audio, notes) {
  for (const note of notes) sound(audio, note);
}

/**
 * @param {BaseAudioContext} audio
 * @param {Note} note
 */
function sound(audio, note) {
  const { pitch, slide, at = 0, length = 0.15, volume = 0.18, wave = "triangle" } = note;
  const { swell = 0, flutter, ring, sharpness = 2 } = note;
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
  const source = pitch ? new OscillatorNode(audio, { type: wave }) : noise(audio, length);
  if (pitch && source instanceof OscillatorNode) {
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(slide ?? pitch, end);
  }
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + Math.max(0.003, swell * length));
  envelope.gain.exponentialRampToValueAtTime(0.002, end);
  const body = new BiquadFilterNode(
    audio,
    ring ? { type: "bandpass", frequency: ring, Q: sharpness } : { frequency: 5000 },
  );
  const pulse = new GainNode(audio, { gain: flutter ? 0.5 : 1 });
  if (flutter) {
    const beat = new OscillatorNode(audio, { type: "sawtooth", frequency: flutter });
    beat.frequency.setValueAtTime(flutter, start);
    if (pitch && slide) beat.frequency.linearRampToValueAtTime((flutter * slide) / pitch, end);
    beat.connect(new GainNode(audio, { gain: -0.5 })).connect(pulse.gain);
    beat.start(start);
    beat.stop(end);
  }
  source.connect(pulse).connect(body).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
