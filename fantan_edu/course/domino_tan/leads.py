"""Which lead keeps a hand closest to the start of its rows?"""

from collections.abc import Iterable
from random import Random

from fantan_edu.course.domino_tan.lead_chart import LeadChart
from fantan_edu.course.domino_tan.track import Journey
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural

_SIDE_WIDTH = 209  # of the number pad or the totals, on a wide stage
_LINE = 24  # the height of a line of totals, on a tall stage


def total_hops(lead: int, hand: Iterable[Card]) -> int:
    """The hops from a lead's number to every card in a hand, added up."""
    return sum(Journey(lead, card.rank).hops for card in hand)


class ChooseALead(Questioning):
    """Find the lead with the fewest hops in all.

    Level 1 tries each of three cards, and level 2 tries three of five. Level 3 has seven cards,
    and the learner must choose first and count afterwards.
    """

    problems_per_sitting = 4
    demo_steps = 1
    digits = 2

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.length = 10 if level == 1 else KING
        ranks = shuffled(rng, range(1, self.length + 1))[: 2 * level + 1]
        self.hand = [Card(rank, pick(rng, SUITS)) for rank in ranks]
        # An odd number of different ranks has just one best lead.
        self.best = min(self.hand, key=self._total)
        others = [card for card in self.hand if card != self.best]
        self.to_count = [self.best] if level == 3 else shuffled(rng, [self.best, *others[:2]])
        self.counted: list[Card] = []
        self.chosen = False
        self.tried = min(self.hand)  # the lead that help is about

    @property
    def done(self) -> bool:
        return self.chosen and not self.to_count

    @property
    def choosing(self) -> bool:
        """Is the current step to choose the lead, and not to count?"""
        return not self.chosen and (self.level == 3 or not self.to_count)

    @property
    def question(self) -> Question:
        return self._ask_for_lead() if self.choosing else self._ask_for_total(self.to_count[0])

    def content(self) -> object:
        return sorted(card.rank for card in self.hand)

    def draw(self, stage: Stage) -> None:
        counting = not (self.choosing or self.done)
        totalled = [card for card in self.hand if self.done or card in self.counted]
        totals_height = _LINE * (len(totalled) + 1) + 8 if totalled else 0
        foot = number_pad.TALL_HEIGHT + _LINE if counting else totals_height
        figure, _, side = stage.regions(pad=stage.pick(_SIDE_WIDTH, foot))
        region = figure.inset(stage.pick(0, 2), 6)
        chart = LeadChart(region, self.length, len(self.hand), stage.tall)
        self._draw_hand(stage, chart)
        if counting:
            self._draw_pad(stage, side)
        elif totalled:
            self._draw_totals(stage, totalled, chart, side)

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Card):
            self.tried = action
        return super().tap(action)

    def advance(self) -> None:
        if self.choosing:
            self.chosen = True
        else:
            self.counted.append(self.to_count.pop(0))

    def _total(self, lead: Card) -> int:
        return total_hops(lead.rank, self.hand)

    def _sum(self, lead: Card) -> str:
        hops = (Journey(lead.rank, card.rank).hops for card in self.hand if card != lead)
        return f"{' + '.join(map(str, hops))} = {self._total(lead)}"

    def _lead_on_show(self) -> Card | None:
        if self.choosing:
            return self.tried if self.help.shows_picture else None
        return self.to_count[0] if self.to_count else self.best

    def _total_words(self, lead: Card) -> Phrase:
        # Translators: A short label: with {lead} as the first card, there are so many hops.
        return say_plural(
            "Lead {lead}: {count} hop",
            "Lead {lead}: {count} hops",
            lead=lead.rank,
            count=self._total(lead),
        )

    def _draw_hand(self, stage: Stage, chart: LeadChart) -> None:
        """The cards and the hops to them. Level 3 has the hops only as a hint, and at the end."""
        lead, numbered = self._lead_on_show(), self.help.shows_picture or self.done
        chart.draw_bands(stage, lead.rank if lead else None)
        for lane, card in enumerate(self.hand):
            box = chart.spot(lane, card.rank, tappable=self.choosing)
            stage.card(card, card, box, tile=stage.tall, tap=self.choosing, chosen=card == lead)
            if lead and card != lead and (numbered or self.level < 3):
                chart.draw_hops(stage, lane, Journey(lead.rank, card.rank), numbered)

    def _draw_pad(self, stage: Stage, region: Box) -> None:
        """The number pad, and a note of the totals found so far."""
        if stage.tall:
            notes, pad = region.split_down(_LINE, None)
        else:
            pad, notes = region.inset(0, 8).split_down(number_pad.HEIGHT, None, gap=10)
        self.pad.draw_in(stage, pad)
        boxes = stage.pick(notes.split_down, notes.split_across)(None, None)
        for card, box in zip(self.counted, boxes, strict=False):
            stage.text(self._total_words(card), box, stage.pick(17, 15), ink="soft")

    def _draw_totals(self, stage: Stage, cards: list[Card], chart: LeadChart, region: Box) -> None:
        """A bar for each of these leads: level with its card, or listed under a tall chart."""
        heading, *lines = region.inset(4).split_down(*[_LINE] * (len(cards) + 1))
        stage.text(say("Hops in all"), heading, 18, ink="soft")
        longest = max(map(self._total, self.hand))
        for card, line in zip(cards, lines, strict=True):
            if stage.tall:
                words, room = line.split_across(164, None)
            else:
                middle = chart.spot(self.hand.index(card), card.rank).cy
                words, room = line._replace(y=middle - 23, h=46).split_down(None, None)
            stage.text(self._total_words(card), words, stage.pick(17, 15), align="left")
            bar = room.centred(room.w, 15)._replace(w=room.w * self._total(card) / longest)
            stage.panel(bar, "gold" if self.done and card == self.best else "sky", radius=4)

    def _ask_for_lead(self) -> Question:
        ranks, tried = sorted(card.rank for card in self.hand), self.tried.rank
        below = ranks.index(tried)
        ladder = Ladder(
            say(
                "Moving towards most of your cards saves hops. "
                "Which card has as many below as above?"
            )
            if self.level == 3
            else say("Look at the totals you found. Which is the smallest?"),
            # Translators: {lead} is a card's number. {below} and {above} are numbers of cards.
            say(
                "The {lead} has {below} below it and {above} above. "
                "Move towards the side with more cards.",
                lead=tried,
                below=below,
                above=len(ranks) - 1 - below,
            ),
            say(
                "The {lead} is your middle card, with {each} on each side. It has the fewest hops.",
                lead=self.best.rank,
                each=len(ranks) // 2,
            ),
        )
        prompt, praise = (
            say("Tap the lead with the fewest hops in all."),
            say("Yes! The {lead} keeps your cards closest.", lead=self.best.rank),
        )
        return Question(prompt, self.best, praise, ladder, f"led {{}} from {ranks}", number=tried)

    def _ask_for_total(self, lead: Card) -> Question:
        rank, total, added = lead.rank, self._total(lead), self._sum(lead)
        told = say("The hops add up like this: {sum}.", sum=added)
        ladder = Ladder(
            say("Take one card at a time. How many hops is it from {lead}?", lead=rank),
            by_shape(
                say("The hops are numbered. Add the last number in each line."),
                say("The hops are numbered. Add the last number in each column."),
            ),
            told,
        )
        each_start = ladder.asking(
            say("That is one extra for each card. Is standing on {lead} a hop?", lead=rank),
            Slip.COUNTS_START,
        )
        mistakes: Mistakes = {Number(total + len(self.hand) - 1): each_start}
        prompt, praise = (
            say("Lead the {lead}. Count the hops to each other card, and add them up.", lead=rank),
            say("{sum}.", sum=added),
        )
        evidence = f"gave {{}} for the hops from {rank}: {added}"
        return Question(prompt, Number(total), praise, ladder, evidence, mistakes, rank)
