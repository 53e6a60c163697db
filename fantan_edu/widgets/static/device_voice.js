// Speaks what has no clip, with a voice that the browser lists as being on this device.
// Android may list an online voice so, which is why no name is ever passed to one.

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

/** A tag's region, or its language's likeliest: "US" for "en". @param {string} tag */
function regionOf(tag) {
  const [language, region] = [tag.match(/^[a-z]{2,3}\b/i)?.[0], tag.match(/-([A-Z]{2})\b/)?.[1]];
  return region ?? new Intl.Locale(language ?? "und").maximize().region;
}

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

/** The browser's own region comes before the device's default, which may be any.
 * @param {string} language */
function localVoice(language) {
  const usable = voicesFor(language);
  const plain = usable.filter((voice) => !ROBOTS.test(knownAs(voice)));
  const regions = [...navigator.languages, languageTag(language)].map(regionOf);
  const inRegion = regions.map((it) => plain.filter((voice) => regionOf(tagOf(voice)) === it));
  const best = [...inRegion, plain, usable].find((voices) => voices.length) ?? [];
  return best.find((voice) => voice.default) ?? best[0];
}

/** @param {string} language */
export const hasDeviceVoice = (language) => Boolean(localVoice(language));

/** Voices arrive some time after the page. The function returned stops the watching.
 * @param {() => void} changed */
export function watchVoices(changed) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", changed);
  return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", changed);
}

/**
 * Resolves when the words have been said, or at once if there is no voice.
 * @param {string} text @param {string} language @param {AbortSignal} stopped
 * @param {() => void} started @returns {Promise<void>}
 */
export function speakOnDevice(text, language, stopped, started) {
  const voice = localVoice(language);
  if (!voice || !text) return Promise.resolve();
  stopped.addEventListener("abort", () => speechSynthesis.cancel());
  return new Promise((resolve) => {
    const words = new SpeechSynthesisUtterance(text);
    Object.assign(words, { voice, lang: tagOf(voice), rate: 0.92 });
    words.addEventListener("start", started);
    words.addEventListener("end", () => resolve());
    words.addEventListener("error", () => resolve());
    // Some browsers never report the end.
    setTimeout(resolve, 1500 + 110 * text.length);
    speechSynthesis.speak(words);
  });
}
