"""Count and compare the rows of a picture graph."""

from random import Random
from typing import Literal, NamedTuple

from fantan_edu.course.sorting_by_suit import layout
from fantan_edu.course.sorting_by_suit.first_cards import (
    count_to,
    draw_count,
    numeral_svg,
    pip_svg,
    place_at,
)
from fantan_edu.course.sorting_by_suit.group_words import count_prompt, total_of
from fantan_edu.course.sorting_by_suit.groups import COLOURS, group_name, sign_svg
from fantan_edu.engine import SUITS
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.quiz import Question, Quiz
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.stage.actions import Action, Cell, Number, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import (
    Phrase,
    Suit,
    by_shape,
    say,
    say_plural,
)

_LARGEST = {1: 6, 2: 7, 3: 10}
_CELLS = 32  # of the grid that the jumble strays from
_IN_A_JUMBLE, _ON_MATS, _LINED_UP = range(3)


class Topic(NamedTuple):
    """What a question is about: a `row`, and in a difference the shorter `other`."""

    kind: Literal["count", "more", "most", "fewest", "difference"]
    row: int
    other: int = 0


class _Words(NamedTuple):
    prompt: Phrase
    praise: Phrase
    question: Phrase
    picture: Phrase


_COMPARISONS = {
    "more": _Words(
        by_shape(say("Which row has more?"), say("Which column has more?")),
        # Translators: Two numbers of cards.
        say("{count} is more than {fewer}."),
        by_shape(
            say("The rows start together. Which one goes further?"),
            say("The columns start together. Which one goes higher?"),
        ),
        by_shape(say("One row goes past the line."), say("One column goes past the line.")),
    ),
    "most": _Words(
        by_shape(say("Which row has the most?"), say("Which column has the most?")),
        say("{count} is the most."),
        by_shape(
            say("The rows start together. Which one is longest?"),
            say("The columns start together. Which one is tallest?"),
        ),
        by_shape(
            say("Only one row goes past the line."), say("Only one column goes past the line.")
        ),
    ),
    "fewest": _Words(
        by_shape(say("Which row has the fewest?"), say("Which column has the fewest?")),
        say("{count} is the fewest."),
        by_shape(
            say("The rows start together. Which one is shortest?"),
            say("The columns start together. Which one is shortest?"),
        ),
        by_shape(say("One row stops at the line."), say("One column stops at the line.")),
    ),
    "difference": _Words(
        # Translators: {suit} and {other} are suits, such as "hearts". The answer is in cards.
        say("How many more {suit} than {other}?"),
        # Translators: Three numbers of cards, as in "6 is 2 more than 4."
        say("{count} is {extra} more than {fewer}."),
        by_shape(
            say("Pair up the two bright rows. How many cards have no partner?"),
            say("Pair up the two bright columns. How many cards have no partner?"),
        ),
        say("Count only the cards past the line."),
    ),
}


