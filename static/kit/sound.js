/**
 * Every sound is a few notes, made with Web Audio and played in the game's own voice.
 *
 * @typedef {[start: number, length: number, pitch: number | "noise", slideTo?: number]} Note Times
 *   are in seconds, and pitches in semitones from the voice's root.
 * @typedef {{ wave: OscillatorType, root: number, tunes?: Record<string, Note[]> }} Voice `root` is
 *   in hertz. `tunes` adds to the common ones, or replaces them.
 */

import { preferences } from "../core/storage.js";

const LOUDNESS = { sine: 0.14, triangle: 0.14, square: 0.04, sawtooth: 0.05, custom: 0.1 };

/** @type {Voice} */
const PLAIN = { wave: "sine", root: 440 };

/** @param {number} gap @param {number} length @param {number[]} pitches @returns {Note[]} */
export const run = (gap, length, pitches) => pitches.map((pitch, n) => [n * gap, length, pitch]);

/** @type {Record<string, Note[]>} */
const TUNES = {
  turn: run(0.12, 0.4, [7, 12]),
  money: run(0.06, 0.16, [19, 24, 19, 28]),
  cards: [[0, 0.09, "noise"]],
  breath: run(0.28, 0.2, [-24, -24, -23, -23]),
  good: run(0.08, 0.3, [0, 7]),
  bad: [[0, 0.5, -6, -18]],
  stamp: [
    [0, 0.12, "noise"],
    [0, 0.3, -17, -30],
  ],
  count: [[0, 0.12, 0]],
  win: run(0.13, 0.6, [0, 4, 7, 12, 7, 12, 16]),
};

/** @type {AudioContext | undefined} */
let speakers;
// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    speakers ??= new AudioContext();
    speakers.resume();
  });
}

/** @param {string | undefined} name @param {Voice} [voice] */
export function play(name, voice = PLAIN) {
  const audio = speakers;
  if (!name || audio?.state !== "running" || !preferences.get("sound", true)) return;
  for (const note of voice.tunes?.[name] ?? TUNES[name] ?? []) sound(audio, voice, note);
}

/** @param {AudioContext} audio @param {Voice} voice @param {Note} note */
function sound(audio, { wave, root }, [after, length, pitch, slideTo]) {
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + length];
  const hertz = (/** @type {number} */ semitones) => root * 2 ** (semitones / 12);
  const source =
    pitch === "noise"
      ? noise(audio, length)
      : new OscillatorNode(audio, { type: wave, frequency: hertz(pitch) });
  if (slideTo !== undefined && source instanceof OscillatorNode)
    source.frequency
      .setValueAtTime(source.frequency.value, start)
      .exponentialRampToValueAtTime(hertz(slideTo), end);
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(LOUDNESS[wave], start).exponentialRampToValueAtTime(0.001, end);
  source.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} audio @param {number} seconds */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
