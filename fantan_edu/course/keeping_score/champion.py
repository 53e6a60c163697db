"""Add up a match on its score pad, and crown whoever has the lowest total."""

from itertools import combinations
from random import Random

from fantan_edu.art.colours import Colour
from fantan_edu.course.keeping_score.players import (
    champions_named,
    draw_crown,
    draw_player,
    lowest,
    name_of,
    some_players,
)
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Answer, Outcome
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say, say_in_context

_DEAL_COLOURS: tuple[Colour, ...] = ("sky", "gold", "rose", "mint")
_HIGHEST_TOTAL = {1: 10, 2: 20, 3: 20}
_HEADING = 28  # the height of the line above the scores


class FindTheChampion(Questioning):
    """Fill in one number in each player's row, then give out the crowns.

    Level 1 has three deals and totals to 10. Level 2 has four, totals to 20, and often a tie.
    At level 3 the total is known in some rows, and one of the scores is missing.
    """

    problems_per_sitting = 4
    digits = 2
    builds_answers = True

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.size = 3 if level == 1 else 4
        self.players = some_players(rng, self.size)
        self.rows = _score_rows(rng, self.size, _HIGHEST_TOTAL[level], level > 1)
        self.totals = [sum(row) for row in self.rows]
        # The column that is blank in each row; the one after the last deal is the total.
        self.blanks = [self.size] * self.size
        if level == 3:
            for seat in shuffled(rng, range(self.size))[:3]:
                scored = [deal for deal, score in enumerate(self.rows[seat]) if score]
                self.blanks[seat] = shuffled(rng, scored)[0]
        self.crowned: set[int] = set()

    @property
    def done(self) -> bool:
        return self.answered > self.size

    @property
    def seat(self) -> int:
        """Whose row is being filled in; past the last seat, the crowning."""
        return min(self.answered, self.size)

    @property
    def question(self) -> Question:
        return self._ask_for_crowns() if self.seat == self.size else self._ask_for_blank()

    def content(self) -> object:
        asked = [self._numbers(seat)[blank] for seat, blank in enumerate(self.blanks)]
        return sorted(zip(map(sorted, self.rows), asked, strict=True))

    def draw(self, stage: Stage) -> None:
        figure, counters, pad = stage.regions(
            hand=stage.pick(70, 72), pad=stage.pick(number_pad.WIDTH + 16, number_pad.TALL_HEIGHT)
        )
        table = figure.inset(2, 4)._replace(w=stage.pick(96 + 60 * (self.size + 1), 356))
        heading, body = table.split_down(_HEADING, None)
        rows = body.split_down(*[None] * self.size)
        self._draw_heading(stage, heading)
        for seat, row in enumerate(rows):
            self._draw_row(stage, seat, row)
        if self.seat < self.size:
            for seat, row in enumerate(rows[: self.seat]):
                beside = row._replace(x=row.right + 8, w=pad.x - row.right - 8).inset(
                    0, row.h / 2 - 18
                )
                under = Box(row.x + 66, row.cy + 28, row.w - 72, 11)
                self._draw_bar(stage, seat, stage.pick(beside, under))
            self.pad.draw_in(stage, pad)
            if self.help.shows_picture:
                self._draw_counters(stage, counters)
            return
        # The bars take over the room that the number pad has left.
        below = stage.box.split_down(figure.h, None)[1]
        chart, foot = below.inset(8, 4).split_down(None, 60, gap=4)
        beside = body._replace(x=body.right + 8, w=stage.width - body.right - 24)
        self._draw_comparison(stage, stage.pick(beside, chart))
        if not self.done:
            button = stage.pick(foot.split_across(None, 176)[1], foot.centred(176, 56))
            stage.button("done", button, say("Done"), "check", fill="gold")

    def tap(self, action: Action) -> Outcome:
        match action:
            case Option("player", seat):
                self.crowned ^= {seat}
                return None
            case "done" if not self.crowned:
                return say("First tap a player's picture to give a crown.")
        return super().tap(action)

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        return GivenAnswer(tuple(str(Option("player", seat)) for seat in sorted(self.crowned)))

    def guesses(self, targets: list[Action]) -> list[Answer]:
        if self.seat < self.size:
            return super().guesses(targets)
        seats = range(self.size)
        crownings = [{seat} for seat in seats] + [set(pair) for pair in combinations(seats, 2)]
        return [
            (*(Option("player", seat) for seat in sorted(crowns ^ self.crowned)), "done")
            for crowns in crownings
        ]

    def _numbers(self, seat: int) -> list[int]:
        return [*self.rows[seat], self.totals[seat]]

    def _equation(self, filled: object) -> str:
        parts = list(map(str, self._numbers(self.seat)))
        parts[self.blanks[self.seat]] = str(filled)
        return f"{' + '.join(parts[:-1])} = {parts[-1]}"

    def _cells(self, stage: Stage, row: Box) -> list[Box]:
        """A row's boxes: the player's picture, each deal's score, and the total."""
        face, scores, total = row.inset(6, 0).split_across(
            stage.pick(60, 54), None, 54, gap=stage.pick(12, 7)
        )
        deals = scores.split_across(*[None] * self.size, gap=stage.pick(6, 4))
        return [face, *deals, total]

    def _draw_heading(self, stage: Stage, row: Box) -> None:
        headings = [
            say_in_context("a heading for the numbers of the deals", "Deal"),
            *range(1, self.size + 1),
            say("Total"),
        ]
        for heading, cell in zip(headings, self._cells(stage, row), strict=True):
            stage.text(heading, cell.inset(-6, 0), 14, ink="soft")

    def _draw_row(self, stage: Stage, seat: int, row: Box) -> None:
        name, line = name_of(self.players[seat]), row.centred(row.w, stage.pick(56, 50))
        if seat == self.seat:
            stage.panel(line.inset(0, -7), "", edge="gold", radius=14)
        face, *cells = self._cells(stage, line)
        face, crowned = face.inset(0, -2), seat in self.crowned
        draw_player(
            stage,
            self.players[seat],
            face,
            id=Option("player", seat),
            tap=self.seat == self.size,
            chosen=crowned,
        )
        if crowned:
            draw_crown(stage, Box(face.right - 22, face.y - 8, 30, 30))
        for column, (number, box) in enumerate(zip(self._numbers(seat), cells, strict=True)):
            is_total = column == self.size
            shown = "?" if column == self.blanks[seat] and seat >= self.seat else number
            words = (
                say("{name}, total: {score}") if is_total else say("{name}, deal {deal}: {score}")
            )
            label = words.fill(name=name, deal=column + 1, score=shown)
            if shown == "?":
                stage.text(shown, box, 28, label=label, fill="well", edge="line", ink="gold")
            else:
                fill = "white" if is_total else _DEAL_COLOURS[column]
                stage.tag(shown, box, 28, label=label, fill=fill)

    def _draw_bar(self, stage: Stage, seat: int, room: Box) -> None:
        """A player's scores end to end. The level's highest total would fill the `room`."""
        x, unit = room.x, room.w / _HIGHEST_TOTAL[self.level]
        for deal, score in enumerate(self.rows[seat]):
            if score:
                piece = room._replace(x=x, w=score * unit - 1.5)
                stage.panel(piece, _DEAL_COLOURS[deal], id=f"bar:{seat}:{deal}", radius=3)
            x += score * unit

    def _draw_comparison(self, stage: Stage, chart: Box) -> None:
        """Every player's bar and, as a hint, a line through the end of the shortest."""
        # Bars that are under the table, and not beside it, need their players' pictures again.
        faces, bars = chart.split_across(stage.pick(0, 44), None)
        for seat, lane in enumerate(bars.split_down(*[None] * self.size)):
            room = lane.centred(lane.w, stage.pick(36, 28))
            if stage.tall:
                face = Box(faces.x, room.cy - 18, 36, 36)
                draw_player(stage, self.players[seat], face, label="")
            self._draw_bar(stage, seat, room)
        if self.help.shows_picture or self.done:
            end = bars.x + bars.w * min(self.totals) / _HIGHEST_TOTAL[self.level]
            stage.panel(bars._replace(x=end - 2, w=4), "white", radius=2)

    def _draw_counters(self, stage: Stage, region: Box) -> None:
        """A counter for each card, grouped by deal; a missing score's counters are empty."""
        row, blank = self.rows[self.seat], self.blanks[self.seat]
        deals = sorted((d for d in range(self.size) if row[d]), key=lambda deal: deal == blank)
        groups = _counter_groups(region, [row[deal] for deal in deals])
        so_far = 0
        for deal, spots in zip(deals, groups, strict=True):
            for spot in spots:
                so_far += 1
                if deal == blank:
                    stage.panel(spot, "", edge="white", radius=15)
                else:
                    number = "" if deal == deals[-1] else so_far
                    stage.tag(number, spot, 15, _DEAL_COLOURS[deal], radius=15)

    def _ask_for_blank(self) -> Question:
        row, total, blank = self.rows[self.seat], self.totals[self.seat], self.blanks[self.seat]
        name, wanted = name_of(self.players[self.seat]), self._numbers(self.seat)[blank]
        told = say("{equation}. Follow the hand.", equation=self._equation(wanted))
        mistakes: Mistakes
        if blank == self.size:
            prompt = say("Add up the scores for {name}.", name=name)
            ladder = Ladder(
                say("Start with the biggest score in the row. Can you count on the others?"),
                say("Here is one counter for each card. Count on to the last one."),
                told,
            )
            # One too few is as likely to be a miscount.
            left_out = ladder.asking(
                say("Touch each score in the row. Did you add every deal?"), Slip.DEAL_LEFT_OUT
            )
            mistakes = {Number(total - n): left_out for n in row if n > 1}
        else:
            known = total - wanted
            prompt = say(
                "{name} has {total} in all. What was the score in deal {deal}?",
                name=name,
                total=total,
                deal=blank + 1,
            )
            picture = say(
                "Here are all {total}. The other scores make {known}. Count the empty ones.",
                known=known,
                total=total,
            )
            ladder = Ladder(
                say("Add the scores you can see. How many more would make {total}?", total=total),
                picture,
                told,
            )
            mistakes = {
                Number(known): say(
                    "Yes, the scores you can see make {known}. How many more would make {total}?",
                    known=known,
                    total=total,
                )
            }
        praise = say("Yes, {equation}.", equation=self._equation(wanted))
        evidence = f"gave {{}} for {self._equation('?')}"
        return Question(prompt, Number(wanted), praise, ladder, evidence, mistakes)

    def _ask_for_crowns(self) -> Question:
        """Saying "done" is right only once no crown is misplaced."""
        champions, told = set(lowest(self.totals)), champions_named(self.players, self.totals)
        misplaced = self.crowned ^ champions
        answer = Option("player", min(misplaced)) if misplaced else "done"
        chosen = [self.totals[seat] for seat in sorted(self.crowned)]
        ladder = Ladder(
            say("The champion was left with the fewest cards. Which total is the lowest?"),
            say(
                "The line marks the shortest bar. Crown everyone who stops there, and nobody else."
            ),
            told,
        )
        mistakes: Mistakes = {}
        if self.crowned < champions:
            mistakes["done"] = say("Yes, that is the lowest total. Does anyone else have the same?")
        elif set(chosen) == {max(self.totals)}:
            mistakes["done"] = ladder.asking(
                say("You found the highest total. In Fan Tan, is it good to have cards left?"),
                Slip.HIGHEST_WINS,
            )
        evidence = f"crowned {chosen} among totals {self.totals}"
        return Question(
            say("Tap each champion, then Done."), answer, told, ladder, evidence, mistakes
        )


