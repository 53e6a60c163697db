"""Whatever the tutor says of a position is true of it, by the engine's own rules."""

from collections import Counter
from functools import cache
from itertools import chain, product
from typing import NamedTuple

import pytest

from fantan_edu import Card, Game, Rules
from fantan_edu.engine import Move
from fantan_edu.engine.row import DOWN, UP
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.stage.actions import Option, Place
from fantan_edu.table.seat_view import HandCard
from fantan_edu.tutor.diagnosis import same_colour
from fantan_edu.tutor.ladder import Rung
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
    of_a_picture: bool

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


def counts_on_to_the_place(it, way):
    """Counting that way from that card, on the table, comes to the place that she tapped."""
    rank = it.values["end"].number
    row, ranks = it.fans.row, []
    while (rank := row.step(rank, way)) and len(ranks) < len(row.ranks):
        ranks.append(rank)
    return it.fans.at(Card(it.values["end"].number, it.place.suit)) and it.place.rank in ranks


def comes_straight_after_the_end(it, way):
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


# What must be so when a sentence has these words in its English.
CLAIMS = {
    "You may lead any card.": leads_her_commonest_number,
    "Look at both ends of {suit}": lambda it: (
        names_the_row_pointed_at(it) and not it.row_is_empty(it.goal.suit)
    ),
    "has reached its last place": lambda it: (
        names_the_row_pointed_at(it) and it.goal.rank in it.fans.row.ends
    ),
    "Look for an empty row": lambda it: it.row_is_empty(it.goal.suit),
    "A row begins here": lambda it: it.goal.rank == it.values["start"].number,
    "opens the second fan": lambda it: names_the_row_pointed_at(it) and it.fans.at(it.goal),
    "The second fan begins here": lambda it: it.goal.rank == it.values["start"].number,
    "{card} | fits here": lambda it: (
        names_the_row_pointed_at(it) and it.move.cards == (it.values["card"],)
    ),
    "{card} | goes here": lambda it: it.move.places == (it.values["card"],),
    "has to wait for": waits_for_another_card,
    "You have a card that fits.": holds_one_that_fits,
    "both ends of every row": lambda it: is_stuck(it) and it.fans.laid,
    "this time. Tap Pass": lambda it: is_stuck(it) and it.move.kind == "pass",
    "this time. Tap the pile": lambda it: is_stuck(it) and it.move.kind == "draw",
    "The number fits, and the colour": lambda it: (
        number_fits(it) and same_colour(it.card.suit, it.place.suit)
    ),
    "The colour is the same": lambda it: (
        on_another_row(it) and same_colour(it.card.suit, it.place.suit)
    ),
    "The number fits!": number_fits,
    "Look at the shape on your card": on_another_row,
    "This way counts up": lambda it: on_its_row(it) and counts_on_to_the_place(it, UP),
    "This way counts down": lambda it: on_its_row(it) and counts_on_to_the_place(it, DOWN),
    "Count up:": lambda it: on_its_row(it) and comes_straight_after_the_end(it, UP),
    "Count down:": lambda it: on_its_row(it) and comes_straight_after_the_end(it, DOWN),
    "There is a gap on the way": has_a_gap_before_it,
    "that is its home": lambda it: it.card == it.place,
    "Count along from the end card": lambda it: (
        on_its_row(it) and not it.row_is_empty(it.card.suit)
    ),
    "6 and 9 look alike": lambda it: {it.card.rank, it.place.rank} == {6, 9},
    "the row is still empty": lambda it: on_its_row(it) and it.row_is_empty(it.card.suit),
    "Count the places from the left": lambda it: on_its_row(it) and not it.fans.row.aces_high,
    "Its first place is for 2": lambda it: on_its_row(it) and it.fans.row.aces_high,
    "Here is something to know": lambda it: not it.fans.row.aces_high,
    "ace stands for 1.": lambda it: it.card.rank == 1 and not it.fans.row.aces_high,
    "jack stands for 11.": lambda it: it.card.rank == 11,
    "queen stands for 12.": lambda it: it.card.rank == 12,
    "king stands for 13.": lambda it: it.card.rank == 13,
    "In this game the ace comes next": lambda it: it.fans.row.aces_high,
    "No card is down yet": lambda it: not it.fans.laid,
    "one card has to go first": lambda it: not it.fans.laid and it.goal == Card(7, "D"),
    "Look at the face-up cards": lambda it: it.move.face_up,
    "Take it from the face-up cards": lambda it: it.move.face_up,
    "Which trump could stand in": lambda it: names_the_row_pointed_at(it) and it.move.onto,
    "A trump with that number": lambda it: it.values["rank"].number == it.goal.rank,
    "{card} is a trump": lambda it: it.values["card"].suit == it.game.trump,
    "the place of one of your cards": lambda it: it.move.cards[0] in it.hand,
    "{card} is displaced": lambda it: it.fans.displaced(it.values["card"], it.game.trump),
    "You can lay a run": lambda it: suits_and_numbers(it) == (1, it.values["count"]),
    "fits in more than one row": lambda it: suits_and_numbers(it) == (it.values["count"], 1),
    "the same run in more than one suit": lambda it: min(suits_and_numbers(it)) > 1,
    "Choose {cards}": lambda it: sorted(it.values["cards"]) == sorted(it.move.cards),
    "{opener} | goes down first": lambda it: it.fans.open == {it.values["opener"]},
    "The lead is one card": lambda it: it.fans.start is None,
    "the first card chose the number": lambda it: (
        it.values["start"].number == it.fans.start != it.card.rank
    ),
    "is not open yet": lambda it: it.row_is_empty(it.place.suit),
    "not the next card up or down": lambda it: it.place not in it.fans.open,
    "already full": lambda it: len(it.fans.at(it.place)) == it.fans.decks,
    "never stands in": lambda it: it.card.suit == it.game.trump,
    "took this card's place": lambda it: it.fans.displaced(it.card, it.game.trump),
    "the place of its own number": lambda it: not on_its_row(it) and it.card.rank != it.place.rank,
    "Only a trump may stand in": lambda it: (
        it.card.suit != it.game.trump == it.values["trump"].letter
    ),
    "the ace is high": lambda it: it.fans.row.aces_high,
    "Yes, it comes next!": lambda it: it.card in it.fans.open and it.fans.row.wrap,
    "used all your passes": lambda it: it.game.lays() and not it.game.passes_left[it.game.turn],
    "once the first card is down": lambda it: it.game.lays() and not it.fans.laid,
    "so draw first": lambda it: is_stuck(it) and it.move.kind == "draw",
    "You draw only once": lambda it: it.game.has_drawn,
    "no need to draw": holds_one_that_fits,
}


