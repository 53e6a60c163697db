// Speaks captions with a voice on this device, so that no word goes to a speech service.

import { languageTag } from "./look.js";

// Apple's devices list joke voices first. Some sing, and none is fit to count with.
const JOKES =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTS =
  /\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** A name may be translated, so its address is read too. @param {SpeechSynthesisVoice} voice */
const knownAs = (voice) => `${voice.name} ${voice.voiceURI}`;

/** Android writes "pt_BR" for "pt-BR". @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => languageTag(voice.lang);

/** The voices of the language's own region, or else those of any. @param {string} language */
function voicesFor(language) {
  const local = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && !JOKES.test(knownAs(voice)),
  );
  /** @param {string} tag */
  const under = (tag) => local.filter((voice) => `${tagOf(voice)}-`.startsWith(`${tag}-`));
  const own = under(languageTag(language));
  return own.length ? own : under(languageTag(language).split("-")[0]);
}

/** @param {string} language */
function localVoice(language) {
  const usable = voicesFor(language);
  const plain = usable.filter((voice) => !ROBOTS.test(knownAs(voice)));
  const defaults = plain.filter((voice) => voice.default);
  // Safari calls every voice the default, which says nothing.
  if (defaults.length === 1) return defaults[0];
  return plain.find((voice) => navigator.languages.includes(tagOf(voice))) ?? plain[0] ?? usable[0];
}

/** @param {string} language */
export function canSpeak(language) {
  return Boolean(localVoice(language));
}

/** Voices arrive some time after the page. The function returned stops the watching.
 * @param {() => void} changed */
export function watchVoices(changed) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", changed);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", changed);
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * Resolves when the words have been said, or at once if there is no voice.
 * @param {string} text @param {string} language @returns {Promise<void>}
 */
export function speak(text, language) {
  const voice = localVoice(language);
  if (!voice) return Promise.resolve();
  hush();
  return new Promise((resolve) => {
    const words = new SpeechSynthesisUtterance(text);
    Object.assign(words, { voice, lang: voice.lang, rate: 0.92 });
    words.addEventListener("end", () => resolve());
    words.addEventListener("error", () => resolve());
    // Some browsers never report the end.
    setTimeout(resolve, 1500 + 110 * text.length);
    speechSynthesis.speak(words);
  });
}
