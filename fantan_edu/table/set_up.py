"""What players settle before a match, and why some choices cannot go together."""

from dataclasses import dataclass, replace
from typing import Any

from fantan_edu.engine import Rules
from fantan_edu.engine.cards import KING
from fantan_edu.engine.rules import CLASSIC, MAX_PLAYERS
from fantan_edu.records.names import identity
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.table.games import same_game
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.tutor.phrases import Phrase, say, say_plural

ROBOT = Seat(computer="easy")


class ImpossibleError(ValueError):
    """A choice that makes no game. `why` is for the players."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why.text)
        self.why = why


@dataclass(frozen=True)
class SetUp:
    """Seats and rules that make a game. Each change gives another, or raises ImpossibleError."""

    seats: tuple[Seat, ...]
    rules: Rules
    open_hands: bool

    def with_rules(self, **changes: Any) -> "SetUp":
        """With some of the rules' settings changed."""
        return self._validated(self.seats, self.rules.settings | changes)

    def with_game(self, game: Rules) -> "SetUp":
        """Another game, with the same house rules and decks."""
        if _is_little(game, 2):
            game = Rules.little(len(self.seats), game.together)
        chosen = self.with_rules(**game.settings | self.rules.house | {"decks": self.rules.decks})
        return replace(chosen, open_hands=game.together or self._stays_open_in(game))

    def with_decks(self, count: int) -> "SetUp":
        """So many decks. The usual number is left unsaid, so that it follows the players."""
        usual = count == CLASSIC.deck_count(len(self.seats)) and not self.rules.wrap
        return self.with_rules(decks=None if usual else count)

    def with_seats(self, *seats: Seat, learner: Profile = GUEST) -> "SetUp":
        """Other seats. A `learner` who sat alone with no name keeps her seat when others join."""
        joined = len(Seating(self.seats).people) == 1 and len(Seating(seats).people) > 1
        if learner and joined and not any(seat.name for seat in self.seats):
            own_seat = Seating(self.seats).people[0]
            seats = (*seats[:own_seat], seats[own_seat].taken_by(learner), *seats[own_seat + 1 :])
        settings = self.rules.settings
        if _is_little(self.rules, len(self.seats)):
            settings["suits"] = Rules.little(len(seats)).suits
        return self._validated(seats, settings)

    def for_deal(self, players: int, rules: Rules) -> "SetUp":
        """What a deal code asks for. Robots fill spare seats, and leave before any person does."""
        seats = [*self.seats, *[ROBOT] * (players - len(self.seats))]
        while len(seats) > players:
            robots = [index for index, seat in enumerate(seats) if seat.computer]
            del seats[max(robots, default=-1)]
        chosen = self._validated(tuple(seats), rules.settings)
        return replace(chosen, open_hands=self._stays_open_in(rules))

    def _stays_open_in(self, game: Rules) -> bool:
        """The little games open the hands unasked, so that goes no further than those games."""
        return self.open_hands and (self.rules.top_rank == KING or same_game(self.rules, game))

    def _validated(self, seats: tuple[Seat, ...], settings: dict[str, Any]) -> "SetUp":
        if not 2 <= len(seats) <= MAX_PLAYERS:
            raise ImpossibleError(say("A game needs from 2 to {most} players.", most=MAX_PLAYERS))
        names = [identity(seat.name) for seat in seats if seat.name]
        if len(set(names)) < len(names):
            raise ImpossibleError(
                say("That player already has a seat. Choose another picture or nickname.")
            )
        if settings["aces"] == "high" and settings["top_rank"] != KING:
            raise ImpossibleError(say("Aces high needs kings, and the little game has none."))
        if settings["wrap"] and settings["decks"] == 2:
            raise ImpossibleError(say("Rows that wrap need one deck, not two."))
        if settings["wrap"] and CLASSIC.deck_count(len(seats)) == 2:
            settings["decks"] = 1
        rules = Rules(**settings, own=self.rules.own)
        try:
            rules.deck(len(seats))
        except ValueError:
            raise ImpossibleError(
                say_plural(
                    "There would be too few cards for {count} player.",
                    "There would be too few cards for {count} players.",
                    count=len(seats),
                )
            ) from None
        return replace(self, seats=seats, rules=rules)


def _is_little(rules: Rules, players: int) -> bool:
    little = Rules.little(players, rules.together)
    return replace(rules, decks=None) == replace(
        little, wrap=rules.wrap, passes=rules.passes, scoring=rules.scoring, own=rules.own
    )
