"""A deal as it is shown: whose hand is in view, how it is sorted, and what moved last."""

from dataclasses import dataclass, field
from itertools import pairwise

from fantan_edu.activities.activity import Scene
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.coach import point_at
from fantan_edu.activities.stage import WIDTH, Box, Stage
from fantan_edu.activities.table.layout import Layout, card_ids
from fantan_edu.activities.table.seating import Seating
from fantan_edu.activities.table.turn import Turn
from fantan_edu.engine import Card, Game, Hand, Move
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Voice, say


@dataclass
class DealView:
    """Everything about the table's look that is not the game itself."""

    seating: Seating
    open_hands: bool = False
    stacked: bool = False
    viewer: int | None = None  # None while the curtain is down
    page: int = 0
    sorted_by: dict[int, str] = field(default_factory=dict)
    last: dict[int, tuple[Game, Move]] = field(default_factory=dict)
    arriving: dict[Card, Box] = field(default_factory=dict)

    def recall(self, game: Game) -> None:
        """Take up a game at any point, as after a deal, an undo or a reload."""
        self.last = {a.turn: (a, b.moves[-1]) for a, b in pairwise(game.replay())}
        self.arriving, self.page = {}, 0

    def note_move(self, before: Game, move: Move, ids: list[str], voice: Voice) -> None:
        """Remember where each card comes from, so that it can be seen to travel."""
        layout, stage = self._layout(before, None), Stage(voice)
        self._draw_hand(stage, layout, None)
        origins = {item.id: item.box for item in stage.items}
        seat = layout.seat_box(before.turn)._replace(w=34)
        held = {Card.parse(id.lstrip("^").removesuffix("#2")): id for id in ids}
        self.arriving = {
            place: origins.get(held.get(card, f"^{card}" * move.face_up), seat)
            for card, place in zip(move.cards, move.places, strict=True)
        }
        self.last[before.turn] = (before, move)

    def scene(self, game: Game, turn: Turn | None, voice: Voice) -> Scene:
        """The table. `turn` is the turn that a person is taking, if one is."""
        layout = self._layout(game, turn)
        stage = Stage(voice, layout.height)
        robots = [seat for seat in self.last if turn and self.seating.seats[seat].computer]
        last_moves = {seat: move for seat, (_, move) in self.last.items()}
        layout.draw_seats(stage, self.seating, last_moves, robots)
        layout.draw_open_hands(stage, self.seating)
        layout.board.draw(stage, tap=turn is not None, arriving=self.arriving)
        for item in stage.items:
            if item.origin:
                item.effect = "glow"
        layout.draw_stand_ins(stage)
        self._draw_hand(stage, layout, turn)
        if turn:
            draw_clue(stage, layout.board, turn.coach.help)
            if turn.coach.help.rung is Rung.ANSWER:
                target = turn.told_target()
                point_at(stage, target if stage.find(target) or target == "pass" else "more")
            turn.coach.draw_probe(stage)
        return Scene(stage)

    def _hand(self, game: Game) -> Hand:
        if self.viewer is None:
            return Hand()
        hand, order = game.hands[self.viewer], self.sorted_by.get(self.viewer)
        return hand.by_suit() if order == "suit" else hand.by_number() if order else hand

    def _layout(self, game: Game, turn: Turn | None) -> Layout:
        others = [seat for seat in range(game.players) if self.open_hands and seat != self.viewer]
        # The tutor's pictures, the lead in Domino Tan and stand-ins (T6) all need every place.
        helping = turn is not None and turn.coach.help.rung >= Rung.PICTURE
        stacked = self.stacked and not (helping or game.trump or game.fans.start is None)
        return Layout(game, len(self._hand(game)), others, stacked)

    def _draw_hand(self, stage: Stage, layout: Layout, turn: Turn | None) -> None:
        game = layout.game
        cards = list(card_ids(self._hand(game)).items())
        pages = -(-len(cards) // layout.page_size)
        first = self.page % max(pages, 1) * layout.page_size
        showing = cards[first : first + layout.page_size]
        slots = layout.slots(len(showing) + (pages > 1))
        if pages > 1:
            stage.button("more", slots.pop(), say("table.more_cards"), "next", fill="gold")
        layout.draw_tray(stage)
        face_up = card_ids(game.face_up, "^").items()
        glowing = turn.fitting() if turn and turn.seat.help == "show" else set()
        for (id, card), box in [
            *zip(showing, slots, strict=True),
            *zip(face_up, layout.extra_slots(), strict=False),
        ]:
            chosen = turn is not None and id in turn.chosen
            layout.draw_card(
                stage, id, card, box, tap=bool(turn), chosen=chosen, glow=id in glowing
            )
        layout.draw_pile(stage, tap=bool(turn))
        if self.viewer is None and not game.over and game.turn in self.seating.people:
            room = layout.extra_slots()[0].x if layout.extra_slots() else WIDTH
            width = min(room - 16, 460)
            box = Box((room - width) / 2, layout.hand.y + 10, width, 64)
            words = say("table.curtain", name=self.seating.name(game.turn))
            stage.button("reveal", box, words, "eye", fill="gold", size=18)
