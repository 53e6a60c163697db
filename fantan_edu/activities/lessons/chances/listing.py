"""List every hand of a tiny deck, and read a chance off the list."""

from fractions import Fraction
from itertools import combinations
from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.chances.writing import draw_fraction, percent
from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

Cards = tuple[Card, ...]
_DECK_AND_HAND = {1: (4, 2), 2: (6, 2), 3: (6, 3)}
_OTHER_RANKS = (2, 3, 4, 5, 8, 10, 12, 13)


class ListEveryHand(Task):
    """Make each hand once, say when the list is whole, then write the chance of no seven.

    Level 1 takes two cards from four, level 2 two from six, and level 3 three from six.
    """

    skill = Skill.CHANCE
    problems = 2
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        cards, self.size = _DECK_AND_HAND[level]
        sevens = shuffled(rng, SUITS)[: between(rng, 1, 3 if level == 2 else 2)]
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
        self.written: list[int] = []
        self.pad = NumberPad(2)

    @property
    def done(self) -> bool:
        return len(self.written) == 2

    def prompt(self) -> Phrase:
        if not self.listed:
            return say("chances.list_prompt", size=self.size)
        return say("chances.list_bottom" if self.written else "chances.list_top")

    def draw(self, stage: Stage) -> None:
        spots = dict(zip(self.deck, row_of(len(self.deck), 14, 66, 86, 6, 232), strict=True))
        for card, box in spots.items():
            stage.card(str(card), card, box, tap=not self.listed, chosen=card in self.held)
        tidy = self.listed or self.help.rung >= Rung.PICTURE
        for index, hand in enumerate(self.hands if tidy else self.found):
            box = Box(12 + index % 5 * 119, 120 + index // 5 * 68, 113, 60)
            if hand in self.found:
                self._draw_hand(stage, hand, box, spots)
            else:
                stage.text("?", box, 26, ink="gold", edge="gold")
        if not self.listed:
            stage.text(say("chances.found", count=len(self.found)), Box(614, 120, 198, 60), 22)
            stage.button("all", Box(614, 188, 198, 72), say("chances.that_is_all"))
            return
        stage.text(say("chances.no_seven"), Box(452, 18, 84, 78), 18, ink="soft")
        draw_fraction(stage, Box(540, 14, 58, 86), self.written, asking=True)
        if not self.done:
            self.pad.draw(stage, 614, 43)

    def tap(self, target: str) -> Outcome:
        if target.startswith("pad:"):
            number = self.pad.tap(target)
            return None if number is None else self._write(number)
        if target.startswith("hand:"):
            self.marked ^= {self.hands[int(target.removeprefix("hand:"))]}
            return None
        return self._close_list() if target == "all" else self._hold(Card.parse(target))

    def next_tap(self) -> str:
        if self.listed:
            return self.pad.next_tap(self._wanted())
        if not self._missing():
            return "all"
        hand = self._aim()
        spare = [card for card in self.held if card not in hand]
        return str((spare or [card for card in hand if card not in self.held])[0])

    def hint(self) -> Ladder:
        if self.listed:
            part = "bottom" if self.written else "top"
            return self._count_ladder(say(f"chances.{part}_question"))
        if not self._missing():
            return self._list_ladder(say("chances.whole_question"))
        return self._list_ladder(say("chances.missing_question", card=self._aim()[0]))

    def on_paper(self, stage: Stage) -> Exercise:
        for index, card in enumerate(self.deck):
            across = len(self.deck) // 2
            stage.card("", card, Box(index % across * 62, index // across * 78, 56, 73))
        stage.panel(Box(200, 0, 520, 240), "", edge="line")
        stage.text(say("chances.no_seven"), Box(724, 4, 96, 44), 16)
        draw_fraction(stage, Box(742, 55, 60, 96), ())
        question = (
            f"List every hand of {self.size} cards from this deck. Circle the hands with no "
            "seven, and write the chance of being dealt one of them."
        )
        circled = ", ".join(map(_written, self.without))
        fraction = f"{len(self.without)}/{len(self.hands)}"
        return Exercise(
            question, f"{len(self.hands)} hands. Circle {circled}. Chance: {fraction}.", stage
        )

    def _draw_hand(self, stage: Stage, hand: Cards, box: Box, spots: dict[Card, Box]) -> None:
        index = self.hands.index(hand)
        pictured = self.listed and self.help.rung >= Rung.PICTURE
        shown = pictured or bool(self.written)
        lit = hand in (self.without if shown else self.marked)
        stage.add(f"hand:{index}", box, label=list(hand), fill="gold" if lit else "well",
                  tap=self.listed, chosen=lit)  # fmt: skip
        width = 101 / self.size - 2
        for card, spot in zip(
            hand, row_of(self.size, box.y + 9, width, 42, 2, box.cx), strict=True
        ):
            stage.card(f"in:{index}:{card}", card, spot, tile=True, origin=spots[card], label="")
        counted = self.hands if self.written else self.without
        if pictured and hand in counted:
            tag = Box(box.x - 4, box.y - 8, 30, 22)
            stage.text(counted.index(hand) + 1, tag, 15, fill="sky", ink="dark")

    def _missing(self) -> list[Cards]:
        return [hand for hand in self.hands if hand not in self.found]

    def _aim(self) -> Cards:
        """The first missing hand that uses the most of the cards being held."""
        return max(self._missing(), key=lambda hand: sum(card in hand for card in self.held))

    def _wanted(self) -> int:
        return len(self.hands if self.written else self.without)

    def _hold(self, card: Card) -> Outcome:
        if card in self.held:
            self.held.remove(card)
            return None
        self.held.append(card)
        if len(self.held) < self.size:
            return None
        hand, self.held = tuple(sorted(self.held)), []
        if hand in self.found:
            ladder = self._list_ladder(say("chances.repeat_question"))
            return Wrong(ladder, f"listed {_written(hand)} twice")
        self.found.append(hand)
        return Right(say("chances.new_hand", count=len(self.found)))

    def _close_list(self) -> Outcome:
        self.held = []
        if self._missing():
            return Wrong(self.hint(), f"stopped at {len(self.found)} of {len(self.hands)} hands")
        self.listed = True
        return Right(say("chances.list_whole"))

    def _write(self, number: int) -> Outcome:
        wanted = self._wanted()
        if number != wanted:
            ladder = self.hint()
            if number == len(self.hands) - len(self.without):
                part = "odds" if self.written else "opposite"
                ladder = self._count_ladder(say(f"chances.{part}_question"))
            counted = "hands in all" if self.written else "hands with no seven"
            return Wrong(ladder, f"counted {number} {counted}, not {wanted}")
        self.written.append(number)
        if not self.done:
            return Right(say("common.yes"))
        top, bottom = self.written
        share = percent(Fraction(top, bottom))
        return Right(say("chances.list_done", top=top, bottom=bottom, percent=share))

    def _list_ladder(self, question: Phrase) -> Ladder:
        if not self._missing():
            return Ladder(question, say("chances.whole_picture"), say("chances.whole_answer"))
        answer = say("chances.missing_answer", cards=list(self._aim()))
        return Ladder(question, say("chances.missing_picture"), answer)

    def _count_ladder(self, question: Phrase) -> Ladder:
        answer = say("chances.enter", number=self._wanted())
        return Ladder(question, say("chances.count_picture"), answer)


def _written(hand: Cards) -> str:
    return " ".join(map(symbol, hand))
