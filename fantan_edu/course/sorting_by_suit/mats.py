"""Sort a jumble onto mats by a given rule."""

from random import Random

from fantan_edu.course.sorting_by_suit import layout
from fantan_edu.course.sorting_by_suit.first_cards import CardsToPlaces, place_at
from fantan_edu.course.sorting_by_suit.group_words import mat_label, praise_for, sign_hint, total_of
from fantan_edu.course.sorting_by_suit.groups import (
    COLOURS,
    Attribute,
    Group,
    group_name,
    sign_svg,
)
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import same_colour, sorting_slips
from fantan_edu.tutor.ladder import Choice, Clue, Ladder, Slip, probe
from fantan_edu.tutor.phrases import (
    Phrase,
    Translator,
    say,
)

_RANKS = range(1, 6)
_SUIT_PILES = ((1, 2, 2, 3), (1, 1, 2, 4), (1, 1, 3, 3))
_STEP_MS = 1100
_PROMPTS = {
    Attribute.COLOUR: say("Put the same colours together."),
    Attribute.SUIT: say("Put the same shapes together."),
    Attribute.NUMBER: say("Put the same numbers together."),
}
_QUESTIONS = {
    Attribute.COLOUR: say("What colour is your card?"),
    Attribute.SUIT: say("What shape is on your card?"),
    Attribute.NUMBER: say("What number is on your card?"),
}
_REMARKS = {
    Slip.COLOUR: say("The colour is the same."),
    Slip.NUMBER_ONLY: say("The number is the same."),
    Slip.OLD_RULE: say("That was right before. Now the rule is new."),
}