def _counter_groups(region: Box, counts: list[int]) -> list[list[Box]]:
    """Boxes for groups of counters, with a space between groups. A group is never broken up."""
    space = 14

    def pitch(line: list[int]) -> float:
        return min(33, (region.w - 8 - space * (len(line) - 1)) / sum(line))

    lines = [counts]
    if pitch(counts) < 27:
        splits = ([counts[:cut], counts[cut:]] for cut in range(1, len(counts)))
        lines = max(splits, key=lambda split: min(map(pitch, split)))
    size, groups = min(map(pitch, lines)), []
    for line, strip in zip(lines, region.split_down(*[None] * len(lines)), strict=True):
        widths = [size * count for count in line]
        whole = strip.centred(sum(widths) + space * (len(line) - 1), size)
        for count, box in zip(line, whole.split_across(*widths, gap=space), strict=True):
            groups.append(box.row(count, size - 3, size - 3, gap=3))
    return groups


def _score_rows(rng: Random, size: int, highest: int, ties: bool) -> list[list[int]]:
    """Each player's scores in a match, in which every deal has one winner."""
    champions = between(rng, 1, 2) if ties else 1
    while True:
        rows = [[between(rng, 1, size * 2 - 1) for _ in range(size)] for _ in range(size)]
        for deal in range(size):
            rows[between(rng, 0, size - 1)][deal] = 0
        totals = [sum(row) for row in rows]
        # Every row has something to add, so no total can be copied.
        sums = all(max(row) < sum(row) <= highest for row in rows)
        if sums and len(lowest(totals)) == champions:
            return rows
