"""Deal whole rounds into an array, decide when to stop, and say what is left over."""

from random import Random

from fantan_edu.art.cards import back_svg
from fantan_edu.course.leftovers_and_trumps.array import DealArray
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Mistakes, Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_ROUNDS_AT_ONCE = {1: (1,), 2: (1, 5), 3: (1, 5, 10)}
_MOST_FACE_DOWN = 30  # the pile of level 1 has room for so many
_MOST_POLLED_ROUNDS = 20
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

    problems_per_sitting = 5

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
            return self._ask_to_deal()
        if self.answered == _LEFT:
            return self._ask_what_is_left()
        return self._ask_how_many_short()

    def content(self) -> object:
        return self.total, self.players

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            foot = 152 if self.level == 3 else 124
            heading, tray, figure, buttons = stage.box.inset(4, 2).split_down(
                40, 104, None, foot, gap=2
            )
        else:
            top, buttons = stage.box.inset(4, 2).split_down(None, 64, gap=4)
            left, right = top.split_across(None, 182, gap=8)
            heading, figure = left.split_down(44, None)
            _, tray = right.split_down(44, None)
        stage.text(self._equation(), heading, stage.pick(28, 24))
        array = DealArray(figure, self.players, self._most_rounds)
        array.draw_hands(stage)
        stage.add(
            "",
            figure,
            label=say_plural(
                "{players} players, with {count} card each",
                "{players} players, with {count} cards each",
                players=self.players,
                count=self.rounds,
            ),
        )
        stage.panel(tray, radius=16)
        if self.help.shows_picture:
            self._draw_help(stage, array)
        for index in range(self._dealt):
            column, seat = divmod(index, self.players)
            origin = None if self.level == 1 else tray.centred(32, 40)
            self._draw_back(stage, index, array.cell(seat, column), origin)
        self._draw_tray(stage, tray)
        if self.answered == _DEAL:
            self._draw_deal_buttons(stage, buttons)
        elif not self.done:
            stage.number_buttons(range(15 if self.level == 3 else 10), buttons)

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Option):
            return self._deal(action.number)
        if self.rounds > self.each:
            return self._too_many(self.rounds)
        return super().tap(action)

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if self.answered == _DEAL:
            return GivenAnswer(number=self.rounds)
        return super().given_answer(stage, action)

    @property
    def _most_rounds(self) -> int:
        """How many rounds there is room for. In a poll she may deal too many, and then stop."""
        return _MOST_POLLED_ROUNDS if self._deals_blind else self.each + 1

    @property
    def _deals_blind(self) -> bool:
        """Must the closed pile keep from her that it has run out?"""
        return self.polled and self.level > 1 and self.answered == _DEAL

    @property
    def _dealt(self) -> int:
        cards = self.rounds * self.players
        return cards if self._deals_blind else min(cards, self.total)

    def _too_many(self, rounds: int) -> Wrong:
        question = say(
            "Every round must be whole. How many cards is {players} × {rounds}? "
            "Do you have that many?",
            players=self.players,
            rounds=rounds,
        )
        return Wrong(self.hint().asking(question), self._evidence(f"tried to deal {rounds} each"))

    def _deal(self, rounds: int) -> Outcome:
        wanted = self.rounds + rounds
        if wanted > self.each and not self.polled:
            return self._too_many(wanted)
        self.rounds = wanted = min(wanted, self._most_rounds)
        if self.level == 1:
            # Translators: Each player has {rounds} cards.
            return say_plural(
                "{rounds} each: {count} card dealt.",
                "{rounds} each: {count} cards dealt.",
                rounds=wanted,
                count=self._dealt,
            )
        # Translators: Each player has {rounds} cards.
        return say("{rounds} each. Is there enough for more?", rounds=wanted)

    def _ask_to_deal(self) -> Question:
        total, players, each = self.total, self.players, self.each
        prompt = say_plural(
            "Share {count} card among {players} players. "
            "Deal every whole round you can, then stop.",
            "Share {count} cards among {players} players. "
            "Deal every whole round you can, then stop.",
            count=total,
            players=players,
        )
        praise = say("Yes, everyone gets {each}.", each=each)
        ladder = Ladder(
            say_plural(
                "Each round uses {count} card. Count in steps of {count}: "
                "how near can you get to {total}?",
                "Each round uses {count} cards. Count in steps of {count}: "
                "how near can you get to {total}?",
                count=players,
                total=total,
            ),
            say(
                "Each column is a round. The numbers on top count the cards. "
                "Do not go past {total}.",
                total=total,
            ),
            say_plural(
                "{count} round uses {dealt} cards, and there are too few for another. "
                "Stop at {count} each.",
                "{count} rounds use {dealt} cards, and there are too few for another. "
                "Stop at {count} each.",
                count=each,
                dealt=players * each,
            ),
        )
        mistakes: Mistakes = {
            "stop": say_plural(
                "The hands are equal so far. "
                "Does the pile still have {count} card for another round?",
                "The hands are equal so far. "
                "Does the pile still have {count} cards for another round?",
                count=players,
            )
        }
        possible = [n for n in _ROUNDS_AT_ONCE[self.level] if self.rounds + n <= each]
        answer = Option("deal", possible[-1]) if possible else "stop"
        evidence = self._evidence(f"stopped at {self.rounds} each")
        return Question(prompt, answer, praise, ladder, evidence, mistakes)

    def _ask_what_is_left(self) -> Question:
        total, players, dealt = self.total, self.players, self.total - self.left
        ladder = Ladder(
            say(
                "The hands hold {players} × {each} cards. "
                "How many is that, and how far is it from {total}?",
                players=players,
                each=self.each,
                total=total,
            ),
            say_plural(
                "The whole rounds use {count} card. Count on from {count} to {total}.",
                "The whole rounds use {count} cards. Count on from {count} to {total}.",
                count=dealt,
                total=total,
            )
            if self.left
            else say(
                "The whole rounds use {dealt} of the {total} cards.", dealt=dealt, total=total
            ),
            say_plural(
                "{total} − {dealt} = {count}, so {count} is left over.",
                "{total} − {dealt} = {count}, so {count} are left over.",
                total=total,
                dealt=dealt,
                count=self.left,
            ),
        )
        mistakes: Mistakes = {
            Number(given): say_plural(
                "If {answer} were left, could {count} player each have one more?",
                "If {answer} were left, could {count} players each have one more?",
                answer=given,
                count=players,
            )
            for given in range(self.players, 15)
        }
        symptoms: list[Symptom] = []
        if self.left:
            question = say_plural(
                "Another round would need {count} more. But how many are in the pile now?",
                "Another round would need {count} more. But how many are in the pile now?",
                count=self.short,
            )
            symptoms.append((Number(self.short), question, Slip.GIVES_SHORTFALL))
        share = say(
            "{each} is how many each player has. How many cards did nobody get?", each=self.each
        )
        mistakes |= diagnosed(ladder, *symptoms, (Number(self.each), share, Slip.GIVES_SHARE))
        prompt = (
            say("How many cards are left over?")
            if self.level == 1
            else say("Predict: how many cards are left in the pile?")
        )
        praise = (
            say_plural(
                "Yes! {dealt} dealt, and {count} left over.",
                "Yes! {dealt} dealt, and {count} left over.",
                dealt=dealt,
                count=self.left,
            )
            if self.left
            else say("Yes! It comes out even.")
        )
        evidence = self._evidence("said {} left over")
        return Question(prompt, Number(self.left), praise, ladder, evidence, mistakes)

    def _ask_how_many_short(self) -> Question:
        players, left = self.players, self.left
        prompt = say("How many more cards would another round need?")
        ladder = Ladder(
            say_plural(
                "A round needs {count} card, and you have {left}. How many players would miss out?",
                "A round needs {count} cards, and you have {left}. "
                "How many players would miss out?",
                count=players,
                left=left,
            ),
            say("Look at the last round. Count its empty places."),
            say_plural(
                "{left} + {count} = {players}, so another round needs {count} more.",
                "{left} + {count} = {players}, so another round needs {count} more.",
                left=left,
                count=self.short,
                players=players,
            ),
        )
        evidence = self._evidence("said another round needs {} more")
        return Question(prompt, Number(self.short), ladder.answer, ladder, evidence)

    def _evidence(self, what: str) -> str:
        return f"{self.total} cards among {self.players}: {what}"

    def _equation(self) -> Phrase | str:
        if self.answered == _DEAL and not self.rounds:
            return say_plural(
                "{count} card, {players} players",
                "{count} cards, {players} players",
                count=self.total,
                players=self.players,
            )
        left = "?" if self.answered <= _LEFT else self.left
        return f"{self.total} = {self.players} × {self.rounds} + {left}"

    def _draw_back(self, stage: Stage, index: int, box: Box, origin: Box | None = None) -> None:
        id = f"dealt:{index}"
        if box.w <= box.h <= 1.5 * box.w:
            stage.picture(back_svg(), box, id=id, origin=origin)
        else:
            # The box is not a card's shape. Bands of five rounds keep a large array countable.
            second_band = index // self.players // 5 % 2
            stage.panel(box, "white" if second_band else "sky", id=id, origin=origin, radius=3)

    def _draw_tray(self, stage: Stage, tray: Box) -> None:
        """The cards not dealt: face down, to count or in a closed pile, and at last face up."""
        inside = tray.inset(stage.pick(8, 4), stage.pick(6, 4))
        title, room = inside.split_across(84, None) if stage.tall else inside.split_down(32, None)
        size = stage.pick(19, 17)
        if self.answered > _LEFT:
            stage.text(
                say_plural("{count} left over", "{count} left over", count=self.left),
                title,
                size,
                ink="gold",
            )
            boxes = room.grid(self.left, 50, 65, gap=3)
            for index, (card, box) in enumerate(zip(self.leftovers, boxes, strict=True)):
                stage.card(f"left:{index}", card, box, origin=room.centred(100, 130))
            return
        stage.text(say("The pile"), title, size, ink="soft")
        if self.level == 1:
            dealt = self._dealt
            stage.add(
                "",
                tray,
                label=say_plural("{count} card", "{count} cards", count=self.total - dealt),
            )
            boxes = room.grid(_MOST_FACE_DOWN, 28, 36, gap=3, across=stage.pick(5, 10))
            for index in range(dealt, self.total):
                self._draw_back(stage, index, boxes[self.total - 1 - index])
            return
        pile, mark = stage.pick(room.split_down, room.split_across)(None, stage.pick(70, 130))
        for depth in (4, 0, -4):
            stage.picture(back_svg(), pile.inset(4).centred(100, 130).moved(depth, depth))
        stage.text("?", mark, 44, ink="gold", label=say("The pile, with its cards hidden"))

    def _draw_deal_buttons(self, stage: Stage, region: Box) -> None:
        sizes = _ROUNDS_AT_ONCE[self.level]
        *boxes, last = region.grid(len(sizes) + 1, stage.pick(190, 170), 56, gap=10)
        for rounds, box in zip(sizes, boxes, strict=True):
            # Translators: A button. A round is one card dealt to each player.
            words = say_plural("{count} round", "{count} rounds", count=rounds)
            stage.button(Option("deal", rounds), box, words, "plus", repeatable=True)
        stage.button("stop", last, say("Stop"), "stop", fill="gold")

    def _draw_help(self, stage: Stage, array: DealArray) -> None:
        """Running totals over the rounds, and the round that cannot be finished."""
        for column in range(self.each + 1):
            whole = column < self.each
            if whole or self.answered == _DEAL:
                total, ink = (column + 1) * self.players, "gold" if whole else "rose"
                stage.text(total, array.total_box(column), 15, ink=ink)
            for seat in range(self.players if column >= self.rounds else 0):
                number, cell = column * self.players + seat + 1, array.numbered_cell(seat)
                if whole:
                    stage.panel(array.cell(seat, column), edge="line", radius=4)
                elif number <= self.total:
                    stage.tag(number, cell, min(cell.h, 15), radius=4)
                elif self.answered != _LEFT:
                    stage.panel(cell, "", edge="rose", radius=4)
