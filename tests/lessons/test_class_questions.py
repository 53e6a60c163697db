"""Each child's part in a class's experiment, and how the parts add up."""

import json
from collections import Counter
from itertools import count, product
from pathlib import Path
from random import Random

import pytest

from fantan_edu.analysis import long_run
from fantan_edu.course.class_questions import QUESTIONS, Sample
from fantan_edu.course.invent_a_rule.experiment import MEASURES, Average
from fantan_edu.players.estimates import Estimate
from fantan_edu.practice.experiment import ExperimentRecord
from fantan_edu.practice.pooled import SampleTally
from fantan_edu.records.formats import fields_of
from fantan_edu.stage.actions import Command
from fantan_edu.trail.opening import open_activity
from fantan_edu.web.live import pool_chart
from fantan_edu.web.live.pool import SHOWINGS, PoolRun
from fantan_edu.web.live.pool_results import add_up
from fantan_edu.web.live.pool_view import PoolView
from tests.support.learner import Learner
from tests.support.pooling import description, dots, guess, guess_changes
from tests.support.scenes import check_on_devices, check_scene

SAMPLES = json.loads((Path(__file__).parents[1] / "samples" / "pooled-v1.json").read_bytes())
ONE_OF_EACH = ("no_seven", "extra", "passes")


def joins(name, run=1, **options):
    return Learner(open_activity(f"pool.{name}", seed=run), **options)


def has_guessed(name, **options):
    child = joins(name, **options)
    if QUESTIONS[name].lesson == 16:
        return guess_changes(child, "more", "same", "less")
    return guess(child, 40)


def adds(child, *batches):
    for batch in batches:
        child.tap(f"{'deal' if 'deal:1' in child.targets else 'play'}:{batch}").wait()
    return child


def sample_of(child):
    """As the class reads it from her record."""
    sitting, play = child.host.sitting, child.activity.question
    question = QUESTIONS[play.removeprefix("pool.")]
    record = ExperimentRecord(sitting.records, sitting.folder, play)
    return record.load(question.shape, question.sample)


def invented(rng, hands, guessed):
    """A sample of ten hands and then the rest."""
    hits = [100 * (rng.random() < 0.3) for _ in range(hands)]
    tallies = [
        SampleTally(rng.randrange(99), 10, [sum(hits[:10])]),
        SampleTally(100, hands, [sum(hits)]),
    ]
    return Sample(1, [guessed], tallies, {})


def test_the_total_of_hands_is_the_childrens_own_tallies_with_every_hand_weighing_the_same():
    batches = ([1] * 3, [1, 100, 10], [1000, *[1] * 30], [10])
    children = [adds(has_guessed("no_seven"), *own) for own in batches]
    samples = [*map(sample_of, children), sample_of(has_guessed("no_seven"))]
    results = add_up(QUESTIONS["no_seven"], samples, 0)
    tallies = [child.activity.tally for child in children]
    missed = sum(tally[-1] for tally in tallies)
    assert results.total == (1154, 100 * missed / 1154)
    assert results.sizes == [3, 10, 111, 1030]
    assert results.wholes == sorted(100 * tally[-1] / len(tally) for tally in tallies)
    assert results.firsts == sorted(10 * tally[9] for tally in tallies[1:])
    bar = Estimate.of(missed, 1154)
    assert results.error_bar == (100 * bar.low, 100 * bar.high)
    assert [len(sample.tallies) for sample in samples] == [3, 4, 3, 1, 0]


@pytest.mark.parametrize(("name", "hands"), [("seat", 4), ("opener", 4), ("extra", 5)])
def test_the_total_of_games_is_the_first_seats_wins_on_the_childrens_own_screens(name, hands):
    children = [adds(has_guessed(name), batch) for batch in (10, 100)]
    results = add_up(QUESTIONS[name], [*map(sample_of, children)], 0)
    rows = [child.activity.sample.rows() for child in children]
    assert [len(own) for own in rows] == [hands, hands]
    assert results.total == (110, 100 * sum(own[0][1].wins for own in rows) / 110)
    assert len(results.firsts) == 2
    assert children[0].activity.sample.experiment.rules.opening == (
        "seven" if name == "seat" else "diamonds"
    )


