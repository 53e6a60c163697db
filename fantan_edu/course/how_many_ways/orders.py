"""Lay a short fan in every order, and see each order as a path."""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.course.how_many_ways.grid import Grid, Order, ruled_grids
from fantan_edu.course.how_many_ways.grid_view import GridView, inside_headings
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, Rank, say, say_plural

_MOST_ORDERS = 10
_GRIDS = {
    1: [Grid(5, 7, 9), Grid(6, 7, 10), Grid(4, 7, 8)],
    2: [Grid(5, 7, 10), Grid(4, 7, 9), Grid(6, 7, 11), Grid(3, 7, 8)],
    3: [grid for down in (2, 3, 4) for grid in ruled_grids(down, 6 - down, 4, _MOST_ORDERS)],
}


class FindEveryOrder(Task):
    """Level 1 has four cards to lay, level 2 five, and level 3 six, with a rule to keep."""

    problems_per_sitting = 3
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
            return say("Find every order.") + self.grid.rule(self.suit)
        return say("Tap the cards in an order that the game allows. Then find every other order.")

    def content(self) -> object:
        return self.orders

    def draw(self, stage: Stage) -> None:
        grid, pictured = self.grid, self.help.shows_picture
        whole = stage.box.inset(stage.pick(8, 3), 4)
        if stage.tall:
            cards, rule, middle, listing = whole.split_down(128, 36, None, 246, gap=2)
            paths, buttons = middle.inset(0, 2).split_across(None, 112, gap=4)
        else:
            top, bottom = whole.split_down(None, 172, gap=6)
            left, paths = top.split_across(None, 300, gap=8)
            cards, rule = left.split_down(None, 24)
            listing, buttons = bottom.split_across(None, 150, gap=16)
        self._draw_cards(stage, cards)
        if grid.before:
            stage.text(grid.rule(self.suit), rule, 15, ink="sky")
        view = GridView(grid, inside_headings(stage, paths), widest=56)
        view.draw_headings(stage, self.suit)
        if pictured and self._missing():
            view.draw_paths(stage, 6, (self._aim(), "sky"), (self.laid, "gold"))
        else:
            # Only an order that is allowed has a path, so a path would be a verdict.
            view.draw_paths(stage, 6, (() if self.polled else self.laid, "gold"))
        orders = self.orders if pictured or self.done else self.found
        across, down = stage.pick((5, 2), (4, 3))
        boxes = [
            box
            for line in listing.split_down(*[None] * down, gap=4)
            for box in line.split_across(*[None] * across, gap=stage.pick(6, 3))
        ]
        for order, box in zip(orders, boxes, strict=False):
            self._draw_order(stage, order, box)
        undo, finish = buttons.split_down(54, None, gap=26)
        if self.laid:
            stage.button("undo", undo, say("Undo"), "undo", size=stage.pick(16, 14))
        if not self.done:
            stage.button("all", finish, say("That is every order"), size=stage.pick(18, 17))

    def tap(self, action: Action) -> Outcome:
        match action:
            case Card() if self.polled:
                return self._lay_unjudged(action)
            case Card():
                return self._lay(action)
            case "undo":
                self.laid = self.laid[:-1]
                return None
        self.laid = ()
        if self._missing():
            return Wrong(self.hint(), f"stopped at {len(self.found)} of {len(self.orders)} orders")
        self.closed = True
        return Right(
            say_plural(
                "{count} order, and {count} path across the grid: one path for each order.",
                "{count} orders, and {count} paths across the grid: one path for each order.",
                count=len(self.orders),
            )
        )

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if not isinstance(action, Card):
            return super().given_answer(stage, action)
        return GivenAnswer(tuple(str(Card(rank, self.suit)) for rank in (*self.laid, action.rank)))

    def guesses(self, targets: list[Action]) -> list[Answer]:
        """Most often any one tap; else any whole order, which takes several lucky taps."""
        answers = super().guesses(targets) * (2 * len(self.orders))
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
                say("Is there any path across the grid that you have not drawn?"),
                say("Here is your list, sorted. It has no gaps."),
                say("Your list is complete. Press the button to say so."),
            )
        aim = self._aim()
        question = say(
            "Sort your orders by their first card. Do you have all that begin with {card}?",
            card=Card(aim[0], self.suit),
        )
        # Translators: {ranks} is a list, such as "8, 6, 9, 5".
        answer = say("One missing order is {ranks}.", ranks=[Rank(rank) for rank in aim])
        return Ladder(
            question,
            say("Each gap in your list is a missing order. One of them is traced on the big grid."),
            answer,
        )

    def _draw_cards(self, stage: Stage, region: Box) -> None:
        """The fan's places, with each card that is still to be laid under its own."""
        ranks = range(self.grid.low, self.grid.high + 1)
        fan, held = region.split_down(None, None, gap=6)
        places = fan.row(len(ranks), w=62, h=81, gap=stage.pick(6, 4))
        for rank, place in zip(ranks, places, strict=True):
            card, down = Card(rank, self.suit), rank == self.grid.lead or rank in self.laid
            stage.panel(place, edge="line", radius=7)
            stage.card(card, card, place if down else place.moved(0, held.y - fan.y), tap=not down)

    def _draw_order(self, stage: Stage, order: Order, box: Box) -> None:
        if order not in self.found:
            stage.text("?", box, 26, ink="gold", edge="gold")
            return
        stage.panel(box)
        picture, words = box.inset(0, 1).split_down(None, 19)
        GridView(self.grid, picture, widest=22).draw_paths(stage, 3, (order, "gold"))
        space = "\N{THIN SPACE}" if stage.tall and len(order) > 5 else " "
        stage.text(_written(order, space), words, stage.pick(14, 13))

    def _missing(self) -> list[Order]:
        return [order for order in self.orders if order not in self.found]

    def _aim(self) -> Order:
        """A missing order: one that begins with the cards already laid, if there is one."""
        return max(self._missing(), key=lambda order: order[: len(self.laid)] == self.laid)

    def _lay_unjudged(self, card: Card) -> Outcome:
        """Take the cards in any order, and judge them only when the last is down."""
        self.laid += (card.rank,)
        if len(self.laid) < self.grid.high - self.grid.low:
            return None
        order, self.laid = self.laid, ()
        outcomes = (self._lay(Card(rank, self.suit)) for rank in order)
        return next(filter(None, outcomes))

    def _lay(self, card: Card) -> Outcome:
        shape, rank = self.grid.path(self.laid)[-1], card.rank
        if rank not in (shape.low - 1, shape.high + 1):
            ladder = self.hint().asking(
                say("{card} would leave a gap. Which card has to come before it?", card=card),
                Slip.TOO_EARLY,
            )
            ends = f"{shape.low} to {shape.high}"
            return Wrong(ladder, f"laid {symbol(card)} with {ends} down", rank)
        if not self.grid.allows(shape.after(rank)):
            # Translators: It follows "{first} must come before {second}.", and asks about the first
            # card.
            ladder = self.hint().asking(self.grid.rule(self.suit) + say("Is it down yet?"))
            return Wrong(ladder, f"laid {symbol(card)} against the rule", rank)
        self.laid += (rank,)
        if shape.after(rank) != self.grid.end:
            return None
        order, self.laid = self.laid, ()
        if order in self.found:
            ladder = self.hint().asking(
                say("You have that path already. Where could it turn the other way?")
            )
            return Wrong(ladder, f"laid {_written(order)} twice")
        self.found.append(order)
        # Translators: {count} is the place in her list of this sequence of cards.
        return Right(say("Order {count}. Is there another?", count=len(self.found)))


def _written(order: Order, space: str = " ") -> str:
    return space.join(rank_symbol(rank, "standard") for rank in order)
