"""The experiments of lessons 12, 13, 14 and 16 are part of her record."""

import json
from pathlib import Path

import pytest

from fantan_edu import OwnRule, Rules, activity
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.phrases import Translator
from fantan_edu.widgets.invent import rule_card
from tests.support.learner import Learner
from tests.support.records import keys_with

SAMPLES = json.loads((Path(__file__).parents[1] / "samples" / "experiments-v1.json").read_bytes())
GUESSES = ("turns:more", "stuck:less", "lead:same")
# The taps that lead to a result, one that adds to it, and words that the result has.
WORK = {
    "chances.deal": (("pad:4", "pad:0", "pad:enter", "deal:100"), "deal:10", "You guessed 40%"),
    "fair.lab": (("experiment:2", "play:10"), "play:10", "C. One extra card, 10 games"),
    "strategy.workshop": (("tile:waiting", "rival:medium", "run"), "run", "Against 3 medium"),
    "invent.workshop": (
        ("rule:aces", "!on", *GUESSES, "!on", "play:100"),
        "play:100",
        "Guess: Goes up",
    ),
}
every_experiment = pytest.mark.parametrize("name", WORK)


def work(child, *taps):
    """Tap, and stop a long run early."""
    child.tap(*taps)
    for _ in range(6):
        if child.scene["tick"] is not None:
            child.send(type="tick")
    return child.tap("!stop") if child.scene["tick"] is not None else child


def fox(name, store):
    return Learner(name, seed=None, store=store).choose("fox")


@every_experiment
def test_it_opens_as_she_left_it_and_its_result_is_in_her_journal(name):
    child = fox(name, MemoryStore())
    untouched = child.scene["items"]
    work(child, *WORK[name][0])
    again = Learner(name, seed=None, store=child.store)
    assert again.activity.record() == child.activity.record()
    assert [it.get("text") for it in again.scene["items"]] == [
        it.get("text") for it in child.scene["items"]
    ]
    assert again.activity.closing_words is None
    (result,) = again.host.sitting.journal().results(name)
    assert WORK[name][2] in result
    assert [it["id"] for it in again.choose("owl").scene["items"]] == [it["id"] for it in untouched]


@every_experiment
def test_a_result_is_shown_in_its_readers_language(name):
    child = fox(name, MemoryStore())
    child.page.change(language="es")
    journal = work(child, *WORK[name][0]).host.sitting.journal()
    (as_she_saw_it,) = journal.results(name)
    assert journal.results(name, Translator("es")) == [as_she_saw_it]
    (in_english,) = journal.results(name, Translator())
    assert WORK[name][2] in in_english
    assert WORK[name][2] not in as_she_saw_it


@every_experiment
def test_a_tab_that_is_behind_catches_up_and_overwrites_nothing(name):
    first = work(fox(name, MemoryStore()), *WORK[name][0])
    second = Learner(name, seed=None, store=first.store)
    latest = work(first, WORK[name][1]).activity.record()
    assert second.tap(WORK[name][1]).activity.record() == latest
    assert work(second, WORK[name][1]).activity.record() != latest


@pytest.mark.parametrize("name", ["chances.deal", "fair.lab", "invent.workshop"])
def test_more_games_replace_a_result_and_a_new_sample_goes_beside_it(name):
    taps, more, _ = WORK[name]
    child = work(work(fox(name, MemoryStore()), *taps), more)
    (grown,) = child.host.sitting.journal().results(name)
    first, _ = work(child, "!clear", more).host.sitting.journal().results(name)
    assert first == grown


@pytest.mark.parametrize("name", ["fair.lab", "invent.workshop"])
def test_after_a_reload_it_goes_on_to_the_games_that_it_would_have_played(name):
    taps, more, _ = WORK[name]
    straight, reloaded = (work(Learner(name, seed=5), *taps) for _ in range(2))
    reloaded = Learner(name, seed=5, store=reloaded.store)
    assert work(reloaded, more).activity.record() == work(straight, more).activity.record()


def opened_with(name, record):
    child = work(fox(name, MemoryStore()), WORK[name][0][0])
    (key,) = keys_with(child.store, "-state")
    child.store.write(key, json.dumps(record))
    return Learner(name, seed=None, store=child.store)


@every_experiment
def test_the_sample_opens(name):
    child = opened_with(name, SAMPLES[name])
    restored = {**child.activity.record(), "games": SAMPLES[name].get("games")}
    assert all(restored[field] == it for field, it in SAMPLES[name].items() if field in restored)
    assert not child.scene["notice"]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("chances.deal", {"hands": "01x"}),
        ("chances.deal", {"hand": "7H"}),
        ("fair.lab", {"shown": 4}),
        ("fair.lab", {"samples": [{"seed": 1, "outcomes": [[0, 0, -5]]}] * 4}),
        ("strategy.workshop", {"tiles": ["far", "far"]}),
        ("invent.workshop", {"rule": "jokers"}),
        ("invent.workshop", {"new": {"turns": [], "stuck": [], "lead": []}}),
    ],
)
def test_a_record_that_makes_no_sense_is_set_aside(name, damage):
    child = opened_with(name, SAMPLES[name] | damage)
    assert child.scene["notice"]
    assert keys_with(child.store, "damaged")
    work(child, *WORK[name][0])


def test_the_rule_card_follows_what_she_has_just_tested_and_is_there_after_a_restart():
    card, table = rule_card(), activity("invent.workshop")
    host = table._host
    table.send = lambda message: None
    for id in ("!who", "who:fox", *WORK["invent.workshop"][0], *[None] * 10):
        event = {"type": "tap" if id else "tick", "id": id, "revision": host.revision}
        table._answer(None, {"type": "hello"}, None)
        table._answer(None, event, None)
    kept = Learner("invent.workshop", seed=None, store=FolderStore()).activity
    for panel in (card, rule_card()):
        assert (panel.rule.value, panel.code.value) == (Rules(aces="high"), kept.code)


def test_the_rule_card_takes_a_rule_of_her_own():
    panel = rule_card(rules=Rules(own=OwnRule("Kings <again>", score=len)))
    panel.name.value = "Ours"
    panel.make()
    assert (panel.message.value, panel.rule.label) == ("", "Kings <again>")
    assert ">Ours</a>" in panel.link.value
