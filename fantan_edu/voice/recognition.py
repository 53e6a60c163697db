"""Having the Whisper model listen to a clip."""

import re
from math import ceil
from tempfile import TemporaryDirectory

import ctranslate2
import numpy as np
from transformers import WhisperProcessor

from fantan_edu.voice.clip_folder import Hearing, Verdict
from fantan_edu.voice.mp3 import decode
from fantan_edu.voice.phonemes import respelled, sounds
from fantan_edu.voice.voices import Voice

MODEL = "openai/whisper-small"
_RATE = 16_000
_FRAMES_A_SECOND = 100
# Whisper expects 30 seconds. A short window is several times quicker, and is nearly always enough.
_SPARE_SECONDS = (3, 10)
_LEAD_IN = _RATE // 4
_MOST_TOKENS = 90


class Listener:
    """The speech recogniser that checks the clips.

    It is told the clip's language, and nothing of its text.
    """

    def __init__(self, language: str, voice: Voice) -> None:
        self._voice, self._whisper = voice, WhisperProcessor.from_pretrained(MODEL)
        marks = ("startoftranscript", language, "transcribe", "notimestamps")
        self._prompt = [f"<|{mark}|>" for mark in marks]
        with TemporaryDirectory() as folder:
            converter = ctranslate2.converters.TransformersConverter(MODEL)
            converter.convert(folder, quantization="int8", force=True)
            self._model = ctranslate2.models.Whisper(folder, intra_threads=1)

    def listen(self, text: str, mp3: bytes) -> Hearing:
        """What it hears in the clip of this text."""
        samples = np.pad(decode(mp3, _RATE), (_LEAD_IN, 0))
        spectrum = self._whisper.feature_extractor(
            samples, sampling_rate=_RATE, return_tensors="np"
        )
        for spare in _SPARE_SECONDS:
            frames = (ceil(len(samples) / _RATE) + spare) * _FRAMES_A_SECOND
            window = ctranslate2.StorageView.from_array(
                spectrum.input_features[..., :frames].copy()
            )
            [result] = self._model.generate(
                window, [self._prompt], beam_size=1, max_length=_MOST_TOKENS
            )
            heard = self._whisper.decode(result.sequences_ids[0]).strip()
            # In too short a window, it may stop early or write the same words again and again.
            if 0.5 < len(_words(heard, self._voice)) / len(_words(text, self._voice)) < 2:
                break
        return Hearing(verdict(text, heard, self._voice), heard)


def verdict(text: str, heard: str, voice: Voice) -> Verdict:
    """How near a recogniser's words are to a text."""
    meant, written = _words(text, voice), _words(heard, voice)
    if meant == written:
        return "same words"
    if sounds(text, voice) == sounds(heard, voice):
        return "same sounds"
    # It may write a number in words, as the respellings do: "30 y una" for 31.
    numbers, as_respelled, numbers_heard = (
        [it for it in each if it.isdecimal()]
        for each in (meant, _words(respelled(text, voice), voice), written)
    )
    if numbers and numbers_heard not in (numbers, as_respelled):
        return "number misheard"
    return "same numbers"


def _words(text: str, voice: Voice) -> list[str]:
    """In lower case, with digits for number words."""
    digits = {
        word: str(number)
        for number, words in enumerate(voice.numbers.split(), 1)
        for word in words.split("/")
    }
    return [digits.get(word, word) for word in re.findall(r"[^\W_]+", text.lower())]
