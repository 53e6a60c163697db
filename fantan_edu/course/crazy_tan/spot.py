"""Spot the cards that go down together: a row, a column or a rectangle (C5)."""

from itertools import combinations
from random import Random

from fantan_edu.course.crazy_tan import hands
from fantan_edu.course.crazy_tan.hands import shape
from fantan_edu.engine import Card, Hand, Move
from fantan_edu.engine.chance import shuffled
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.turns import is_block
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.puzzles import find_solution, rows_without_suits
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action, Place
from fantan_edu.stage.board import Board, is_flat, symbol
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.window import around
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, Suit, by_shape, say, say_plural

_PUZZLES = {1: hands.run_and_parallel, 2: hands.parallel_runs, 3: hands.three_turns}
_GOALS = {1: ["run", "parallel"], 2: ["most"], 3: ["empty"] * 3}


class RunsAndParallels(Task):
    """Choose several cards, then the place of any one of them, as at the game table.

    Level 1 asks for a run and for parallel cards. Level 2 asks for the biggest turn, which is
    parallel runs. Level 3 cuts a whole hand into three turns.
    """

    problems_per_sitting = 5
    demo_steps = 1
    builds_answers = True

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.game = _PUZZLES[level](rng)
        self.made: list[Move] = []
        self.goals = shuffled(rng, _GOALS[level])
        self.hand = HeldCards(self.game.hands[0], several=True)
        self.answers = self._best(self.goals[0])

    @property
    def done(self) -> bool:
        return not self.goals

    def prompt(self) -> Phrase:
        goal = self.goals[0]
        if goal == "empty":
            return say_plural(
                "Lay all your cards in {count} turn.",
                "Lay all your cards in {count} turns.",
                count=len(self.goals),
            )
        if goal == "most":
            return say(
                "Lay as many cards as you can in one turn. "
                "Runs with the same numbers may go together."
            )
        count = len(self.answers[0].cards)
        if goal == "run":
            return say_plural(
                "Lay a run: {count} card of one suit, in order. Tap them, then the place of one.",
                "Lay a run: {count} cards of one suit, in order. Tap them, then the place of one.",
                count=count,
            )
        return say_plural(
            "Lay {count} parallel card, all with one number. Tap them, then the place of one.",
            "Lay {count} parallel cards, all with one number. Tap them, then the place of one.",
            count=count,
        )

    def content(self) -> object:
        if self.level == 3:
            return rows_without_suits(self.game.fans, self.hand)
        # The other cards are near misses.
        return sorted(
            sorted(card.rank for card in self._best(goal)[0].cards) for goal in self.goals
        )

    def draw(self, stage: Stage) -> None:
        figure, hand, _ = stage.regions(hand=stage.pick(104, 152))
        self.hand.lay_out(hand.inset(4, 3), w=70, h=90, gap=stage.pick(8, 6))
        board = Board(self.game.fans, figure.inset(0, stage.pick(6, 2)), tall=stage.tall)
        board.draw(stage, arriving=self.hand.spots)
        for move in self.made:
            for suit in sorted({card.suit for card in move.cards}):
                run = [board.spot(card) for card in move.cards if card.suit == suit]
                stage.panel(around(run), "", edge="gold", effect="glow")
        if self.help.shows_picture:
            for card in self.hand:
                box = board.spot(card).inset(6, stage.pick(6, 3))
                stage.card("", card, box, tile=is_flat(box), effect="faint", label="")
        self.hand.draw(stage)

    def tap(self, action: Action) -> Outcome:
        match action:
            case Card():
                self.hand.choose(action)
            case Place(place) if self.hand.chosen:
                return self._put(Move(tuple(Hand(self.hand.chosen).by_suit())), place)
            case Place():
                return say("First tap the cards. Then tap the place of any one of them.")
        return None

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        """The place of any one of the cards stands for the places of them all."""
        cards = Hand(self.hand.chosen).by_suit()
        places = [Place(card) for card in cards]
        spots = places if action in places else [action]
        return GivenAnswer(tuple(map(str, cards)), tuple(map(str, spots)))

    def _put(self, move: Move, place: Card) -> Right | Wrong:
        if fault := self._fault(move, place):
            question, slip, what = fault
            return Wrong(self.hint().asking(question, slip), f"{_written(move)}: {what}")
        self.game, self.goals = self.game.play(move), self.goals[1:]
        self.hand.remove(*move.cards)
        self.made.append(move)
        self.answers = self._best(self.goals[0]) if self.goals else []
        return Right(_named(move))

    def guesses(self, targets: list[Action]) -> list[Answer]:
        """Most often any one card; else any two, or a bigger turn that is allowed."""
        singles = [(card,) for card in self.hand]
        groups = [*singles * (2 * len(singles)), *combinations(self.hand, 2)]
        bigger = [move.cards for move in self.game.lays() if len(move.cards) > 2]
        chosen = set(self.hand.chosen)
        return [(*sorted(chosen ^ set(cards)), Place(cards[0])) for cards in [*groups, *bigger]]

    def next_tap(self) -> Action:
        wanted = self.answers[0].cards
        return self.hand.next_tap(wanted, Place(wanted[0]))

    def hint(self) -> Ladder:
        cards = self.answers[0].cards
        ranks = sorted({card.rank for card in cards})
        suits = [Suit(suit) for suit in sorted({card.suit for card in cards})]
        # Translators: {ranks} is a list of numbers, such as "8, 9", and {suits} a list of suits.
        answer = say(
            "Choose {ranks} in {suits}, and nothing else. Then tap the place of one.",
            ranks=ranks,
            suits=suits,
        )
        match self.goals[0]:
            case "run":
                question = by_shape(
                    say(
                        "Which suit do you have most of? Can you count on from one end of its row?"
                    ),
                    say(
                        "Which suit do you have most of? "
                        "Can you count on from one end of its column?"
                    ),
                )
                picture = by_shape(
                    say(
                        "Here is where your cards belong. "
                        "Look along each row for cards side by side."
                    ),
                    say(
                        "Here is where your cards belong. "
                        "Look up each column for cards with no gap."
                    ),
                )
            case "parallel":
                question = say("Which number do you have in several suits?")
                picture = by_shape(
                    say("Here is where your cards belong. Look down each column."),
                    say("Here is where your cards belong. Look along each row."),
                )
            case _:
                question = say(
                    "Find a run that fits. Do you have the same numbers in another suit?"
                )
                picture = by_shape(
                    say(
                        "Here is where your cards belong. Look for rows that fill the same columns."
                    ),
                    say(
                        "Here is where your cards belong. Look for columns that fill the same rows."
                    ),
                )
        return Ladder(question, picture, answer)

    def _best(self, goal: str) -> list[Move]:
        """Every move that meets a goal."""
        moves = self.game.lays()
        if goal == "empty":
            after = len(self.goals) - 1
            return [
                m for m in reversed(moves) if find_solution(self.game.play(m), after) is not None
            ]
        if goal == "run":
            moves = [move for move in moves if shape(move.cards).rows == 1]
        elif goal == "parallel":
            moves = [move for move in moves if shape(move.cards).columns == 1]
        most = max(len(move.cards) for move in moves)
        return [move for move in moves if len(move.cards) == most]

    def _fault(self, move: Move, place: Card) -> tuple[Phrase, Slip | None, str] | None:
        """The question to ask, the slip shown and the teacher's note, unless all is well."""
        if not is_block(move.cards, self.game.fans.row):
            return self._not_a_block(move.cards)
        reason = self.game.broken_rule(move)
        if reason is Reason.FAN_NOT_OPEN:
            return (
                by_shape(
                    say(
                        "The shape is fine, but one of its rows is still empty. "
                        "Which card opens a row?"
                    ),
                    say(
                        "The shape is fine, but one of its columns is still empty. "
                        "Which card opens a column?"
                    ),
                ),
                Slip.NOT_OPEN,
                "a row is not open",
            )
        if reason:
            return (
                by_shape(
                    say(
                        "The shape is fine, but it must join on to every row it uses. "
                        "Who has to come first?"
                    ),
                    say(
                        "The shape is fine, but it must join on to every column it uses. "
                        "Who has to come first?"
                    ),
                ),
                Slip.TOO_EARLY,
                "does not reach the row",
            )
        if move not in self.answers:
            return self._not_the_goal(move), None, "allowed, but not the turn asked for"
        if place not in move.cards:
            question = by_shape(
                say("Those are the right cards! Count along the row: where does {card} go?"),
                say("Those are the right cards! Count along the column: where does {card} go?"),
                card=move.cards[0],
            )
            return question, None, f"put in the place of {symbol(place)}"
        return None

    def _not_a_block(self, cards: tuple[Card, ...]) -> tuple[Phrase, Slip | None, str]:
        rows, columns = shape(cards)
        fans, ranks = self.game.fans, sorted(card.rank for card in cards)
        if rows == 1:
            spanned = (Card(rank, cards[0].suit) for rank in fans.row.path(*fans.row.span(ranks)))
            if all(card in cards or fans.at(card) for card in spanned):
                return (
                    say(
                        "They are one suit, but cards on the table cannot join up a run. "
                        "Which end will you play?"
                    ),
                    None,
                    "a run across cards already down",
                )
            return (
                # Translators: {ranks} is a list of the cards' numbers.
                say("They are all one suit. Say them: {ranks}. Is a number missing?", ranks=ranks),
                None,
                "a run with a gap",
            )
        if columns == len(cards) and fans.row.is_run(ranks):
            return (
                say("The numbers are in order. Are they all the same suit?"),
                Slip.MIXED_RUN,
                "a run that changes suit",
            )
        return (
            say("Look at each suit you chose. Do they all have the same numbers, with no gap?"),
            None,
            "not a rectangle",
        )

    def _not_the_goal(self, move: Move) -> Phrase:
        goal, (rows, columns) = self.goals[0], shape(move.cards)
        if goal == "empty":
            return say(
                "That is allowed, but the rest would take too many turns. "
                "Which other cards go together?"
            )
        if goal == "run" and rows > 1:
            return by_shape(
                say("Those are parallel: they go down a column. Which cards go along one row?"),
                say("Those are parallel: they go along a row. Which cards go up one column?"),
            )
        if goal == "parallel" and columns > 1:
            return by_shape(
                say("That is a run: it goes along a row. Which cards go down one column?"),
                say("That is a run: it goes up a column. Which cards go along one row?"),
            )
        # Translators: {count} is a number of cards.
        return say(
            "That is allowed, and it lays {count}. Can you find a turn with more cards?",
            count=len(move.cards),
        )


