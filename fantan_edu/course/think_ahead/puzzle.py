"""Win an open-hand position against the solver, which plays out any try that loses."""

from functools import reduce
from random import Random

from fantan_edu.course.think_ahead import drawing
from fantan_edu.course.think_ahead.collection import PUZZLES, WARM_UPS, disguised, undisguised
from fantan_edu.course.think_ahead.drawing import seat_name
from fantan_edu.course.think_ahead.laying import Laying
from fantan_edu.engine import Card, Fans, Position
from fantan_edu.engine.chance import pick
from fantan_edu.players.solver import (
    YOU,
    Play,
    after,
    best_line,
    best_play,
    plays,
    winning_cards,
)
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.board import Board, symbol
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural

_TURN_MS, _STUDY_MS = 900, 3000


class Puzzle(Laying):
    """One position, played to the end. Only a card that keeps the sure win stays on the table."""

    def __init__(self, level: int, position: Position) -> None:
        self.level, self.position = level, position
        self.start = position
        self.hand = HeldCards(position.hands[YOU])
        self.played: list[Play] = []
        self.trial: list[Play] = []  # the latest losing try, with the best play after it
        self.shown = 0  # how many of its turns are on the table; 0 once it has been taken back

    @property
    def done(self) -> bool:
        return self.position.winner == YOU

    @property
    def fans(self) -> Fans:
        return self.position.fans

    @property
    def on_show(self) -> Position:
        """The position on the stage, which runs ahead of the real one during a losing try."""
        return reduce(after, self.trial[: self.shown], self.position)

    @property
    def pause(self) -> int | None:
        if self.shown:
            return _STUDY_MS if self.shown == len(self.trial) else _TURN_MS
        to_choose = self.position.turn == YOU and any(plays(self.position))
        return None if self.done or to_choose else _TURN_MS

    def prompt(self) -> Phrase:
        if not self.played:
            return say("You to play. Which card gets you out first, whatever the others do?")
        return say_plural(
            "Your turn, with {count} card to go.",
            "Your turn, with {count} cards to go.",
            count=len(self.position.hands[YOU]),
        )

    def content(self) -> object:
        return undisguised(self.position)

    def draw(self, stage: Stage) -> None:
        position, layout = self.on_show, drawing.lay_out(stage, self.start)
        board = Board(position.fans, layout.table, tall=stage.tall)
        board.draw(stage, arriving=layout.spots)
        drawing.draw_hands(stage, position, layout, self.hand.chosen, board if self.trial else None)
        tried = self.trial[: self.shown or None]
        drawing.draw_sheet(stage, position, layout.sheet, self.played, tried)
        if self.help.clue:
            draw_clue(stage, board, self.help)
        elif self.help.shows_picture and not self.shown:
            drawing.draw_holders(stage, position, board)

    def good_cards(self) -> tuple[Card, ...]:
        return winning_cards(self.position)

    def lay(self, card: Card) -> Outcome:
        good = self.good_cards()
        if card not in good:
            self.trial, self.shown = [card, *best_line(after(self.position, card))], 1
            question = say("{card} fits, but it can be beaten. Can you see how?", card=card)
            ladder = self.hint().asking(question)
            return Wrong(ladder, f"laid {symbol(card)}, but {symbol(good[0])} wins", card.rank)
        could_lose = len(good) < len(plays(self.position))
        self._advance(card)
        if self.done:
            words = say("You are out first, against the best possible play.")
        elif could_lose:
            words = say("Yes. After {card}, the win is still certain.", card=card)
        else:
            words = say("You lay {card}.", card=card)
        return Right(words, card.rank, None if could_lose else Skill.PLAYING)

    def tick(self) -> Phrase | None:
        if self.shown:
            return self._follow_trial()
        seat, play = self.position.turn, best_play(self.position)
        self._advance(play)
        name = seat_name(self.position, seat)
        if play:
            return say("{name} lays | {card}.", name=name, card=play)
        return (
            say("Nothing of yours fits, so you pass.")
            if seat == YOU
            else say("{name} has to pass.")
        ).fill(name=name)

    def hint(self) -> Ladder:
        card = self.good_cards()[0]
        if len(plays(self.position)) == 1:
            question = by_shape(
                say("Look at both ends of each row. Does a card of yours fit?"),
                say("Look at both ends of each column. Does a card of yours fit?"),
            )
            answer = say("Only {card} fits.", card=card)
        else:
            question = say(
                "Take each card that fits. Which place does it open, and who holds that card?"
            )
            answer = say("Lay {card}. After that, nothing the others do can stop you.", card=card)
        return Ladder(
            question,
            say(
                "Each empty place shows who holds its card. "
                "Read outwards to see who waits for whom."
            ),
            answer,
        )

    def _advance(self, play: Play) -> None:
        self.position, self.trial = after(self.position, play), []
        self.hand.hold(self.position.hands[YOU])
        self.played.append(play)

    def _follow_trial(self) -> Phrase | None:
        you_passed = None in self.trial[:: len(self.position.hands)]
        if self.shown == len(self.trial):
            self.shown = 0
            if self.help.rung > Rung.QUESTION:
                return self.help.words
            return (
                say("Back to your choice. Can you avoid being stuck, or make them pass instead?")
                if you_passed
                else say("Back to your choice. Which card can you hold back to make them pass?")
            )
        self.shown += 1
        if (winner := self.on_show.winner) is not None:
            name = seat_name(self.position, winner)
            if you_passed:
                return say("You had to pass on the way, and {name} is out first.", name=name)
            return say("You never passed, but {name} had fewer cards and is out first.", name=name)
        return (
            say("Watch what follows {card}, with everyone playing their best.", card=self.trial[0])
            if self.shown == 2
            else None
        )


class FindTheWin(Puzzle):
    """A puzzle of the collection, in disguise.

    Level 1 has one rival and few cards. Level 2 needs a longer plan. Level 3 has two rivals,
    who work together.
    """

    problems_per_sitting = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        puzzles = PUZZLES[level][WARM_UPS if level == 1 else 0 :]
        super().__init__(level, disguised(pick(rng, puzzles), rng))
