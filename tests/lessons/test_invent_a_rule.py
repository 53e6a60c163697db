"""Lesson 16: its problems, its error bars, the workshop and a learner's rule card."""

import io
import re
from collections import Counter

import nbformat
import pytest
from pypdf import PdfReader

from fantan_edu import Game, OwnRule, Rules, simulate
from fantan_edu.charts import invent
from fantan_edu.course.invent_a_rule.change import WhatChanges
from fantan_edu.course.invent_a_rule.experiment import (
    HOUSE_RULES,
    MEASURES,
    Average,
    RuleSample,
    lead,
)
from fantan_edu.engine import Card, Fans
from fantan_edu.practice.problem import make_task
from fantan_edu.printing.own_rule_card import LONGEST_NAME, own_rule_card
from fantan_edu.printing.rule_cards import rule_cards
from fantan_edu.printing.typeset import typeset
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.stage.actions import Number
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.widgets.invent import rule_card
from tests.support.learner import Learner
from tests.support.scenes import check_scene


def tasks(level):
    return [make_task(WhatChanges, level, 1, number) for number in range(60)]


def hearts(rules, ranks):
    fans = Fans.empty(rules)
    while waiting := [c for c in fits(fans) if c.rank in ranks]:
        fans = fans.lay(waiting[0], waiting[0])
    return fans


def fits(fans):
    return [Card(rank, "H") for rank in range(1, 14) if Card(rank, "H") in fans.open]


def orders(fans):
    return sum(orders(fans.lay(card, card)) for card in fits(fans)) or 1


def test_what_fits_is_what_the_engine_allows_and_the_usual_answer_is_a_slip():
    for task in tasks(1):
        rule, low, high = task.content()
        for rules, pair in ((Rules(), task.questions[:2]), (HOUSE_RULES[rule], task.questions[2:])):
            ranks = {q.answer.value for q in pair if isinstance(q.answer, Number)}
            assert ranks == {card.rank for card in fits(hearts(rules, range(low, high + 1)))}
        verdicts = [task.questions[n + 2].judge(task.questions[n].answer) for n in (0, 1)]
        assert [v.ladder.slip for v in verdicts if hasattr(v, "ladder")] == [Slip.USUAL_RULE]


def test_a_rings_orders_are_the_engines_and_adding_is_a_slip():
    for task in tasks(2)[:12]:
        last = task.questions[-1]
        assert last.answer == Number(orders(hearts(Rules(wrap=True), task.case.laid)))
        assert last.judge(Number(2 * task.case.choices)).ladder.slip is Slip.ADDS_CHOICES


def test_a_difference_is_real_when_its_bar_misses_zero():
    for task in tasks(3):
        _, low, high, verdict = (question.answer for question in task.questions)
        assert {low.value, high.value} <= set(task.case.line) - {0}
        assert verdict == ("luck" if low.value < 0 < high.value else "real")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_level_has_a_dozen_problems(level):
    assert len({task.content() for task in tasks(level)}) >= 12


@pytest.mark.parametrize("games", [50, 200])
def test_about_one_bar_in_twenty_finds_a_difference_that_is_not_there(games):
    results, found = simulate(2000 * games, seed=1), []
    for numbers in (results.lengths, results.forced_passes, list(map(lead, results.winners))):
        means = [Average.of(Counter(numbers[n : n + games])) for n in range(0, len(numbers), games)]
        pairs = zip(means[::2], means[1::2], strict=True)
        found += [one.minus(other).verdict != "unclear" for one, other in pairs]
    assert 0.035 <= sum(found) / len(found) <= 0.06


def test_the_workshop_measures_what_the_charts_do():
    sample = RuleSample(HOUSE_RULES["passes"], 1)
    sample.play(150)
    for measure, charted in invent.averages(HOUSE_RULES["passes"], 10_000).items():
        change = Average.of(sample.tallies[measure]).minus(charted)
        assert abs(change.value) < 1.5 * change.reach


