"""List every hand of a tiny deck, and read a chance off the list."""

from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

from fantan_edu.course.what_are_the_chances.writing import draw_fraction, percent
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Question, Quiz
from fantan_edu.practice.task import Answer, Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say, say_plural

Cards = tuple[Card, ...]
_DECK_AND_HAND = {1: (4, 2), 2: (6, 2), 3: (6, 3)}
_LARGEST_DECK = 6
_OTHER_RANKS = (2, 3, 4, 5, 8, 10, 12, 13)


class ListEveryHand(Quiz):
    """Make each hand once, say when the list is whole, then write the chance of no seven.

    Level 1 takes two cards from four, level 2 two from six, and level 3 three from six.
    """

    problems_per_sitting = 2
    tone = "slate"
    faces = "standard"
    digits = 2
    builds_answers = True

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        cards, self.size = _DECK_AND_HAND[level]
        sevens = shuffled(rng, SUITS)[: between(rng, 1, 2 if level == 1 else 3)]
        others = shuffled(rng, _OTHER_RANKS)[: cards - len(sevens)]
        self.deck = sorted(
            [Card(7, suit) for suit in sevens] + [Card(rank, pick(rng, SUITS)) for rank in others]
        )
        self.hands = list(combinations(self.deck, self.size))
        self.without = [hand for hand in self.hands if all(card.rank != 7 for card in hand)]
        self.found: list[Cards] = []
        self.held: list[Card] = []
        self.marked: set[Cards] = set()
        self.listed = False
        self.questions = [self._ask_for_top(), self._ask_for_bottom()]

    @property
    def written(self) -> list[int]:
        """The parts of the fraction that have been given."""
        return [len(self.without), len(self.hands)][: self.answered]

    def prompt(self) -> Phrase:
        return (
            super().prompt()
            if self.listed
            else say_plural(
                "Tap {count} card to make a hand. Find every different hand.",
                "Tap {count} cards to make a hand. Find every different hand.",
                count=self.size,
            )
        )

    def content(self) -> object:
        return len(self.deck), self.size, sum(card.rank == 7 for card in self.deck)

    def draw(self, stage: Stage) -> None:
        figure, _, side = stage.regions(
            pad=stage.pick(number_pad.WIDTH + 12, number_pad.TALL_HEIGHT)
        )
        top, listing = figure.inset(6, 2).split_down(stage.pick(108, 88), None, gap=6)
        deck, label, fraction = top.split_across(None, stage.pick(84, 60), 54, gap=4)
        if stage.tall and not self.listed:
            # Cards that are to be tapped need the whole width, and room to lift.
            _, deck = top.split_down(10, None)
        spots = dict(zip(self.deck, deck.row(len(self.deck), w=66, h=86, gap=5), strict=True))
        for card, box in spots.items():
            stage.card(card, card, box, tap=not self.listed, chosen=card in self.held)
        in_order = self.listed or self.help.shows_picture
        hands = self.hands if in_order else self.found
        for hand, box in zip(hands, self._list_boxes(stage, listing), strict=False):
            if hand in self.found:
                self._draw_hand(stage, hand, box, spots)
            else:
                stage.text("?", box, 26, ink="gold", edge="gold")
        if not self.listed:
            count, button = side.centred(stage.pick(198, 260), 140).split_down(None, 72, gap=8)
            stage.text(
                say_plural("{count} hand found", "{count} hands found", count=len(self.found)),
                count,
                22,
            )
            stage.button("all", button, say("That is every hand"))
            return
        stage.text(say("No seven"), label, stage.pick(18, 16), ink="soft")
        draw_fraction(stage, fraction.centred(fraction.w, 86), self.written, asking=True)
        if not self.done:
            self.pad.draw_in(stage, side)

    def tap(self, action: Action) -> Outcome:
        match action:
            case Card():
                return self._hold(action)
            case "all":
                return self._close_list()
            case Option("hand", index):
                self.marked ^= {self.hands[index]}
                return None
        return super().tap(action)

    def guesses(self, targets: list[Action]) -> list[Answer]:
        if self.listed:
            return super().guesses(targets)
        return [("all",), *((*self.held, *hand) for hand in self.hands)]

    def next_tap(self) -> Action:
        if self.listed:
            return super().next_tap()
        if not self._missing():
            return "all"
        hand = self._aim()
        spare = [card for card in self.held if card not in hand]
        return spare[0] if spare else next(card for card in hand if card not in self.held)

    def hint(self) -> Ladder:
        if self.listed:
            return super().hint()
        if not self._missing():
            question = say("Take each card in turn. Has it been with all the others?")
            return Ladder(
                question,
                say("Here is your list in order. It has no gaps."),
                say("Your list is complete. Press the button to say so."),
            )
        aim = self._aim()
        question = say(
            "Work from left to right. Do you have every hand whose leftmost card is {card}?",
            card=aim[0],
        )
        # Translators: {cards} is a list of the cards' names.
        answer = say("One missing hand is {cards}.", cards=aim)
        return Ladder(
            question, say("Here is your list in order. Each gap is a missing hand."), answer
        )

    def _list_boxes(self, stage: Stage, region: Box) -> list[Box]:
        """Room for the hands of the largest deck, however many hands this one has."""
        if not stage.tall:
            return region.grid(comb(_LARGEST_DECK, 3), w=113, h=60, gap=7, across=5)
        height = 60 if self.size == 2 else 44
        return region.grid(comb(_LARGEST_DECK, self.size), w=113, h=height, gap=4, across=3)

    def _draw_hand(self, stage: Stage, hand: Cards, box: Box, spots: dict[Card, Box]) -> None:
        index = self.hands.index(hand)
        pictured = self.listed and self.help.shows_picture
        shown = pictured or bool(self.written)
        lit = hand in (self.without if shown else self.marked)
        fill = "gold" if lit else "well"
        stage.add(Option("hand", index), box, label=hand, fill=fill, tap=self.listed, chosen=lit)
        tiles = box.inset(6, box.h / 7).split_across(*[None] * self.size, gap=2)
        for card, spot in zip(hand, tiles, strict=True):
            stage.card(f"in:{index}:{card}", card, spot, tile=True, origin=spots[card], label="")
        counted = self.hands if self.written else self.without
        if pictured and hand in counted:
            corner = Box(box.x - 4, box.y - 8, w=30, h=20)
            stage.tag(counted.index(hand) + 1, corner, 15, "sky")

    def _missing(self) -> list[Cards]:
        return [hand for hand in self.hands if hand not in self.found]

    def _aim(self) -> Cards:
        """The first missing hand that uses the most of the cards being held."""
        return max(self._missing(), key=lambda hand: sum(card in hand for card in self.held))

    def _hold(self, card: Card) -> Outcome:
        if card in self.held:
            self.held.remove(card)
            return None
        self.held.append(card)
        if len(self.held) < self.size:
            return None
        hand, self.held = tuple(sorted(self.held)), []
        if hand in self.found:
            ladder = self.hint().asking(
                say(
                    "Those cards are on your list already. "
                    "Does picking them in another order change the hand?"
                )
            )
            return Wrong(ladder, f"listed {_written(hand)} twice")
        self.found.append(hand)
        # Translators: {count} is the hand's place in her list.
        return Right(say("Hand {count}. Is there another?", count=len(self.found)))

    def _close_list(self) -> Outcome:
        self.held = []
        if self._missing():
            return Wrong(self.hint(), f"stopped at {len(self.found)} of {len(self.hands)} hands")
        self.listed = True
        return Right(say("That is every hand."))

    def _ask_for_top(self) -> Question:
        top = len(self.without)
        ladder = _counting_ladder(say("Look at one hand at a time. Is there a seven in it?"), top)
        with_seven = ladder.asking(
            say("That many hands do hold a seven. How many do not?"), Slip.OPPOSITE_EVENT
        )
        return Question(
            say("How many of these hands hold no seven? You can tap hands to mark them."),
            Number(top),
            say("Yes!"),
            ladder,
            f"counted {{}} hands with no seven, not {top}",
            {Number(len(self.hands) - top): with_seven},
        )

    def _ask_for_bottom(self) -> Question:
        top, bottom = len(self.without), len(self.hands)
        ladder = _counting_ladder(say("How many different hands could you be dealt?"), bottom)
        with_seven = ladder.asking(
            say("That counts only the hands with a seven. How many hands are there altogether?")
        )
        # Translators: {top} and {bottom} make a fraction. {percent} has its sign: "30.4%".
        praise = say(
            "Every hand is equally likely, so the chance of no seven is {top} in {bottom}: "
            "{percent}.",
            top=top,
            bottom=bottom,
            percent=percent(Fraction(top, bottom)),
        )
        return Question(
            say("Out of how many hands?"),
            Number(bottom),
            praise,
            ladder,
            f"counted {{}} hands in all, not {bottom}",
            {Number(bottom - top): with_seven},
        )


def _counting_ladder(question: Phrase, count: int) -> Ladder:
    answer = say("It is {number}. Enter that number.", number=count)
    return Ladder(question, say("The hands to count are numbered."), answer)


def _written(hand: Cards) -> str:
    return " ".join(map(symbol, hand))
