// The few soft sounds, each made of sine waves that die away.

import { runningAudio } from "./audio.js";

/** Each note's pitch in hertz, its start and its length in seconds, and its loudness. */
const SOUNDS = {
  card: [
    [220, 0, 0.09, 0.12],
    [440, 0, 0.05, 0.04],
  ],
  row: [523, 659, 784].map((pitch, at) => [pitch, 0.08 * at, 0.4, 0.05]),
  end: [392, 523, 659, 784, 1047].map((pitch, at) => [pitch, 0.11 * at, 0.7, 0.045]),
};
const ATTACK_SECONDS = 0.008;

/** @param {keyof typeof SOUNDS} name @param {AbortSignal} muted */
export function playSound(name, muted) {
  const context = runningAudio();
  if (!context) return;
  for (const [pitch, after, length, loudness] of SOUNDS[name]) {
    const start = context.currentTime + after;
    const [note, volume] = [context.createOscillator(), context.createGain()];
    note.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + ATTACK_SECONDS);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + length);
    muted.addEventListener("abort", () => note.disconnect());
  }
}
