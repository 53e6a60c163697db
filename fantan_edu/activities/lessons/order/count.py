"""Count a card's pips by touching each one, then find the numeral."""

from random import Random

from fantan_edu.activities.lessons.first_cards import count_to, draw_count, numeral_svg, pip_svg
from fantan_edu.activities.lessons.order.reading import misreading
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.art.cards import pip_layout
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Suit, say

_SCALE = 2.9
_CARD = Box(16, 9, 100 * _SCALE, 130 * _SCALE)
_BESIDE = 564  # the middle of the space to the right of the card
_CARDS = 3


class TouchAndCount(Task):
    """Three cards in turn: up to 5 pips, then up to 10, counted aloud as they are touched.

    At level 3 the pips are scattered and the voice is silent, so the counting is the learner's.
    """

    skill = Skill.CARD_ORDER
    problems = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 1:
            ranks = shuffled(rng, range(1, 6))[:_CARDS]
        else:
            ranks = shuffled(rng, [pick(rng, (6, 9)), *shuffled(rng, (5, 7, 8, 10))[: _CARDS - 1]])
        self.cards = [Card(*pair) for pair in zip(ranks, shuffled(rng, SUITS), strict=False)]
        self.layouts = [_scattered(rng, rank) if level == 3 else _in_rows(rank) for rank in ranks]
        self.index = 0
        self.touched: list[int] = []
        self.named = False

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
        return self.named and self.index == _CARDS - 1

    @property
    def pause(self) -> int | None:
        return 1400 if self.named and not self.done else None

    def tick(self) -> None:
        self.index, self.touched, self.named = self.index + 1, [], False

    def prompt(self) -> Phrase:
        if self.counted:
            return say("order.how_many")
        return say("order.count_yourself" if self.level == 3 else "order.touch_each")

    def tap(self, target: str) -> Outcome:
        kind, _, text = target.partition(":")
        number, rank = int(text), self.card.rank
        if kind == "pip":
            return self._touch(number)
        if number != rank:
            evidence = f"chose {number} for {rank} pips"
            return Wrong(self._ladder(number), evidence, rank)
        self.named = True
        return Right(say("order.yes_count", count=rank), rank)

    def next_tap(self) -> str:
        rank = self.card.rank
        return next((f"pip:{n}" for n in range(rank) if n not in self.touched), f"n:{rank}")

    def hint(self) -> Ladder:
        return self._ladder()

    def draw(self, stage: Stage) -> None:
        card, picturing = self.card, self.help.rung >= Rung.PICTURE
        pips = self.layouts[self.index]
        stage.panel(_CARD, "white", radius=28)
        for index, box in enumerate(pips):
            touched = index in self.touched
            label = say("order.pip_counted" if touched else "order.pip", suit=Suit(card.suit))
            stage.add(
                f"pip:{index}", box, label=label, art=pip_svg(card.suit), tap=True,
                fill="gold" if touched else "", radius=box.w / 2,
            )  # fmt: skip
        line = row_of(10, 34, 44, 44, 4, _BESIDE)[: card.rank]
        for number, (index, box) in enumerate(zip(self.touched, line, strict=False), 1):
            art, id = pip_svg(card.suit), f"counted:{self.index}:{index}"
            stage.picture(art, box, id=id, fill="white", radius=22, origin=pips[index])
            if picturing or self.named:
                draw_count(stage, number, box.cx, box.bottom + 22, 36)
        if picturing and not self.counted:
            order = self.touched + [n for n in range(card.rank) if n not in self.touched]
            for number, index in enumerate(order, 1):
                draw_count(stage, number, pips[index].right - 10, pips[index].y + 10, 28)
        self._draw_numerals(stage, picturing)

    def _draw_numerals(self, stage: Stage, dotted: bool) -> None:
        if self.named:
            box = Box(_BESIDE - 100, 160, 200, 200)
            rank = self.card.rank
            stage.picture(numeral_svg(rank), box, rank, id=f"n:{rank}", fill="gold", radius=32)
            return
        tops = (190,) if self.level == 1 else (160, 266)
        keys = [key for top in tops for key in row_of(5, top, 88, 98, 8, _BESIDE)]
        for number, key in enumerate(keys, 1):
            stage.add(
                f"n:{number}", key, label=number, art=numeral_svg(number, dotted), fill="white",
                radius=16, tap=self.counted, effect="" if self.counted else "faint",
            )  # fmt: skip

    def _touch(self, index: int) -> Phrase | None:
        if index in self.touched:
            return say("order.counted_already")
        self.touched.append(index)
        if self.level == 3:
            return None
        return say("common.numbers", numbers=len(self.touched))

    def _ladder(self, chosen: int = 0) -> Ladder:
        rank = self.card.rank
        slip = misreading(rank, chosen)
        question = say("order.last_number" if self.counted else "order.not_touched")
        return Ladder(
            say("order.six_nine_numeral") if slip else question,
            say("order.count_with_me") + count_to(rank),
            say("order.count_answer", count=rank),
            slip,
        )


def _in_rows(rank: int) -> list[Box]:
    """The pips where the learner's deck has them, each target as large as its neighbours allow."""
    boxes = []
    for x, y, size in pip_layout(rank, numbered=False):
        side = size * _SCALE * 1.2
        left, top = _CARD.x + x * _SCALE, _CARD.y + y * _SCALE
        boxes.append(Box(left - side / 2, top - side / 2, side, side))
    return boxes


def _scattered(rng: Random, rank: int) -> list[Box]:
    """The pips in no pattern: each strays within its own cell of a 3 by 5 grid."""
    cells = sorted(shuffled(rng, range(15))[:rank])
    return [
        Box(
            _CARD.x + 12 + 90 * (cell % 3) + between(rng, 0, 28),
            _CARD.y + 10 + 72 * (cell // 3) + between(rng, 0, 12),
            58,
            58,
        )
        for cell in cells
    ]