def test_a_rules_total_is_the_difference_between_all_the_new_games_and_all_the_usual_ones():
    children = [adds(has_guessed("passes"), *batches) for batches in ([100], [10, 10])]
    samples = [*map(sample_of, children)]
    for at, measure in enumerate(MEASURES):
        new, usual = (
            Average.of(
                sum((getattr(c.activity, side).tallies[measure] for c in children), Counter())
            )
            for side in ("new", "usual")
        )
        value, reach = new.minus(usual)
        results = add_up(QUESTIONS["passes"], samples, at)
        assert results.total == (120, pytest.approx(value))
        assert results.error_bar == pytest.approx((value - reach, value + reach))
    assert add_up(QUESTIONS["passes"], samples[1:], 0).error_bar is None
    said = description(PoolView(PoolRun("passes", showing="results"), samples, None, "en").html(2))
    assert "Goes down: 0. Stays the same: 0. Goes up: 2." in said
    assert said.endswith("Goes up.")  # by 13 turns, which 120 games cannot miss


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_children_with_one_link_and_one_short_seed_have_luck_of_their_own(name, monkeypatch):
    class Unlucky:
        """Every short seed comes out the same."""

        long_seeds = count(10**12, 10**6)

        def randrange(self, stop):
            return next(self.long_seeds) if stop > 10**12 else 7

    monkeypatch.setattr("fantan_edu.engine.chance.SystemRandom", Unlucky)
    one, other = (sample_of(adds(has_guessed(name), 10)).record for _ in range(2))
    seen = {"no_seven": lambda it: it["hand"], "passes": lambda it: it["usual"]}.get(
        name, lambda it: it["samples"][2]["outcomes"]
    )
    assert seen(one) != seen(other)


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_her_sample_goes_on_after_a_reload_but_not_into_another_run(name):
    child = adds(has_guessed(name), 10)
    before = sample_of(child)
    again = adds(joins(name, page=child.page), 10)
    assert sample_of(again).guesses == before.guesses
    assert sample_of(again).tallies[0] == before.tallies[0]
    assert sample_of(again).tallies[-1].size == 20
    later = has_guessed(name, run=2, page=child.page)
    assert (sample_of(later).run, sample_of(later).tallies) == (2, [])


def test_the_lessons_own_experiment_and_the_classs_are_kept_apart():
    alone = adds(guess(Learner("chances.deal", seed=None), 12), 100)
    assert sample_of(adds(has_guessed("no_seven", page=alone.page), 1)).tallies[-1].size == 1
    assert len(Learner("chances.deal", seed=None, page=alone.page).activity.tally) == 100


@pytest.mark.parametrize("shape", ["wide", "tall"])
@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_no_tap_changes_her_guess_or_the_question_or_takes_a_result_back(name, shape):
    child, rng, guesses, size = joins(name, shape=shape), Random(3), [], 0
    question = child.activity.record().get("rule"), child.activity.record().get("shown")
    for _ in range(150):
        check_scene(child.scene, tallest=420)
        check_on_devices(child.scene)
        own = [it["id"] for it in child.scene["controls"] if it["enabled"]] + child.targets
        choices = [id for id in own if id not in ("deal:1000", str(Command.TRY_IT))]
        child.tap(rng.choice(choices)).send(type="tick")
        if sample := sample_of(child):
            assert sample.guesses == (guesses := guesses or sample.guesses)
            assert size <= (size := sample.tallies[-1].size if sample.tallies else 0)
            assert bool(guesses) or not size
            assert (sample.record.get("rule"), sample.record.get("shown")) == question
    assert size


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_stored_sample_opens_for_the_child_and_for_the_class(name):
    stored = SAMPLES[name]
    child = joins(name, run=stored["pool"]["run"])
    child.store.write(f"{child.host.sitting.folder}/pool.{name}-state.json", json.dumps(stored))
    assert sample_of(child).tallies[-1].size == 20
    assert sample_of(adds(child.send(type="hello"), 10)).tallies[-1].size == 30


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("no_seven", {"guesses": [101]}),
        ("no_seven", {"tallies": [[1, 0, [0]]]}),
        ("no_seven", {"tallies": [[1, 20, [0]], [2, 10, [0]]]}),
        ("extra", {"tallies": [[1, 10, [1100]]]}),
        ("passes", {"guesses": [1]}),
        ("passes", {"tallies": [[1, 20, [0]]]}),
        ("passes", {"tallies": [[1, 70, [0, 0, 0]]]}),
    ],
)
def test_a_sample_that_makes_no_sense_is_refused(name, damage):
    record = {**SAMPLES[name], "pool": SAMPLES[name]["pool"] | damage}
    with pytest.raises(ValueError, match=r"must be|are of"):
        QUESTIONS[name].sample(fields_of(record, QUESTIONS[name].shape))


@pytest.mark.parametrize(
    ("name", "figures", "within"),
    [
        ("seat", [27.1], [0.6]),
        ("opener", [25], [0.6]),
        ("wrap", [-0.8, -1.0, 5.5], [0.2, 0.2, 1.5]),
        ("passes", [13.0, 1.9, -3.3], [0.2, 0.2, 1.5]),
        ("pips", [0, 0, 0], [0.2, 0.2, 1.5]),
    ],
)
def test_the_answers_agree_with_the_known_figures(name, figures, within, monkeypatch):
    monkeypatch.setattr(long_run, "LONG_RUN", 100_000)
    for answers in filter(None, (long_run.long_run_answers(name), QUESTIONS[name].exact)):
        for answer, figure, reach in zip(answers, figures, within, strict=True):
            assert answer == pytest.approx(figure, abs=reach)


