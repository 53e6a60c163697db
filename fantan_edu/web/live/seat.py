"""One device's view of a table that it shares with others."""

from fantan_edu.engine import Move
from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.celebration import celebrate
from fantan_edu.table.covers import draw_score_pad
from fantan_edu.table.overlays import LookBack
from fantan_edu.table.public_moment import public_moment
from fantan_edu.table.screen import Screen
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live.live_table import LiveTable


class SeatActivity(Activity):
    """A child's seat; or with none, the fans alone."""

    name = "table"

    def __init__(self, table: LiveTable, seat: int | None) -> None:
        self.table, self.seat = table, seat

    @property
    def playing(self) -> bool:
        """Has this device a hand? It has none while a computer plays the seat."""
        return self.seat in self.table.match.seating.people

    def begin(self) -> None:
        self.screen, self._revision = Screen(self.table.match, self.sitting), -1
        self.say(say("Table {number}", number=self.table.number))
        self.catch_up()

    def catch_up(self) -> None:
        """Tell whatever has happened at the table since last time."""
        match = self.table.match
        if self._revision == self.table.revision:
            return
        self._revision, self.showing_scores = self.table.revision, False
        words = self.screen.catch_up(self.seat if self.playing else None)
        if self.seat is not None:
            self.faces = self.table.seats[self.seat].faces
        if self.screen.overlay:
            return  # she is reading, and is told where the game stands when she closes it
        turn = match.game.turn
        if turn in match.seating.people and turn != self.seat and not match.game.over:
            words.append(say("It is the turn of | {name}.", name=match.seating.name(turn)))
        if self.seat is not None and not self.playing:
            words.append(say("A robot is playing for you."))
        self.say(*words)

    def scene(self) -> Scene:
        match = self.table.match
        if self.showing_scores:
            draw_score_pad(stage := self.new_stage(), match.deals, match.seating)
            scene = Scene(stage, [Control("scores", "back", say("Back"))])
        elif self.screen.overlay:
            scene = self.screen.scene(self.translator)
        else:
            scene = self.screen.scene(self.translator)
            if not self.playing:
                # With no hand below them, the fans can be drawn larger.
                scene.stage.height = max(item.box.bottom for item in scene.stage.items) + 6
            if not (self.playing or match.game.over):
                scene.controls = []
            if not match.game.rules.together:
                scene.controls.append(Control("scores", "scores", say("Scores")))
            if match.game.over:
                celebrate(scene.stage)
        if match.game.over and self.playing:
            words = say("New game") if match.finished else say("Next deal")
            waiting = self.seat in self.table.ready
            # While she looks back, the gold button is the one that the others are waiting for.
            scene.controls = [control._replace(primary=False) for control in scene.controls]
            scene.controls.append(Control("next", "next", words, not waiting, not waiting))
        return scene

    def tap(self, action: Action) -> None:
        match action:
            case "scores":
                self.showing_scores = not self.showing_scores
                self.say(
                    say("Here are the scores. The lowest total is best.")
                    if self.showing_scores
                    else self.screen.recap()
                )
            case "moment":
                self._look_back()
            case "next" if self.seat is not None:
                self.say(say("Waiting for the others."))
                self.table.ask_for_next_deal(self.seat)
            case _:
                outcome = self.screen.tap(action)
                if isinstance(outcome, Move):
                    self.table.play(outcome)
                else:
                    self.say(outcome)

    def _look_back(self) -> None:
        """Open the Look back screen for the deal that has just ended.

        It opens on this device alone, and the next deal closes it.
        """
        match = self.table.match
        if moment := public_moment(match.game):
            self.screen.overlay = LookBack(moment, match.seating)
            self.say(moment.words)
