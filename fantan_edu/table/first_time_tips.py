"""The rules that a child is told once, on the turn when she first meets each."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from fantan_edu.engine import DRAW, PASS, Card, Move, View
from fantan_edu.records import keys
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.stage.actions import Action
from fantan_edu.table.seat_view import HandCard
from fantan_edu.tutor.diagnosis import round_the_corner
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, by_shape, in_turn, say, say_plural

# By topic: what is said of a move that she can make, and of one that another player has made.
_OF_HER_MOVE = {
    "face_up": say("Anyone may lay a face-up card, and it costs no turn: {card} fits."),
    "stand_in": say("A trump may take the place of a card with its number: {card} can go here."),
    "displaced": by_shape(
        say("A trump took the place of {card}, so it goes on the trump row."),
        say("A trump took the place of {card}, so it goes on the trump column."),
    ),
    "run": say_plural(
        "This {count} card is a run. Choose it, then tap its place.",
        "These {count} cards are a run. Choose them all, then tap one of their places.",
    ),
    "parallel": say(
        "Matching numbers go down together. Choose these {count}, then tap one of their places."
    ),
    "wrap": by_shape(
        say("This row wraps round to its other end, so {card} fits."),
        say("This column wraps round to its other end, so {card} fits."),
    ),
    "aces": say("In this game the ace is high. It comes after the king, as 14."),
    "two_fans": say("Each suit has two fans, blue and pink. {card} | can go on the pink one."),
}
_OF_A_MOVE_SEEN = {
    # Translators: {trump} is a suit. {place} is the card whose place was taken.
    "stand_in": say("Trumps are {trump}, so {card} could stand in for {place}."),
    "displaced": by_shape(
        say("A trump took the place of {card}, so it went on the trump row."),
        say("A trump took the place of {card}, so it went on the trump column."),
    ),
    "run": say("Cards of one suit that follow one another are a run, and go down in one turn."),
    "parallel": say("Matching numbers in different suits can go down in one turn."),
}


class Tip(NamedTuple):
    """A rule as it shows in one position: a `move` to trace, or `places` and items to light.

    Anyone may hear its `public` words. Those `about_hand` tell what the player holds.
    """

    topic: str
    public: Phrase | None = None
    about_hand: Phrase | None = None
    move: Move | None = None
    places: tuple[Card, ...] = ()
    lit: tuple[Action, ...] = ()

    @property
    def words(self) -> Phrase:
        """All that it says."""
        return in_turn(filter(None, (self.public, self.about_hand)))


class TipsGiven:
    """Which tips each child has been given. A guest's are kept only as long as this object."""

    def __init__(self, records: RecordStore) -> None:
        self._records = records
        self._guests: dict[int, list[str]] = {}

    def next_for(self, learner: Profile, view: View, secret: bool = False) -> Tip | None:
        """This turn's most pressing tip that is new to the learner. It then counts as given."""
        relevant = [*_tips_for_own_moves(view), *_tips_for_table(view)]
        if refusing_rule(view.rules):  # the other tips may light up a card that it refuses
            relevant = [tip for tip in relevant if tip.move and tip.move.cards]
        if not relevant:
            return None
        if secret:  # what is said, now or on a later turn, must not depend on her cards
            relevant.sort(key=lambda tip: tip.public is None)
        key = f"{keys.learner_folder(learner.id)}/taught.json"
        if learner.id:
            told = self._records.load(key, "taught", {"rules": [str]}, itemgetter("rules")) or []
        else:
            told = self._guests.setdefault(view.seat, [])

        def noted_as(tip: Tip) -> str:
            """A tip that is only shown leaves its rule to be said once it is on the table."""
            return f"{tip.topic}_shown" if secret and tip.public is None else tip.topic

        tip = next((tip for tip in relevant if {tip.topic, noted_as(tip)}.isdisjoint(told)), None)
        if tip:
            told.append(noted_as(tip))
            if learner.id:
                self._records.save(key, "taught", rules=told)
        return tip


