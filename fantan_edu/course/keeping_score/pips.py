"""Score by pips, with the tens made first."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from fantan_edu.course.keeping_score.players import draw_player, name_of, some_players
from fantan_edu.course.keeping_score.tens import TEN, hand_with_tens, pips, tens_in
from fantan_edu.course.keeping_score.tens_pictures import draw_match, draw_ten_frame
from fantan_edu.engine import Card
from fantan_edu.engine.chance import between
from fantan_edu.practice import number_pad
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.quiz import Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Answer, Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_TEN_BOX = "ten"


class _SumWords(NamedTuple):
    prompt: Phrase
    question: Phrase
    picture: Phrase


_TENS = _SumWords(
    say("Add up the match for {name}, tens first. How many points do all the tens make?"),
    say("Each gold rod is 10. Can you count the rods by tens?"),
    say("Count by tens, down to the last rod."),
)
_ONES = _SumWords(
    say("Now add all the ones."),
    say("Each blue dot is 1. Which deal has the most? Count on from there."),
    say("Count the dots, down to the last one."),
)
_BOTH = _SumWords(
    say("What is the total for {name}?"),
    # Translators: {first} is what the tens add up to, such as 60.
    say("The tens make {first}. Can you add on the ones?"),
    say("Start from {first}, and count on along the dots."),
)


class MakeTensFirst(Questioning):
    """Group a hand's cards into tens, then give its score.

    Level 1 has three cards and one ten, and level 2 has five or six cards and two or three tens.
    Level 3 has a match's `scores` and no cards: add their tens, their ones, and then both.
    """

    problems_per_sitting = 5
    digits = 2
    builds_answers = True

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        [self.player] = some_players(rng, 1)
        self.scores = _match_scores(rng) if level == 3 else []
        self.hand = HeldCards([] if self.scores else hand_with_tens(rng, level), several=True)
        self.tens: list[list[Card]] = []
        self.sums = self._ask_about_match() if self.scores else [self._ask_for_score()]

    @property
    def done(self) -> bool:
        return self.answered == len(self.tens) + len(self.sums)

    @property
    def grouping(self) -> bool:
        """Is there still a ten to be made?"""
        return pips(self.hand.cards) >= TEN

    @property
    def question(self) -> Question:
        if self.grouping:
            return self._ask_for_ten()
        return self.sums[min(self.answered - len(self.tens), len(self.sums) - 1)]

    def content(self) -> object:
        return sorted(self.scores or [card.rank for card in self.hand.dealt])

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Card):
            self.hand.choose(action)
            return None
        return self._judge_ten() if self.grouping else super().tap(action)

    def next_tap(self) -> Action:
        if not self.grouping:
            return super().next_tap()
        made = pips(self.hand.chosen) == TEN
        return _TEN_BOX if made else self.hand.next_tap(self._suggested, _TEN_BOX)

    def guesses(self, targets: list[Action]) -> list[Answer]:
        if not self.grouping:
            return super().guesses(targets)
        groups = (group for size in (1, 2) for group in combinations(self.hand, size))
        return [
            (
                *(card for card in self.hand if (card in group) != (card in self.hand.chosen)),
                _TEN_BOX,
            )
            for group in groups
        ]

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        return GivenAnswer(tuple(str(card) for card in self.hand if card in self.hand.chosen))

    def draw(self, stage: Stage) -> None:
        room = stage.pick(number_pad.WIDTH + 16, number_pad.TALL_HEIGHT)
        figure, _, pad = stage.regions(pad=0 if self.grouping else room)
        if self.scores:
            draw_match(
                stage, figure, self.player, self.scores, self.answered, self.help.shows_picture
            )
        else:
            self._draw_cards(stage, figure.inset(4))
        if not (self.grouping or self.done):
            self.pad.draw_in(stage, pad)

    @property
    def _suggested(self) -> tuple[Card, ...]:
        """The ten that help is about. It does not depend on what she has chosen."""
        return tens_in(self.hand.cards)[0]

    def _draw_cards(self, stage: Stage, region: Box) -> None:
        held, mats, foot = region.split_down(
            None, stage.pick(150, 124), stage.pick(110, 150 if self.grouping else 116), gap=6
        )
        face, cards, _ = held.split_across(stage.pick(76, 52), None, stage.pick(76, 0), gap=4)
        draw_player(stage, self.player, face.centred(72, 72))
        self.hand.lay_out(cards, 84, 109)
        if self.grouping:
            self.hand.draw(stage)
        else:
            for card, spot in zip(self.hand, cards.row(len(self.hand), 84, 109), strict=True):
                stage.card(card, card, spot)
        count = len(self.tens) + self.grouping
        mats = mats.inset(max(mats.w - 200 * count, 0) / 2, 0)
        boxes = mats.split_across(*[None] * count, gap=6)
        for ten, box in zip(self.tens, boxes, strict=False):
            self._draw_ten(stage, ten, box)
        if self.grouping:
            label = say("The box for cards that make 10")
            stage.place(_TEN_BOX, boxes[-1], label, text=TEN, size=56, ink="gold", edge="gold")
            if self.help.shows_picture:
                first = max(self._suggested)
                small, frame = foot.centred(316, 96).split_across(74, None, gap=12)
                stage.card("", first, small)
                draw_ten_frame(stage, frame, first.rank)
        else:
            self._draw_sum(stage, foot)

    def _draw_ten(self, stage: Stage, ten: list[Card], box: Box) -> None:
        # Translators: {sum} is an addition, such as 6 + 4.
        label = say("A ten: {sum}", sum=_added([card.rank for card in ten]))
        stage.panel(box, edge="line", radius=14, label=label)
        cards, tag = box.inset(5).split_down(None, 32, gap=4)
        for card, spot in zip(ten, cards.row(len(ten), 78, 101, gap=3), strict=True):
            stage.card(card, card, spot)
        stage.tag(TEN, tag.centred(60, 32), 24)

    def _draw_sum(self, stage: Stage, region: Box) -> None:
        """The tens and the cards left as one sum and, as a hint, as counters to count on with."""
        line, counters = region.split_down(44, None)
        left, total = [card.rank for card in self.hand], pips(self.hand.dealt)
        written = f"{_added([TEN] * len(self.tens) + left)} = {total if self.done else '?'}"
        stage.text(written, line, stage.pick(34, 24), ink="gold")
        if self.help.shows_picture:
            counts = [TEN] * len(self.tens) + [sum(left)] * bool(left)
            for at, box in enumerate(counters.row(len(counts), 140, 62, gap=8)):
                draw_ten_frame(stage, box, counts[at], TEN * (at + 1) if counts[at] == TEN else "")

    def _judge_ten(self) -> Outcome:
        chosen = [card.rank for card in self.hand.chosen]
        # One card may have been dragged to the box, with its partner still to come.
        if len(chosen) < 2 and sum(chosen) < TEN:
            return (
                say("You have {number}. Tap another card to make 10.", number=chosen[0])
                if chosen
                else say("First tap the cards that make 10.")
            )
        ten = self.hand.release()
        if pips(ten) != TEN:
            question = (
                # Translators: {sum} is an addition, such as 6 + 5.
                say("{sum} is {total}, which is more than 10. Which cards make just 10?")
                if pips(ten) > TEN
                # Translators: {sum} is an addition, such as 6 + 3.
                else say("{sum} is {total}, which is less than 10. Which cards make just 10?")
            )
            ladder = self.hint().asking(question.fill(sum=_added(chosen), total=pips(ten)))
            return Wrong(ladder, f"took {_added(sorted(chosen))} for 10")
        self.hand.remove(*ten)
        self.tens.append(ten)
        self.advance()
        if len(ten) == 1:
            return Right(say("Yes, that card is a ten by itself."))
        return Right(say("Yes, {equation}.", equation=f"{_added(chosen)} = {TEN}"))

    def _ask_for_ten(self) -> Question:
        first = max(self._suggested).rank
        if first == TEN:
            ladder = Ladder(
                say("Is there a card that makes 10 by itself?"),
                say("This card fills all ten places. Find it at the top."),
                say("The 10 needs no other card. Follow the hand."),
            )
        else:
            ladder = Ladder(
                say("Look at the {first}. How many more would make 10?", first=first),
                say_plural(
                    "The {count} fills {count} place. Count the empty ones. "
                    "Which card has that number?",
                    "The {count} fills {count} places. Count the empty ones. "
                    "Which card has that number?",
                    count=first,
                ),
                say(
                    "{first} and {partner} make 10. Follow the hand.",
                    first=first,
                    partner=TEN - first,
                ),
            )
        prompt = (
            say("Make another 10. Tap the cards, then the box.")
            if self.tens
            else say("Each card scores its number. Tap cards that make 10, then tap the box.")
        )
        return Question(prompt, _TEN_BOX, say("Yes!"), ladder, "")

    def _ask_for_score(self) -> Question:
        name, total = name_of(self.player), pips(self.hand.dealt)
        tens, ones = divmod(total, TEN)
        told = say(
            "{equation}. Follow the hand.",
            equation=f"{_added([TEN] * tens + [ones] * bool(ones))} = {total}",
        )
        ladder = Ladder(
            say("Count the tens first, and then count on. What do all the cards make?"),
            say("Say the gold numbers. Then count on for any counters that are left."),
            told,
        )
        symptoms: list[Symptom] = [
            (
                Number(len(self.hand.dealt)),
                say("That is how many cards there are. What do their numbers add up to?"),
                None,
            ),
            (
                Number(tens + ones),
                say("Did you count a ten as just one? How many points are in a ten?"),
                Slip.TEN_AS_ONE,
            ),
        ]
        if ones:
            symptoms.append(
                (
                    Number(total - ones),
                    say("Yes, that is the tens. How many more are on the other cards?"),
                    None,
                )
            )
        if ones not in (0, tens):
            symptoms.append(
                (
                    Number(TEN * ones + tens),
                    say("Those are the right digits. Which comes first, the tens or the ones?"),
                    None,
                )
            )
        praise = say("Yes!") + say("{name} scores {total}.", name=name, total=total)
        evidence = f"gave {{}} for {_added([card.rank for card in self.hand.dealt])}"
        prompt = say("What does {name} score in all?", name=name)
        return Question(
            prompt, Number(total), praise, ladder, evidence, diagnosed(ladder, *symptoms)
        )

    def _ask_about_match(self) -> list[Question]:
        tens, ones = [s - s % TEN for s in self.scores], [s % TEN for s in self.scores]
        left_out = say("Look at each deal in turn. Did you add them all?"), Slip.DEAL_LEFT_OUT
        as_ones = (
            say("Did you count a ten as just one? How many points are in a ten?"),
            Slip.TEN_AS_ONE,
        )
        in_tens: list[Symptom] = [(Number(sum(tens) - part), *left_out) for part in tens]
        # One too few is as likely to be a miscount.
        in_ones: list[Symptom] = [
            (Number(sum(ones) - part), *left_out) for part in ones if part > 1
        ]
        in_all: list[Symptom] = [(Number(sum(tens) // TEN + sum(ones)), *as_ones)]
        in_tens.append(
            (
                Number(sum(tens) // TEN),
                say("Yes, that is how many tens there are. How many points do they make?"),
                None,
            )
        )
        if sum(ones) >= TEN:
            lost = Number(sum(tens) + sum(ones) % TEN)
            in_all.append(
                (
                    lost,
                    say(
                        "The ones make {ones}. Are there more tens hiding in {ones}?",
                        ones=sum(ones),
                    ),
                    None,
                )
            )
        return [
            self._ask_for_sum(_TENS, tens, in_tens),
            self._ask_for_sum(_ONES, ones, in_ones),
            self._ask_for_sum(_BOTH, [sum(tens), sum(ones)], in_all),
        ]

    def _ask_for_sum(self, words: _SumWords, parts: list[int], symptoms: list[Symptom]) -> Question:
        equation = f"{_added(parts)} = {sum(parts)}"
        prompt, question, picture = (
            phrase.fill(name=name_of(self.player), first=parts[0]) for phrase in words
        )
        ladder = Ladder(question, picture, say("{equation}. Follow the hand.", equation=equation))
        praise, evidence = (
            say("Yes, {equation}.", equation=equation),
            f"gave {{}} for {_added(parts)}",
        )
        return Question(
            prompt, Number(sum(parts)), praise, ladder, evidence, diagnosed(ladder, *symptoms)
        )


def _added(numbers: list[int]) -> str:
    return " + ".join(map(str, numbers))


def _match_scores(rng: Random) -> list[int]:
    """Three or four scores, each with some tens and some ones, whose total has two digits."""
    deals = between(rng, 3, 4)
    while True:
        scores = [TEN * between(rng, 1, 3) + between(rng, 1, 9) for _ in range(deals)]
        if sum(scores) < 100 and sum(score % TEN for score in scores) <= 2 * TEN:
            return scores