def _named(move: Move) -> Phrase:
    rows, columns = shape(move.cards)
    if rows == 1:
        return (
            by_shape(
                # Translators: A run is cards of one suit in order, and {count} is how many.
                say("A run of {count} lies along a row!"),
                say("A run of {count} goes up a column!"),
                count=columns,
            )
            if columns > 1
            else say("Yes!")
        )
    if columns == 1:
        return by_shape(
            say_plural(
                "{count} parallel card shares a column!", "{count} parallel cards share a column!"
            ),
            say_plural(
                "{count} parallel card shares a row!", "{count} parallel cards share a row!"
            ),
            count=rows,
        )
    return by_shape(
        # Translators: {rows} is the number of runs, and {columns} the cards in each.
        say_plural(
            "Parallel runs! {rows} rows of {columns}: {rows} × {columns} = {count} card.",
            "Parallel runs! {rows} rows of {columns}: {rows} × {columns} = {count} cards.",
        ),
        # Translators: {rows} is the number of runs, and {columns} the cards in each.
        say_plural(
            "Parallel runs! {rows} columns of {columns}: {rows} × {columns} = {count} card.",
            "Parallel runs! {rows} columns of {columns}: {rows} × {columns} = {count} cards.",
        ),
        rows=rows,
        columns=columns,
        count=rows * columns,
    )


def _written(move: Move) -> str:
    return " ".join(map(symbol, move.cards))