def _tips_for_own_moves(view: View) -> Iterator[Tip]:
    """Tips on the rules that decide what the player can do now."""
    fans, moves = view.fans, view.legal_moves()
    if fans.start is None:
        yield Tip(
            "lead",
            by_shape(
                say("Lay any card in its own place. Its number will open every row."),
                say("Lay any card in its own place. Its number will open every column."),
            ),
        )
        return
    if view.rules.opening == "domino":
        openers = tuple(Card(fans.start, suit) for suit in view.rules.suits)
        yield Tip(
            "led",
            by_shape(
                say("The first card chose the number that opens every row: {start}."),
                say("The first card chose the number that opens every column: {start}."),
                start=Rank(fans.start),
            ),
            places=openers,
        )
    for move in sorted(moves, key=lambda move: -len(move.cards)):
        if topic := _rule_behind(view, move):
            words = _OF_HER_MOVE[topic].fill(**_phrase_values(view, move))
            if move.face_up:
                yield Tip(topic, words, move=move)
            else:
                yield Tip(topic, about_hand=words, move=move)
    if DRAW in moves:
        count = min(view.next_draw, view.pile_size)
        yield Tip(
            "draw",
            say(
                "Nothing fits, so tap the pile to draw {count}. "
                "Each draw grows by one, until a card is laid.",
                count=count,
            ),
            move=DRAW,
            lit=("draw",),
        )
    if PASS in moves and moves[0].cards:
        yield Tip(
            "passes",
            say_plural(
                "In this deal you may pass {count} time even though a card fits.",
                "In this deal you may pass {count} times even though a card fits.",
                count=view.passes_left[view.seat],
            ),
            lit=("pass",),
        )


def _tips_for_table(view: View) -> Iterator[Tip]:
    """Tips on the rules that show on the table, or in what others have just done."""
    rules, fans = view.rules, view.fans
    for move in view.history[: -len(view.hand_sizes) - 1 : -1]:
        if topic := _several(move) or (move.onto and _stand_in_or_displaced(view, move)):
            words = _OF_A_MOVE_SEEN[topic].fill(**_phrase_values(view, move))
            yield Tip(topic, words, places=move.places)
    if view.next_draw > 1 and view.pile_size:
        yield Tip(
            "draw",
            say("Whoever is stuck draws. Each draw grows by one, until a card is laid."),
            lit=("draw",),
        )
    if view.face_up:
        lit = tuple(HandCard(card, face_up=True) for card in view.face_up)
        yield Tip(
            "face_up",
            say("The cards on the blue mat are for anyone to lay, and cost no turn."),
            lit=lit,
        )
    if rules.row.aces_high:
        aces = tuple(Card(rules.row.ends[1], suit) for suit in rules.suits)
        yield Tip(
            "aces",
            by_shape(
                say("The ace comes after the king, as 14. A row runs from 2 up to the ace."),
                say("The ace comes after the king, as 14. A column runs from 2 up to the ace."),
            ),
            places=aces,
        )
    if rules.scoring == "pips" and view.hand and not (rules.own and rules.own.score):
        card = max(view.hand, key=rules.points)
        # Translators: {count} is a number of points, which count against the player.
        example = say("{card} costs {count}.", card=card, count=rules.points(card))
        yield Tip(
            "scoring",
            say("Cards left at the end score their numbers, and low is best."),
            example,
            lit=(HandCard(card),),
        )
    if corners := tuple(place for place in sorted(fans.open) if round_the_corner(fans, place)):
        yield Tip(
            "wrap",
            by_shape(
                say("This row wraps round to its other end, so {card} can go next."),
                say("This column wraps round to its other end, so {card} can go next."),
                card=corners[0],
            ),
            places=corners[:1],
        )
    if twice := tuple(place for place, pile in fans.laid.items() if len(pile) > 1):
        yield Tip(
            "two_fans",
            say("With two decks each suit has two fans, blue and pink. A card may go on either."),
            places=twice[:1],
        )


def _rule_behind(view: View, move: Move) -> str | None:
    """The rule, beyond the classic game's, that allows a move."""
    if not move.cards:
        return None
    if move.face_up:
        return "face_up"
    if move.onto:
        return _stand_in_or_displaced(view, move)
    if len(move.cards) > 1:
        return _several(move)
    card = move.cards[0]
    if round_the_corner(view.fans, card):
        return "wrap"
    if view.rules.row.number(card.rank) != card.rank:
        return "aces"
    return "two_fans" if view.fans.at(card) else None


def _stand_in_or_displaced(view: View, move: Move) -> str:
    return "stand_in" if move.cards[0].suit == view.trump else "displaced"


def _several(move: Move) -> str | None:
    if len(move.cards) < 2:
        return None
    return "run" if len({card.suit for card in move.cards}) == 1 else "parallel"


def _phrase_values(view: View, move: Move) -> dict[str, object]:
    return {
        "card": move.cards[0],
        "place": move.places[0],
        "count": len(move.cards),
        "trump": Suit(view.trump or ""),
    }
