"""A made-up language: English with an accent on every vowel, and each word 40% longer."""

import re
from math import ceil

from fantan_edu.art.robots import ROBOTS
from fantan_edu.charts.strategy import RACERS
from fantan_edu.tutor.phrases import CONTRACTIONS
from fantan_edu.tutor.po_files import forms

CODE = "qaa"  # ISO 639 keeps this code for private use
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# A value's name, code, a link's target, a tag and an entity are the same in every language.
_KEPT_OR_WORD = re.compile(r"(\{\w+\}|`[^`]+`|\]\([^)]*\)|</?\w[^>]*>|&\w+;)|[A-Za-z]+")
_ENGLISH_WORD = re.compile(r"\b(?=\w*[aeiouy])[A-Za-z]{2,}\b")
_NAMES = "Fan Tan", "English", "JupyterLab", *ROBOTS, *RACERS
_SAME_EVERYWHERE = re.compile("|".join([*_NAMES, r"\w+\.ipynb"]))


def made_up(english):
    """Its words grow by turns, so that the whole text is at least 40% longer."""
    letters = len("".join(it[0] for it in _KEPT_OR_WORD.finditer(english) if not it[1]))
    shown = len(_KEPT_OR_WORD.sub(lambda it: "" if it[1] else it[0], english))
    seen = added = 0

    def longer(found):
        nonlocal seen, added
        if found[1]:
            return found[0]
        seen += len(found[0])
        more = ceil(2 * shown * seen / (5 * letters)) - added
        added += more
        return (found[0] + (found[0].lower() * more)[:more]).translate(_ACCENTS)

    return _KEPT_OR_WORD.sub(longer, english)


def fill_in(catalogue):
    """Translate every message of a new catalogue."""
    for message in catalogue:
        if message.id:
            texts = [made_up(form) for form in forms(message.id)]
            if message.context == CONTRACTIONS.context:
                texts = [message.id]
            message.string = texts if message.pluralizable else texts[0]


def english_in(texts):
    """The texts that have a word with a plain vowel, which the made-up language never has."""
    return sorted({it for it in texts if _ENGLISH_WORD.search(_SAME_EVERYWHERE.sub("", it))})