def test_the_chart_holds_only_what_is_being_shown_and_no_order_of_the_children():
    rng = Random(1)
    samples = [invented(rng, 100 + at, rng.randrange(50)) for at in range(30)]
    other_results = [invented(rng, 500, *sample.guesses) for sample in samples]
    other_guesses = [sample._replace(guesses=[90]) for sample in samples]
    moved_guesses = [
        sample._replace(guesses=other.guesses)
        for sample, other in zip(samples, samples[::-1], strict=True)
    ]
    for stage, showing in enumerate(SHOWINGS):

        def chart(samples, answer=30.0, showing=showing):
            return PoolView(PoolRun("no_seven", showing=showing), samples, [answer], "en").html(30)

        assert chart(samples) == chart(samples[::-1]) == chart(moved_guesses)
        assert (chart(samples) != chart(other_guesses)) == (stage >= 1)
        assert (chart(samples) != chart(other_results)) == (stage >= 2)
        assert (chart(samples) != chart(samples, answer=95.0)) == (stage >= 3)


@pytest.mark.parametrize("children", [1, 30, 120, 500])
def test_every_child_has_a_dot_of_her_own_in_each_panel_at_the_height_of_her_number(children):
    rng = Random(children)
    samples = [invented(rng, 200, 25) for _ in range(children)]
    view = PoolView(PoolRun("no_seven", showing="results"), samples, None, "en")
    for kind, panel, values in (
        ("guesses", pool_chart.GUESSES, [25] * children),
        ("firsts", pool_chart.FIRSTS, [it.tallies[0].totals[0] / 10 for it in samples]),
        ("wholes", pool_chart.WHOLES, [it.tallies[1].totals[0] / 200 for it in samples]),
    ):
        found = dots(view.html(children), kind)
        assert len({*found}) == children
        assert sorted(y for _, y, _ in found) == sorted(view.axis.heights(values))
        assert all(panel.left <= x - r and x + r <= panel.right for x, _, r in found)
        assert all(pool_chart.TOP <= y <= pool_chart.BOTTOM for _, y, _ in found)


def test_a_screen_reader_is_told_the_whole_chart_in_either_language():
    samples = [
        Sample(1, [10], [SampleTally(1, 10, [100]), SampleTally(3, 1000, [29_000])], {}),
        Sample(1, [25], [SampleTally(2, 10, [500]), SampleTally(4, 100, [3500])], {}),
    ]
    run = PoolRun("no_seven", showing="answer")
    english, spanish = (
        description(PoolView(run, samples, run.question.exact, language).html(2))
        for language in ("en", "es")
    )
    assert english == (
        "2 guesses. 10% to 25%. Median: 17.5%. First 10 hands: 10% to 50%. "
        "2 whole samples: 29% to 35%. Size: 100 to 1,000. The class: 1,100 hands: 29.5%. "
        "Error bar: 26.9% to 32.3%. Worked out: 30.4%."
    )
    assert "La clase: 1100 manos: 29.5%" in spanish.replace("\N{NO-BREAK SPACE}", " ")
    running = add_up(run.question, samples, 0).running
    assert running == [(10, 10), (20, 30), (1010, 29_500 / 1010), (1100, 32_500 / 1100)]


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_question_can_be_shown_before_anyone_has_guessed(name):
    for showing, language in product(SHOWINGS, ("en", "es")):
        run = PoolRun(name, showing=showing)
        chart = PoolView(run, [], run.question.exact, language).html(0)
        assert "<circle" not in chart
        assert ("<svg" in chart) == (showing != "nothing")


def test_ten_games_show_her_own_figures_with_no_error_bar_and_lead_nowhere_else():
    child = adds(has_guessed("passes"), 10)
    (tally,) = sample_of(child).tallies
    texts = [item.get("text", "") for item in child.items.values()]
    assert f"{tally.totals[0] / 10:+.1f}" in texts
    assert not any("±" in text for text in texts)
    assert Command.CONTINUE not in child.controls


def test_a_seats_results_are_shown_beside_its_fair_share():
    samples = [sample_of(adds(has_guessed("extra"), 10))]
    for showing in SHOWINGS:
        run = PoolRun("extra", 1, showing=showing)
        html = PoolView(run, samples, None, "en").html(1)
        assert ("Fair share: 20%" in html) == run.shows("results")
