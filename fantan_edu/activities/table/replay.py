"""Stepping through a finished game, with every hand showing."""

from fantan_edu.activities.activity import Activity, Control, Scene
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.table.computer import played_out
from fantan_edu.activities.table.layout import Layout, card_ids
from fantan_edu.activities.table.narration import tell_move
from fantan_edu.activities.table.seating import Seat, Seating
from fantan_edu.engine import Game
from fantan_edu.tutor.phrases import say


class Replay(Activity):
    """The hand at the bottom is that of the player whose turn it is."""

    name = "replay"

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise ValueError(f"replay needs a game, such as Game.deal(seed=1), not {game!r}.")
        self.positions = list(played_out(game).replay())
        self.seating = Seating((Seat(),) * game.players)
        self.step = 0

    def begin(self) -> None:
        self._go_to(0)

    def scene(self) -> Scene:
        game = self.positions[self.step]
        hand = game.hands[game.turn].by_suit()
        others = [seat for seat in range(game.players) if seat != game.turn]
        layout = Layout(game, len(hand), others)
        stage = Stage(self.voice, layout.height)
        layout.draw_seats(stage, self.seating, {})
        layout.draw_open_hands(stage, self.seating)
        just_laid = game.moves[-1].places if game.moves else ()
        layout.board.draw(stage, tap=False, glow=just_laid)
        layout.draw_stand_ins(stage)
        layout.draw_tray(stage)
        layout.draw_pile(stage, tap=False)
        held = card_ids(hand[: layout.page_size], f"open:{game.turn}:")
        for cards, boxes in (
            (held, layout.slots(len(held))),
            (card_ids(game.face_up, "^"), layout.extra_slots()),
        ):
            for (id, card), box in zip(cards.items(), boxes, strict=False):
                layout.draw_card(stage, id, card, box)
        controls = [
            Control("first", "first", say("table.first"), self.step > 0),
            Control("back", "back", say("common.back"), self.step > 0),
            Control("next", "next", say("common.next"), not game.over, primary=True),
            Control("last", "last", say("table.last"), not game.over),
        ]
        return Scene(stage, controls)

    def tap(self, target: str) -> None:
        steps = {"first": 0, "back": self.step - 1, "next": self.step + 1}
        self._go_to(steps.get(target, len(self.positions) - 1))

    def _go_to(self, step: int) -> None:
        self.step, game = step, self.positions[step]
        name = self.seating.name(game.turn if game.winner is None else game.winner)
        words = say("table.wins" if game.over else "table.what_next", name=name)
        if step:
            words = tell_move(self.positions[step - 1], game.moves[-1], self.seating, False) + words
        self.say(words)
