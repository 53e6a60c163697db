"""Work out Owl's secret rule from the cards already sorted."""

from random import Random
from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.sorting_by_suit import layout
from fantan_edu.course.sorting_by_suit.first_cards import CardsToPlaces, place_at
from fantan_edu.course.sorting_by_suit.groups import COLOURS, group_name, sign_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Clue, Ladder
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say

KEPT, LEFT = 0, 1
_EXAMPLES, _TO_SORT = 4, 7
_OF_COLOURS = {"red": say("The secret is: red."), "black": say("The secret is: black.")}
_OF_NUMBERS = {
    "": say("The secret is: from {low} to {high}."),
    "red": say("The secret is: red, from {low} to {high}."),
    "black": say("The secret is: black, from {low} to {high}."),
}


class Secret(NamedTuple):
    """Owl keeps the cards of one colour or suit (any, if `group` is empty) from `low` to `high`."""

    group: str = ""
    low: int = 1
    high: int = 10

    def keeps(self, card: Card) -> bool:
        """Does a card follow the rule?"""
        suits = COLOURS.get(self.group, self.group or SUITS)
        return card.suit in suits and self.low <= card.rank <= self.high

    @property
    def about_numbers(self) -> bool:
        return (self.low, self.high) != (1, 10)

    @property
    def words(self) -> Phrase:
        """The rule, told."""
        if self.about_numbers:
            return _OF_NUMBERS[self.group].fill(low=self.low, high=self.high)
        if self.group in COLOURS:
            return _OF_COLOURS[self.group]
        return say("The secret is: {suit}.", suit=Suit(self.group))


SECRETS = {
    1: [Secret(group) for group in (*COLOURS, *SUITS)],
    2: [Secret(high=n) for n in range(3, 7)] + [Secret(low=n) for n in range(5, 9)],
    3: [Secret(colour, *ends) for colour in COLOURS for ends in ((1, 4), (7, 10))],
}
# Level 3 leaves out the middle numbers, so that small and big are plain to see.
_RANKS = {1: range(1, 11), 2: range(1, 11), 3: (1, 2, 3, 4, 7, 8, 9, 10)}
_QUESTIONS = {
    1: say("Look at Owl's cards. How are they all the same?"),
    2: say("Look at Owl's numbers. How small or how big are they?"),
    3: say("Look at Owl's cards. Which colour? Small numbers or big?"),
}


class SecretRule(CardsToPlaces):
    """The secret is a colour or a suit, then a range of numbers, then both at once."""

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.secret = pick(rng, SECRETS[level])
        deck = [Card(rank, suit) for suit in SUITS for rank in _RANKS[level]]
        sides = [[card for card in deck if self.home(card) == side] for side in (KEPT, LEFT)]
        rivals = [
            rival
            for secrets in SECRETS.values()
            for rival in secrets
            if any(rival.keeps(card) != self.secret.keeps(card) for card in deck)
        ]
        # Owl's examples have to rule out every other secret, or a good guess could be marked wrong.
        while True:
            kept, left = (shuffled(rng, side) for side in sides)
            self.piles = [sorted(kept[:_EXAMPLES]), sorted(left[:_EXAMPLES])]
            if not any(self._explains(rival) for rival in rivals):
                break
        to_keep = between(rng, 3, 4)
        cards = kept[_EXAMPLES:][:to_keep] + left[_EXAMPLES:][: _TO_SORT - to_keep]
        self.scatter(rng, cards)

    def content(self) -> object:
        group, low, high = self.secret
        to_sort = sorted([self.home(card), card.rank] for card in self.loose)
        suits_kept = len(COLOURS.get(group, group or SUITS))
        return [suits_kept, low, high, to_sort]

    def prompt(self) -> Phrase:
        return say("Owl has a secret rule. Which cards will Owl keep?")

    def home(self, card: Card) -> int:
        return KEPT if self.secret.keeps(card) else LEFT

    def put(self, card: Card, place: int) -> Right | Wrong:
        if place != self.home(card):
            verb = "kept" if place == KEPT else "left out"
            return Wrong(
                self._ladder(card), f"{verb} {symbol(card)}. {Translator()(self.secret.words)}"
            )
        self.piles[place].append(card)
        words = say("Owl keeps that one.") if place == KEPT else say("Owl leaves that one out.")
        return Right(say("Yes!") + self.secret.words if len(self.loose) == 1 else words)

    def hint(self) -> Ladder:
        return self._ladder(self.in_hand)

    def regions(self, stage: Stage) -> tuple[dict[int, Box], Box]:
        [both], jumble = layout.mats_and_jumble(stage, 1)
        split = stage.pick(both.split_across, both.split_down)
        return dict(enumerate(split(None, None, gap=8))), jumble

    def draw(self, stage: Stage) -> None:
        kept, left = mats = self.lay_out(stage).values()
        stage.place(place_at(KEPT), kept, say("Cards that Owl keeps"), radius=22, edge="gold")
        stage.place(place_at(LEFT), left, say("Cards that Owl leaves out"), radius=22, edge="line")
        stage.picture(icon_svg("close"), layout.sign_box(left).inset(6), ink="soft")
        self._draw_secret(stage, layout.sign_box(kept))
        for mat, pile in zip(mats, self.piles, strict=True):
            # The pile overlaps in one row, so that its numbers and symbols stay large.
            _, room = mat.inset(12, 4).split_down(86, None)
            width = min(84, room.w / len(pile) * 1.2, room.h / 1.3)
            gap = min(6, (room.w - len(pile) * width) / (len(pile) - 1))
            boxes = row_of(len(pile), room.cy - 0.65 * width, width, 1.3 * width, gap, mat.cx)
            for card, box in zip(pile, boxes, strict=True):
                stage.card(card, card, box)
        self.loose.draw(stage)

    def _draw_secret(self, stage: Stage, middle: Box) -> None:
        secret, shown = self.secret, self.done or self.help.shows_picture
        signs = 2 if shown and secret.group and secret.about_numbers else 1
        owl, *boxes = row_of(1 + signs, middle.y, middle.w, middle.h, 12, middle.cx)
        stage.picture(picture_svg("owl"), owl, say("Owl"), id="owl")
        if not shown:
            stage.tag("?", boxes[0], 48, radius=38)
            return
        if secret.group:
            name = group_name(secret.group)
            stage.picture(sign_svg(secret.group), boxes[0], name, id="group", origin=owl)
        if secret.about_numbers:
            wide = boxes[-1]._replace(w=112)
            numbers = f"{secret.low}–{secret.high}"
            stage.tag(numbers, wide, 34, id="numbers", fill="white", radius=38)

    def _explains(self, rival: Secret) -> bool:
        return all(map(rival.keeps, self.piles[KEPT])) and not any(
            map(rival.keeps, self.piles[LEFT])
        )

    def _ladder(self, card: Card) -> Ladder:
        verdict = (
            say("Owl keeps that one.")
            if self.secret.keeps(card)
            else say("Owl leaves that one out.")
        )
        return Ladder(
            _QUESTIONS[self.level],
            say("Owl shows you.") + self.secret.words,
            verdict + say("Follow the hand."),
            clue=Clue("secret", card),
        )
