"""Take turns with computer friends until the rows are full."""

from dataclasses import replace
from random import Random

from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.counting_up.piles import CountedRows
from fantan_edu.course.little_fan_tan.search import LEARNER, helpful_move
from fantan_edu.engine import Card, Fans, Hand, Position, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.laying import PASS
from fantan_edu.practice.puzzles import rows_without_suits
from fantan_edu.practice.task import Outcome, Right
from fantan_edu.stage.actions import Named
from fantan_edu.stage.board import Board, fans_with
from fantan_edu.stage.celebration import celebrate
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural
from fantan_edu.tutor.picture_names import PICTURE_NAMES

LITTLE = Rules.little(together=True)
_FRIENDS = ("frog", "owl")


def little_rules(rng: Random, rows: int) -> Rules:
    """The little game with this many of its suits."""
    suits = "".join(shuffled(rng, LITTLE.suits)[:rows])
    return replace(LITTLE, suits=suits)


class Turns(CountedRows):
    """A game in which the learner lays or passes, and then each friend does, a tick at a time."""

    open_hands = True

    def __init__(self, level: int, rng: Random, position: Position) -> None:
        super().__init__(level, rng)
        self.hand = HeldCards(position.hands[LEARNER])
        self._dealt = position.hands
        self._pass_explained = False
        self.move_to(position)

    def content(self) -> object:
        return [rows_without_suits(self.fans, hand) for hand in self.position.hands]

    def move_to(self, position: Position) -> None:
        """Make this the position on the table."""
        self.position, self.fans = position, position.fans
        self.hand.hold(position.hands[LEARNER])

    @property
    def done(self) -> bool:
        return not self.fans.open

    def prompt(self) -> Phrase:
        if self.fans.laid:
            return say("Your turn. Lay a card, or pass.")
        return by_shape(
            say("A row starts with {start}. Put a {start} on its star."),
            say("A column starts with {start}. Put a {start} on its star."),
            start=LITTLE.start,
        )

    def regions(self, stage: Stage) -> list[Box]:
        """For the friends, the team's passes, the fans and the learner's hand."""
        whole = stage.box.inset(6, 4)
        if stage.tall:
            return whole.split_down(*((72, 0) if self.open_hands else (46, 32)), None, 128, gap=3)
        top, figure, hand = whole.split_down(62, None, 98, gap=10)
        return [*top.split_across(None, 0 if self.open_hands else 290), figure, hand]

    def draw(self, stage: Stage) -> None:
        friends, _, figure, hand = self.regions(stage)
        hand, pad = hand.split_across(None, stage.pick(96, 62), gap=6)
        self.hand.lay_out(hand, 74, 96, gap=stage.pick(6, 3))
        spots = dict(self.hand.spots)
        seats = friends.split_across(*[None] * (len(self._dealt) - 1))
        for seat, box in enumerate(seats, 1):
            spots |= self._draw_friend(stage, seat, box)
        if not stage.tall:
            figure = figure.centred(figure.w, min(30 + 70 * len(self.fans.rules.suits), figure.h))
        board = Board(self.fans, figure, tall=stage.tall)
        board.draw(stage, arriving=spots)
        for place in sorted(self.fans.open):
            if place.rank == LITTLE.start:
                star = board.spot(place)
                stage.picture(icon_svg("star"), star.inset(min(star.w, star.h) / 5), ink="line")
        draw_clue(stage, board, self.help)
        self.hand.draw(stage)
        if self.hand:
            self.draw_pass(stage, pad.centred(pad.w, 86))
        if self.done:
            celebrate(stage)

    def pass_turn(self) -> Outcome:
        return Right(self.lay(None, say("Right, nothing fits. Pass!")))

    def lay(self, card: Card | None, words: Phrase) -> Phrase:
        """Make the move of the seat whose turn it is: a card, or None for a pass."""
        self.move_to(self.position.play(card or PASS))
        return words + say("All full. We did it together!") if self.done else words

    @property
    def pause(self) -> int | None:
        return None if self.done or self.position.turn == LEARNER else 1300

    def tick(self) -> Phrase:
        card = next(iter(helpful_move(self.position).cards), None)
        name = self._name(self.position.turn)
        if card:
            # Translators: {words} is a whole sentence that the friend says.
            words = say("{name}: | {words}", name=name, words=counted_aloud(self.fans, card))
        else:
            words = say("{name} | passes.", name=name)
        words = self.lay(card, words)
        if self.pause is not None or self.done:
            return words
        if not self._pass_explained:
            words, self._pass_explained = words + say("The blue button is for passing."), True
        return words + self.prompt()

    def _name(self, seat: int) -> Phrase:
        return PICTURE_NAMES[_FRIENDS[seat - 1]]

    def _draw_friend(self, stage: Stage, seat: int, area: Box) -> dict[Card, Box]:
        """Draw a friend and their hand, and give the spots that their cards fly from."""
        hand, dealt = self.position.hands[seat], self._dealt[seat]
        portrait, room = area.inset(4, 2).split_across(min(54, area.h - 4), None, gap=6)
        portrait = portrait.centred(54, 54)
        if self.open_hands:
            boxes = room.grid(len(dealt), *stage.pick((46, 60), (52, 32)), 4)
            boxes = [box.moved(room.x - boxes[0].x, 0) for box in boxes]
            # A tray, so that these cards are not taken for one more row.
            tray = area._replace(w=max(box.right for box in boxes) + 6 - area.x)
            stage.panel(tray, "mint", radius=16)
        else:
            back = room.centred(40, 52)._replace(x=room.x)
            pitch = min(14, (room.w - back.w) / len(dealt))
            boxes = [back.moved(pitch * index, 0) for index in range(len(dealt))]
        spots = dict(zip(dealt, boxes, strict=True))
        stage.picture(
            picture_svg(_FRIENDS[seat - 1]),
            portrait,
            say_plural(
                "{name}, with {count} card",
                "{name}, with {count} cards",
                name=self._name(seat),
                count=len(hand),
            ),
            radius=15,
            effect="glow" if seat == self.position.turn and not self.done else "",
        )
        for card, box in zip(hand, boxes, strict=False):
            if self.open_hands:
                stage.card(Named("held", str(card)), card, spots[card], tile=stage.tall)
            else:
                stage.card("", None, box, label="")
        return spots


class FillTheRows(Turns):
    """A game with open hands: one whole row; the ends of two; then three, one not yet open."""

    problems_per_sitting = 3

    def __init__(self, level: int, rng: Random) -> None:
        rules = little_rules(rng, level)
        fans, kept = Fans.empty(rules), []
        if level == 2:
            # Both copies of three ranks: the first of each has no twin above or below to copy.
            ranks = between(rng, 1, 2), *shuffled(rng, (8, 9, 10))[:2]
            kept = [Card(rank, suit) for rank in ranks for suit in rules.suits]
            ends = {suit: (between(rng, 3, 5), between(rng, 6, 7)) for suit in rules.suits}
            fans = fans_with(rules, **ends)
        elif level == 3:
            begun = shuffled(rng, rules.suits)[:2]
            fans = fans_with(rules, **{s: (between(rng, 2, 3), between(rng, 8, 9)) for s in begun})
        left = [card for card in rules.deck(2) if not fans.at(card)]
        if not any(card in fans.open for card in kept):
            kept.append(pick(rng, sorted(fans.open)))
        cards = kept + shuffled(rng, (card for card in left if card not in kept))
        share = max((len(cards) + 1) // 2, len(kept))
        own = shuffled(rng, cards[:share])
        super().__init__(level, rng, Position.of(fans, own, Hand(cards[share:]).by_suit()))
