"""A caption as it is spoken: the clips that say it, and its words for a device's own voice."""

import re
from typing import NamedTuple

from fantan_edu.tutor.phrases import PAUSE, Phrase, Translator

VOICED = ("en", "es")  # the languages that have clips
_SENTENCE_END = re.compile(r"(?<=[.!?])[”»]?\s+")
_LEFT_BY_A_NAME = re.compile(r"^[\s,.:|]+|[“«]\s*[”»]|[\s,|]+(?=[.!?]$)")
_NOT_HEARD = re.compile(r"(?<=[?!][”»])\.|[“”«»¿¡]|[\s,:;…]+$")
_WORD = re.compile(r"\w")


class Speech(NamedTuple):
    """A caption in the form in which it is spoken.

    `clips` has a list for each sentence, with the text of each of its clips.
    """

    words: str
    clips: list[list[str]]


def speech_for(caption: Phrase, translator: Translator) -> Speech:
    """Nothing that anybody typed is in it.

    >>> from fantan_edu.engine import Card
    >>> from fantan_edu.tutor.phrases import Typed, say
    >>> hello = say("Hello, {name}!", name=Typed("Ana"))
    >>> speech_for(hello + say("{card} | goes here.", card=Card(7, "H")), Translator())
    Speech(words='Hello! The 7 of hearts goes here.', \
clips=[['Hello!'], ['The 7 of hearts', 'Goes here.']])
    """
    aloud = translator._replace(aloud=True)
    sentences = [
        _LEFT_BY_A_NAME.sub("", sentence)
        for part in caption.parts()
        for sentence in _SENTENCE_END.split(aloud(part))
        if _WORD.search(sentence)
    ]
    words = " ".join(" ".join(sentences).replace(PAUSE, "").split())
    return Speech(words, [_clip_texts(sentence) for sentence in sentences])


def _clip_texts(sentence: str) -> list[str]:
    """Parts that differ only in marks which are not heard get one text, and so share a clip."""
    texts = [_NOT_HEARD.sub("", part).strip() for part in sentence.split(PAUSE)]
    texts[1:] = [text.replace("!", ".") for text in texts[1:]]
    return [text[0].upper() + text[1:] for text in texts if _WORD.search(text)]
