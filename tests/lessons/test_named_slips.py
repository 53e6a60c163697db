"""The slips of lessons 07 to 15: each is named when a child makes it, and only then."""

import pytest

from fantan_edu.course.catalogue import make_activity
from fantan_edu.course.teach_the_computer.positions import kept, number_for
from fantan_edu.practice.odds import Odds, Snapshot
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Wrong
from fantan_edu.stage.actions import Number, Option, Place
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator

MISTAKES = []


def mistake(slip, activity, level):
    """Register a child who makes a slip: her taps, or None if this step gives her no occasion."""

    def register(child):
        MISTAKES.append(pytest.param(slip, activity, level, child, id=f"{slip}-{activity}"))
        return child

    return register


@mistake(Slip.HIGHEST_WINS, "score.champion", 2)
def crowns_the_highest(task):
    if task.seat == task.size and not task.crowned:
        return [Option("player", task.totals.index(max(task.totals))), "done"]
    return None


@mistake(Slip.DEAL_LEFT_OUT, "score.champion", 2)
def leaves_out_the_last_deal(task):
    if task.seat < task.size and task.rows[task.seat][-1] > 1:
        return [Number(sum(task.rows[task.seat][:-1]))]
    return None


@mistake(Slip.DEAL_LEFT_OUT, "score.count", 2)
def forgets_the_deal_before(task):
    if task.seat < 3 and task.earlier[task.seat] and task.hands[task.seat]:
        return [Option("end", len(task.hands[task.seat]))]
    return None


