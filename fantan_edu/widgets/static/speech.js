// Speaks captions with a voice on this device, so that no word goes to a speech service.

/** @param {string} language */
function localVoice(language) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return local.find((voice) => voice.default) ?? local[0];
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

// Asking once makes the browser start loading its voices before the first tap.
localVoice("en");
