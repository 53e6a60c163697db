"""The words in which a card may be typed in each language, which come from its catalogue."""

import re
from collections.abc import Iterator
from functools import cache

from fantan_edu.engine.cards import tidy
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.tutor.phrases import Translator, say_in_context
from fantan_edu.tutor.whole_words import any_of

# Translators: Nobody sees this. It lists the words that may be typed for each rank. Keep the order
# and the slashes, and put commas between the ways of writing one rank, such as "ace, one".
_RANKS = say_in_context(
    "typed words",
    "ace / two / three / four / five / six / seven / eight / nine / ten / jack / queen / king",
)
# Translators: Nobody sees this. It lists the words that may be typed for each suit. Keep the order
# and the slashes, and put commas between the ways of writing one suit, such as "club, clubs".
_SUITS = say_in_context("typed words", "clubs / diamonds / hearts / spades")
# Translators: Nobody sees this. It lists the little words that are skipped in typed cards, as in
# "the seven of hearts and the ace of spades". Give as many as you need.
_FILLERS = say_in_context("typed words", "of, the, and")


def in_english(text: str) -> Iterator[str]:
    """Tidy text with its words for cards put into English, once for each other language."""
    for language in LANGUAGES:
        if language != ENGLISH:
            yield _from_language(language, text)


def _from_language(language: str, text: str) -> str:
    meanings = _meanings(language)
    return re.sub(
        any_of(meanings), lambda found: f" {meanings.get(found[0], '')} ", " ".join(text.split())
    )


@cache
def _meanings(language: str) -> dict[str, str]:
    translator = Translator(language)
    pairs = [("", translator(_FILLERS))]
    for words in (_RANKS, _SUITS):
        pairs += zip(words.text.split(" / "), translator(words).split("/"), strict=False)
    return {
        tidy(spelling): english
        for english, spellings in pairs
        for spelling in spellings.split(",")
        if tidy(spelling)
    }
