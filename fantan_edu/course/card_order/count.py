"""Count a card's pips by touching each one, then find the numeral."""

from random import Random

from fantan_edu.art.cards import pip_layout
from fantan_edu.course.card_order.reading import misreading
from fantan_edu.course.sorting_by_suit.first_cards import count_to, draw_count, numeral_svg, pip_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, Suit, say, say_plural

_CARDS = 3


class TouchAndCount(Questioning):
    """A few cards in turn: up to 5 pips, then up to 10, counted aloud as they are touched.

    At level 3 the pips are scattered and nothing is said, so the counting is the learner's.
    """

    problems_per_sitting = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 1:
            ranks = shuffled(rng, range(1, 6))[: between(rng, _CARDS, _CARDS + 1)]
        else:
            ranks = shuffled(rng, [pick(rng, (6, 9)), *shuffled(rng, (5, 7, 8, 10))[: _CARDS - 1]])
        self.cards = [Card(*pair) for pair in zip(ranks, shuffled(rng, SUITS), strict=False)]
        self.layouts = [_scattered(rng, rank) if level == 3 else _in_rows(rank) for rank in ranks]
        self.index = 0
        self.touched: list[int] = []
        self.named = False

    def content(self) -> object:
        return sorted(card.rank for card in self.cards)

    @property
    def card(self) -> Card:
        """The card on show."""
        return self.cards[self.index]

    @property
    def counted(self) -> bool:
        """Has every pip been touched?"""
        return len(self.touched) == self.card.rank

    @property
    def done(self) -> bool:
        return self.named and self.index == len(self.cards) - 1

    @property
    def between_questions(self) -> bool:
        return self.named and not self.done

    @property
    def pause(self) -> int | None:
        return 1400 if self.between_questions else None

    def tick(self) -> None:
        self.index, self.touched, self.named = self.index + 1, [], False

    @property
    def question(self) -> Question:
        rank = self.card.rank
        prompt = (
            say("Touch each shape. You say the numbers.")
            if self.level == 3
            else say("Touch each shape.")
        )
        if self.counted:
            prompt = say("How many?")
        ladder = Ladder(
            say("You touched them all. Count again: what do you say last?")
            if self.counted
            else say("Touch each shape once. Which one will you touch now?"),
            count_to(rank),
            # Translators: {count} is how many shapes there are. The hand is a pointing finger.
            say("That makes {count}. Follow the hand.", count=rank),
        )
        mistakes: Mistakes = {
            Number(given): ladder.asking(
                say("6 and 9 look alike. Count again: which one do you need?"), slip
            )
            for given in range(1, 11)
            if (slip := misreading(rank, given))
        }
        praise, evidence = (
            say_plural("Yes, {count} shape!", "Yes, {count} shapes!", count=rank),
            f"chose {{}} for {rank} pips",
        )
        return Question(prompt, Number(rank), praise, ladder, evidence, mistakes, rank)

    def advance(self) -> None:
        self.named = True

    def tap(self, action: Action) -> Outcome:
        return self._touch(action.number) if isinstance(action, Option) else super().tap(action)

    def next_tap(self) -> Action:
        untouched = (Option("pip", n) for n in range(self.card.rank) if n not in self.touched)
        return next(untouched, Number(self.card.rank))

    def draw(self, stage: Stage) -> None:
        card, shows_picture = self.card, self.help.shows_picture
        figure, _, pad = stage.regions(pad=stage.pick(504, 236))
        face = figure.inset(9).centred(290, 377)
        counted, keys = pad.inset(stage.pick(12, 4), stage.pick(30, 4)).split_down(
            stage.pick(110, 70), None
        )
        scale = face.w / 100
        pips = [
            Box(*(edge * scale for edge in pip)).moved(face.x, face.y)
            for pip in self.layouts[self.index]
        ]
        stage.panel(face, "white", radius=28)
        for index, box in enumerate(pips):
            touched = index in self.touched
            label = (
                # Translators: For a screen reader: one symbol on a card.
                say("{suit}: one already counted") if touched else say("{suit}: one to count")
            ).fill(suit=Suit(card.suit))
            look = {"fill": "gold" if touched else "", "radius": box.w / 2, "tap": True}
            stage.picture(pip_svg(card.suit), box, label, id=Option("pip", index), **look)
        line = counted.split_down(None, None)[0].row(10, 44, 44, gap=3)
        for number, (index, box) in enumerate(zip(self.touched, line, strict=False), 1):
            art, id = pip_svg(card.suit), f"counted:{self.index}:{index}"
            stage.picture(art, box, id=id, fill="white", radius=22, origin=pips[index])
            if shows_picture or self.named:
                draw_count(stage, number, box.cx, box.bottom + box.h / 2, 0.84 * box.h)
        if shows_picture and not self.counted:
            order = self.touched + [n for n in range(card.rank) if n not in self.touched]
            for number, index in enumerate(order, 1):
                draw_count(stage, number, pips[index].right - 10, pips[index].y + 10, 28)
        self._draw_numerals(stage, keys, shows_picture)

    def _draw_numerals(self, stage: Stage, area: Box, dotted: bool) -> None:
        if self.named:
            box = area.centred(200, 200)
            rank = self.card.rank
            stage.picture(numeral_svg(rank), box, rank, id=f"n:{rank}", fill="gold", radius=32)
            return
        keys = area.grid(5 if self.level == 1 else 10, 88, 98, gap=stage.pick(8, 5), across=5)
        look = {"tap": True} if self.counted else {"effect": "faint"}
        for number, key in enumerate(keys, 1):
            art = numeral_svg(number, dotted)
            stage.picture(art, key, number, id=Number(number), fill="white", radius=16, **look)

    def _touch(self, index: int) -> Phrase | None:
        if index in self.touched:
            return say("You counted that one.")
        self.touched.append(index)
        if self.level == 3:
            return None
        return say("{numbers}.", numbers=len(self.touched))


def _in_rows(rank: int) -> list[Box]:
    """The pips where the learner's deck has them, on a card 100 wide.

    Each target is as large as its neighbours allow.
    """
    return [Box(x, y, 0, 0).inset(-0.6 * size) for x, y, size in pip_layout(rank, numbered=False)]


def _scattered(rng: Random, rank: int) -> list[Box]:
    """The pips in no pattern: each strays within its own cell of a 3 by 5 grid."""
    boxes = []
    for cell in sorted(shuffled(rng, range(15))[:rank]):
        line, column = divmod(cell, 3)
        x, y = 4 + 31 * column + 10 * rng.random(), 3 + 25 * line + 4 * rng.random()
        boxes.append(Box(x, y, 20, 20))
    return boxes
