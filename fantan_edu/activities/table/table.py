"""The game table: a match among people and computer players."""

import hashlib
from typing import Literal

from fantan_edu.activities.activity import Activity, Control, Scene
from fantan_edu.activities.celebration import celebrate
from fantan_edu.activities.coach import log_verdict
from fantan_edu.activities.table import screens
from fantan_edu.activities.table.computer import COMPUTERS, computer_move
from fantan_edu.activities.table.deal import DealView
from fantan_edu.activities.table.judging import hint_ladder
from fantan_edu.activities.table.narration import tell_move, tell_opening, tell_result
from fantan_edu.activities.table.saved import SavedMatch, SavedMatches
from fantan_edu.activities.table.seating import Seat, Seating, check_names_differ
from fantan_edu.activities.table.turn import Turn
from fantan_edu.activities.task import Right, Wrong
from fantan_edu.engine import Game, Match, Move, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import check_flag
from fantan_edu.players import why
from fantan_edu.progress.attempts import Skill, name_key
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say

COMPUTER_PAUSE_MS = 1200
_OFFERED = 3
_NOTHING_SEEN = (0, 0)


class Table(Activity):
    """`slot` says which saved matches are this table's; by default its own set-up decides."""

    name = "table"
    seats_everyone = True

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
    ) -> None:
        for name, value in (("open_hands", open_hands), ("stacked", stacked), ("guided", guided)):
            check_flag(name, value)
        check_names_differ(seats)
        self.seats, self.rules, self.seed = seats, rules, seed
        self.open_hands, self.stacked, self.guided = open_hands, stacked, guided
        set_up = repr((seats, rules, seed, open_hands, guided))
        self.slot = slot or hashlib.sha256(set_up.encode()).hexdigest()[:10]
        self.match = self._dealt(seed)
        self.turn: Turn | None = None
        self._seen_until = _NOTHING_SEEN  # turns up to here were undone, and are no first try
        self.screen: Literal["cover", "play", "scores"] = "cover"

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def _position(self) -> tuple[int, int]:
        return len(self.match.games), len(self.game.moves)

    def begin(self) -> None:
        learner = self.sitting.settings.learner
        self.saves = SavedMatches(self.sitting.shelf, f"{name_key(learner)}-{self.slot}")
        self._show_cover(self.seed)

    def scene(self) -> Scene:
        seating, game = self.view.seating, self.game
        if self.screen == "cover":
            stage = self.new_stage()
            screens.draw_cover(stage, self.match, seating, self._offered)
            return Scene(stage)
        if self.screen == "scores":
            scene = Scene(self.new_stage())
            screens.draw_score_pad(scene.stage, self.match, seating)
        else:
            scene = self.view.scene(game, self.turn, self.voice)
        if game.over and (self.screen == "play" or self.match.over):
            celebrate(scene.stage)
        if self.screen == "play" and not game.over and seating.seats[game.turn].computer:
            scene.tick = COMPUTER_PAUSE_MS
        scene.controls = self._controls()
        return scene

    def tap(self, target: str) -> None:
        action, _, detail = target.partition(":")
        if action == "start":
            self.saves.begin()
            self._take_up(self.match)
        elif action == "resume":
            self._resume(self._offered[int(detail)])
        elif action == "new":
            self._show_cover(None)
        elif action == "next":
            self._take_up(self.match.next_deal())
        elif action == "undo":
            self._seen_until = max(self._seen_until, self._position)
            self._take_up(self.match.with_game(self._before_last_person()))
        elif action == "scores":
            self.screen = "play" if self.screen == "scores" else "scores"
        elif action == "sort" and self.view.viewer is not None:
            self.view.sorted_by[self.view.viewer] = detail
        elif action == "stack":
            self.view.stacked = not self.view.stacked
        elif action == "more":
            self.view.page += 1
        elif action == "reveal":
            self.view.viewer = self.game.turn
            self._announce_turn()
        elif action == "seat":
            self._explain(int(detail))
        elif self.turn:
            self._person_taps(self.turn, target)

    def tick(self) -> None:
        player = COMPUTERS[self.view.seating.seats[self.game.turn].computer]
        self._play(computer_move(self.game, player), [])

    def _dealt(self, seed: int | None) -> Match:
        return Match.start(len(self.seats), self.rules, fresh_seed(4) if seed is None else seed)

    def _new_view(self, seats: tuple[Seat, ...], open_hands: bool) -> None:
        seating = Seating(seats, self.sitting.settings.learner)
        self.view = DealView(seating, open_hands, self.stacked)
        self.faces = seats[(seating.people or [0])[0]].faces

    def _show_cover(self, seed: int | None) -> None:
        self.screen, self.turn, self.match = "cover", None, self._dealt(seed)
        self._new_view(self.seats, self.open_hands)
        self._seen_until = _NOTHING_SEEN
        self._offered = self.saves.unfinished()[:_OFFERED]
        self.say(say("table.offer" if self._offered else "practice.hello"))

    def _resume(self, saved: SavedMatch) -> None:
        self.saves.take_over(saved)
        self._new_view(saved.seats, saved.open_hands)
        self._take_up(saved.match)

    def _take_up(self, match: Match) -> None:
        self.match, self.screen = match, "play"
        self.view.recall(self.game)
        self._advance(None if self.game.moves else tell_opening(self.game))

    def _play(self, move: Move, ids: list[str]) -> None:
        before = self.game
        self.view.note_move(before, move, ids, self.voice)
        self.match = self.match.play(move)
        self._advance(tell_move(before, move, self.view.seating, self.turn is not None))

    def _advance(self, lead_in: Phrase | None) -> None:
        """Save, draw the curtain if the device must change hands, and say whose turn it is."""
        game, view = self.game, self.view
        people = view.seating.people
        if self.match.over or (game.over and game.rules.together):
            self.saves.finish()
        else:
            self.saves.keep(self.match, view.seating.seats, view.open_hands)
        if len(people) > 1 and not view.open_hands:
            view.viewer = view.viewer if view.viewer == game.turn and game.moves else None
        elif people and (game.turn in people or view.viewer is None):
            view.viewer = game.turn if game.turn in people else people[0]
        self._announce_turn(lead_in)

    def _announce_turn(self, lead_in: Phrase | None = None) -> None:
        game, seating = self.game, self.view.seating
        seat, name = seating.seats[game.turn], seating.name(game.turn)
        self.turn, words = None, None
        if game.over:
            words = tell_result(self.match, seating)
        elif self.view.viewer == game.turn:
            self.turn, self.faces = Turn(game, seat, self._note), seat.faces
            words = say(
                "table.your_turn" if len(seating.people) == 1 else "table.turn_of", name=name
            )
            first_turn = len(self.match.games) == 1 and game.turn not in self.view.last
            if first_turn and game.rules.top_rank <= 10 and seat.help != "off":
                self.turn.demonstrate()
                words = words + say("table.follow_the_hand")
            elif self.guided:
                words = words + hint_ladder(game).question
        elif not seat.computer:
            words = say("table.hand_over", name=name)
        elif lead_in is None:
            words = say("table.thinking", name=name)
        said = lead_in + words if lead_in and words else lead_in or words
        assert said is not None
        self.say(said)

    def _person_taps(self, turn: Turn, target: str) -> None:
        outcome = turn.tap(target)
        if isinstance(outcome, Move):
            self._play(outcome, turn.chosen if outcome.cards else [])
        elif outcome:
            self.say(outcome)
        elif self.game.rules.way.several and len(turn.chosen) == 2:
            self.say(say("table.several_how"))
        elif self.guided and len(turn.chosen) == 1 and turn.coach.help.rung is Rung.NONE:
            self.say(say("common.where", card=turn.cards[turn.chosen[0]]))

    def _explain(self, seat: int) -> None:
        before, move = self.view.last[seat]
        player = COMPUTERS[self.view.seating.seats[seat].computer]
        reason = say(why(player, before.view(), move))
        self.say(say("table.says", name=self.view.seating.name(seat), words=reason))

    def _note(self, verdict: Right | Wrong, helped: bool) -> None:
        game, seating = self.game, self.view.seating
        prompted = self.guided or seating.seats[game.turn].help == "show"
        helped = helped or prompted or self._position <= self._seen_until
        details = {"learner": seating.learner_at(game.turn), "group": game.rules.together}
        log_verdict(self.sitting, self.name, 0, Skill.PLAYING, verdict, helped, **details)

    def _before_last_person(self) -> Game:
        people = self.view.seating.people
        return next(game for game in list(self.game.replay())[-2::-1] if game.turn in people)

    def _controls(self) -> list[Control]:
        game, view, turn = self.game, self.view, self.turn
        can_undo = any(seat in view.last for seat in view.seating.people)
        scores = Control("scores", "scores", say("table.scores"), not game.rules.together)
        new = Control("new", "again", say("table.new_deal"))
        if self.screen == "scores":
            scores = Control("scores", "back", say("common.back"))
        if game.over:
            ended = self.match.over or game.rules.together
            onwards = Control("next", "next", say("table.next_deal"), primary=True)
            return [scores, new._replace(primary=True)] if ended else [scores, new, onwards]
        if self.screen == "scores":
            return [scores]
        acting = turn is not None and not turn.coach.help.probing
        told = (
            turn is not None
            and turn.coach.help.rung is Rung.ANSWER
            and turn.told_target() == "pass"
        )
        fold = "spread" if view.stacked else "stack"
        return [
            Control("pass", "pass", say("common.pass"), acting, primary=told),
            Control("!hint", "hint", say("common.hint"), acting),
            Control("sort:suit", "suits", say("table.by_suit"), view.viewer is not None),
            Control("sort:number", "numbers", say("table.by_number"), view.viewer is not None),
            Control("stack", fold, say(f"table.{fold}"), not game.trump),
            Control("undo", "undo", say("common.undo"), can_undo),
            scores,
            new,
        ]

    def __repr__(self) -> str:
        return f"<Fan Tan table: {self.rules.style}, {len(self.seats)} players>"
