"""Take turns with computer friends until the rows are full."""

from random import Random

from fantan_edu.activities.board import Board, fans_with, symbol
from fantan_edu.activities.celebration import celebrate
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.lessons.counting.laying import PASS, draw_pass
from fantan_edu.activities.lessons.counting.piles import RowTask
from fantan_edu.activities.lessons.little.position import LEARNER, Position
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import Card, Fans, Hand, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.phrases import Phrase, say

LITTLE = Rules.little()
_FRIENDS = ("frog", "owl")


def little_rules(rng: Random, rows: int) -> Rules:
    """The little game with this many of its suits."""
    suits = "".join(shuffled(rng, LITTLE.suits)[:rows])
    return Rules(suits=suits, top_rank=LITTLE.top_rank, start=LITTLE.start, together=True)


class Turns(RowTask):
    """The learner lays a card or passes; each friend then does the same, a tick at a time."""

    skill = Skill.PLAYING
    open_hands = True

    def __init__(self, level: int, rng: Random, position: Position) -> None:
        super().__init__(level, rng)
        cards = position.hands[LEARNER]
        width = 74 if len(cards) <= 8 else 64
        self.deal(cards, row_of(len(cards), 388 - 1.3 * width, width, 1.3 * width, 6, 356))
        for seat, hand in enumerate(position.hands[1:], 1):
            left = self._portrait(seat).right + 8
            pitch, width = (50, 46) if self.open_hands else (14, 40)
            for index, card in enumerate(hand):
                self.spots[card] = Box(left + index * pitch, 35 - width * 0.65, width, width * 1.3)
        self.move_to(position)

    def move_to(self, position: Position) -> None:
        """Make this the position on the table."""
        self.position, self.fans = position, position.fans
        self.hand, self.chosen = list(position.hands[LEARNER]), None

    @property
    def done(self) -> bool:
        return self.position.full

    def prompt(self) -> Phrase:
        if self.fans.laid:
            return say("little.your_turn")
        return say("little.first_turn", start=LITTLE.start)

    def draw(self, stage: Stage) -> None:
        rows = len(self.fans.rules.suits)
        height = {1: 100, 2: 170, 3: 201}[rows]
        board = Board(self.fans, Box(4, 182 - height / 2, WIDTH - 14, height))
        for seat in range(1, len(self.position.hands)):
            self._draw_friend(stage, seat)
        board.draw(stage, arriving=self.spots)
        for place in sorted(self.fans.open):
            if place.rank == LITTLE.start:
                star = board.spot(place)
                stage.picture(icon_svg("star"), star.inset(star.w / 4), ink="line")
        draw_clue(stage, board, self.help)
        self.draw_hand(stage)
        if self.hand:
            draw_pass(stage, Box(716, 302, 96, 86))
        if self.done:
            celebrate(stage)

    def tap(self, target: str) -> Outcome:
        if target != PASS:
            return super().tap(target)
        self.chosen = None
        return self.missed() or Right(self.play(None, say("little.you_pass")))

    def put(self, card: Card, place: Card) -> Outcome:
        if wrong := self.misplaced(card, place):
            return wrong
        words = self.play(card, counted_aloud(self.fans, card))
        return Right(words, card.rank, self.skill_for(card))

    def play(self, card: Card | None, words: Phrase) -> Phrase:
        """Make the move of the seat whose turn it is, and give all that there is to say."""
        self.move_to(self.position.after(card))
        return words + say("little.all_full") if self.done else words

    @property
    def pause(self) -> int | None:
        return None if self.done or self.position.turn == LEARNER else 1300

    def tick(self) -> Phrase:
        card, name = self.position.helpful_card(), self._name(self.position.turn)
        if card:
            words = say("little.friend_lays", name=name, count=counted_aloud(self.fans, card))
        else:
            words = say("little.friend_passes", name=name)
        words = self.play(card, words)
        return words + self.prompt() if self.pause is None and not self.done else words

    def _name(self, seat: int) -> Phrase:
        return say(f"picture.{_FRIENDS[seat - 1]}")

    def _portrait(self, seat: int) -> Box:
        return Box(12 + 250 * (seat - 1), 8, 54, 54)

    def _draw_friend(self, stage: Stage, seat: int) -> None:
        hand, portrait = self.position.hands[seat], self._portrait(seat)
        if self.open_hands and hand:
            # A tray, so that these cards are not taken for one more row.
            width = self.spots[hand[-1]].right - portrait.x
            stage.panel(Box(portrait.x, 6, width, 58).inset(-6, -4), "mint", radius=16)
        stage.picture(
            picture_svg(_FRIENDS[seat - 1]),
            portrait,
            say("little.friend", name=self._name(seat), count=len(hand)),
            radius=15,
            effect="glow" if seat == self.position.turn and not self.done else "",
        )
        left = portrait.right + 8
        for index, card in enumerate(hand):
            if self.open_hands:
                stage.card(f"held:{card}", card, self.spots[card])
            else:
                stage.card("", None, self.spots[card]._replace(x=left + 14 * index), label="")


class FillTheRows(Turns):
    """With open hands: one whole row; the ends of two; then three, one still to be opened."""

    problems = 3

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
        hands = tuple(own), tuple(Hand(cards[share:]).by_suit())
        super().__init__(level, rng, Position(fans, hands))

    def on_paper(self, stage: Stage) -> Exercise:
        rows, fans = len(self.fans.rules.suits), self.fans
        if not fans.laid:
            opener = min(fans.open)
            fans = fans.lay(opener, opener)
        Board(fans, Box(0, 0, WIDTH, 70 if rows == 1 else 50 * rows)).draw(stage)
        cards = [card for card in self.hand if not fans.at(card)]
        for card, box in zip(cards, row_of(len(cards), 50 * rows + 40, 52, 68, 18), strict=True):
            stage.card("", card, box)
        fitting = [symbol(card) for card in cards if card in fans.open]
        return Exercise(
            "Draw a line from each card to its home. Circle any card that can go down now.",
            f"Circled: {', '.join(fitting) or 'none, so this hand passes'}. "
            "A card's home is in its suit's row, as many places from the left as its number.",
            stage,
        )
