"""Deal whole rounds into an array, decide when to stop, and say what is left over."""

from random import Random

from fantan_edu.art.cards import back_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

_ARRAY = Box(44, 68, 580, 256)
_TRAY = Box(632, 46, 182, 278)
_PILE = Box(_TRAY.cx - 50, 100, 100, 130)
_BUTTONS_Y = 334
_ROUNDS_AT_ONCE = {1: (1,), 2: (1, 5), 3: (1, 5, 10)}
_NARROWEST = 32  # a column has to hold a running total
_DEAL, _LEFT, _SHORT = range(3)


def _pack_and_players(level: int, rng: Random) -> tuple[int, int]:
    if level == 1:
        players = between(rng, 3, 6)
        return between(rng, 3 * players + 1, min(8 * players, 29)), players
    # The smaller packs are the same decks with their highest ranks taken out.
    one_deck = pick(rng, (52, 52, 52, 48, 44, 40))
    return (one_deck, between(rng, 3, 10)) if level == 2 else (2 * one_deck, between(rng, 7, 14))


class FairDeal(Questioning):
    """Share a pack equally, as Trumps does (T1).

    At level 1 the undealt cards can be counted. From level 2 the pile is closed, so multiplying
    tells when to stop and the remainder is a prediction. Level 3 has two decks, and also asks
    how far the leftovers fall short of another round.
    """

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

    @property
    def done(self) -> bool:
        return self.answered > (_SHORT if self.level == 3 else _LEFT)

    @property
    def short(self) -> int:
        """How many more cards another round would need."""
        return self.players - self.left

    @property
    def question(self) -> Question:
        if self.answered == _DEAL:
            prompt, praise = self._say("leftovers.deal_prompt"), self._say("leftovers.stopped")
            mistakes: Mistakes = {"stop": self._say("leftovers.too_few_question")}
            possible = [n for n in _ROUNDS_AT_ONCE[self.level] if self.rounds + n <= self.each]
            answer = Option("deal", possible[-1]) if possible else "stop"
            evidence = self._evidence(f"stopped at {self.rounds} each")
            return Question(prompt, answer, praise, self._ladder("deal"), evidence, mistakes)
        if self.answered == _LEFT:
            return self._ask_what_is_left()
        prompt, ladder = say("leftovers.short_prompt"), self._ladder("short")
        evidence = self._evidence("said another round needs {} more")
        return Question(prompt, Number(self.short), ladder.answer, ladder, evidence)

    def content(self) -> object:
        return self.total, self.players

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
        if self.help.picturing:
            self._draw_help(stage)
        for index in range(self.rounds * self.players):
            self._draw_back(stage, index, self._cell(index % self.players, index // self.players))
        self._draw_tray(stage)
        if self.answered == _DEAL:
            self._draw_deal_buttons(stage)
        elif not self.done:
            stage.number_buttons(range(15 if self.level == 3 else 10), _BUTTONS_Y, 56)

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Option):
            return self._deal(action.number)
        return super().tap(action)

    def _deal(self, rounds: int) -> Outcome:
        wanted = self.rounds + rounds
        if wanted > self.each:
            question = self._say("leftovers.too_many_question", rounds=wanted)
            evidence = self._evidence(f"tried to deal {wanted} each")
            return Wrong(self.hint().asking(question), evidence)
        self.rounds = wanted
        if self.level == 1:
            return say("leftovers.dealt_count", rounds=wanted, dealt=wanted * self.players)
        return say("leftovers.dealt_rounds", rounds=wanted)

    def _ask_what_is_left(self) -> Question:
        ladder = self._ladder("left")
        mistakes: Mistakes = {
            Number(given): self._say("leftovers.whole_round_question", answer=given)
            for given in range(self.players, 15)
        }
        symptoms: list[Symptom] = []
        if self.left:
            question = self._say("leftovers.gave_short_question", answer=self.short)
            symptoms.append((Number(self.short), question, Slip.GIVES_SHORTFALL))
        mistakes |= diagnosed(
            ladder,
            *symptoms,
            (Number(self.each), self._say("leftovers.gave_share_question"), Slip.GIVES_SHARE),
        )
        prompt = say("leftovers.count_prompt" if self.level == 1 else "leftovers.predict_prompt")
        praise = self._say("leftovers.left_right" if self.left else "leftovers.none_right")
        evidence = self._evidence("said {} left over")
        return Question(prompt, Number(self.left), praise, ladder, evidence, mistakes)

    def _evidence(self, what: str) -> str:
        return f"{self.total} cards among {self.players}: {what}"

    def _ladder(self, step: str) -> Ladder:
        question, picture, answer = (
            self._say(f"leftovers.{step}_{rung}") for rung in ("question", "picture", "answer")
        )
        return Ladder(question, picture, answer)

    def _say(self, key: str, **more: int) -> Phrase:
        facts = {"total": self.total, "players": self.players, "each": self.each}
        dealt = self.total - self.left
        return say(key, **facts, dealt=dealt, left=self.left, short=self.short, **more)

    def _equation(self) -> Phrase | str:
        if self.answered == _DEAL and not self.rounds:
            return self._say("leftovers.heading")
        left = "?" if self.answered <= _LEFT else self.left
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
        if self.answered > _LEFT:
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
            stage.button(Option("deal", rounds), box, words, "plus", repeatable=True)
        stage.button("stop", last, say("common.stop"), "stop", fill="gold")

    def _draw_help(self, stage: Stage) -> None:
        """Running totals over the rounds, and the round that cannot be finished."""
        for column in range(self.each + 1):
            top, whole = self._cell(0, column), column < self.each
            if whole or self.answered == _DEAL:
                tag = Box(top.x - 4, top.y - 22, top.w + 8, 20)
                stage.text((column + 1) * self.players, tag, 15, ink="gold" if whole else "rose")
            for seat in range(self.players if column >= self.rounds else 0):
                cell, number = self._cell(seat, column), column * self.players + seat + 1
                if whole:
                    stage.panel(cell, edge="line", radius=4)
                elif number <= self.total:
                    size = min(cell.h, 15)
                    stage.tag(number, cell, size, radius=4)
                elif self.answered != _LEFT:
                    stage.panel(cell, "", edge="rose", radius=4)
