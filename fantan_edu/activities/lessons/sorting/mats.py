"""Sort a jumble onto mats by a given rule."""

from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.first_cards import CardsToPlaces, draw_count, place_id
from fantan_edu.activities.lessons.sorting import layout
from fantan_edu.activities.lessons.sorting.groups import (
    COLOURS,
    Attribute,
    Group,
    group_name,
    sign_svg,
)
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Right, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import same_colour, sorting_slips
from fantan_edu.tutor.ladder import Choice, Clue, Ladder, Slip, probe
from fantan_edu.tutor.phrases import Phrase, Voice, say

_RANKS = range(1, 6)
_SUIT_PILES = ((1, 2, 2, 3), (1, 1, 2, 4), (1, 1, 3, 3))
_STEP_MS = 1100


class SortOntoMats(CardsToPlaces):
    """Level 1 sorts by colour and level 2 by suit; the piles then line up as a graph.

    Level 3 is the check: the same cards are sorted by suit and by number, one after the other.
    Each mat keeps one card throughout, and every other card has to change mats.
    """

    skill = Skill.SORTING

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
        self.mats = layout.mat_boxes(len(self.models))
        self.scatter(rng, cards, layout.JUMBLE, dict(enumerate(self.mats)))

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

    def prompt(self) -> Phrase:
        return say(f"sorting.by_{self.rule}")

    def home(self, card: Card) -> int:
        return self.groups.index(self.rule.of(card))

    def put(self, card: Card, place: int) -> Right | Wrong:
        if place == self.home(card):
            self.piles[place].append(card)
            return Right(say("sorting.yes_group", group=group_name(self.rule.of(card))))
        mat = Voice()(group_name(self.groups[place]))
        evidence = f"{symbol(card)} on the mat for {mat}, sorting by {self.rule}"
        slips = self._slips(card, place)
        if len(slips) < 2:
            return Wrong(self._ladder(card, *slips), evidence)
        choices = [Choice(_partner(card, slip), self._ladder(card, slip)) for slip in slips]
        choices.append(Choice(_partner(card, None), self._ladder(card)))
        return Wrong(probe(say("sorting.probe"), card, *choices), evidence)

    def hint(self) -> Ladder:
        return self._ladder(self.focus)

    @property
    def pause(self) -> int | None:
        finale = self.level < 3 and self.rows_counted < len(self.piles)
        return _STEP_MS if not self.loose and (finale or not self.done) else None

    def tick(self) -> Phrase:
        if not self.done:
            self.round += 1
            self.loose, self.piles = list(self.spots), self._bare_mats()
            return say("sorting.new_rule")
        if not self.lined_up:
            self.lined_up = True
            return say("sorting.line_up")
        row = self.rows_counted
        self.rows_counted += 1
        group = group_name(self.groups[row])
        return say("sorting.row_total", count=len(self.piles[row]), group=group)

    def draw(self, stage: Stage) -> None:
        if self.lined_up:
            return self._draw_graph(stage)
        for number, (mat, group) in enumerate(zip(self.mats, self.groups, strict=True)):
            pile = self.piles[number]
            label = say("sorting.mat", group=group_name(group), count=len(pile))
            stage.place(place_id(number), mat, label, radius=22, edge="line")
            # A new sign drops in from above, which shows the change of rule without a word.
            box = layout.sign_box(mat)
            stage.picture(sign_svg(group), box, id=f"sign:{group}", origin=box.moved(0, -90))
        for mat, pile in zip(self.mats, self.piles, strict=True):
            for card, box in zip(pile, layout.heap(mat, len(pile)), strict=True):
                stage.card(str(card), card, box)
        self.draw_loose(stage)
        if self.picturing:
            group, spot = self.rule.of(self.focus), self.spots[self.focus]
            bubble = Box(spot.cx - 38, spot.y - 70, 76, 76)
            stage.panel(bubble.inset(-5), "gold", radius=22)
            stage.picture(sign_svg(group), bubble, group_name(group), id="clue", origin=spot)
        return None

    def on_paper(self, stage: Stage) -> Exercise:
        count = len(self.loose)
        for card, box in zip(self.loose, row_of(count, 110, 68, 88, 800 / count - 68), strict=True):
            stage.card("", card, box)
        # Level 3's piles are all the same size, so there is nothing worth counting.
        counting, answers = self.level < 3, []
        for rule, top in zip(self.rules, (4, 232), strict=False):
            groups = [rule.of(model) for model in self.models]
            mats = row_of(
                len(groups),
                top,
                160 if counting else 84,
                72,
                (120 if self.level == 1 else 44) if counting else 160,
            )
            for group, mat in zip(groups, mats, strict=True):
                stage.panel(mat, radius=16)
                stage.picture(sign_svg(group), Box(mat.x + 10, top + 4, 64, 64))
                if rule is Attribute.COLOUR:  # which a photocopy loses
                    stage.text(group_name(group), Box(mat.x - 70, top, 66, 72), 20, align="right")
                if counting:
                    stage.panel(Box(mat.right - 68, top + 10, 52, 52), "white", radius=4)
                pile = [symbol(card) for card in self.loose if rule.of(card) == group]
                name = f"{group}s" if isinstance(group, int) else stage.voice(group_name(group))
                total = f" ({len(pile)})" if counting else ""
                answers.append(f"{name.capitalize()}: {' '.join(pile)}{total}.")
        if counting:
            question = "Draw a line from each card to its mat. In each box, write how many cards."
        else:
            question = "Draw two lines from each card: one to its shape, and one to its number."
        return Exercise(question, " ".join(answers), stage)

    def _bare_mats(self) -> list[list[Card]]:
        return [[model] if self.level == 3 else [] for model in self.models]

    def _slips(self, card: Card, place: int) -> tuple[Slip, ...]:
        model, old = self.models[place], self.rules[0] if self.round else None
        mat_suit = model.suit if self.rule is Attribute.SUIT else None
        slips = sorting_slips(card, mat_suit, old is not None and old.of(card) == old.of(model))
        beside_its_number = any(last.rank == card.rank for last in self.piles[place][-1:])
        return slips + (Slip.NUMBER_ONLY,) * (beside_its_number and old is None)

    def _ladder(self, card: Card, slip: Slip | None = None) -> Ladder:
        question = say(f"sorting.which_{self.rule}")
        if slip:
            question = say(f"sorting.slip_{slip}") + question
        group = group_name(self.rule.of(card))
        picture = say("sorting.mats_picture", group=group)
        return Ladder(question, picture, say("sorting.mats_answer"), slip, Clue("sign", card))

    def _draw_graph(self, stage: Stage) -> None:
        longest = max(map(len, self.piles))
        area = layout.WHOLE_STAGE.inset(0 if self.level == 1 else 160, 0)
        rows = layout.graph_rows(len(self.piles), area)
        for row, group in zip(rows, self.groups, strict=True):
            stage.panel(row, radius=22)
            sign = layout.row_sign_box(row)
            stage.picture(sign_svg(group), sign, group_name(group), id=f"sign:{group}")
        for number, (row, pile) in enumerate(zip(rows, self.piles, strict=True)):
            *boxes, total = layout.line_up(row, len(pile), longest)
            for card, box in zip(pile, boxes, strict=True):
                stage.card(str(card), card, box)
            if number < self.rows_counted:
                draw_count(stage, len(pile), total.cx, total.cy, 56)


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
