"""Lay a short fan in every order, and see each order as a path."""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.course.how_many_ways.grid import Grid, GridView, Order, ruled_grids
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, Rank, say

_MOST_ORDERS = 10
_GRIDS = {
    1: [Grid(5, 7, 9), Grid(6, 7, 10), Grid(4, 7, 8)],
    2: [Grid(5, 7, 10), Grid(4, 7, 9), Grid(6, 7, 11), Grid(3, 7, 8)],
    3: [grid for down in (2, 3, 4) for grid in ruled_grids(down, 6 - down, 4, _MOST_ORDERS)],
}


class FindEveryOrder(Task):
    """Level 1 has four cards to lay, level 2 five, and level 3 six, with a rule to keep."""

    problems = 3
    demo_steps = 1
    builds_answers = True
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.grid, self.suit = pick(rng, _GRIDS[level]), pick(rng, SUITS)
        self.orders = list(self.grid.orders())
        self.found: list[Order] = []
        self.laid: Order = ()
        self.closed = False

    @property
    def done(self) -> bool:
        return self.closed

    def prompt(self) -> Phrase:
        if self.grid.before:
            return say("ways.orders_ruled") + self.grid.rule(self.suit)
        return say("ways.orders_prompt")

    def content(self) -> object:
        return self.orders

    def draw(self, stage: Stage) -> None:
        grid, pictured = self.grid, self.help.picturing
        ranks = range(grid.low, grid.high + 1)
        for rank, box in zip(ranks, row_of(len(ranks), 12, 62, 81, 6, 254), strict=True):
            card, down = Card(rank, self.suit), rank == grid.lead or rank in self.laid
            stage.panel(box, edge="line", radius=7)
            stage.card(card, card, box if down else box.moved(0, 92), tap=not down)
        if grid.before:
            stage.text(grid.rule(self.suit), Box(8, 189, 492, 24), 15, ink="sky")
        view = GridView(grid, Box(560, 36, 250, 176), 56)
        view.draw_headings(stage, self.suit)
        if pictured and self._missing():
            view.draw_paths(stage, 6, (self._aim(), "sky"), (self.laid, "gold"))
        else:
            view.draw_paths(stage, 6, (self.laid, "gold"))
        for index, order in enumerate(self.orders if pictured or self.done else self.found):
            box = Box(10 + index % 5 * 128, 220 + index // 5 * 88, 122, 83)
            self._draw_order(stage, order, box)
        if self.laid:
            stage.button("undo", Box(660, 220, 150, 60), say("common.undo"), "undo", size=16)
        if not self.done:
            stage.button("all", Box(660, 308, 150, 83), say("ways.that_is_all"), size=18)

    def tap(self, action: Action) -> Outcome:
        match action:
            case Card():
                return self._lay(action)
            case "undo":
                self.laid = self.laid[:-1]
                return None
        self.laid = ()
        if self._missing():
            return Wrong(self.hint(), f"stopped at {len(self.found)} of {len(self.orders)} orders")
        self.closed = True
        return Right(say("ways.orders_done", count=len(self.orders)))

    def guesses(self, targets: list[Action]) -> list[Answer]:
        """Any one tap, or any whole order from the beginning."""
        answers = super().guesses(targets)
        for order in self.orders:
            answers.append((*("undo" for _ in self.laid), *(Card(n, self.suit) for n in order)))
        return answers

    def next_tap(self) -> Action:
        if not self._missing():
            return "all"
        aim, steps = self._aim(), len(self.laid)
        return Card(aim[steps], self.suit) if aim[:steps] == self.laid else "undo"

    def hint(self) -> Ladder:
        if not self._missing():
            return Ladder(
                say("ways.whole_question"), say("ways.whole_picture"), say("ways.whole_answer")
            )
        aim = self._aim()
        question = say("ways.missing_question", card=Card(aim[0], self.suit))
        answer = say("ways.missing_answer", ranks=[Rank(rank) for rank in aim])
        return Ladder(question, say("ways.missing_picture"), answer)

    def _draw_order(self, stage: Stage, order: Order, box: Box) -> None:
        if order not in self.found:
            stage.text("?", box, 26, ink="gold", edge="gold")
            return
        stage.panel(box)
        view = GridView(self.grid, Box(box.x, box.y, box.w, 64), 22)
        view.draw_paths(stage, 3, (order, "gold"))
        stage.text(_written(order), Box(box.x, box.y + 61, box.w, 20), 14)

    def _missing(self) -> list[Order]:
        return [order for order in self.orders if order not in self.found]

    def _aim(self) -> Order:
        """A missing order: one that begins with the cards already laid, if there is one."""
        return max(self._missing(), key=lambda order: order[: len(self.laid)] == self.laid)

    def _lay(self, card: Card) -> Outcome:
        shape, rank = self.grid.path(self.laid)[-1], card.rank
        if rank not in (shape.low - 1, shape.high + 1):
            ladder = self.hint().asking(say("ways.early_question", card=card), Slip.TOO_EARLY)
            ends = f"{shape.low} to {shape.high}"
            return Wrong(ladder, f"laid {symbol(card)} with {ends} down", rank)
        if not self.grid.allows(shape.after(rank)):
            ladder = self.hint().asking(self.grid.rule(self.suit) + say("ways.rule_question"))
            return Wrong(ladder, f"laid {symbol(card)} against the rule", rank)
        self.laid += (rank,)
        if shape.after(rank) != self.grid.end:
            return None
        order, self.laid = self.laid, ()
        if order in self.found:
            ladder = self.hint().asking(say("ways.repeat_question"))
            return Wrong(ladder, f"laid {_written(order)} twice")
        self.found.append(order)
        return Right(say("ways.new_order", count=len(self.found)))


def _written(order: Order) -> str:
    return " ".join(rank_symbol(rank, "standard") for rank in order)
