"""Whatever the tutor says of a position is true of it, by the engine's own rules."""

from collections import Counter
from functools import cache
from itertools import chain, product
from typing import NamedTuple

import pytest

from fantan_edu import Card, Game, Rules
from fantan_edu.engine import Move
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.stage.actions import Option, Place
from fantan_edu.table.seat_view import HandCard
from fantan_edu.tutor.diagnosis import same_colour
from fantan_edu.tutor.phrases import Suit
from fantan_edu.web.links import Link
from tests.support.deals import after, dealt
from tests.support.learner import Learner
from tests.table.test_hints import HOUSES, SAY, follow_the_hand, positions, turn_in

ALL_RULES = [
    Rules(opening, style, **house) for opening, style, house in product(OPENINGS, STYLES, HOUSES)
]


class Said(NamedTuple):
    """One sentence's values, with the card that was tried, where, and the move then pointed at."""

    game: Game
    values: dict
    card: Card | None
    place: Card | None
    move: Move

    @property
    def fans(self):
        return self.game.fans

    @property
    def hand(self):
        return self.game.hands[self.game.turn]

    @property
    def goal(self):
        return self.move.places[0]

    def row_is_empty(self, suit):
        return not self.fans.at(Card(self.fans.start, suit))


def leads_her_commonest_number(it):
    counts = Counter(card.rank for card in it.hand)
    return counts[it.move.cards[0].rank] == max(counts.values())


def counts_on_to_the_place(it):
    """Counting that way from that card, on the table, comes to the place that she tapped."""
    way, rank = (1 if it.values["way"].key == "tutor.up" else -1), it.values["end"].number
    row, ranks = it.fans.row, []
    while (rank := row.step(rank, way)) and len(ranks) < len(row.ranks):
        ranks.append(rank)
    return it.fans.at(Card(it.values["end"].number, it.place.suit)) and it.place.rank in ranks


def comes_straight_after_the_end(it):
    way = 1 if it.values["way"].key == "tutor.up" else -1
    return it.fans.row.step(it.values["end"].number, way) == it.place.rank


def waits_for_another_card(it):
    card, first = it.values["card"], it.values["first"]
    return first != card and first in it.fans.open and it.move.cards != (card,)


def on_its_row(it):
    return it.card.suit == it.place.suit


def on_another_row(it):
    return not on_its_row(it) and not (
        it.game.trump
        and it.fans.displaced(it.card, it.game.trump)
        and len(it.fans.at(it.card)) == it.fans.decks
    )


def number_fits(it):
    return on_another_row(it) and it.card.rank == it.place.rank and it.place in it.fans.open


def has_a_gap_before_it(it):
    return it.card not in it.fans.open


def is_stuck(it):
    return not it.game.lays()


def holds_one_that_fits(it):
    return any(not move.face_up for move in it.game.lays())


def names_the_row_pointed_at(it):
    return it.values["suit"] == Suit(it.goal.suit)


def suits_and_numbers(it):
    return tuple(
        len(set(kind)) for kind in zip(*((c.suit, c.rank) for c in it.move.cards), strict=True)
    )