class SortOntoMats(CardsToPlaces):
    """Level 1 sorts by colour and level 2 by suit; the piles then line up as a graph.

    Level 3 is the check: the same cards are sorted by suit and by number, one after the other.
    Each mat keeps one card throughout, and every other card has to change mats.
    """

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 3:
            self.rules = shuffled(rng, (Attribute.SUIT, Attribute.NUMBER))
            ranks, suits = shuffled(rng, _RANKS)[:3], shuffled(rng, SUITS)[:3]
            self.models = [Card(rank, suit) for rank, suit in zip(ranks, suits, strict=True)]
            cards = [Card(r, s) for r in ranks for s in suits if Card(r, s) not in self.models]
        else:
            self.rules = [Attribute.COLOUR if level == 1 else Attribute.SUIT]
            piles = _colour_piles(rng) if level == 1 else _suit_piles(rng)
            self.models = [pile[0] for pile in piles]
            cards = [card for pile in piles for card in pile]
        self.round = 0
        self.piles = self._bare_mats()
        self.lined_up = False
        self.rows_counted = 0
        self.scatter(rng, cards)

    @property
    def rule(self) -> Attribute:
        """What the cards are being sorted by now."""
        return self.rules[self.round]

    @property
    def groups(self) -> list[Group]:
        """What goes on each mat."""
        return [self.rule.of(model) for model in self.models]

    @property
    def done(self) -> bool:
        return not self.loose and self.round == len(self.rules) - 1

    def content(self) -> object:
        # The numbers count even where they are not the rule: they are what must be ignored.
        piles = [
            sorted(c.rank for c in self.loose if self.home(c) == n) for n in range(len(self.piles))
        ]
        return [[rule.value for rule in self.rules], sorted(piles)]

    def prompt(self) -> Phrase:
        return _PROMPTS[self.rule]

    def home(self, card: Card) -> int:
        return self.groups.index(self.rule.of(card))

    def put(self, card: Card, place: int) -> Right | Wrong:
        if place == self.home(card):
            self.piles[place].append(card)
            return Right(praise_for(self.groups[place]))
        mat = Translator()(group_name(self.groups[place]))
        evidence = f"{symbol(card)} on the mat for {mat}, sorting by {self.rule}"
        slips = self._slips(card, place)
        if len(slips) < 2:
            return Wrong(self._ladder(card, *slips), evidence)
        choices = [Choice(_partner(card, slip), self._ladder(card, slip)) for slip in slips]
        choices.append(Choice(_partner(card, None), self._ladder(card)))
        return Wrong(
            probe(say("Look at the big card. Which card goes with it?"), card, *choices), evidence
        )

    def hint(self) -> Ladder:
        return self._ladder(self.in_hand)

    @property
    def between_questions(self) -> bool:
        return not self.loose and not self.done

    @property
    def pause(self) -> int | None:
        finale = self.level < 3 and self.rows_counted < len(self.piles)
        return _STEP_MS if not self.loose and (finale or not self.done) else None

    def tick(self) -> Phrase:
        if not self.done:
            self.round += 1
            self.loose.hold(self.loose.dealt)
            self.piles = self._bare_mats()
            return say("New rule!")
        if not self.lined_up:
            self.lined_up = True
            return say("Line them up!")
        row = self.rows_counted
        self.rows_counted += 1
        return total_of(self.groups[row], len(self.piles[row]))

    def regions(self, stage: Stage) -> tuple[dict[int, Box], Box]:
        mats, jumble = layout.mats_and_jumble(stage, len(self.models))
        return dict(enumerate(mats)), jumble

    def draw(self, stage: Stage) -> None:
        if self.lined_up:
            return self._draw_graph(stage)
        mats = list(self.lay_out(stage).values())
        for number, (mat, group) in enumerate(zip(mats, self.groups, strict=True)):
            label = mat_label(group, len(self.piles[number]))
            stage.place(place_at(number), mat, label, radius=22, edge="line")
            # A new sign drops in from above, which shows the change of rule without a word.
            box = layout.sign_box(mat)
            stage.picture(sign_svg(group), box, id=f"sign:{group}", origin=box.moved(0, -90))
        layout.draw_heaps(stage, mats, self.piles)
        if self.help.shows_picture:
            self._draw_sign_of_card(stage)
        self.draw_jumble(stage)
        return None

    def _draw_sign_of_card(self, stage: Stage) -> None:
        """The hint's sign, framed together with its card. On a mat, it would look like a label."""
        group, (_, jumble) = self.rule.of(self.focus), self.regions(stage)
        sign = self.loose.make_room_beside(self.focus, jumble)
        card = self.loose.spots[self.focus]
        stage.panel(card._replace(w=sign.right - card.x).inset(-5), "gold", radius=14)
        stage.picture(sign_svg(group), sign, group_name(group), id="clue", origin=card)

    def _bare_mats(self) -> list[list[Card]]:
        return [[model] if self.level == 3 else [] for model in self.models]

    def _slips(self, card: Card, place: int) -> tuple[Slip, ...]:
        model, old = self.models[place], self.rules[0] if self.round else None
        mat_suit = model.suit if self.rule is Attribute.SUIT else None
        slips = sorting_slips(card, mat_suit, old is not None and old.of(card) == old.of(model))
        pile = self.piles[place]
        if old is None and pile and pile[-1].rank == card.rank:
            return (*slips, Slip.NUMBER_ONLY)
        return slips

    def _ladder(self, card: Card, slip: Slip | None = None) -> Ladder:
        question = _QUESTIONS[self.rule]
        if slip:
            question = _REMARKS[slip] + question
        picture = sign_hint(self.rule.of(card))
        return Ladder(
            question, picture, say("The pictures match. Follow the hand."), slip, Clue("sign", card)
        )

    def _draw_graph(self, stage: Stage) -> None:
        counts = [len(pile) for pile in self.piles]
        area = stage.box.inset(8 if self.level == 1 or stage.tall else 168, 6)
        graph = layout.GraphLayout(stage, area, counts, max(counts))
        for row, group in enumerate(self.groups):
            stage.panel(graph.strip(row), radius=22)
            stage.picture(sign_svg(group), graph.sign(row), group_name(group), id=f"sign:{group}")
        for row, pile in enumerate(self.piles):
            graph.draw_cards(row, pile)
            if row < self.rows_counted:
                graph.draw_total(row)


def _colour_piles(rng: Random) -> list[list[Card]]:
    reds, piles = between(rng, 2, 5), []
    for suits, count in zip(COLOURS.values(), (reds, 7 - reds), strict=True):
        # Both suits appear, so that the pile has nothing in common but its colour.
        pair = shuffled(rng, suits)
        piles.append([Card(r, pair[n % 2]) for n, r in enumerate(shuffled(rng, _RANKS)[:count])])
    return shuffled(rng, piles)


def _suit_piles(rng: Random) -> list[list[Card]]:
    sizes = zip(shuffled(rng, SUITS), shuffled(rng, pick(rng, _SUIT_PILES)), strict=True)
    return [[Card(rank, suit) for rank in shuffled(rng, _RANKS)[:size]] for suit, size in sizes]


def _partner(card: Card, slip: Slip | None) -> Card:
    """The card that a child with this slip would pair with `card`, while sorting by suit."""
    rank = card.rank % len(_RANKS) + 1
    if slip is None:
        return Card(rank, card.suit)
    if slip is Slip.COLOUR:
        return Card(rank, next(s for s in SUITS if s != card.suit and same_colour(s, card.suit)))
    return Card(card.rank, next(s for s in SUITS if not same_colour(s, card.suit)))
