"""The game table on one shared device: a match, and a screen that goes from seat to seat."""

from typing import Literal

from fantan_edu.engine import Game, Match, Move, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import CLASSIC, check_flag
from fantan_edu.records.attempts import PLAIN_GAME, Kind
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.celebration import celebrate
from fantan_edu.table import covers
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.saved import SavedMatch, SavedMatches, slot_for
from fantan_edu.table.screen import Screen
from fantan_edu.table.seating import Seat, Seating, check_names_differ, enrolled, up_to_date
from fantan_edu.tutor.phrases import Phrase, say

COMPUTER_PAUSE_MS = 1200
_OFFERED = 3


class Table(Activity):
    """A table. `slot` says which saved matches are its own; by default its set-up decides.

    With a `game`, the first match plays on from that in place of a deal.
    """

    name = "table"
    seats_everyone = True
    _offered: list[SavedMatch]

    def __init__(
        self,
        seats: tuple[Seat, ...],
        rules: Rules,
        seed: int | None = None,
        *,
        open_hands: bool = False,
        stacked: bool = False,
        guided: bool = False,
        slot: str = "",
        game: Game | None = None,
    ) -> None:
        for name, value in (("open_hands", open_hands), ("stacked", stacked), ("guided", guided)):
            check_flag(name, value)
        check_names_differ(seats)
        self.seats, self.rules, self.seed = seats, rules, seed
        self.open_hands, self.stacked, self.guided = open_hands, stacked, guided
        self.match = SeatedMatch(Match((game,)) if game else self.dealt(seed), Seating(seats))
        self.slot = slot or slot_for(seats, rules, seed, open_hands, guided, game)
        self.showing: Literal["cover", "play", "scores"] = "cover"
        self.giving_up: SavedMatch | None = None  # the match that the cover is asking about
        self._unclaimed: list[SavedMatch] = []

    @property
    def game(self) -> Game:
        return self.match.game

    def begin(self) -> None:
        if self.showing == "cover":
            self.saves = SavedMatches(self.sitting, self.slot, self.rules.own)
            self.show_cover(self.match.deals)
            # What was on offer before the device asked who is playing stays on offer.
            self._offered = self._unclaimed or self._offered
            self._unclaimed = [] if self.sitting.knows_who else self._offered
        else:
            self._follow_roster()
            self.match.save()
            self._show_match()

    def needs_learner(self, action: Action) -> bool:
        """Only a lone person with no name plays as the page's learner."""
        match action:
            case "start":
                seats = self.seats
            case Option("resume", index):
                seats = self._offered[index].seats
            case _:
                return False
        return [seat.name for seat in seats if not seat.computer] == [""]

    # Translators: A button that leaves the game, which is saved.
    def carry_on(self) -> None:
        """Leave the cover for the latest unfinished match, or else for a new one."""
        unfinished = self._offered and not self._offered[0].match.over
        self.tap(Option("resume", 0) if unfinished else "start")

    def seat_players(self, deals: Match, seats: tuple[Seat, ...], open_hands: bool) -> None:
        """Put a match on the table, ready to start."""
        seating = Seating(seats, self.sitting.learner)
        self.match = SeatedMatch(deals, seating, open_hands, self.saves)
        self.screen = Screen(self.match, self.sitting, self.stacked, self.guided, only_screen=True)
        self.aces_high = deals.game.rules.row.aces_high
        self.faces = seats[min(seating.people, default=0)].faces

    def scene(self) -> Scene:
        match, scene = self.match, Scene(self.new_stage())
        if self.giving_up:
            covers.draw_giving_up(scene.stage, self.giving_up, match.seating.learner)
            return scene
        if self.showing == "cover":
            covers.draw_cover(scene.stage, match, self._offered)
            return scene
        if self.screen.overlay:
            return self.screen.scene(self.translator)
        if self.showing == "scores":
            covers.draw_score_pad(scene.stage, match.deals, match.seating)
        else:
            scene = self.screen.scene(self.translator)
            if self._curtain_down:
                self.screen.layout().draw_curtain(scene.stage)
            if match.computer_to_play:
                scene.tick = COMPUTER_PAUSE_MS
        lost_together = self.game.blocked and self.game.rules.together
        if self.game.over and not lost_together and (self.showing == "play" or match.deals.over):
            celebrate(scene.stage)
        scene.controls = self._controls(scene.controls)
        return scene

    def tap(self, action: Action) -> None:
        if self.showing != "cover" and self._follow_roster():
            self.match.save()
            self._show_match()  # the tap may have been for a seat that a computer now has
            return
        match action:
            case "start":
                self.saves.begin()
                self._follow_roster()
                self.seats = self.match.seating.seats
                self.match.save()
                self._show_match()
            case Option("resume", index):
                saved = self._offered[index]
                self.saves.take_over(saved)
                self.seat_players(saved.match, saved.seats, saved.open_hands)
                self.match.save()
                self._show_match()
            case Option("give_up", index):
                self.giving_up = self._offered[index]
                self.say(say("Give up this match? Its cards and scores will be gone."))
            case "give_up" if self.giving_up:
                self.saves.give_up(self.giving_up)
                self._unclaimed = []
                self.show_cover(self.match.deals)
            case "keep":
                self.show_cover(self.match.deals)
            case "new":
                if self.match.finished:
                    self.saves.finish()
                self.show_cover(self.dealt(None))
            case "next":
                self.match.next_deal()
                self._show_match()
            case "undo":
                self.match.undo()
                self._show_match()
            case "scores" if self.showing == "scores":
                self.showing = "play"
                self.say(self._hand_over if self._curtain_down else self.screen.recap())
            case "scores":
                self.showing = "scores"
                self.say(say("Here are the scores. The lowest total is best."))
            case "reveal":
                self.say(*self.screen.change_seat(self.game.turn))
                self._use_players_faces()
            case _:
                outcome = self.screen.tap(action)
                if isinstance(outcome, Move):
                    self.match.play(outcome)
                    self._show_match()
                else:
                    self.say(outcome)

    def tick(self) -> None:
        self._follow_roster()
        self.match.play_computer()
        self._show_match()

    def note_if_finished(self) -> None:
        """Record that the people here have finished a deal of the plain game, if they have.

        Those who have played a deal of the plain game may be offered its variants.
        """
        finished, seating = self.game.over and self.game.rules == CLASSIC, self.match.seating
        if finished and not self._was_finished:
            for learner in map(seating.learner_at, seating.people):
                self.sitting.note(Kind.PLAYED, PLAIN_GAME, finished=True, learner=learner)
        self._was_finished = finished

    def resumable_matches(self) -> list[SavedMatch]:
        """The saved matches for the cover, newest first."""
        return self.saves.resumable()

    def _follow_roster(self) -> bool:
        """Seat the learners as their records now are, and say whether anyone has left."""
        before, page = self.match.seating, self.sitting.page
        self.match.seating = Seating(enrolled(before.seats, page), page.learner)
        return self.match.seating.people != before.people

    @property
    def _curtain_down(self) -> bool:
        """Is the device waiting to be handed to the person whose turn it is?"""
        return self.screen.seat is None and not (self.game.over or self.match.computer_to_play)

    @property
    def _hand_over(self) -> Phrase:
        return say(
            "Pass the screen to | {name}. No peeking!", name=self.match.seating.name(self.game.turn)
        )

    def dealt(self, seed: int | None) -> Match:
        return Match.start(len(self.seats), self.rules, fresh_seed(4) if seed is None else seed)

    def show_cover(self, deals: Match) -> None:
        self.showing, self.giving_up = "cover", None
        self.seats = up_to_date(self.seats, self.sitting.page.roster, self.sitting.page.class_id)
        self.seat_players(deals, self.seats, self.open_hands)
        self._offered = self.resumable_matches()[:_OFFERED]
        warning = say("Everyone can see everyone's cards.") if self.open_hands else None
        self.say(
            warning,
            say("Your game is saved. Carry on, or start a new one?")
            if self._offered
            else say("Tap the big round button to start."),
        )

    def _show_match(self) -> None:
        self.showing, self._unclaimed = "play", []
        words = self.screen.catch_up(self._seat_to_show())
        if self._curtain_down:
            words.append(self._hand_over)
        self.say(*words)
        self._use_players_faces()

    def _seat_to_show(self) -> int | None:
        """Whose hand belongs on the device; nobody's while it is being passed on."""
        game, people, shown = self.game, self.match.seating.people, self.screen.seat
        if len(people) > 1 and not self.match.open_hands:
            return shown if shown == game.turn and game.moves else None
        if game.turn in people:
            return game.turn
        return min(people, default=None) if shown is None else shown

    def _use_players_faces(self) -> None:
        if self.screen.turn:
            self.faces = self.screen.turn.seat.faces

    def _controls(self, seats_own: list[Control]) -> list[Control]:
        scores = Control("scores", "scores", say("Scores"), not self.game.rules.together)
        new = Control("new", "home", say("Leave"))
        if self.showing == "scores":
            scores = Control("scores", "back", say("Back"))
        if self.match.finished:
            return [
                *seats_own,
                scores,
                Control("new", "again", say("New game"), primary=True),
            ]
        if self.game.over:
            onward = Control("next", "next", say("Next deal"), primary=True)
            return [new, *seats_own, scores, onward]
        if self.showing == "scores":
            return [scores]
        undo = Control("undo", "undo", say("Undo"), self.match.can_undo)
        return [*seats_own, undo, scores, new]

    def __repr__(self) -> str:
        return f"<Fan Tan table: {self.rules.style}, {len(self.seats)} players>"
