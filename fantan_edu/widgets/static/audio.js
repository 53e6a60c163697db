// The page's one audio context. iOS keeps it silent until it is started inside a tap.

const TAPS = ["pointerup", "touchend", "click", "keydown"];
const AUDIO_CHANGED = "fantan-audio-changed";

/** The page's globals, some of which are ours or only Safari's. @type {any} */
const pageGlobals = globalThis;

// Each widget in a notebook has its own copy of this module, and they must not talk at once.
pageGlobals.fantanAudio ??= { context: null, speaker: null, voicesWoken: false };
/** `speaker` stops whoever is speaking.
 * @type {{context: AudioContext | null, speaker: (() => void) | null, voicesWoken: boolean}} */
export const pageAudio = pageGlobals.fantanAudio;

/** Start the sound, if the browser allows it now. Some do before any tap on this page. */
export function startAudio() {
  const Context = globalThis.AudioContext ?? pageGlobals.webkitAudioContext;
  if (!pageAudio.context && Context) {
    // Otherwise an iPad's silent mode, which a child cannot see, would silence the lesson.
    const session = pageGlobals.navigator.audioSession;
    if (session) session.type = "playback";
    pageAudio.context = new Context();
    pageAudio.context.onstatechange = () => dispatchEvent(new Event(AUDIO_CHANGED));
  }
  // A call or a locked screen stops it again, so every tap tries.
  if (!runningAudio()) pageAudio.context?.resume().catch(() => {});
}

/** The context, if what is played on it now would be heard. */
export const runningAudio = () =>
  pageAudio.context?.state === "running" ? pageAudio.context : null;

/** The function returned stops the watching. @param {() => void} changed */
export function watchAudio(changed) {
  addEventListener(AUDIO_CHANGED, changed);
  return () => removeEventListener(AUDIO_CHANGED, changed);
}

/** iOS has the same rule for its own voices, which an utterance with no words satisfies. */
function wakeVoices() {
  if (pageAudio.voicesWoken || !globalThis.speechSynthesis) return;
  pageAudio.voicesWoken = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

for (const tap of TAPS) addEventListener(tap, startAudio, { capture: true, passive: true });
addEventListener("click", wakeVoices, { capture: true });
