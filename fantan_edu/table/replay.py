"""Stepping through a finished game, with every hand showing."""

from fantan_edu.engine import Game
from fantan_edu.players.playing import played_out
from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.table.layout import Layout
from fantan_edu.table.narration import tell_move, tell_order, tell_result, tell_winner
from fantan_edu.table.seat_view import SeatView, hand_cards
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.tutor.phrases import Phrase, say, say_in_context


class Replay(Activity):
    """A game step by step. The hand at the bottom is that of the player whose turn it is."""

    name = "replay"

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise ValueError(f"replay needs a game, such as Game.deal(seed=1), not {game!r}.")
        self.positions = list(played_out(game).replay())
        self.seating = Seating((Seat(),) * game.players)
        self.step, self.aces_high = 0, game.rules.row.aces_high

    def begin(self) -> None:
        self._go_to(0)

    @property
    def closing_words(self) -> Phrase | None:
        return self.caption if self.positions[self.step].over else None

    def scene(self) -> Scene:
        game = self.positions[self.step]
        layout = Layout(self._seat_view(game), tall=self.translator.tall)
        stage = Stage(self.translator, layout.height)
        layout.draw_table(stage, glow=game.moves[-1].places if game.moves else ())
        layout.draw_pile(stage)
        hand = hand_cards(layout.view.hand.by_suit(), open_at=game.turn)
        boxes, _ = layout.hand_page(hand[: layout.page_size])
        layout.draw_hand(stage, boxes)
        controls = [
            Control(
                "first",
                "first",
                say_in_context("the beginning of a replay", "Start"),
                self.step > 0,
            ),
            Control("back", "back", say("Back"), self.step > 0),
            Control("next", "next", say("Next"), not game.over, primary=True),
            Control("last", "last", say_in_context("the end of a replay", "End"), not game.over),
        ]
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        match action:
            case "first":
                self._go_to(0)
            case "back":
                self._go_to(self.step - 1)
            case "next":
                self._go_to(self.step + 1)
            case "last":
                self._go_to(len(self.positions) - 1)

    def _seat_view(self, game: Game) -> SeatView:
        others = {seat: hand for seat, hand in enumerate(game.hands) if seat != game.turn}
        scores = game.scores if game.blocked else ()
        return SeatView(
            game.view(),
            self.seating,
            others,
            winner=game.winner,
            scores=scores,
            blocked=game.blocked,
        )

    def _go_to(self, step: int) -> None:
        game, words = self.positions[step], []
        now = self._seat_view(game)
        if step:
            before = self._seat_view(self.positions[step - 1])
            words = [tell_move(before, game.moves[-1]), *tell_order(before, now)]
        asking = say("What could {name} do?", name=self.seating.name(game.turn))
        tell_end = tell_result if game.rules.together else tell_winner
        self.step = step
        self.say(*words, tell_end(now) if game.over else asking)
