"""Spanish pages, the placement check and the portfolio's names."""

import re
from itertools import product

import pytest

from fantan_edu.commands.main import main
from fantan_edu.printing import placement
from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.handouts import table_pages
from fantan_edu.printing.portfolio import font_warning, portfolio_pdf
from fantan_edu.printing.rule_cards import rule_cards
from fantan_edu.progress.findings import Findings, Totals
from fantan_edu.trail.placement import RUNGS, climb
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period
from tests.support.paper import pages, printed_words

ENGLISH = re.compile(r"\b(the|and|of|cards?|your|name|player|lesson|deal|pass|cut|print)\b", re.I)


def test_in_spanish_nothing_that_a_child_is_handed_has_english_on_it():
    spanish, translator = Options(language="es"), Translator("es")
    for_children = ["deck", "worksheet", "sorting", "fan", "card", "rule", "score", "100-200-0107"]
    for_children += ["my-rule", "letter-home-es"]
    sheets = [sheet for it in find(for_children) for sheet in it.sheets(spanish)]
    sheets += find(["placement-check"])[0].sheets(spanish)[1:]
    sheets += [sheet for it in find(["check"]) for sheet in it.sheets(spanish)[:3]]
    sheets += [page.draw(translator) for period in every_period() for page in table_pages(period)]
    sheets.append(find(["week-1-kindergarten"])[0].sheets(spanish)[1])
    assert ENGLISH.findall(printed_words(sheets)) == []
    assert {sheet.language for sheet in sheets} == {"es"}


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("score-sheet", "en es"),
        ("sheet-3-1", "en es en es en es en"),
        ("check-kindergarten", "en es en es en es en"),
        ("observation-grid-kindergarten", "en"),
    ],
)
def test_with_both_the_childs_pages_come_twice_and_the_teachers_once(tmp_path, name, languages):
    sheets = find([name])[0].sheets(Options(language="en,es"))
    assert [sheet.language for sheet in sheets] == languages.split()
    assert main(["print", name, "--language", "en,es", "--out", str(tmp_path)]) == 0
    assert len(pages(*tmp_path.glob(f"{name}*.pdf"))) == len(sheets)


@pytest.mark.parametrize("typed", ["all", "Both"])
def test_one_word_asks_for_every_language(typed):
    assert tuple(it.language for it in Options(language=typed).translators) == LANGUAGES


def test_each_choice_of_languages_has_its_own_file(tmp_path):
    for typed in ("en", "Spanish", "English, es", "es+en"):
        asked = ["print", "score-sheet", "letter-home-es", "--language", typed]
        assert main([*asked, "--out", str(tmp_path)]) == 0
    assert {path.stem: len(pages(path)) for path in tmp_path.iterdir()} == {
        "letter-home-es": 1,
        "score-sheet": 1,
        "score-sheet.es": 1,
        "score-sheet.en-es": 2,
        "score-sheet.es-en": 2,
    }


def test_the_spanish_rules_have_the_same_steps_and_numerals():
    def steps(language):
        *cards, _ = rule_cards(Translator(language))[0].blocks
        rules = [card["blocks"][2]["items"] for card in cards]
        return [[re.findall(r"\d+", printed_words(step)) for step in game] for game in rules]

    assert steps("es") == steps("en")
    assert len(steps("es")) == 10


def test_the_language_is_read_as_typed_and_another_is_refused(tmp_path, capsys):
    assert main(["print", "score-sheet", "--language", "Español", "--out", str(tmp_path)]) == 0
    assert "Jugador" in pages(tmp_path / "score-sheet.es.pdf")[0].extract_text()
    assert main(["print", "--language", "fr", "--out", str(tmp_path / "out")]) == 1
    assert "language" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("typed", ["B", "b", "2"])
def test_a_version_is_asked_for_by_its_letter_or_its_number(tmp_path, typed):
    assert main(["print", "worksheet-03", "--seed", typed, "--out", str(tmp_path)]) == 0
    assert "Version B" in pages(tmp_path / "worksheet-03.pdf")[0].extract_text()


def test_a_version_that_does_not_exist_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["print", "worksheet-03", "--seed", "D", "--out", str(tmp_path / "out")])
    assert "give A, B, C or a whole number, not 'D'" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_following_the_placement_page_ends_where_the_screen_would():
    record = find(["placement-check"])[0].sheets(Options())[0]
    rows = {row[0]: row for row in record.blocks[3]["rows"]}
    for passes in product((True, False), repeat=6):
        place, answers = re.search(r"begin at step \d", printed_words(record))[0], []
        for passed in passes:
            if "step" in place:
                assert climb(answers) == (int(place[-1]), False)
                answers += [passed, not passed, passed]
                place = rows[place[-1]][-2 if passed else -1]
        assert place == f"Start at lesson {climb(answers)[0]}"


def test_the_placement_pages_hold_three_different_riddles_for_each_step():
    shown = printed_words(find(["placement-check"])[0].sheets(Options(seed=3))[1:])
    for step in RUNGS:
        riddles = placement.riddles(step, 3)
        assert len({riddle.answer for riddle in riddles}) == 3
        for letter, riddle in zip("abc", riddles, strict=True):
            assert f"{step}{letter}  ·  {Translator()(riddle.prompt)}" in shown


def child(name):
    return Findings(name, Totals(attempts=1))


def test_a_long_name_stays_on_the_portfolio_page():
    (page,) = pages(portfolio_pdf([child("W" * 90)], "a4", "Robins", Translator()))
    lines = [line.count("W") for line in page.extract_text().splitlines() if "WW" in line]
    assert sum(lines) >= 90
    assert max(lines) < 40


def test_a_name_with_no_font_gets_a_line_and_a_warning():
    learners = [child("Zoë Ωμέγα"), child("\U00011013\U00011038")]  # Brahmi
    if not (warning := font_warning(learners)):
        pytest.skip("this computer has a font for Brahmi")
    first, second = (
        page.extract_text() for page in pages(portfolio_pdf(learners, "a4", "Robins", Translator()))
    )
    assert (first[:9], second[:8]) == ("Zoë Ωμέγα", "Name: __")
    assert "(page 2)" in warning
    assert "Zoë" not in warning
