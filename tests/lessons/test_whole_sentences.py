"""Sentences of lessons 01 to 09 whose grammar depends on a colour, a direction or a number."""

import pytest

from fantan_edu.course.counting_down.activities import ACTIVITIES as DOWN
from fantan_edu.course.counting_up.activities import ACTIVITIES as UP
from fantan_edu.course.domino_tan.story import Story
from fantan_edu.course.sorting_by_suit.group_words import mat_label, total_of
from fantan_edu.course.sorting_by_suit.secret import SECRETS
from fantan_edu.practice.problem import make_task
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator


@pytest.mark.parametrize(
    ("phrase", "spanish"),
    [
        (total_of("red", 1), "1 carta roja."),
        (total_of("black", 3), "3 cartas negras."),
        (total_of("H", 2), "2 cartas de corazones."),
        (mat_label(4, 1), "Tapete del 4, con 1 carta"),
    ],
)
def test_a_group_agrees_with_its_cards(phrase, spanish):
    assert Translator("es")(phrase) == spanish


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_of_owls_secrets_are_told_alike(language):
    secrets = [secret for level in SECRETS.values() for secret in level]
    assert len({Translator(language)(secret.words) for secret in secrets}) == len(secrets)


@pytest.mark.parametrize(
    ("kind", "level", "change", "count"),
    [
        (UP["one_more"], 1, "and one more", "Count up one"),
        (UP["one_more"], 3, "and two more", "Count up two"),
        (DOWN["one_less"], 1, "take away one", "Count down one"),
        (DOWN["one_less"], 3, "take away two", "Count down two"),
    ],
)
def test_the_words_for_a_box_tell_what_was_done_to_it(kind, level, change, count):
    task = make_task(kind, level, 1, 0)
    assert Translator()(task.praise()) == f"{task.start} {change} is {task.wanted.rank}!"
    assert Translator()(task.hint().question).startswith(f"{count} from {task.start}.")


@pytest.mark.parametrize(
    ("story", "opening"),
    [
        (Story("up", 5, 6, "end"), "Frog is on 5 and makes 1 hop up."),
        (Story("gets", 1, 4, "end"), "Frog has 1 card and gets 3 more."),
        (Story("lays", 5, 4, "start"), "Frog laid 1 card, and has 4 left."),
    ],
)
def test_a_story_takes_its_plural_from_the_number_beside_the_noun(story, opening):
    assert Translator()(story.words).startswith(opening)
