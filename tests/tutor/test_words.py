import pytest

from fantan_edu import Card
from fantan_edu.engine import Reason
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.old_keys import SECTIONS, section
from fantan_edu.tutor.phrases import Translator, say, say_plural
from fantan_edu.tutor.placeholders import PLACEHOLDER


@pytest.mark.parametrize("name", SECTIONS)
def test_every_entry_has_both_languages_with_the_same_blanks(name):
    for key, entry in section(name).items():
        assert tuple(entry) == LANGUAGES, key
        english, spanish = ({m[1] for m in PLACEHOLDER.finditer(text)} for text in entry.values())
        assert all(entry.values()), key
        assert english == spanish, key


def test_the_tutor_has_words_for_every_reason():
    assert {reason.value for reason in Reason} <= section("rule").keys()


@pytest.mark.parametrize(
    ("translator", "text"),
    [
        (Translator("en", "learner"), "The 12 of hearts has to wait for the 10 of hearts."),
        (Translator("en", "standard"), "The queen of hearts has to wait for the 10 of hearts."),
        (Translator("en", "shapes"), "The 12 of circles has to wait for the 10 of circles."),
        (
            Translator("es", "standard"),
            "La reina de corazones tiene que esperar al 10 de corazones.",
        ),
    ],
)
def test_cards_are_named_as_the_child_sees_them(translator, text):
    assert (
        translator(say("{card} has to wait for {first}.", card=Card(12, "H"), first=Card(10, "H")))
        == text
    )


def test_a_name_stays_as_it_was_typed():
    assert (
        Translator()(
            say_plural(
                "{name} draws {count} card.",
                "{name} draws {count} cards.",
                name="{count} de el",
                count=1,
            )
        )
        == "{count} de el draws 1 card."
    )
