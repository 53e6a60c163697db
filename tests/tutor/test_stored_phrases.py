"""Phrases that are read back from a progress file, which anyone may have edited."""

import json

import pytest

from fantan_edu.tutor.phrases import Translator, say_plural
from fantan_edu.tutor.stored_phrases import read_back, stored


def message(text, plural="", **values):
    return json.dumps([{"message": ["", text, plural], "values": values}])


def test_a_phrase_is_read_in_another_language_than_it_was_stored_in():
    text = stored([say_plural("{count} card", "{count} cards", count=2)], Translator("es"))
    assert [read_back(text, Translator(it)) for it in ("en", "es")] == [["2 cards"], ["2 cartas"]]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7",
        "[" * 100_000,
        '[{"message": 1}]',
        '[{"message": ["", 1, ""], "values": []}]',
        message("{missing}"),
        message("{count} card", "{count} cards", count="two"),
        message("{name}{name}", name="twice"),
    ],
    ids=range(8),
)
def test_nonsense_says_nothing(text):
    assert read_back(text, Translator("es")) == []