@pytest.mark.parametrize("language", LANGUAGES)
def test_she_guesses_before_testing_and_gets_a_code_for_her_rule(language):
    child = Learner("invent.workshop", language=language).tap("rule:passes", "!on")
    assert child.activity.scene().action_for("!on") is None
    child.tap(*(f"{measure}:same" for measure in MEASURES), "!on")
    child.tap("play:100").send(type="tick")
    assert "±" not in str(child.tap("!stop").scene)
    check_scene(child.tap("play:100").wait().scene)
    usual, new = child.activity.averages("turns")
    assert new.minus(usual).verdict == "more"
    code = child.tap("!on").activity.scene().stage.find("code").text
    assert Game.from_code(code).rules == Rules(passes=3)
    assert child.tap("!try", "start").activity.inner.game.code == code
    child.tap("!workshop", "!back", "!back", "!back", "rule:wrap")
    assert (child.activity.guesses, child.activity.new.games) == ({}, 0)


def test_the_workshop_has_closing_words_on_the_card_of_a_rule_that_was_tested():
    child = Learner("invent.workshop").tap("rule:passes", "!on")
    workshop = child.activity
    child.tap(*(f"{measure}:same" for measure in MEASURES), "!on")
    assert workshop.closing_words is None
    child.tap("play:100").send(type="tick").tap("!stop")
    assert workshop.closing_words is None
    assert child.tap("play:100").wait().activity.closing_words is None
    child.tap("!on")
    assert "110 games of each, your rule clearly changes" in Translator()(workshop.closing_words)
    assert "cambia claramente" in Translator("es")(workshop.closing_words)
    child.tap("!try")
    assert workshop.closing_words is None


def printed(sheets):
    pages = PdfReader(io.BytesIO(typeset("", sheets, "letter"))).pages
    return ["".join(page.extract_text().replace("\u200b", "").split()) for page in pages]


@pytest.mark.parametrize("name", ["#set page(*x*) <b>$Ñandú", "W" * LONGEST_NAME])
def test_her_card_is_one_page_with_her_name_as_typed_and_every_rule(name):
    rules = Rules("domino", "crazy", aces="high", wrap=True, passes=2, scoring="pips")
    game = Game.deal(4, rules, 5)
    (page,) = printed(own_rule_card(name, game, Translator()))
    for words in (name, game.code, "Domino Tan", "Crazy Tan", "Aces high", "each player: 2"):
        assert words.replace(" ", "") in page


def test_the_rule_cards_have_each_house_rule():
    text = "".join(printed(rule_cards(Translator())))
    assert all(it in text for it in ("Aceshigh", "Rowsthatwrap", "Passesbychoice", "Scorethepips"))


def test_the_form_says_what_is_wrong_and_keeps_a_name_as_text():
    panel = rule_card()
    for name, code, said in (("", "", "name"), ("x" * 999, "", "at most"), ("Ours", "12", "code")):
        panel.name.value, panel.code.value = name, code
        panel.make()
        assert said in panel.message.value
        assert not panel.link.value
    panel.name.value, panel.code.value = "<img src=x>", ""
    panel.make()
    assert "&lt;img" in panel.link.value
    assert not panel.message.value


@pytest.mark.parametrize("measure", invent.MEASURED)
def test_every_choice_in_the_charts_menus_draws(measure):
    for rule in invent.RULES:
        assert f". {rule.capitalize()}: " in invent.side_by_side(rule, measure, 100).get_label()
    assert invent.differences(measure, 100).get_label().count("±") == len(invent.RULES)


def notebook_cell(words):
    cells = nbformat.read(NOTEBOOKS / "16_invent_a_rule.ipynb", as_version=4).cells
    return next(cell.source for cell in cells if words in cell.source)


def test_the_notebooks_rule_with_a_seven_in_place_of_its_king_takes_away_the_lead():
    names = {"Rules": Rules, "simulate": simulate}
    exec(notebook_cell("def another_turn").replace("13 in", "7 in").replace("10_", "4_"), names)
    usual, hers = (
        Average.of(Counter(map(lead, results.winners)))
        for results in (simulate(games=100_000), names["tested"])
    )
    assert (hers.minus(usual).verdict, hers.verdict) == ("less", "unclear")


def test_the_notebooks_other_kinds_of_rule_work_and_block_some_deals():
    names = {"Rules": Rules, "OwnRule": OwnRule}
    exec(re.search(r"(?s)```python(.*?)```", notebook_cell("Other kinds of rule"))[1], names)
    assert 0 < simulate(games=100, rules=names["own"]).blocked < 100
