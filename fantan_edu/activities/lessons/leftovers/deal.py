"""Deal whole rounds into an array, decide when to stop, and say what is left over."""

from enum import Enum, auto
from random import Random

from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.art.cards import back_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

_ARRAY = Box(44, 68, 580, 256)
_TRAY = Box(632, 46, 182, 278)
_PILE = Box(_TRAY.cx - 50, 100, 100, 130)
_BUTTONS_Y = 334
_ROUNDS_AT_ONCE = {1: (1,), 2: (1, 5), 3: (1, 5, 10)}
_NARROWEST = 32  # a column has to hold a running total


class Step(Enum):
    DEAL = auto()
    LEFT = auto()
    SHORT = auto()
    DONE = auto()


def _pack_and_players(level: int, rng: Random) -> tuple[int, int]:
    if level == 1:
        players = between(rng, 3, 6)
        return between(rng, 3 * players + 1, min(8 * players, 29)), players
    # The smaller packs are the same decks with their highest ranks taken out.
    one_deck = pick(rng, (52, 52, 52, 48, 44, 40))
    return (one_deck, between(rng, 3, 10)) if level == 2 else (2 * one_deck, between(rng, 7, 14))


class FairDeal(Task):
    """Share a pack equally, as Trumps does (T1).

    At level 1 the undealt cards can be counted. From level 2 the pile is closed, so multiplying
    tells when to stop and the remainder is a prediction. Level 3 has two decks, and also asks
    how far the leftovers fall short of another round.
    """

    skill = Skill.REMAINDERS
    problems = 5

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.total, self.players = _pack_and_players(level, rng)
        # A second try keeps "none", or the share repeated, from being a good guess.
        if self.total % self.players in (0, self.total // self.players):
            self.total, self.players = _pack_and_players(level, rng)
        self.each, self.left = divmod(self.total, self.players)
        self.leftovers = shuffled(rng, Rules(top_rank=10).deck(2))[: self.left]
        self.rounds = 0
        self.step = Step.DEAL

    @property
    def done(self) -> bool:
        return self.step is Step.DONE

    @property
    def short(self) -> int:
        """How many more cards another round would need."""
        return self.players - self.left

    def prompt(self) -> Phrase:
        if self.step is Step.DEAL:
            return self._say("leftovers.deal_prompt")
        if self.step is Step.LEFT:
            return say("leftovers.count_prompt" if self.level == 1 else "leftovers.predict_prompt")
        return say("leftovers.short_prompt")

    def draw(self, stage: Stage) -> None:
        stage.text(self._equation(), Box(_ARRAY.x, 2, _ARRAY.w, 42), 28)
        stage.panel(_TRAY, radius=16)
        for seat in range(self.players):
            row = self._cell(seat, 0)
            size = min(row.h, 30)
            stage.panel(Box(4, row.y, _ARRAY.right - 4, row.h).inset(0, -1), radius=6)
            stage.picture(icon_svg("person"), Box(22 - size / 2, row.cy - size / 2, size, size))
        label = say("leftovers.array", players=self.players, rounds=self.rounds)
        stage.add("", _ARRAY, label=label)
        if self.help.rung >= Rung.PICTURE:
            self._draw_help(stage)
        for index in range(self.rounds * self.players):
            self._draw_back(stage, index, self._cell(index % self.players, index // self.players))
        self._draw_tray(stage)
        if self.step is Step.DEAL:
            self._draw_deal_buttons(stage)
        elif not self.done:
            self._draw_numbers(stage)

    def tap(self, target: str) -> Outcome:
        if target == "stop":
            return self._stop()
        kind, number = target.split(":")
        if kind == "deal":
            return self._deal(int(number))
        return self._left(int(number)) if self.step is Step.LEFT else self._short(int(number))

    def next_tap(self) -> str:
        if self.step is not Step.DEAL:
            return f"n:{self.left if self.step is Step.LEFT else self.short}"
        possible = [n for n in _ROUNDS_AT_ONCE[self.level] if self.rounds + n <= self.each]
        return f"deal:{possible[-1]}" if possible else "stop"

    def hint(self) -> Ladder:
        question = {
            Step.DEAL: "leftovers.deal_question",
            Step.LEFT: "leftovers.left_question",
        }.get(self.step, "leftovers.short_question")
        return self._ladder(self._say(question))

    def on_paper(self, stage: Stage) -> Exercise:
        for index in range(self.total):
            line, column = divmod(index, 29 if self.level == 1 else 26)
            stage.panel(Box(28 * column, 34 * line, 19, 25), "sky", radius=3)
        y = 34 * (line + 1) + 12
        stage.text(f"{self.total} = {self.players} ×", Box(0, y, 190, 44), 26, align="right")
        stage.text("+", Box(262, y, 36, 44), 26)
        blanks = {202: "each", 302: "left over"} | ({520: "more"} if self.level == 3 else {})
        for x, name in blanks.items():
            stage.panel(Box(x, y, 56, 44), "white")
            stage.text(name, Box(x - 22, y + 46, 100, 20), 16)
        question = (
            f"{self.players} players share {self.total} cards equally. Mark off rounds of "
            f"{self.players} cards, and fill in the boxes."
        )
        answer = f"{self.total} = {self.players} × {self.each} + {self.left}."
        if self.level == 3:
            question += " How many more cards would another round need?"
            answer += f" Another round needs {self.short} more."
        return Exercise(question, answer, stage)

    def _deal(self, rounds: int) -> Outcome:
        wanted = self.rounds + rounds
        if wanted > self.each:
            question = self._say("leftovers.too_many_question", rounds=wanted)
            return self._wrong(question, f"tried to deal {wanted} each")
        self.rounds = wanted
        if self.level == 1:
            return say("leftovers.dealt_count", rounds=wanted, dealt=wanted * self.players)
        return say("leftovers.dealt_rounds", rounds=wanted)

    def _stop(self) -> Outcome:
        if self.rounds < self.each:
            question = self._say("leftovers.too_few_question")
            return self._wrong(question, f"stopped at {self.rounds} each")
        self.step = Step.LEFT
        return Right(self._say("leftovers.stopped"))

    def _left(self, answer: int) -> Outcome:
        if answer == self.left:
            self.step = Step.SHORT if self.level == 3 else Step.DONE
            return Right(self._say("leftovers.left_right" if answer else "leftovers.none_right"))
        if answer == self.each:
            key = "leftovers.gave_share_question"
        elif answer >= self.players:
            key = "leftovers.whole_round_question"
        elif answer == self.short:
            key = "leftovers.gave_short_question"
        else:
            key = "leftovers.left_question"
        return self._wrong(self._say(key, answer=answer), f"said {answer} left over")

    def _short(self, answer: int) -> Outcome:
        if answer == self.short:
            self.step = Step.DONE
            return Right(self._say("leftovers.short_answer"))
        question = self._say("leftovers.short_question")
        return self._wrong(question, f"said another round needs {answer} more")

    def _wrong(self, question: Phrase, what: str) -> Wrong:
        return Wrong(self._ladder(question), f"{self.total} cards among {self.players}: {what}")

    def _ladder(self, question: Phrase) -> Ladder:
        picture, answer = {
            Step.DEAL: ("leftovers.deal_picture", "leftovers.deal_answer"),
            Step.LEFT: ("leftovers.left_picture", "leftovers.left_answer"),
        }.get(self.step, ("leftovers.short_picture", "leftovers.short_answer"))
        return Ladder(question, self._say(picture), self._say(answer))

    def _say(self, key: str, **more: int) -> Phrase:
        facts = {"total": self.total, "players": self.players, "each": self.each}
        dealt = self.total - self.left
        return say(key, **facts, dealt=dealt, left=self.left, short=self.short, **more)

    def _equation(self) -> Phrase | str:
        if self.step is Step.DEAL and not self.rounds:
            return self._say("leftovers.heading")
        left = "?" if self.step in (Step.DEAL, Step.LEFT) else self.left
        return f"{self.total} = {self.players} × {self.rounds} + {left}"

    def _cell(self, seat: int, column: int) -> Box:
        """A row is one player's hand, and a column is one round."""
        widest = min(_ARRAY.w / (self.each + 1), 52)
        height = min(_ARRAY.h / self.players, 1.3 * widest)
        width = max(height / 1.3, _NARROWEST)
        top = _ARRAY.cy - height * self.players / 2
        return Box(_ARRAY.x + column * width, top + seat * height, width, height).inset(2)

    def _draw_back(self, stage: Stage, index: int, box: Box) -> None:
        id, origin = f"dealt:{index}", None if self.level == 1 else _PILE.inset(34, 45)
        if box.h >= box.w:
            stage.picture(back_svg(), box, id=id, origin=origin)
        else:
            # Too flat for a picture. Bands of five rounds keep a large array countable.
            second_band = index // self.players // 5 % 2
            stage.panel(box, "white" if second_band else "sky", id=id, origin=origin, radius=3)

    def _draw_tray(self, stage: Stage) -> None:
        title = Box(_TRAY.x, _TRAY.y + 6, _TRAY.w, 30)
        if self.step in (Step.SHORT, Step.DONE):
            stage.text(say("leftovers.left_over", left=self.left), title, 19, ink="gold")
            for index, card in enumerate(self.leftovers):
                box = Box(_TRAY.x + 22 + index % 3 * 47, 84 + index // 3 * 59, 43, 56)
                stage.card(f"left:{index}", card, box, origin=_PILE)
        elif self.level == 1:
            dealt = self.rounds * self.players
            stage.text(say("leftovers.pile"), title, 19, ink="soft")
            stage.add("", _TRAY, label=say("common.cards", count=self.total - dealt))
            for index in range(dealt, self.total):
                line, column = divmod(self.total - 1 - index, 5)
                box = Box(_TRAY.x + 11 + column * 33, 84 + line * 39, 28, 36)
                self._draw_back(stage, index, box)
        else:
            stage.text(say("leftovers.pile"), title, 19, ink="soft")
            for depth in (8, 4, 0):
                stage.picture(back_svg(), _PILE.moved(depth - 4, depth))
            mark = Box(_TRAY.x, _PILE.bottom + 14, _TRAY.w, 56)
            stage.text("?", mark, 44, ink="gold", label=say("leftovers.hidden"))

    def _draw_deal_buttons(self, stage: Stage) -> None:
        sizes = _ROUNDS_AT_ONCE[self.level]
        *boxes, last = row_of(len(sizes) + 1, _BUTTONS_Y, 190, 56, 10)
        for rounds, box in zip(sizes, boxes, strict=True):
            words = say("leftovers.deal_button", rounds=rounds)
            stage.button(f"deal:{rounds}", box, words, "plus", repeatable=True)
        stage.button("stop", last, say("common.stop"), "stop", fill="gold")

    def _draw_numbers(self, stage: Stage) -> None:
        stage.number_buttons(range(15 if self.level == 3 else 10), _BUTTONS_Y, 56)

    def _draw_help(self, stage: Stage) -> None:
        """Running totals over the rounds, and the round that cannot be finished."""
        for column in range(self.each + 1):
            top, whole = self._cell(0, column), column < self.each
            if whole or self.step is Step.DEAL:
                tag = Box(top.x - 4, top.y - 22, top.w + 8, 20)
                stage.text((column + 1) * self.players, tag, 15, ink="gold" if whole else "rose")
            for seat in range(self.players if column >= self.rounds else 0):
                cell, number = self._cell(seat, column), column * self.players + seat + 1
                if whole:
                    stage.panel(cell, edge="line", radius=4)
                elif number <= self.total:
                    size = min(cell.h, 15)
                    stage.text(number, cell, size, fill="gold", ink="dark", radius=4)
                elif self.step is not Step.LEFT:
                    stage.panel(cell, "", edge="rose", radius=4)
