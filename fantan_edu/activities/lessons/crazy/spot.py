"""Spot the cards that go down together: a row, a column or a rectangle (C5)."""

from random import Random

from fantan_edu.activities.board import Board, place_id, place_of, symbol
from fantan_edu.activities.lessons.crazy import hands
from fantan_edu.activities.lessons.crazy.hands import laid_within, shape
from fantan_edu.activities.lessons.solo import lays
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.engine import Card, Hand, Move
from fantan_edu.engine.chance import shuffled
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.turns import is_block, objection
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import same_colour
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, Suit, say

_PUZZLES = {1: hands.run_and_parallel, 2: hands.parallel_runs, 3: hands.three_turns}
_TABLE = Box(0, 6, WIDTH, 280)


class RunsAndParallels(Task):
    """Choose several cards, then the place of any one of them, as at the game table.

    Level 1 asks for a run and for parallel cards. Level 2 asks for the biggest turn, which is
    parallel runs. Level 3 cuts a whole hand into three turns.
    """

    skill = Skill.PATTERNS
    problems = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.game = _PUZZLES[level](rng)
        self.goals = {1: shuffled(rng, ("run", "parallel")), 2: ["most"], 3: ["empty"] * 3}[level]
        hand = self.game.hands[0]
        self.spots = dict(zip(hand, row_of(len(hand), 300, 70, 90), strict=True))
        self.chosen: list[Card] = []
        self.answers = self._best(self.goals[0])

    @property
    def done(self) -> bool:
        return not self.goals

    def prompt(self) -> Phrase:
        goal = self.goals[0]
        if goal == "run":
            return say("crazy.run_prompt", count=len(self.answers[0].cards))
        if goal == "parallel":
            return say("crazy.parallel_prompt", count=len(self.answers[0].cards))
        if goal == "most":
            return say("crazy.most_prompt")
        return say("crazy.empty_prompt", turns=len(self.goals))

    def draw(self, stage: Stage) -> None:
        board, hand = Board(self.game.fans, _TABLE), self.game.hands[0]
        board.draw(stage, arriving=self.spots)
        for move in self.game.moves:
            first, last = board.spot(move.cards[0]), board.spot(move.cards[-1])
            for suit in sorted({card.suit for card in move.cards}):
                strip = Box(first.x, board.row(suit).y, last.right - first.x, first.h)
                stage.panel(strip, "", edge="gold", effect="glow")
        if self.help.rung >= Rung.PICTURE:
            for card in hand:
                stage.card("", card, board.spot(card).inset(6), effect="faint", label="")
        for card in hand:
            stage.card(str(card), card, self.spots[card], tap=True, chosen=card in self.chosen)

    def tap(self, target: str) -> Outcome:
        place = place_of(target)
        if place is None:
            card = Card.parse(target)
            (self.chosen.remove if card in self.chosen else self.chosen.append)(card)
            return None
        if not self.chosen:
            return say("crazy.choose_cards")
        move = Move(tuple(Hand(self.chosen).by_suit()))
        if fault := self._fault(move, place):
            question, slip, what = fault
            return Wrong(self._ladder(question, slip), f"{_written(move)}: {what}")
        self.game, self.chosen, self.goals = self.game.play(move), [], self.goals[1:]
        self.answers = self._best(self.goals[0]) if self.goals else []
        return Right(_named(move))

    def next_tap(self) -> str:
        wanted = self.answers[0].cards
        to_change = [card for card in self.spots if (card in wanted) != (card in self.chosen)]
        return str(to_change[0]) if to_change else place_id(wanted[0])

    def hint(self) -> Ladder:
        question = {"run": "crazy.run_question", "parallel": "crazy.parallel_question"}
        return self._ladder(say(question.get(self.goals[0], "crazy.block_question")))

    def on_paper(self, stage: Stage) -> Exercise:
        Board(self.game.fans, Box(0, 0, WIDTH, 136)).draw(stage)
        hand = self.game.hands[0]
        stage.text("Your hand", Box(0, 150, 100, 74), 16, align="left")
        for card, box in zip(hand, row_of(len(hand), 150, 57, 74, 13, 465), strict=True):
            stage.card("", card, box)
        if self.level == 1:
            run, parallel = (_either(self._best(goal)) for goal in ("run", "parallel"))
            question = "Circle the longest run you can lay. Underline three parallel cards."
            return Exercise(question, f"Run: {run}. Parallel: {parallel}.", stage)
        if self.level == 2:
            question = "Circle the most cards you can lay in one turn. Shade their places."
            return Exercise(question, f"{_either(self.answers)}.", stage)
        turns = "; then ".join(map(_written, laid_within(self.game, 3) or []))
        question = "Lay the whole hand in three turns. Write 1, 2 or 3 in each card's place."
        return Exercise(question, f"One way: {turns}.", stage)

    def _best(self, goal: str) -> list[Move]:
        """Every move that meets a goal."""
        moves = lays(self.game)
        if goal == "empty":
            after = len(self.goals) - 1
            return [m for m in moves[::-1] if laid_within(self.game.play(m), after) is not None]
        if goal != "most":
            moves = [move for move in moves if shape(move.cards)[goal == "parallel"] == 1]
        most = max(len(move.cards) for move in moves)
        return [move for move in moves if len(move.cards) == most]

    def _ladder(self, question: Phrase, slip: Slip | None = None) -> Ladder:
        picture = {"run": "crazy.run_picture", "parallel": "crazy.parallel_picture"}
        words = say(picture.get(self.goals[0], "crazy.block_picture"))
        cards = self.answers[0].cards
        ranks = sorted({card.rank for card in cards})
        suits = [Suit(suit) for suit in sorted({card.suit for card in cards})]
        answer = say("crazy.answer", ranks=ranks, suits=suits)
        return Ladder(question, words, answer, slip)

    def _fault(self, move: Move, place: Card) -> tuple[Phrase, Slip | None, str] | None:
        """The question to ask, the slip shown and the teacher's note, unless all is well."""
        if not is_block(move.cards):
            return self._not_a_block(move.cards)
        reason = objection(self.game, move)
        if reason is Reason.FAN_NOT_OPEN:
            return say("crazy.not_open_question"), Slip.NOT_OPEN, "a row is not open"
        if reason:
            return say("crazy.too_early_question"), Slip.TOO_EARLY, "does not reach the row"
        if move not in self.answers:
            return self._not_the_goal(move), None, "allowed, but not the turn asked for"
        if place not in move.cards:
            question = say("crazy.place_question", card=move.cards[0])
            return question, None, f"put in the place of {symbol(place)}"
        return None

    def _not_a_block(self, cards: tuple[Card, ...]) -> tuple[Phrase, Slip | None, str]:
        rows, columns = shape(cards)
        ranks = sorted(card.rank for card in cards)
        if rows == 1:
            missing = [Card(r, cards[0].suit) for r in range(ranks[0], ranks[-1]) if r not in ranks]
            if all(map(self.game.fans.at, missing)):
                return say("crazy.bridge_question"), None, "a run across cards already down"
            return say("crazy.gap_question", ranks=ranks), Slip.SKIPPED, "a run with a gap"
        if columns == len(cards) == ranks[-1] - ranks[0] + 1:
            one_colour = all(same_colour(card.suit, cards[0].suit) for card in cards)
            slip = Slip.COLOUR if one_colour else Slip.NUMBER_ONLY
            return say("crazy.mixed_question"), slip, "a run that changes suit"
        return say("crazy.ragged_question"), None, "not a rectangle"

    def _not_the_goal(self, move: Move) -> Phrase:
        goal, (rows, columns) = self.goals[0], shape(move.cards)
        if goal == "empty":
            return say("crazy.too_slow_question")
        if goal == "run" and rows > 1:
            return say("crazy.column_not_row_question")
        if goal == "parallel" and columns > 1:
            return say("crazy.row_not_column_question")
        return say("crazy.more_question", count=len(move.cards))


def _named(move: Move) -> Phrase:
    rows, columns = shape(move.cards)
    if rows == 1:
        return say("crazy.run_right", count=columns) if columns > 1 else say("common.yes")
    if columns == 1:
        return say("crazy.parallel_right", count=rows)
    return say("crazy.block_right", rows=rows, columns=columns, count=rows * columns)


def _written(move: Move) -> str:
    return " ".join(map(symbol, move.cards))


def _either(moves: list[Move]) -> str:
    return " or ".join(map(_written, moves))
