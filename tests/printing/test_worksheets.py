"""What every worksheet keeps to, as paper."""

import re

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.practice.paper import BoardDiagram, Face, Hops, Numeral
from fantan_edu.printing import pen
from fantan_edu.printing.pieces import draw
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, design, key, page, worksheet
from fantan_edu.records.attempts import LEVELS
from fantan_edu.tutor.phrases import LANGUAGES, Translator
from tests.support.paper import every, leaves

lessons = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)


def mathematics(item, with_suits):
    """An item apart from the order of its cards, and from suits where they are only decoration."""
    shown = []
    for leaf in leaves(item.body.places if isinstance(item.body, Hops) else item.body):
        if isinstance(leaf, Face):
            shown.append(leaf.card if with_suits else leaf.card.rank)
        elif isinstance(leaf, BoardDiagram):
            shown += [card.rank for card in leaf.fans.laid]
        else:
            shown.append(leaf)
    return repr(item.ask), getattr(item.body, "start", 0), *sorted(map(repr, shown))


@lessons
def test_no_item_comes_twice_and_a_seed_gives_fresh_sheets(lesson):
    for level in LEVELS:
        sheets = [design(lesson, level, seed) for seed in range(8)]
        for sheet in sheets:
            items = [mathematics(item, lesson.number in (1, 11)) for item in sheet.items[:-1]]
            assert len(set(items)) == len(items) >= 3
            roles = [item.role for item in sheet.items]
            assert roles == ["worked", *["to do"] * (len(roles) - 2), "own"]
        assert len(set(map(repr, sheets))) >= 4
        assert design(lesson, level, 1) == sheets[1]


@lessons
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sheet_fills_its_page_and_nothing_runs_over(lesson, language):
    for level in LEVELS:
        for seed in range(4):
            drawn, sheet = page(lesson, level, seed, language), design(lesson, level, seed)
            assert (drawn.width, drawn.height) == pytest.approx((WIDTH, HEIGHT))
            room = WIDTH / sheet.columns - 10
            bodies = [draw(item.body, Translator(language), room) for item in sheet.items]
            assert max(body.width for body in bodies) <= room
            if all(item.reason is None for item in sheet.items):  # or lines take what is spare
                assert sum(body.height for body in bodies) / sheet.columns > 0.6 * HEIGHT


@pytest.mark.parametrize("lesson", LESSONS[:6], ids=lambda lesson: lesson.stem)
def test_a_young_childs_sheet_has_one_action_and_no_words_below_its_instruction(lesson):
    for level in LEVELS:
        sheet = design(lesson, level, 1)
        for item in sheet.items:
            drawn = draw(item.body, Translator())
            assert (item.ask, item.reason) == ("", None)
            assert not re.search(r">[^<]*[a-z][^<]*</text>", drawn.ink)
            rings = sum(it.ringed for it in every((Face, Numeral), item.body))
            assert drawn.pencil.count("<rect") == rings
            assert bool(drawn.pencil) == (item.role != "own")
            assert bool(rings) == (sheet.action == "ring" and item.role != "own")


@lessons
def test_the_child_sees_only_the_examples_answers_and_the_key_has_them_all(lesson):
    keys = "".join(sheet.drawing["svg"] for sheet in key(lesson, 1, "en"))
    for level in LEVELS:
        drawn, handed = page(lesson, level, 1, "en"), worksheet(lesson, level, 1, "en")
        assert drawn.ink + drawn.pencil in keys
        example, *others = design(lesson, level, 1).items[:-1]
        translator = Translator("en", design(lesson, level, 1).faces)
        assert draw(example.body, translator).pencil in handed.drawing["svg"]
        for item in others:
            assert item.reason or pen.PENCIL in draw(item.body, translator).pencil
            assert draw(item.body, translator).pencil in drawn.pencil
            assert pen.PENCIL not in draw(item.body, translator).ink or lesson.number == 15


def test_a_question_that_wants_words_has_lines_under_it():
    for lesson in LESSONS:
        for level in LEVELS:
            items = design(lesson, level, 1).items
            asking = [item for item in items if item.role != "worked" and not item.body]
            assert all(item.reason is not None for item in asking)
            rules = re.findall(r"M8 [\d.]+h178", page(lesson, level, 1, "en").ink)
            assert len(rules) >= 2 * len(asking)