def sentences(words):
    if words.text == "{first} {second}":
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
    """Each sentence of the ladder that these taps begin."""
    turn, _ = turn_in(game)
    *_, words = map(turn.tap, taps)
    if isinstance(words, Move):
        return
    if turn.coach.help.probing:
        words = turn.tap(Option("probe", len(game.moves) % 2))
    said = chain([words], (turn.tap("!hint") for _ in range(3)))
    rungs = [(rung, turn.coach.help.rung is Rung.PICTURE) for rung in said]
    move = follow_the_hand(turn)
    for rung, of_a_picture in rungs:
        for sentence in sentences(rung):
            yield sentence, Said(game, dict(sentence.values), card, place, move, of_a_picture)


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


@cache
def claims_in(english):
    return [words for words in CLAIMS if words in english]


def untrue(said):
    return {
        words: f"{SAY(sentence)} ({it.card} at {it.place}, then {it.move})"
        for sentence, it in said
        for words in claims_in(sentence.text)
        if not CLAIMS[words](it)
    }


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: f"{rules.summary} {rules.decks}")
def test_every_hint_and_explanation_is_true(rules):
    assert not untrue(all_that_is_said(rules))


def test_every_question_has_a_claim_and_every_claim_is_put_to_the_test():
    rare = said_in_rare_positions()
    assert not untrue(rare)
    said = [*chain(rare, *map(all_that_is_said, ALL_RULES))]
    assert not {it.text for it, at in said if not (at.of_a_picture or claims_in(it.text))}
    assert {words for it, _ in said for words in claims_in(it.text)} == CLAIMS.keys()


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
