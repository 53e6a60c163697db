"""Lesson 09: remainders, stand-ins, their charts and the numbers in the notebook and plan."""

from copy import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu import Card, Game, Rules
from fantan_edu.charts.leftovers import fair_shares, stand_ins, what_is_left
from fantan_edu.course.leftovers_and_trumps.deal import FairDeal
from fantan_edu.course.leftovers_and_trumps.stand_in import StandIns
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Number, Option, Place
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.problems import after

seeds, levels = st.integers(0, 10**6), st.sampled_from(LEVELS)


def first(kind, level, wanted):
    return next(filter(wanted, (make_task(kind, level, 1, number) for number in range(500))))


def shared_by_hand(cards, players):
    each = 0
    while cards >= players:
        cards, each = cards - players, each + 1
    return each, cards


def dealt_by_the_engine(cards, players):
    decks = 1 if cards <= 52 else 2
    game = Game.deal(players, Rules(style="trumps", decks=decks, top_rank=cards // 4 // decks), 0)
    return len(game.hands[0]), len(game.face_up)


@settings(max_examples=60)
@given(seeds, levels)
def test_only_the_true_share_and_remainder_are_accepted(seed, level):
    task = make_task(FairDeal, level, seed, 0)
    share = shared_by_hand if level == 1 else dealt_by_the_engine
    each, left = share(task.total, task.players)
    for _ in range(each):
        assert not isinstance(task.tap("stop"), Right)
        task.tap(Option("deal", 1))
    task.tap(Option("deal", 1))
    assert task.rounds == each
    assert isinstance(task.tap("stop"), Right)
    for answer in [left, task.players - left][: 1 + (level == 3)]:
        stage = Stage(Translator())
        task.draw(stage)
        buttons = [item.action for item in stage.items if item.tap]
        assert [id for id in buttons if isinstance(copy(task).tap(id), Right)] == [Number(answer)]
        task.tap(Number(answer))
    assert task.done


@pytest.mark.parametrize(
    ("taps", "question"),
    [
        (["deal:5", "stop"], "Does the pile still have 7 cards"),
        (["deal:5", "deal:5"], "How many cards is 7 × 10?"),
        (["deal:5", "deal:1", "deal:1", "stop", "n:7"], "7 is how many each player has."),
        (["deal:5", "deal:1", "deal:1", "stop", "n:9"], "If 9 were left"),
        (["deal:5", "deal:1", "deal:1", "stop", "n:4"], "Another round would need 4 more."),
        (["deal:5", "deal:1", "deal:1", "stop", "n:2"], "The hands hold 7 × 7 cards."),
    ],
)
def test_each_way_of_misdealing_52_among_7_gets_its_own_question(taps, question):
    task = first(FairDeal, 2, lambda task: (task.total, task.players) == (52, 7))
    assert after(task, *taps).slipped
    assert question in Translator()(task.help.ladder.question)


@pytest.mark.parametrize("level", LEVELS)
def test_copying_a_number_or_always_pressing_one_button_fails_most_problems(level):
    tasks = [make_task(FairDeal, level, 2, number) for number in range(200)]
    assert sum(task.left == task.each for task in tasks) < 20
    assert max(sum(task.left == number for task in tasks) for number in range(15)) < 90


def test_whole_decks_are_dealt_and_a_closed_pile_shows_no_cards():
    for level, whole in ((2, 52), (3, 104)):
        task = first(FairDeal, level, lambda task, whole=whole: task.total == whole and task.left)
        while not isinstance(task.next_tap(), Number):
            task.tap(task.next_tap())
        stage = Stage(Translator())
        task.draw(stage)
        ids = [item.id for item in stage.items if item.id.startswith(("dealt:", "left:"))]
        assert len(ids) == whole - task.left


def places_for(card, table, trump, naming):
    """T3-T5 again, on a plain dict from place to card."""
    if card.suit == trump and card != naming:
        rows = {place.suit for place in table}
    else:
        rows = {trump if Card(card.rank, card.suit) in table else card.suit}
    inwards = card.rank + (1 if card.rank < 7 else -1)
    places = [Card(card.rank, suit) for suit in rows if Card(inwards, suit) in table]
    return [place for place in places if place not in table]


def winning_moves(hand, table, *trumps):
    return {
        (card, place)
        for card in hand
        for place in places_for(card, table, *trumps)
        if len(hand) == 1 or winning_moves(hand - {card}, {**table, place: card}, *trumps)
    }


@settings(max_examples=12)
@given(seeds, levels)
def test_a_placement_is_right_exactly_when_it_is_legal_and_strands_no_card(seed, level):
    task = make_task(StandIns, level, seed, 0)
    while not task.done:
        table = {place: card for place, (card,) in task.position.fans.laid.items()}
        hand, accepted = set(task.position.hands[0]), set()
        assert len({*hand, *table.values()}) == len(hand) + len(table)
        for card in hand:
            near = [rank for rank in range(card.rank - 1, card.rank + 2) if 1 <= rank <= 13]
            for place in (Card(rank, suit) for rank in near for suit in task.rows):
                trial = copy(task)
                trial.hand = copy(task.hand)
                trial.tap(card)
                if isinstance(trial.tap(Place(place)), Right):
                    accepted.add((card, place))
        assert accepted == winning_moves(hand, table, task.trump, task.position.naming_card)
        card, place = min(accepted)
        task.tap(card)
        task.tap(Place(place))


@pytest.mark.parametrize("level", LEVELS)
def test_putting_every_card_in_its_usual_place_never_finishes(level):
    for number in range(10):
        task = make_task(StandIns, level, 1, number)
        for card in list(task.position.hands[0]) * 5:
            if card in task.position.hands[0]:
                after(task, str(card), str(Place(card)))
        assert not task.done


@pytest.mark.parametrize(
    ("card", "place", "question", "slip"),
    [
        ("10S", "10S", "A trump has taken the place", None),
        ("JC", "JS", "but it named trumps", None),
        ("AD", "AS", "is not a trump", None),
        ("2C", "3D", "it keeps its number", None),
        ("3C", "3C", "it would leave you stuck", None),
        ("2C", "2D", "that is its home", None),  # she may think that a trump goes anywhere
        ("2C", "3C", "going the right way", Slip.SKIPPED),
    ],
)
def test_each_misuse_of_a_trump_gets_its_own_question(card, place, question, slip):
    task = make_task(StandIns, 3, 1, 0)
    assert (str(task.position.hands[0].by_suit()), task.trump) == ("2C 3C JC AD 10S", "C")
    after(task, card, str(Place(Card.parse(place))))
    assert question in Translator()(task.help.ladder.question)
    assert task.help.ladder.slip == slip


def test_an_arrow_appears_with_a_stand_in_but_never_gives_away_a_held_card():
    def kept_places(task):
        stage = Stage(Translator())
        task.draw(stage)
        return [item.label for item in stage.items if item.effect == "faint"]

    task = make_task(StandIns, 3, 1, 0)
    assert kept_places(task) == []
    after(task, "3C", "at:D:3")
    assert kept_places(task) == ["a place kept for the 3 of diamonds"]


def test_the_charts_show_the_deal():
    array = fair_shares(6, 52)
    assert array.get_title("left") == "52 = 6 × 8 + 4"
    assert sum(bool(patch.get_hatch()) for patch in array.patches) == 4
    assert sum(patch.get_facecolor()[:3] != (1, 1, 1) for patch in array.patches) == 52
    heights = [bar.get_height() for bar in what_is_left(104).patches]
    assert heights == [dealt_by_the_engine(104, players)[1] for players in range(2, 15)]
    with pytest.raises(ValueError, match="players must be from 2 to 14"):
        fair_shares(0)


def test_every_arrow_joins_a_stand_in_to_the_trump_row_in_one_column():
    ax = stand_ins(40, 2)
    arrows = [text for text in ax.texts if getattr(text, "arrow_patch", None)]
    assert len(arrows) == ax.get_label().count("stands in for") > 0
    assert all(arrow.xy[0] == arrow.xyann[0] for arrow in arrows)
    assert "No trump has stood in" in stand_ins(0, 2).get_label()