CLAIMS = {
    "tutor.lead_question": leads_her_commonest_number,
    "tutor.ends_question": lambda it: (
        names_the_row_pointed_at(it) and not it.row_is_empty(it.goal.suit)
    ),
    "tutor.corner_question": lambda it: (
        names_the_row_pointed_at(it) and it.goal.rank in it.fans.row.ends
    ),
    "tutor.opener_question": lambda it: it.row_is_empty(it.goal.suit),
    "tutor.opener_picture": lambda it: it.goal.rank == it.values["start"].number,
    "tutor.second_fan_question": lambda it: names_the_row_pointed_at(it) and it.fans.at(it.goal),
    "tutor.second_fan_picture": lambda it: it.goal.rank == it.values["start"].number,
    "tutor.move_answer": lambda it: (
        names_the_row_pointed_at(it) and it.move.cards == (it.values["card"],)
    ),
    "tutor.goes_here": lambda it: it.move.places == (it.values["card"],),
    "tutor.must_wait": waits_for_another_card,
    "tutor.one_end": holds_one_that_fits,
    "tutor.stuck_question": lambda it: is_stuck(it) and it.fans.laid,
    "tutor.stuck_pass": lambda it: is_stuck(it) and it.move.kind == "pass",
    "tutor.stuck_draw": lambda it: is_stuck(it) and it.move.kind == "draw",
    "tutor.colour_question": lambda it: (
        number_fits(it) and same_colour(it.card.suit, it.place.suit)
    ),
    "tutor.colour_alone_question": lambda it: (
        on_another_row(it) and same_colour(it.card.suit, it.place.suit)
    ),
    "tutor.number_only_question": number_fits,
    "tutor.wrong_row_question": on_another_row,
    "tutor.swapped_question": lambda it: on_its_row(it) and counts_on_to_the_place(it),
    "tutor.skipped_question": lambda it: on_its_row(it) and comes_straight_after_the_end(it),
    "tutor.skipped_picture": has_a_gap_before_it,
    "tutor.too_early_question": lambda it: it.card == it.place,
    "tutor.too_early_picture": has_a_gap_before_it,
    "tutor.miscounted_question": lambda it: on_its_row(it) and not it.row_is_empty(it.card.suit),
    "tutor.six_nine_question": lambda it: {it.card.rank, it.place.rank} == {6, 9},
    "tutor.not_open_question": lambda it: on_its_row(it) and it.row_is_empty(it.card.suit),
    "tutor.first_card_question": lambda it: on_its_row(it) and not it.fans.row.aces_high,
    "tutor.first_card_aces_high_question": lambda it: on_its_row(it) and it.fans.row.aces_high,
    "tutor.convention_question": lambda it: it.values["number"] == it.card.rank,
    "tutor.convention_aces_high_question": lambda it: it.fans.row.aces_high,
    "hint.nothing_down_question": lambda it: not it.fans.laid,
    "hint.diamonds_question": lambda it: not it.fans.laid and it.goal == Card(7, "D"),
    "hint.face_up_question": lambda it: it.move.face_up,
    "hint.face_up_answer": lambda it: it.move.face_up,
    "hint.stand_in_question": lambda it: names_the_row_pointed_at(it) and it.move.onto,
    "hint.stand_in_picture": lambda it: it.values["rank"].number == it.goal.rank,
    "hint.stand_in_answer": lambda it: it.values["card"].suit == it.game.trump,
    "hint.displaced_question": lambda it: it.move.cards[0] in it.hand,
    "hint.displaced_answer": lambda it: it.fans.displaced(it.values["card"], it.game.trump),
    "hint.run_question": lambda it: suits_and_numbers(it) == (1, it.values["count"]),
    "hint.parallel_question": lambda it: suits_and_numbers(it) == (it.values["count"], 1),
    "hint.parallel_runs_question": lambda it: min(suits_and_numbers(it)) > 1,
    "hint.several_answer": lambda it: sorted(it.values["cards"]) == sorted(it.move.cards),
    "rule.opener_first": lambda it: it.fans.open == {it.values["opener"]},
    "rule.lead_one_card": lambda it: it.fans.start is None,
    "rule.lead_opens": lambda it: it.values["start"].number == it.fans.start != it.card.rank,
    "rule.fan_not_open": lambda it: it.row_is_empty(it.place.suit),
    "rule.not_next": lambda it: it.place not in it.fans.open,
    "rule.place_taken": lambda it: len(it.fans.at(it.place)) == it.fans.decks,
    "rule.never_stands_in": lambda it: it.card.suit == it.game.trump,
    "rule.displaced": lambda it: it.fans.displaced(it.card, it.game.trump),
    "rule.same_number": lambda it: not on_its_row(it) and it.card.rank != it.place.rank,
    "rule.only_trumps": lambda it: it.card.suit != it.game.trump == it.values["trump"].letter,
    "rule.aces_high": lambda it: it.fans.row.aces_high,
    "rule.wraps": lambda it: it.card in it.fans.open and it.fans.row.wrap,
    "rule.no_passes_left": lambda it: it.game.lays() and not it.game.passes_left[it.game.turn],
    "rule.no_passing_yet": lambda it: it.game.lays() and not it.fans.laid,
    "rule.must_draw": lambda it: is_stuck(it) and it.move.kind == "draw",
    "rule.drawn_already": lambda it: it.game.has_drawn,
    "rule.no_need_to_draw": holds_one_that_fits,
}


