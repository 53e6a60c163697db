"""Text as the phonemes that Kokoro reads, by way of eSpeak NG."""

import re
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from fantan_edu.voice.voices import Voice

_BEAT = re.compile(r",? …")


@cache
def _espeak(accent: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(
        accent,
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )


def respelled(text: str, voice: Voice) -> str:
    for pattern, spelling in voice.respellings.items():
        text = re.sub(pattern, spelling, text)
    return text


def phonemes(text: str, voice: Voice) -> str:
    """Part of a sentence gets a comma, so that the voice does not fall at its end."""
    text = _BEAT.sub(".", text if text[-1] in ".!?" else f"{text},")
    said: str = " ".join(_espeak(voice.accent).phonemize([respelled(text, voice)])).strip()
    for espeaks, kokoros in voice.symbols.items():
        said = said.replace(espeaks, kokoros)
    return re.sub(r"[ː^]", "", said)


def sounds(text: str, voice: Voice) -> str:
    """A form in which texts that sound the same are equal, whatever their spelling and spaces."""
    said = re.sub(r"[\Wˈˌ]", "", phonemes(re.sub(r"[\W_]+", " ", text.lower()) + ".", voice))
    for alike in voice.alike:
        said = re.sub(f"[{alike}]", alike[0], said)
    return re.sub(r"(.)\1+", r"\1", said)
