"""A stand-in for a browser's speech, which notes in `spoken` who said what."""

import json

_SPEECH = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) { super(); this.text = text; }
  };
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak(words) {
      spoken.push([words.voice.name, words.text]);
      words.dispatchEvent(new Event("end"));
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.addVoice = (voice) => {
    voices.push(voice);
    speech.dispatchEvent(new Event("voiceschanged"));
  };
}"""


def voice(name, lang, local=True, default=False):
    return {"name": name, "lang": lang, "localService": local, "default": default}


USUAL = (
    voice("cloud", "en-US", local=False, default=True),
    voice("here", "en-GB"),
    voice("aquí", "es-MX"),
)


def install_voices(page, voices=USUAL):
    page.add_init_script(f"({_SPEECH})({json.dumps(voices)})")
