"""Lay a short fan in every order, and see each order as a path."""

from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.ways.grid import Grid, GridView, Order, ruled_grids
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.art.cards import rank_symbol
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, Rank, say

_MOST_ORDERS = 10
_GRIDS = {
    1: [Grid(5, 7, 9), Grid(6, 7, 10), Grid(4, 7, 8)],
    2: [Grid(5, 7, 10), Grid(4, 7, 9), Grid(6, 7, 11)],
    3: ruled_grids(3, 3, 4, _MOST_ORDERS),
}


class FindEveryOrder(Task):
    """Level 1 has four cards to lay, level 2 five, and level 3 six, with a rule to keep."""

    skill = Skill.COUNTING_WAYS
    problems = 3
    demo_steps = 1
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

    def draw(self, stage: Stage) -> None:
        grid, pictured = self.grid, self.help.rung >= Rung.PICTURE
        ranks = range(grid.low, grid.high + 1)
        for rank, box in zip(ranks, row_of(len(ranks), 12, 62, 81, 6, 254), strict=True):
            card, down = Card(rank, self.suit), rank == grid.lead or rank in self.laid
            stage.panel(box, edge="line", radius=7)
            stage.card(str(card), card, box if down else box.moved(0, 92), tap=not down)
        if grid.before:
            stage.text(grid.rule(self.suit), Box(8, 189, 492, 24), 15, ink="sky")
        view = GridView(grid, Box(560, 36, 250, 176), 56)
        view.draw_headings(stage, self.suit)
        if pictured and self._missing():
            view.draw_paths(stage, 6, (self._aim(), "sky"), (self.laid, "gold"))
        else:
            view.draw_paths(stage, 6, (self.laid, "gold"))
        for index, order in enumerate(self.orders if pictured or self.done else self.found):
            self._draw_order(
                stage, order, Box(10 + index % 5 * 128, 220 + index // 5 * 88, 122, 83)
            )
        if self.laid:
            stage.button("undo", Box(660, 220, 150, 60), say("common.undo"), "undo", size=16)
        if not self.done:
            stage.button("all", Box(660, 308, 150, 83), say("ways.that_is_all"), size=18)

    def tap(self, target: str) -> Outcome:
        if target == "undo":
            self.laid = self.laid[:-1]
            return None
        if target != "all":
            return self._lay(Card.parse(target))
        self.laid = ()
        if self._missing():
            return Wrong(self.hint(), f"stopped at {len(self.found)} of {len(self.orders)} orders")
        self.closed = True
        return Right(say("ways.orders_done", count=len(self.orders)))

    def next_tap(self) -> str:
        if not self._missing():
            return "all"
        aim, steps = self._aim(), len(self.laid)
        return str(Card(aim[steps], self.suit)) if aim[:steps] == self.laid else "undo"

    def hint(self) -> Ladder:
        if not self._missing():
            return self._ladder(say("ways.whole_question"))
        return self._ladder(say("ways.missing_question", card=Card(self._aim()[0], self.suit)))

    def on_paper(self, stage: Stage) -> Exercise:
        grid = self.grid
        ranks = range(grid.low, grid.high + 1)
        for rank, box in zip(ranks, row_of(len(ranks), 0, 48, 30, 4), strict=True):
            stage.card("", Card(rank, self.suit), box, tile=True)
        stage.text(say("ways.orders"), Box(660, 0, 90, 32), 16, align="right")
        stage.panel(Box(758, 0, 54, 32), "", edge="line", radius=6)
        # Spare grids, so that the page does not give the count away.
        for index in range(12 if self.level > 1 else 8):
            across = 6 if self.level > 1 else 8
            width = 820 / across
            box = Box(index % across * width, 36 + index // across * 76, width - 8, 76)
            GridView(grid._replace(before=None), box, 26).draw_paths(stage, 3, ((), "ink"))
        question = (
            "The 7 is down. Draw each order for the other cards as a path from the dot: right "
            "for a higher card, down for a lower one. Some grids are spare. How many orders?"
        )
        if grid.before:
            first, second = (symbol(Card(rank, self.suit)) for rank in grid.before)
            question += f" {first} must come before {second}."
        listed = "; ".join(map(_written, self.orders))
        return Exercise(question, f"{len(self.orders)} orders: {listed}.", stage)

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
            ladder = self._ladder(say("ways.early_question", card=card), Slip.TOO_EARLY)
            ends = f"{shape.low} to {shape.high}"
            return Wrong(ladder, f"laid {symbol(card)} with {ends} down", rank)
        if not self.grid.allows(shape.after(rank)):
            ladder = self._ladder(self.grid.rule(self.suit) + say("ways.rule_question"))
            return Wrong(ladder, f"laid {symbol(card)} against the rule", rank)
        self.laid += (rank,)
        if shape.after(rank) != self.grid.end:
            return None
        order, self.laid = self.laid, ()
        if order in self.found:
            return Wrong(self._ladder(say("ways.repeat_question")), f"laid {_written(order)} twice")
        self.found.append(order)
        return Right(say("ways.new_order", count=len(self.found)))

    def _ladder(self, question: Phrase, slip: Slip | None = None) -> Ladder:
        if not self._missing():
            return Ladder(question, say("ways.whole_picture"), say("ways.whole_answer"), slip)
        answer = say("ways.missing_answer", ranks=[Rank(rank) for rank in self._aim()])
        return Ladder(question, say("ways.missing_picture"), answer, slip)


def _written(order: Order) -> str:
    return " ".join(rank_symbol(rank, "standard") for rank in order)
