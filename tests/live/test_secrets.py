"""No message to a pupil holds another's hand, a deal's code or seed, or another's record.

`python -m tests.benchmarks.leak_search` does the same at length, over every lesson and activity.
"""

from random import Random
from unittest.mock import patch

import pytest

from fantan_edu.art.cards import FACES
from fantan_edu.course.parts import PartKind
from fantan_edu.stage.host import Host
from fantan_edu.table.games import GAMES
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.moments import moment_of
from fantan_edu.table.screen import Screen
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live import seat, withholding
from fantan_edu.web.live.device_requests import DeviceRequests
from fantan_edu.web.live.host import LiveHost
from fantan_edu.web.live.records import OwnRecords
from tests.support.leaks import Leak
from tests.support.pupil_sweep import house_rules_for, run_sweep
from tests.support.twin_deals import compare_twins

CLASSIC = "game.classic.seven"
PLANS = {
    "shared table": lambda sweep: sweep.live_game(CLASSIC, "", 12),
    "computer players": lambda sweep: sweep.computer_game("game.crazy.seven", "pips", 40),
    "lesson's game": lambda sweep: sweep.lesson(6, 6, only=[PartKind.GAME]),
    "journal": lambda sweep: sweep.lesson(13, 4, only=[PartKind.JOURNAL, PartKind.QUESTION]),
    "today": lambda sweep: (sweep.activity("today", 30), sweep.todays_game(6, 20)),
    "map": lambda sweep: sweep.activity("trail", 20),
    "mat": lambda sweep: sweep.activity("mat", 40),
    "rule card": lambda sweep: sweep.activity("invent.workshop", 60),
    "interruptions": lambda sweep: sweep.interruptions(5),
    "pictures": lambda sweep: sweep.pictures(120),
}
IN_A_GAME = ("turn", "waiting", "RuleBook", "scores", "over", "LookBack")
SHARED_SCREENS = {
    *(f"SeatActivity {state}" for state in (*IN_A_GAME, "watching")),
    *("Welcome", "Welcome tables", "Welcome is it you", "Welcome asking the teacher"),
    *("Notice", "Answering"),
}
OWN_SCREENS = {
    *(f"Table {state}" for state in (*IN_A_GAME, "cover")),
    *("LessonPlayer", "Today", "FirstVisit", "TrailMap", "Mat", "RuleWorkshop"),
}
LOOKS = {*LANGUAGES, "wide", "tall", *FACES, *HELP_LEVELS, *Rung}
MOST_ROUNDS = 20


def test_random_taps_on_every_control_of_every_screen_give_nothing_away():
    def missing(sweep):
        untapped = {it for it in sweep.untapped if it[0] in SHARED_SCREENS}
        unseen = (SHARED_SCREENS | OWN_SCREENS) - sweep.offered.keys()
        if not sweep.moves_allowed:
            unseen.add("a picture that the teacher lets move")
        return untapped | unseen | (LOOKS - sweep.looks)

    def plan(sweep):
        for part in PLANS.values():
            part(sweep)
        for game in GAMES:
            sweep.live_game(game, house_rules_for(game, sweep.rng), 6)
        for _ in range(MOST_ROUNDS):
            if missing(sweep):
                sweep.live_game("game.crazy.seven", "", 12)
                PLANS["computer players"](sweep)
                PLANS["pictures"](sweep)

    sweep = run_sweep(plan)
    assert missing(sweep) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_that_differs_only_in_hidden_cards_sends_her_the_same_messages(game):
    seed, little = [*GAMES].index(game), GAMES[game][0].top_rank == 10
    house = f"play={game}&house={house_rules_for(game, Random(seed))}"
    assert compare_twins(house, shared=True, seed=seed, moves=16).cards_moved
    if not little:  # with two players, her own hand tells her the other
        assert compare_twins(house, shared=False, seed=seed, moves=12).cards_moved


def test_twin_deals_are_alike_with_two_decks_and_to_the_end_of_a_deal():
    assert compare_twins(f"play={CLASSIC}", shared=True, seed=1, moves=40, seats=8).cards_moved
    assert compare_twins(f"play={CLASSIC}", shared=True, seed=1, moves=400, seats=6).cards_moved


def _with_every_hand(match, seat, honest=SeatedMatch.seat_view):
    return honest(SeatedMatch(match.deals, match.seating, open_hands=True), seat)


def _onlooker_sees_the_turn(match, seat, honest=SeatedMatch.seat_view):
    return honest(match, match.game.turn if seat is None else seat)


def _nothing(scene):
    """In place of a filter."""


# Each filter: where it is, what stands in for it, the part of the sweep, and what then leaks.
FILTERS = [
    (withholding, "withhold_deal_code", _nothing, "shared table", "a deal's code"),
    (withholding, "withhold_deal_code", _nothing, "computer players", "a deal's code"),
    (withholding, "withhold_deal_code", _nothing, "rule card", "a deal's code"),
    (withholding, "withhold_set_up", _nothing, "lesson's game", "a way out of the task: set_up"),
    (withholding, "withhold_printing", _nothing, "journal", "a way out of the task"),
    (withholding, "withhold_printing", _nothing, "mat", "a way out of the task: print"),
    (withholding, "withhold_projecting", _nothing, "mat", "a way out of the task: large"),
    (LiveHost, "has_adults_menu", True, "map", "a way out of the task: !grown_ups"),
    (LiveHost, "_describe", Host._describe, "interruptions", "an error's cause"),
    (LiveHost, "_shows_learner", Host._shows_learner, "map", "no picture"),
    (LessonPlayer, "may_leave", property(bool, lambda *_: None), "journal", "another lesson"),
    (OwnRecords, "_home", lambda own, key: own._store, "lesson's game", "another's record"),
    (SeatedMatch, "seat_view", _with_every_hand, "shared table", "a hidden card"),
    (SeatedMatch, "seat_view", _onlooker_sees_the_turn, "shared table", "a hidden card"),
    (seat, "public_moment", moment_of, "shared table", "a hidden card"),
    (DeviceRequests, "needs_teacher", lambda *_: False, "pictures", "another's picture"),
]


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "plan", "leak"),
    FILTERS,
    ids=[f"{name} in {plan}" for _, name, _, plan, _ in FILTERS],
)
def test_the_sweep_fails_when_a_filter_is_removed(owner, name, stand_in, plan, leak):
    with patch.object(owner, name, stand_in), pytest.raises(Leak, match=leak):
        for seed in range(MOST_ROUNDS):
            run_sweep(PLANS[plan], seed)


def _twins():
    for seed in range(MOST_ROUNDS):
        compare_twins(f"play={CLASSIC}&level=2", shared=True, seed=seed, moves=30)


def test_the_twin_deals_differ_when_computer_players_explain_themselves_from_their_hands():
    with patch.object(Screen, "_is_secret", False), pytest.raises(Leak, match="caption"):
        _twins()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_twin_deals_differ_when_one_sentence_in_one_language_names_a_hidden_card(language):
    def catch_up(activity, honest=seat.SeatActivity.catch_up):
        honest(activity)
        if activity.sitting.language == language:
            activity.caption = say(
                "Where does {card} go?", card=activity.table.match.game.hands[1][-1]
            )

    with patch.object(seat.SeatActivity, "catch_up", catch_up), pytest.raises(Leak, match="capt"):
        _twins()
