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
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Answer, Outcome
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say

_DEAL_COLOURS: tuple[Colour, ...] = ("sky", "gold", "rose", "mint")
_HIGHEST_TOTAL = {1: 10, 2: 20, 3: 20}
_BAR_UNIT = 9.5


class FindTheChampion(Questioning):
    """Fill in one number in each player's row, then give out the crowns.

    Level 1 has three deals and totals to 10. Level 2 has four, totals to 20, and often a tie.
    At level 3 the total is known in some rows, and one of the scores is missing.
    """

    problems = 4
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
        for column in range(self.size + 1):
            box = self._cell(0, column)
            heading = say("score.total") if column == self.size else column + 1
            stage.text(heading, Box(box.x - 6, 6, box.w + 12, 26), 16, ink="soft")
        stage.text(say("score.deal"), Box(2, 6, 76, 26), 16, ink="soft")
        for seat in range(self.size):
            self._draw_row(stage, seat)
        clue = self.help.picturing
        if self.seat < self.size:
            self.pad.draw(stage, 614, 36)
            if clue:
                self._draw_counters(stage)
            return
        if clue or self.done:
            end = self._bars_left() + min(self.totals) * self._unit()
            stage.panel(Box(end - 2, 34, 4, 288), "white", radius=2)
        if not self.done:
            stage.button("done", Box(636, 328, 176, 60), say("common.done"), "check", fill="gold")

    def tap(self, action: Action) -> Outcome:
        match action:
            case Option("player", seat):
                self.crowned ^= {seat}
                return None
            case "done" if not self.crowned:
                return say("score.crown_first")
        return super().tap(action)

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

    def _cell(self, seat: int, column: int) -> Box:
        pitch = 288 / self.size
        x = 80 + 60 * column + (12 if column == self.size else 0)
        return Box(x, 34 + pitch * (seat + 0.5) - 28, 54, 56)

    def _bars_left(self) -> float:
        return self._cell(0, self.size).right + 14

    def _unit(self) -> float:
        """The bars stretch out once the number pad has gone."""
        return _BAR_UNIT * (2 if self.seat == self.size else 1) * 20 / _HIGHEST_TOTAL[self.level]

    def _draw_row(self, stage: Stage, seat: int) -> None:
        first, name = self._cell(seat, 0), name_of(self.players[seat])
        if seat == self.seat:
            stage.panel(Box(2, first.y - 7, self._bars_left() - 8, 70), "", edge="gold", radius=14)
        face, crowned = Box(10, first.y - 2, 60, 60), seat in self.crowned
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
        for column, number in enumerate(self._numbers(seat)):
            box, is_total = self._cell(seat, column), column == self.size
            shown = "?" if column == self.blanks[seat] and seat >= self.seat else number
            key = "score.total_cell" if is_total else "score.cell"
            label = say(key, name=name, deal=column + 1, score=shown)
            if shown == "?":
                stage.text(shown, box, 28, label=label, fill="well", edge="line", ink="gold")
            else:
                fill = "white" if is_total else _DEAL_COLOURS[column]
                stage.tag(shown, box, 28, label=label, fill=fill)
        if seat < self.seat:
            x = self._bars_left()
            for deal, score in enumerate(self.rows[seat]):
                if score:
                    piece = Box(x, first.y + 10, score * self._unit() - 1.5, 36)
                    stage.panel(piece, _DEAL_COLOURS[deal], id=f"bar:{seat}:{deal}", radius=3)
                x += score * self._unit()

    def _draw_counters(self, stage: Stage) -> None:
        """A counter for each card, grouped by deal; a missing score's counters are empty."""
        row, blank = self.rows[self.seat], self.blanks[self.seat]
        deals = sorted((d for d in range(self.size) if row[d]), key=lambda deal: deal == blank)
        spots = iter(row_of(sum(row), 358, 30, 30, 3))
        so_far = 0
        for group, deal in enumerate(deals):
            for _ in range(row[deal]):
                spot = next(spots).moved(16 * group - 24, 0)
                so_far += 1
                if deal == blank:
                    stage.panel(spot, "", edge="white", radius=15)
                else:
                    counted = group < len(deals) - 1
                    stage.tag(so_far if counted else "", spot, 15, _DEAL_COLOURS[deal], radius=15)

    def _ask_for_blank(self) -> Question:
        row, total, blank = self.rows[self.seat], self.totals[self.seat], self.blanks[self.seat]
        name, wanted = name_of(self.players[self.seat]), self._numbers(self.seat)[blank]
        told = say("score.sum_answer", equation=self._equation(wanted))
        mistakes: Mistakes
        if blank == self.size:
            prompt = say("score.total_prompt", name=name)
            ladder = Ladder(say("score.sum_question"), say("score.sum_picture"), told)
            # One too few is as likely to be a miscount.
            left_out = ladder.asking(say("score.left_out_question"), Slip.DEAL_LEFT_OUT)
            mistakes = {Number(total - n): left_out for n in row if n > 1}
        else:
            known = total - wanted
            prompt = say("score.missing_prompt", name=name, total=total, deal=blank + 1)
            picture = say("score.missing_picture", known=known, total=total)
            ladder = Ladder(say("score.missing_question", total=total), picture, told)
            mistakes = {Number(known): say("score.known_question", known=known, total=total)}
        praise = say("score.sum_right", equation=self._equation(wanted))
        evidence = f"gave {{}} for {self._equation('?')}"
        return Question(prompt, Number(wanted), praise, ladder, evidence, mistakes)

    def _ask_for_crowns(self) -> Question:
        """Saying "done" is right only once no crown is misplaced."""
        champions, told = set(lowest(self.totals)), champions_named(self.players, self.totals)
        misplaced = self.crowned ^ champions
        answer = Option("player", min(misplaced)) if misplaced else "done"
        chosen = [self.totals[seat] for seat in sorted(self.crowned)]
        ladder = Ladder(say("score.crown_question"), say("score.crown_picture"), told)
        mistakes: Mistakes = {}
        if self.crowned < champions:
            mistakes["done"] = say("score.tie_question")
        elif set(chosen) == {max(self.totals)}:
            mistakes["done"] = ladder.asking(say("score.highest_question"), Slip.HIGHEST_WINS)
        evidence = f"crowned {chosen} among totals {self.totals}"
        return Question(say("score.crown_prompt"), answer, told, ladder, evidence, mistakes)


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