def sentences(words):
    if words.key == "common.then":
        return [each for _, part in words.values for each in sentences(part)]
    return [words]


def mistakes(game, chance):
    """Some tries of one card: near its place, at its number on another row, and anywhere."""
    cards, row = turn_in(game)[0].hand.cards, game.rules.row
    for held in chance.sample(cards, min(3, len(cards))):
        card, open_places = held.card, sorted(game.fans.open)
        near = [place for place in open_places if place.suit == card.suit] or [card]
        anywhere = Card(chance.choice(row.ranks), chance.choice([card.suit, *"CDHS"]))
        for place in (
            card,
            chance.choice(near),
            card._replace(suit=chance.choice("CDHS")),
            anywhere,
        ):
            yield held, place


def help_for(game, taps, card=None, place=None):
    """Each sentence of the ladder that these taps begin, by its key."""
    turn, _ = turn_in(game)
    *_, words = map(turn.tap, taps)
    if isinstance(words, Move):
        return
    if turn.coach.help.probing:
        words = turn.tap(Option("probe", len(game.moves) % 2))
    rungs = [words, *(turn.tap("!hint") for _ in range(3))]
    move = follow_the_hand(turn)
    for sentence in (each for rung in rungs for each in sentences(rung)):
        yield sentence, Said(game, dict(sentence.values), card, place, move)


@cache
def all_that_is_said(rules):
    said = []
    for game, chance in positions(rules):
        for tap in ("!hint", "pass", *["draw"] * bool(game.pile)):
            said += help_for(game, [tap])
        if len(game.moves) < 3 or chance.random() < 0.3:
            for held, place in mistakes(game, chance):
                said += help_for(game, [held, Place(place)], held.card, place)
    return said


def said_in_rare_positions():
    runs = dealt("7H 8H 7S 8S", "", style="crazy")
    corner = after(dealt("7H 9H JH KH", "8H 10H QH AH", wrap=True), "7H, 8H, 9H, 10H, JH, QH, KH")
    ace, king = Card(1, "H"), Card(13, "H")
    return [*help_for(runs, ["!hint"]), *help_for(corner, [HandCard(ace), Place(king)], ace, king)]


def untrue(said):
    return {
        sentence.key: f"{SAY(sentence)} ({it.card} at {it.place}, then {it.move})"
        for sentence, it in said
        if sentence.key in CLAIMS and not CLAIMS[sentence.key](it)
    }


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: f"{rules.summary} {rules.decks}")
def test_every_hint_and_explanation_is_true(rules):
    assert not untrue(all_that_is_said(rules))


def test_every_question_has_a_claim_and_every_claim_is_put_to_the_test():
    rare = said_in_rare_positions()
    assert not untrue(rare)
    met = {sentence.key for sentence, _ in chain(rare, *map(all_that_is_said, ALL_RULES))}
    assert {key for key in met if not key.endswith("_picture")} <= CLAIMS.keys() <= met


def test_a_lead_is_hinted_at_by_her_commonest_number():
    child = Learner(Link.parse("#play=game.classic.domino&code=102-800-0278").activity())
    assert "most of" in child.tap("start", "!hint").caption
    child.tap("!hint", "!hint")
    counts = Counter(card.rank for card in child.activity.game.hands[0])
    (pointed,) = child.activity.screen.turn.target.cards
    assert counts[pointed.rank] == max(counts.values()) > 1


def test_a_ten_on_an_empty_row_is_not_said_to_fit():
    turn, _ = turn_in(after(dealt("7H", "10S", style="crazy"), "7H"))
    turn.tap(HandCard(Card(10, "S")))
    assert "fits" not in SAY(turn.tap(Place(Card(10, "D"))))
