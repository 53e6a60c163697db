"""Stand-ins for a browser's voices and for iOS's rule, and a record of what is heard."""

import json
import re
from functools import cache

from fantan_edu.shipped import CLIPS
from fantan_edu.tutor.speech import VOICED
from fantan_edu.voice.clip_folder import ClipFolder
from tests.support.driving import Driver

# It notes in `spoken` who said what.
_SPEECH = """(voices) => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) { super(); this.text = text; }
  };
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak(words) {
      if (!words.text) return;
      spoken.push([words.voice.name, words.text]);
      words.dispatchEvent(new Event("start"));
      words.dispatchEvent(new Event("end"));
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.addVoice = (voice) => {
    voices.push(voice);
    speech.dispatchEvent(new Event("voiceschanged"));
  };
}"""

# Sound stays off, however often the page has been tapped, unless it is started inside a tap's own
# handler. Until then a voice drops its words, and reports nothing.
IOS_RULE = """{
  const TAPS = ["touchend", "pointerup", "click", "keydown"];
  const inATap = () => window.event?.isTrusted && TAPS.includes(window.event.type);
  window.AudioContext = class extends AudioContext {
    allowed = false;
    constructor() { super(); window.interrupt = () => this.allow(false); }
    get state() { return this.allowed ? super.state : "suspended"; }
    allow(allowed) { this.allowed = allowed; this.dispatchEvent(new Event("statechange")); }
    resume() {
      return inATap() ? super.resume().then(() => this.allow(true)) : new Promise(() => {});
    }
  };
  let woken = false;
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (words) => (woken ||= inATap()) && speak(words);
}"""
# `heard` has each caption that was shown, with the clips that were started while it was on show.
_RECORDER = """{
  Object.assign(window, { heard: [], notes: [], playing: new Set(), cutShort: 0 });
  // On a busy computer a clip may take over a second, after which a game would go on without it.
  const wait = setTimeout;
  window.setTimeout = (work, delay, ...rest) => wait(work, delay === 1000 ? 5000 : delay, ...rest);
  const files = new WeakMap();
  const after = (kind, name, note) => {
    const real = kind.prototype[name];
    kind.prototype[name] = function (...given) {
      return note(real.apply(this, given), this, ...given);
    };
  };
  const named = (name) => (it) => files.set(it, name) && it;
  after(Response, "arrayBuffer", (bytes, answer) => bytes.then(named(answer.url)));
  const decode = BaseAudioContext.prototype.decodeAudioData;
  BaseAudioContext.prototype.decodeAudioData = function (bytes, done, failed) {
    return decode.call(this, bytes, (it) => done(named(files.get(bytes))(it)), failed);
  };
  const now = () => {
    const caption = document.querySelector(".ft-caption")?.textContent;
    if (caption && caption !== heard.at(-1)?.caption) heard.push({ caption, clips: [] });
    return heard.at(-1);
  };
  new MutationObserver(() => {
    const shown = now();
    if (shown) shown.since ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  after(AudioBufferSourceNode, "start", (_, source) => {
    if (source.context.state !== "running") return;
    now().clips.push(files.get(source.buffer).match(/(\\w+)\\.mp3/)[1]);
    playing.add(source);
    source.addEventListener("ended", () => playing.delete(source));
  });
  after(AudioBufferSourceNode, "stop", (_, source) => (cutShort += playing.has(source)));
  after(OscillatorNode, "start", (_, note) => notes.push(note.frequency.value));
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


@cache
def shipped_clips(language):
    return ClipFolder(CLIPS / language)


def letters(text):
    return re.sub(r"[\W_]", "", text.lower())


class Ears:
    """What a page plays. Make this before the page is opened."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_RECORDER)
        folders = map(shipped_clips, VOICED)
        self._letters = {
            name: letters(text) for it in folders for text, name in it.file_by_text.items()
        }

    def _said(self, shown):
        return "".join(self._letters[name] for name in shown["clips"])

    def hear(self, words=None):
        """Wait until the clips played for the caption on show have spelled it, or these words."""
        for _ in range(600):
            shown = self.page.evaluate("heard.at(-1)")
            if shown and self._said(shown).endswith(letters(words or shown["caption"])):
                return
            self.page.wait_for_timeout(25)
        raise AssertionError(f"{shown['caption']!r} was heard as {self._said(shown)!r}")

    def unheard(self):
        """The captions that were not played in full."""
        shown = self.page.evaluate("heard")
        return [it["caption"] for it in shown if letters(it["caption"]) not in self._said(it)]

    @property
    def clips_played(self):
        return sum(len(it["clips"]) for it in self.page.evaluate("heard"))


class ListeningDriver(Driver):
    """It taps only when all of the caption has been played, as a child who cannot read must."""

    def __init__(self, ears, name=None):
        super().__init__(ears.page, name, touch=True)
        self._ears = ears

    def answered(self, action):
        super().answered(action)
        self._ears.hear()
