"""The pictures that show a rule: a few places of the table, some heaps of cards, or a label."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from fantan_edu.art.cards import suit_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say

GAP = 0  # among a sketch's ranks, stands for the places left out
_CARD_W, _CARD_H, _BADGE = 94, 120, 34
_LETTER_WIDTH, _LETTER_AREA = 0.66, 1.0  # in units of the type's size, with room to spare


class FanPart(NamedTuple):
    """Part of one fan: its suit, and the cards lying on it."""

    suit: str
    laid: Sequence[Card] = ()
    trumps: bool = False


class Sketch(NamedTuple):
    """Some places, and cards beside them. `plays` gives the line that each card goes to, if any."""

    ranks: Sequence[int]
    lines: Sequence[FanPart]
    plays: Mapping[Card, int | None]
    face_up: bool = False
    passing: str | None = None  # what is written on a pass sign beside the cards

    def draw(self, stage: Stage, box: Box) -> None:
        """The lines are rows with the cards below, or columns with the cards at their right."""
        *strips, held = self._strips(stage, box)
        spots = [
            self._draw_line(stage, line, strip)
            for line, strip in zip(self.lines, strips, strict=True)
        ]
        count = len(self.plays) + (self.passing is not None)
        w, h = spots[0][self.ranks[0]][2:]
        goals = [spots[line][card.rank] for card, line in self.plays.items() if line is not None]
        if goals:  # opposite their places, so that the arrows cross nothing
            middle = goals[0].moved((goals[-1].x - goals[0].x) / 2, (goals[-1].y - goals[0].y) / 2)
            held = held.moved(*stage.pick((middle.cx - held.cx, 0), (0, middle.cy - held.cy)))
        boxes = held.grid(count, w, h, gap=22, across=stage.pick(count, 1))
        if stage.tall:
            boxes.reverse()
        if self.passing is not None:
            sign = boxes.pop().centred(w, w)
            stage.picture(icon_svg("pass"), sign, say("Pass"), fill="white", ink="dark")
            if self.passing:
                stage.tag(self.passing, Box(sign.right - 22, sign.y - 12, 32, 28), 20)
        for card, spot in zip(self.plays, boxes, strict=True):
            if self.face_up:
                stage.panel(spot.inset(-6), "sky", label=say("Face-up cards, for anyone to lay"))
            stage.card("", card, spot)
        for (card, line), spot in zip(self.plays.items(), boxes, strict=True):
            if line is not None:
                goal = spots[line][card.rank]
                start = stage.pick((spot.cx, spot.y), (spot.x, spot.cy))
                stage.arrow(start, (goal.cx, goal.cy))

    def _strips(self, stage: Stage, box: Box) -> list[Box]:
        count = len(self.lines)
        if stage.tall:
            whole = box.centred((count + 1.5) * _CARD_W, _BADGE + len(self.ranks) * _CARD_H)
            *lines, _, held = whole.split_across(*[None] * count, whole.w / 8, None)
        else:
            whole = box.centred(_BADGE + max(len(self.ranks), 3) * _CARD_W, (count + 1.3) * _CARD_H)
            *lines, _, held = whole.split_down(*[None] * count, whole.h / 12, None)
        return [*lines, held]

    def _draw_line(self, stage: Stage, line: FanPart, strip: Box) -> dict[int, Box]:
        shares = [None] * len(self.ranks)
        if stage.tall:
            badge, *boxes = reversed(strip.split_down(*shares, _BADGE))
        else:
            badge, *boxes = strip.split_across(_BADGE, *shares)
        if line.trumps:
            stage.panel(strip.inset(-1), "", edge="gold")
            halves = stage.pick(badge.centred(28, 56).split_down, badge.split_across)
            crown, badge = halves(None, None)
            stage.picture(icon_svg("crown"), crown.centred(26, 26), say("Trumps"), ink="gold")
        stage.picture(suit_svg(line.suit, stage.translator.faces), badge.centred(26, 26))
        spots = {
            rank: box.inset(4).centred(_CARD_W, _CARD_H)
            for rank, box in zip(self.ranks, boxes, strict=True)
        }
        for rank, spot in spots.items():
            if rank == GAP:
                stage.text(stage.pick("…", "⋮"), spot, 30)
            else:
                stage.panel(spot, edge="line")
        for card in line.laid:
            if card.suit != line.suit:
                stage.panel(spots[card.rank].inset(-3), "gold")
            stage.card("", card, spots[card.rank])
        return spots


class Heap(NamedTuple):
    """Some cards (None for a back) above a number. A heap of no cards is a star."""

    cards: Sequence[Card | None]
    number: str


class Heaps(NamedTuple):
    """Heaps to compare, in reading order."""

    heaps: Sequence[Heap]

    def draw(self, stage: Stage, box: Box) -> None:
        boxes = box.grid(len(self.heaps), 150, 170, gap=20)
        for heap, room in zip(self.heaps, boxes, strict=True):
            above, below = room.split_down(None, 40, gap=8)
            middle = above.centred(_CARD_W, _CARD_H)
            for index, card in enumerate(heap.cards):
                stage.card("", card, middle.moved(24 * (index - (len(heap.cards) - 1) / 2), 0))
            if not heap.cards:
                stage.picture(icon_svg("star"), middle, ink="gold")
            stage.tag(heap.number, below.centred(64, 40), 26)


class Label(NamedTuple):
    """Some words on a white card, for a rule that has no picture."""

    words: str

    def draw(self, stage: Stage, box: Box) -> None:
        card = box.centred(min(box.w - 20, 460), 220)
        stage.panel(card, "white", edge="gold", radius=16)
        room = card.inset(16)
        stage.text(self.words, room, size_to_fit(self.words, room, 34), ink="dark")


def size_to_fit(words: str, box: Box, largest: float) -> float:
    """A type size at which words of any length fit a box, wrapping if they must."""
    one_line = box.w / (_LETTER_WIDTH * len(words))
    wrapped = sqrt(box.w * box.h / (_LETTER_AREA * len(words)))
    longest_word = box.w / (_LETTER_WIDTH * max(map(len, words.split())))
    return min(largest, max(one_line, min(wrapped, max(longest_word, 12), box.h / 2.4)))
