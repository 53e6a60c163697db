"""A week in one file, Spanish pages, the placement check and the portfolio's names."""

import html
import re
from itertools import product

import pytest

from fantan_edu.commands.main import main
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.printing import placement
from fantan_edu.printing.catalogue import Options, everything, find
from fantan_edu.printing.handouts import TEACHER, handouts
from fantan_edu.printing.portfolio import font_warning, portfolio_pdf
from fantan_edu.printing.rule_cards import rule_cards
from fantan_edu.printing.weeks import weeks
from fantan_edu.progress.findings import Findings, Totals
from fantan_edu.trail.placement import RUNGS, climb
from fantan_edu.tutor.phrases import Translator
from tests.support.paper import pages

ENGLISH = re.compile(r"\b(the|and|of|cards?|your|name|player|lesson|deal|pass|cut|print)\b", re.I)


def words(thing):
    """All the text in some sheets, blocks or drawings."""
    if isinstance(thing, dict):
        if "svg" in thing:
            return html.unescape(" ".join(re.findall(r">([^<]+)</text>", thing["svg"])))
        return words([thing.get(key) for key in ("text", "items", "head", "rows", "blocks")])
    if isinstance(thing, list):
        return " ".join(map(words, thing))
    if hasattr(thing, "footer"):
        return words([thing.footer, thing.blocks, thing.drawing])
    return thing or ""


def test_a_weeks_first_page_says_what_each_page_is_and_how_many_to_copy():
    cover, *rest = [page.extract_text() for page in pages(find(["week 1"])[0].pdf(Options()))]
    rows = re.findall(r"^(\d+) \w+ (.+?) (?:you|each \w+) \d+ \d+ (\d+) \d+$", cover, re.MULTILINE)
    expected = [
        ("Letter home", 24, "Dear family"),
        ("Observation grid", 1, "Observation grid"),
        ("Plan for lesson 1", 1, "1 · Sorting by suit"),
        ("Sorting mat", 12, "Hearts"),
        ("Worksheet 1 ●", 24, "Lesson 1, level 1"),
        ("Key to worksheet 1 ●", 1, "Answer key: lesson 1"),
        ("Worksheet 1 ●●", 24, "Lesson 1, level 2"),
        ("Key to worksheet 1 ●●", 1, "Answer key: lesson 1"),
        ("Plan for lesson 2", 1, "2 · Card order"),
        ("Worksheet 2 ●", 24, "Lesson 2, level 1"),
        ("Key to worksheet 2 ●", 1, "Answer key: lesson 2"),
    ]
    assert rows == [(str(n), what, str(copies)) for n, (what, copies, _) in enumerate(expected, 2)]
    assert all(mark in page for (_, _, mark), page in zip(expected, rest, strict=True))


def test_the_weeks_are_numbered_in_turn_and_reach_every_lesson():
    *paced, _ = weeks()
    assert [week.name for week in paced] == [f"week-{n}" for n in range(1, 13)]
    periods = [period for week in paced for period in week.periods]
    assert all(bool(period.lessons) == bool(period.levels) for period in periods)
    assert {n for period in periods for n in period.lessons} == {it.number for it in LESSONS}


@pytest.mark.parametrize("name", ["week-1", "five-days"])
def test_a_first_week_has_nothing_to_cut_and_needs_no_printed_deck(name):
    sheets = find([name])[0].sheets(Options())
    assert not re.search(r"\bcut\b|learner deck|learner cards|mini", words(sheets), re.I)


def test_in_spanish_nothing_that_a_child_is_handed_has_english_on_it():
    spanish = Options(language="es")
    for_children = ("deck", "worksheet", "sorting", "fan", "card", "rule", "score")
    printables = [it for it in everything() if it.name.partition("-")[0] in for_children]
    sheets = [
        sheet for it in [*printables, *find(["100-200-0107"])] for sheet in it.sheets(spanish)
    ]
    sheets += find(["placement-check"])[0].sheets(spanish)[1:]
    sheets.append(find(["week-1"])[0].sheets(spanish)[1])
    for lesson in LESSONS:
        sheets += [it.sheet for it in handouts(lesson, [], spanish) if it.shared_by != TEACHER]
    assert ENGLISH.findall(words(sheets)) == []


def test_the_spanish_rules_have_the_same_steps_and_numerals():
    def steps(language):
        *cards, _ = rule_cards(Translator(language))[0].blocks
        rules = [card["blocks"][2]["items"] for card in cards]
        return [[re.findall(r"\d+", words(step)) for step in game] for game in rules]

    assert steps("es") == steps("en")
    assert len(steps("es")) == 10


def test_the_language_is_read_as_typed_and_another_is_refused(tmp_path, capsys):
    assert main(["print", "score-sheet", "--language", "Español", "--out", str(tmp_path)]) == 0
    assert "Jugador" in pages(tmp_path / "score-sheet.pdf")[0].extract_text()
    assert main(["print", "--language", "fr", "--out", str(tmp_path / "out")]) == 1
    assert "language" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_following_the_placement_page_ends_where_the_screen_would():
    record = find(["placement-check"])[0].sheets(Options())[0]
    rows = {row[0]: row for row in record.blocks[3]["rows"]}
    for passes in product((True, False), repeat=6):
        place, answers = re.search(r"begin at step \d", words(record))[0], []
        for passed in passes:
            if "step" in place:
                assert climb(answers) == (int(place[-1]), False)
                answers += [passed, not passed, passed]
                place = rows[place[-1]][-2 if passed else -1]
        assert place == f"Start at lesson {climb(answers)[0]}"


def test_the_placement_pages_hold_three_different_riddles_for_each_step():
    shown = words(find(["placement-check"])[0].sheets(Options(seed=3))[1:])
    for step in RUNGS:
        riddles = placement.riddles(step, 3)
        assert len({riddle.answer for riddle in riddles}) == 3
        for letter, riddle in zip("abc", riddles, strict=True):
            assert f"{step}{letter}  ·  {Translator()(riddle.prompt)}" in shown


def child(name):
    return Findings(name, Totals(attempts=1))


def test_a_long_name_stays_on_the_portfolio_page():
    (page,) = pages(portfolio_pdf([child("W" * 90)], "a4", "Robins"))
    lines = [line.count("W") for line in page.extract_text().splitlines() if "WW" in line]
    assert sum(lines) >= 90
    assert max(lines) < 40


def test_a_name_with_no_font_gets_a_line_and_a_warning():
    learners = [child("Zoë Ωμέγα"), child("\U00011013\U00011038")]  # Brahmi
    if not (warning := font_warning(learners)):
        pytest.skip("this computer has a font for Brahmi")
    first, second = (page.extract_text() for page in pages(portfolio_pdf(learners, "a4", "Robins")))
    assert (first[:9], second[:8]) == ("Zoë Ωμέγα", "Name: __")
    assert "(page 2)" in warning
    assert "Zoë" not in warning
