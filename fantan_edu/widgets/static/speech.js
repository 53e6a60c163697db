// One table's speech and sounds: a caption from clips if they cover it, or else by the device.

import { pageAudio, runningAudio, watchAudio } from "./audio.js";
import { clipIndex, fetchNumbers, playClips } from "./clips.js";
import { hasDeviceVoice, speakOnDevice, watchVoices } from "./device_voice.js";
import { playSound } from "./sounds.js";

/**
 * @typedef {object} Speech
 * @property {string} words with nothing in them that anybody typed
 * @property {string[][]} clips the texts of each sentence's clips; none in a language with no clips
 * @property {string} language
 */

const START_PATIENCE_MS = 1000;

/**
 * @param {string} root the address under which the clips' folders are
 * @param {() => void} changed called when speech has ended, or sound has become possible or not
 */
export function mountSpeech(root, changed) {
  let saying = new AbortController();
  let sounding = new AbortController();
  let finished = Promise.resolve();
  let numbersFetched = "";
  let speaking = 0;
  /** @param {string} language */
  const folderOf = (language) => `${root}voice/${language}/`;
  const stopSaying = () => saying.abort();

  /** The files of those sentences that have all their clips. @param {Speech} speech */
  async function recorded({ clips, language }) {
    const index = (clips.length && (await clipIndex(folderOf(language)))) || {};
    const files = clips.map((texts) => texts.map((text) => index[text]));
    return files.filter((names) => names.every(Boolean));
  }

  /** @param {Speech} speech @param {AbortSignal} stopped @param {() => void} started */
  async function speak(speech, stopped, started) {
    const sentences = await recorded(speech);
    const context = runningAudio();
    const { words, clips, language } = speech;
    // Two voices in one caption would sound like two people.
    const useClips = sentences.length === clips.length || !hasDeviceVoice(language);
    const folder = folderOf(language);
    if (context && useClips && (await playClips(context, folder, sentences, stopped, started))) {
      if (numbersFetched !== language) fetchNumbers(context, folder);
      numbersFetched = language;
    } else if (!stopped.aborted) await speakOnDevice(words, language, stopped, started);
  }

  const stopWatching = [
    watchVoices(changed),
    watchAudio(() => {
      if (!runningAudio()) stopSaying();
      changed();
    }),
  ];

  function hush() {
    stopSaying();
    sounding.abort();
  }

  return {
    /** Say this, and stop whatever any table on the page is saying. @param {Speech} speech */
    say(speech) {
      pageAudio.speaker?.();
      pageAudio.speaker = stopSaying;
      saying = new AbortController();
      const { signal } = saying;
      finished = new Promise((resolve) => {
        // Nothing waits for speech that has not begun.
        const waiting = setTimeout(resolve, START_PATIENCE_MS);
        signal.addEventListener("abort", () => resolve());
        speak(speech, signal, () => clearTimeout(waiting)).finally(resolve);
      });
      speaking++;
      finished.then(() => --speaking || changed());
    },
    isSpeaking: () => speaking > 0,
    /** Could all of this be said? @param {Speech} speech */
    canSay: async (speech) =>
      hasDeviceVoice(speech.language) ||
      (await recorded(speech)).length >= Math.max(speech.clips.length, speech.words ? 1 : 0),
    /** Resolves when nothing is being said, even if more was begun meanwhile. */
    async quiet() {
      for (let awaited; awaited !== finished; await awaited) awaited = finished;
    },
    /** @param {"card" | "row" | "end"} name */
    play(name) {
      sounding = new AbortController();
      playSound(name, sounding.signal);
    },
    hush,
    close() {
      hush();
      for (const stop of stopWatching) stop();
    },
  };
}
