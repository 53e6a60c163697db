"""One person's turn: the cards they have chosen, and the tutor at their side."""

from collections.abc import Callable

from fantan_edu.activities.board import place_id, place_of
from fantan_edu.activities.coach import Coach
from fantan_edu.activities.table.judging import hint_ladder, judge_lay, judge_word
from fantan_edu.activities.table.layout import card_ids
from fantan_edu.activities.table.seating import Seat
from fantan_edu.activities.task import Right, Wrong
from fantan_edu.art.cards import has_two_colours
from fantan_edu.engine import Card, Game, Move
from fantan_edu.tutor.ladder import Help, Rung
from fantan_edu.tutor.phrases import Phrase, say


class Turn:
    """Turns taps into a move. Until there is one, the game is untouched."""

    def __init__(self, game: Game, seat: Seat, note: Callable[[Right | Wrong, bool], None]) -> None:
        self.game, self.seat, self.coach = game, seat, Coach(note)
        self.cards = card_ids(game.hands[game.turn]) | card_ids(game.face_up, "^")
        self.chosen: list[str] = []

    def tap(self, target: str) -> Move | Phrase | None:
        """The move that this tap completes, or something to say, or neither."""
        if target == "!hint":
            return self.coach.hint(hint_ladder(self.game))
        if self.coach.help.probing:
            return self.coach.answer_probe(target)
        if target in ("pass", "draw"):
            return self._settle(judge_word(self.game, Move(kind=target)))
        place = place_of(target)
        if place is None:
            self._choose(target)
            return None
        if not self.chosen:
            return say("common.choose_card")
        cards, face_up = [self.cards[id] for id in self.chosen], self.chosen[0].startswith("^")
        two_colours = has_two_colours(self.seat.faces)
        return self._settle(judge_lay(self.game, cards, face_up, place, two_colours))

    def demonstrate(self) -> None:
        """Have the pointing hand show this turn, for a child who cannot read how to play."""
        self.coach.help = Help(Rung.ANSWER, hint_ladder(self.game))

    def fitting(self) -> set[str]:
        """The ids of the cards that can be laid alone."""
        singles = {(m.cards[0], m.face_up) for m in self.game.legal_moves() if len(m.cards) == 1}
        return {id for id, card in self.cards.items() if (card, id.startswith("^")) in singles}

    def told_target(self) -> str:
        """What the pointing hand shows on the top rung."""
        moves = [move for move in self.game.legal_moves() if len(move.cards) <= 1]
        ladder = self.coach.help.ladder
        named = ladder.clue.card if ladder and ladder.clue else None
        move = next((move for move in moves if named in move.places), moves[0])
        if not move.cards:
            return move.kind
        if self._chosen_cards() == [move.cards[0]]:
            return place_id(move.places[0])
        card_id = f"{'^' * move.face_up}{move.cards[0]}"
        several = self.game.rules.way.several
        return next((id for id in self.chosen if several and id != card_id), card_id)

    def _chosen_cards(self) -> list[Card]:
        return [self.cards[id] for id in self.chosen]

    def _choose(self, id: str) -> None:
        if not self.game.rules.way.several:
            self.chosen = [id]
        elif id in self.chosen:
            self.chosen.remove(id)
        else:
            self.chosen.append(id)

    def _settle(self, outcome: Move | Wrong) -> Move | Phrase:
        if isinstance(outcome, Move):
            self.coach.right(
                Right(say("common.yes"), outcome.cards[0].rank if outcome.cards else 0)
            )
            return outcome
        self.chosen = []
        if self.seat.help == "off" and self.coach.help.rung is Rung.QUESTION:
            # One sentence each time, unless the player climbs by asking for a hint.
            ladder = outcome.ladder
            return (ladder.choices[-1].ladder if ladder.choices else ladder).question
        return self.coach.wrong(outcome)