@mistake(Slip.COUNTS_SQUARES, "score.count", 3)
def counts_squares(task):
    if task.seat == 3:
        return [Number(task.gap // 2)]
    return None


@mistake(Slip.TEN_AS_ONE, "score.pips", 2)
def counts_each_ten_as_one(task):
    given = len(task.tens) + sum(card.rank for card in task.hand)
    return None if task.grouping or given == len(task.hand.dealt) else [Number(given)]


@mistake(Slip.DEAL_LEFT_OUT, "score.pips", 3)
def leaves_out_the_tens_of_the_last_deal(task):
    return [Number(sum(score // 10 * 10 for score in task.scores[:-1]))]


@mistake(Slip.OPPOSITE_OPERATION, "domino.story", 3)
def follows_the_sign_when_the_start_is_unknown(task):
    _, change, end = task.story.numbers.values()
    given = end + change if task.story.equation.sign == "+" else end - change
    return [Number(given)] if task.answered and 0 <= given <= 13 else None


@mistake(Slip.COUNTS_START, "domino.story", 1)
def stops_one_hop_short(task):
    if task.answered and task.story.is_about_hops:
        return [Number(task.story.end + (-1 if task.story.kind == "up" else 1))]
    return None


@mistake(Slip.GIVES_LANDING, "domino.hops", 2)
def gives_the_cards_number(task):
    if task.journey.start > 1 and task.journey.end != task.journey.hops + 1:
        return [Number(task.journey.end)]
    return None


@mistake(Slip.SEVEN_OPENS, "domino.start", 2)
def opens_with_a_seven(task):
    for card in task.hand:
        if card.rank == 7 and not task.fans.ends(card.suit):
            return [card, Place(card)]
    return None


@mistake(Slip.GIVES_SHARE, "leftovers.deal", 2)
def gives_the_share(task):
    if task.answered == 1 and task.each < 10 and task.each not in (task.left, task.short):
        return [Number(task.total // task.players)]
    return None


@mistake(Slip.GIVES_SHORTFALL, "leftovers.deal", 2)
def gives_the_shortfall(task):
    if task.answered == 1 and task.left and task.short not in (task.left, task.each):
        return [Number(-task.total % task.players)]
    return None


@mistake(Slip.MIXED_RUN, "crazy.spot", 2)
def changes_suit_in_a_run(task):
    for low in task.hand:
        for high in task.hand:
            if high.rank == low.rank + 1 and high.suit != low.suit and not task.hand.chosen:
                return [low, high, Place(low)]
    return None


@mistake(Slip.NO_RESTART, "crazy.stairs", 2)
def goes_on_counting(task):
    if task.to_build and task.to_build[0] and not task.stuck[task.to_build[0] - 1]:
        return [Option("step", task.answered + 1)]
    return None


@mistake(Slip.ONE_STEP, "crazy.stairs", 1)
def gives_the_last_step(task):
    if not task.to_build:
        return [Number(task.heights[-1])]
    return None


def mixed_fork(task, yours):
    for number, node in enumerate(task.nodes[:-1]):
        ready = not task.marked[number] and all(task.marked[below] for below in node.below)
        if ready and node.yours == yours and len({way.wins for way in node.tree.branches}) == 2:
            return Option("node", number)
    return None


@mistake(Slip.RIVAL_HELPS, "think_ahead.tree", 2)
def hopes_for_the_best(task):
    if fork := mixed_fork(task, yours=False):
        return [fork, "win"]
    return None


@mistake(Slip.NEEDS_EVERY_BRANCH, "think_ahead.tree", 2)
def fears_the_worst(task):
    if fork := mixed_fork(task, yours=True):
        return [fork, "lose"]
    return None


@mistake(Slip.OPPOSITE_EVENT, "chances.list", 2)
def counts_hands_with_a_seven(task):
    if task.listed and not task.written:
        return [Number(sum(any(card.rank == 7 for card in hand) for hand in task.hands))]
    return None


@mistake(Slip.PLACE_REUSED, "chances.places", 2)
def repeats_the_first_fraction(task):
    if len(task.taken) == 1 and task.step == "free":
        return [Number(len(task.places))]
    return None


@mistake(Slip.ADDS_CHOICES, "chances.places", 1)
def adds_the_bottoms(task):
    if task.step == "bottoms":
        return [Number(2 * len(task.places) - 1)]
    return None


@mistake(Slip.LUCK_AS_REAL, "fair.judge", 2)
def believes_any_difference(task):
    if task.answered == 2 and task.case.percent >= 5:
        return ["real"]
    return None


@mistake(Slip.REAL_AS_LUCK, "fair.judge", 2)
def believes_no_difference(task):
    if task.answered == 2 and task.case.percent < 5:
        return ["luck"]
    return None


@mistake(Slip.TILE_ORDER, "strategy.follow", 2)
def starts_with_the_second_tile(task):
    first, second = (kept(task.view, [tile]) for tile in task.plan)
    if task.plan[0] != "stingy" and second[0] not in first:
        return [second[0]]
    return None


@mistake(Slip.MOST_FOR_FEWEST, "strategy.follow", 1)
def takes_the_most(task):
    if task.plan == ["stingy"] and not task.to_count:
        return [max(task.running, key=lambda card: number_for(task.view, "stingy", card))]
    return None


@mistake(Slip.ONE_WAY_IN, "ways.grid", 2)
def copies_the_point_above(task):
    return [Number(task.counts[task.grid.ways_in(task.blanks[0])[0]])]


@mistake(Slip.ONE_WAY_IN, "ways.triangle", 2)
def copies_the_entry_above(task):
    return [Number(task.blanks[0]._replace(card_count=task.blanks[0].card_count - 1).order_count)]


@mistake(Slip.ADDS_FOR_PART, "ways.triangle", 3)
def adds_when_working_upwards(task):
    blank = task.blanks[0]
    below, beside = (
        blank._replace(card_count=blank.card_count + 1),
        blank._replace(lead=blank.lead - 1),
    )
    return [Number(below.order_count + beside.order_count)]


def problems(activity, level, count):
    kind = make_activity(activity).kind
    return (make_task(kind, level, seed, 0) for seed in range(count))


def work_until(task, occasion):
    """Answer rightly until `occasion` gives something, and return that."""
    while not task.done:
        if task.pause is not None:
            task.tick()
        elif found := occasion(task):
            return found
        else:
            task.tap(task.next_tap())
    return None


@pytest.mark.parametrize(("slip", "activity", "level", "child"), MISTAKES)
def test_a_slip_is_named_asked_about_and_allowed_for_in_the_odds(slip, activity, level, child):
    made = 0
    for task in problems(activity, level, 10):
        if not (taps := work_until(task, child)):
            continue
        made += 1
        if made == 1 and activity != "think_ahead.tree":  # its odds are for the chosen fork
            odds = Odds.of(Snapshot(task).trials())
            assert odds.right
            assert odds.slips[slip]
        *_, verdict = [task.tap(tap) for tap in taps]
        assert isinstance(verdict, Wrong)
        assert verdict.ladder.slip is slip
        assert verdict.ladder.question != task.hint().question
        assert all("?" in Translator(language)(verdict.ladder.question) for language in LANGUAGES)
        assert "{" not in verdict.evidence
    assert made >= 2


def test_a_fork_is_a_guess_of_one_in_two():
    task = next(problems("think_ahead.tree", 1, 1))
    task.tap(work_until(task, lambda task: mixed_fork(task, yours=False)))
    assert Odds.of(Snapshot(task).trials()) == (2, 1, {Slip.RIVAL_HELPS: 1})


def test_an_answer_that_is_both_the_share_and_the_shortfall_names_neither():
    task = next(
        task
        for task in problems("leftovers.deal", 1, 200)
        if task.left and task.each == task.short != task.left
    )
    work_until(task, lambda task: task.answered == 1)
    assert task.tap(Number(task.each)).ladder.slip is None
