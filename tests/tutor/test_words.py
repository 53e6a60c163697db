import pytest

from fantan_edu import Card, Game
from fantan_edu.engine import Reason
from fantan_edu.players.reasons import Why
from fantan_edu.table.moments import Moment
from fantan_edu.tutor.broken_rules import BROKEN_RULES
from fantan_edu.tutor.phrases import Translator, say, say_plural
from fantan_edu.tutor.reasons import REASONS


def test_the_tutor_has_words_for_every_reason():
    assert BROKEN_RULES.keys() == set(Reason)
    assert REASONS.keys() == set(Why)


@pytest.mark.parametrize(
    ("translator", "text"),
    [
        (Translator("en", "learner"), "The 12 of hearts has to wait for the 10 of hearts."),
        (Translator("en", "standard"), "The queen of hearts has to wait for the 10 of hearts."),
        (Translator("en", "shapes"), "The 12 of circles has to wait for the 10 of circles."),
        (
            Translator("es", "standard"),
            "La reina de corazones tiene que esperar. Primero va el 10 de corazones.",
        ),
    ],
)
def test_cards_are_named_as_the_child_sees_them(translator, text):
    assert (
        translator(
            say("{card} | has to wait for | {first}.", card=Card(12, "H"), first=Card(10, "H"))
        )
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


@pytest.mark.parametrize(
    ("turns", "waiting", "words"),
    [(1, 2, "for 1 turn. 2 cards of"), (3, 1, "for 3 turns. 1 card of")],
)
def test_a_moment_counts_its_turns_and_its_cards_apart(turns, waiting, words):
    moment = Moment(Game.deal(seed=1).view(), Card(8, "H"), (Card(9, "H"),) * waiting, turns)
    assert words in Translator()(moment.words)


@pytest.mark.parametrize(
    ("cards", "spanish"),
    [
        ("QH", "la reina de corazones"),
        ("6D 7D 8D", "el 6 de diamantes, el 7 de diamantes y el 8 de diamantes"),
    ],
)
def test_a_list_of_cards_ends_as_the_catalogue_says(cards, spanish):
    listed = [Card.parse(card) for card in cards.split()]
    assert Translator("es", "standard")(listed) == spanish