class CountAndCompare(Quiz):
    """A jumble sorts itself into rows; the learner counts each row and then compares them.

    Level 1 asks which of two rows has more, level 2 for the most and the fewest of three, and
    level 3 how many more. The cards have one symbol and no number, so only cards get counted.
    """

    problems_per_sitting = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.groups = shuffled(rng, COLOURS if level == 1 else SUITS)[:3]
        self.counts = shuffled(rng, range(3 if level == 3 else 1, _LARGEST[level] + 1))
        del self.counts[len(self.groups) :]
        self.suits = [
            [pick(rng, COLOURS.get(group, group)) for _ in range(count)]
            for group, count in zip(self.groups, self.counts, strict=True)
        ]
        total = sum(self.counts)
        cells = shuffled(rng, range(_CELLS))[:total]
        self._strays = [(cell, rng.random(), rng.random()) for cell in cells]
        rows = range(len(self.counts))
        short, *_, long = by_length = sorted(rows, key=self.counts.__getitem__)
        comparisons = {
            1: [Topic("more", long)],
            2: [Topic("most", long), Topic("fewest", short)],
            3: [Topic("difference", long, pick(rng, by_length[:-1]))],
        }
        self.topics = [Topic("count", row) for row in rows] + comparisons[level]
        self.arranged = _IN_A_JUMBLE
        self.questions = [self._ask(topic) for topic in self.topics]
        self.touched: list[Cell] = []

    def content(self) -> object:
        kind, _, other = self.topics[-1]
        return [sorted(self.counts), self.counts[other] if kind == "difference" else None]

    @property
    def topic(self) -> Topic:
        """What the current question is about; at the end, the last one."""
        return self.topics[min(self.answered, len(self.topics) - 1)]

    @property
    def pause(self) -> int | None:
        return None if self.arranged == _LINED_UP else 1300

    def tick(self) -> Phrase:
        self.arranged += 1
        if self.arranged == _ON_MATS:
            return say("Onto the mats!")
        # Translators: The cards move into rows, or on a tall screen into columns.
        return say("Line them up!")

    def prompt(self) -> Phrase:
        if self.arranged != _LINED_UP:
            return say("What a jumble!")
        return super().prompt()

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Cell):
            if action in self.touched:
                return say("You counted that one.")
            self.touched.append(action)
            return say("{number}", number=len(self.touched))
        self.touched = []
        if isinstance(action, Option) and action != self.question.answer:
            row = f"the row of {self.counts[action.number]}"
            return Wrong(self.hint(), self.question.evidence.format(row))
        return super().tap(action)

    def next_tap(self) -> Action:
        untouched = [card for card in self._cards(self.topic.row) if card not in self.touched]
        if self.topic.kind == "count" and self.help.rung is Rung.NONE and untouched:
            return untouched[0]
        return super().next_tap()

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, pad = stage.box.inset(4).split_across(None, 124, gap=4)
        else:
            figure, pad = stage.box.inset(8, 4).split_down(None, 78, gap=6)
        if stage.tall and self.level < 3 and self.topic.kind != "count":
            figure = figure.moved(stage.box.cx - figure.cx, 0)
        graph = layout.GraphLayout(stage, figure, self.counts, _LARGEST[self.level])
        if self.arranged == _LINED_UP:
            boxes = self._draw_rows(stage, graph, pad)
        elif self.arranged == _ON_MATS:
            boxes = self._draw_mats(stage)
        else:
            boxes = self._jumbled(stage)
        kind, asked, other = self.topic
        spots, counting = iter(boxes), kind == "count" and self.arranged == _LINED_UP
        for row, suits in enumerate(self.suits):
            aside = row != asked and (counting or (kind == "difference" and row != other))
            for id, suit in zip(self._cards(row), suits, strict=True):
                label = say("a card of {suit}", suit=Suit(suit))
                fill, effect = "gold" if id in self.touched else "white", "faint" if aside else ""
                look = {"fill": fill, "effect": effect, "tap": counting and not aside}
                stage.picture(pip_svg(suit), next(spots), label, id=id, **look)
        if self.help.shows_picture or self.done:
            self._draw_picture(stage, graph)

    def _jumbled(self, stage: Stage) -> list[Box]:
        across, room = stage.pick(8, 5), stage.box.inset(8, 6)
        cells = room.grid(_CELLS, *stage.pick((98, 96), (68, 84)), 0, across)
        boxes = []
        for index, aside, down in self._strays:
            cell = cells[index]
            card = Box(cell.x, cell.y, 0.66 * cell.h, 0.86 * cell.h)
            boxes.append(card.moved(aside * (cell.w - card.w), down * (cell.h - card.h)))
        return boxes

    def _draw_mats(self, stage: Stage) -> list[Box]:
        boxes = []
        for row, mat in enumerate(layout.mats_and_jumble(stage, len(self.groups))[0]):
            mat = mat.moved(0, stage.box.cy - mat.cy)
            stage.panel(mat, radius=22, edge="line")
            stage.picture(sign_svg(self.groups[row]), layout.sign_box(mat), id=f"sign:{row}")
            boxes += layout.heap(mat, self.counts[row])
        return boxes

    def _draw_rows(self, stage: Stage, graph: layout.GraphLayout, pad: Box) -> list[Box]:
        kind, asked, other = self.topic
        numeric, boxes = kind in ("count", "difference"), []
        for row, group in enumerate(self.groups):
            name, box = group_name(group), graph.strip(row)
            if numeric:
                lit = row == asked or (kind == "difference" and row == other)
                stage.panel(box, radius=22, edge="gold" if lit else "")
            else:
                label = total_of(group, self.counts[row])
                stage.place(place_at(row), box, label, radius=22, edge="line")
            stage.picture(sign_svg(group), graph.sign(row), name, id=f"sign:{row}")
            boxes += graph.line(row)
            if row < self.answered:
                graph.draw_total(row)
        if numeric and not self.done:
            count = _LARGEST[self.level]
            for number, key in enumerate(pad.grid(count, 74, 74, 6, stage.pick(count, 2)), 1):
                art = numeral_svg(number, dotted=True)
                stage.add(Number(number), key, label=number, art=art, tap=True, fill="white")
        return boxes

    def _draw_picture(self, stage: Stage, graph: layout.GraphLayout) -> None:
        kind, row, other = self.topic
        matched = {"count": 0, "fewest": self.counts[row], "difference": self.counts[other]}.get(
            kind, sorted(self.counts)[-2]
        )
        if matched:
            graph.draw_mark(matched)
        if kind in ("count", "difference"):
            for number, card in enumerate(graph.line(row)[matched:], 1):
                x, y = stage.pick((card.cx, card.bottom - 10), (card.right - 2, card.cy))
                draw_count(stage, number, x, y)

    def _cards(self, row: int) -> list[Cell]:
        return [Cell("card", row, n) for n in range(self.counts[row])]

    def _ask(self, topic: Topic) -> Question:
        kind, row, other = topic
        count = self.counts[row]
        fewer = self.counts[other] if kind == "difference" else min(self.counts)
        number = count - fewer if kind == "difference" else count
        if kind == "count":
            prompt = count_prompt(self.groups[row])
            praise = say_plural("{count} card!", "{count} cards!", count=count)
            question = say("Touch each bright card once. What number do you say last?")
            picture = count_to(count)
        else:
            names = {"suit": group_name(self.groups[row]), "other": group_name(self.groups[other])}
            prompt, praise, question, picture = (
                words.fill(count=count, extra=number, fewer=fewer, **names)
                for words in _COMPARISONS[kind]
            )
        answer = Number(number) if kind in ("count", "difference") else place_at(row)
        ladder = Ladder(question, picture, praise + say("Follow the hand."))
        evidence = f"{kind} for rows of {self.counts}: chose {{}}"
        return Question(prompt, answer, praise, ladder, evidence)
