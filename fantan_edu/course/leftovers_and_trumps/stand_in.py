"""Empty a hand by letting trumps stand in, and by sending displaced cards to the trump row."""

from dataclasses import replace
from random import Random

from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import SUITS, Card, Move, Position, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.engine.errors import Reason
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.laying import LayingTask
from fantan_edu.practice.puzzles import MirroredOffsets, find_solution, rows_without_suits
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Place
from fantan_edu.stage.board import Board, is_flat, symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import counted_aloud, placement_ladder
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, by_shape, say

_PROMPTS = {
    1: by_shape(
        say("Lay all your cards. A trump can stand in for its own number in another row."),
        say("Lay all your cards. A trump can stand in for its own number in another column."),
    ),
    2: say("Lay all your cards. If a trump has a card's place, that card takes the trump's."),
    3: by_shape(
        say("Lay all your cards. Think first: which row needs your trumps?"),
        say("Lay all your cards. Think first: which column needs your trumps?"),
    ),
}


def _puzzle(level: int, rng: Random, trump: str, side: str, third: str) -> Position:
    """A level's table and hand, with ranks given as offsets from the seven."""
    suits = trump + side + third if level == 3 else trump + side
    offsets = MirroredOffsets(rng, Rules(style="trumps", suits=suits))
    card = offsets.card
    ahead, behind = between(rng, 2, 4), -between(rng, 1, 3)
    naming = card(0, trump)
    displaced: list[Card] = []
    if level == 1:
        reach = between(rng, 0, ahead - 2)
        rows = {trump: (behind + 1, reach), side: (behind, ahead)}
        hand = [card(step, trump) for step in (ahead + 1, behind - 1, reach + 1)]
        hand.append(card(ahead + 2, side))
    elif level == 2:
        rows = {trump: (behind + 1, ahead - 2), side: (behind + 1, ahead - 1)}
        displaced = [card(ahead, side), card(behind, side)]
        hand = [*displaced, card(ahead - 1, trump), card(ahead + 1, side)]
    else:
        ahead -= 1
        rows = {trump: (behind + 1, ahead), side: (behind, ahead), third: (behind + 1, ahead)}
        displaced, naming = [card(behind, third)], card(behind - 1, trump)
        hand = [*displaced, naming, card(ahead + 1, trump), card(ahead + 2, trump)]
        hand.append(card(ahead + 3, pick(rng, (side, third))))
    fans = offsets.fans(rows)
    for place in displaced:
        fans = fans.lay(Card(place.rank, trump), place)
    return Position.of(fans, shuffled(rng, hand), naming_card=naming)


class StandIns(LayingTask):
    """Lay a whole hand under the rules of Trumps (T3-T5 in docs/rules.md).

    Level 1 needs stand-ins, and level 2 holds the cards that they displaced. At level 3 a trump
    fits in three rows but only one of them frees the hand, and the naming card may not stand in.
    """

    problems_per_sitting = 4
    demo_steps = 3

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.trump, side, third = shuffled(rng, SUITS)[:3]
        self.position = _puzzle(level, rng, self.trump, side, third)
        self.hand = HeldCards(self.position.hands[0])
        # The trump row lies next to every other, so that no arrow crosses a row.
        self.rows = side + self.trump
        if level == 3:
            self.rows += third

    @property
    def done(self) -> bool:
        return not self.hand

    def prompt(self) -> Phrase:
        return _PROMPTS[self.level]

    def content(self) -> object:
        return rows_without_suits(self.position.fans, self.hand)

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, hand, notes = stage.box.inset(4, 2).split_down(None, 90, 52, gap=2)
            trumps, named = notes.split_across(None, 196 if self.level == 3 else 0)
        else:
            figure, foot = stage.box.split_down(None, 102)
            trumps, hand, named = foot.inset(8, 6).split_across(196, None, 196)
        self.hand.lay_out(hand, w=70, h=90, gap=stage.pick(8, 4))
        fans, spots, boards = self.position.fans, self.hand.spots, self._boards(stage, figure)
        arriving = {place: spots[card] for place, (card,) in fans.laid.items() if card in spots}
        for board in boards.values():
            board.draw(stage, arriving=arriving)
        pictured = self.help.shows_picture
        for place, (card,) in fans.laid.items():
            # While the displaced card is in the hand, its arrow would give its place away.
            if card.suit == self.trump != place.suit and (pictured or place not in self.hand):
                self._draw_arrow(stage, boards, place)
        if pictured:
            self._draw_help(stage, boards)
        crown, words = trumps.centred(196, 50).inset(4, 0).split_across(34, None, gap=6)
        stage.picture(icon_svg("crown"), crown, ink="gold")
        name = say("Trumps: {suit}", suit=Suit(self.trump))
        stage.text(name, words, stage.pick(18, 16), ink="gold", align="left")
        self.hand.draw(stage)
        if self.level == 3:
            # Translators: This card was turned up to decide which suit is trumps.
            rule = say("{card} named trumps. It never stands in.", card=self.position.naming_card)
            stage.text(rule, named, stage.pick(16, 13), fill="well")

    def put(self, card: Card, place: Card) -> Outcome:
        move = Move((card,), None if place.suit == card.suit else place.suit)
        evidence = f"{symbol(card)} in place {place.rank} of the {SYMBOLS[place.suit]} row"
        evidence += f", with {SYMBOLS[self.trump]} as trumps"
        reason = self.position.broken_rule(move)
        if reason or card.rank != place.rank:
            return Wrong(self._misplaced(card, place, reason), evidence, card.rank)
        if self._strands(move):
            ladder = self._ladder(
                say(
                    "That is allowed, but it would leave you stuck. "
                    "Which card of yours is waiting for a stand-in?"
                )
            )
            return Wrong(ladder, f"{evidence}: allowed, but strands a card", card.rank)
        words = self._praise(card, place)
        self.position = self.position.play(move)
        self.hand.remove(card)
        return Right(words, card.rank)

    def next_tap(self) -> Action:
        move = self._next_move()
        return self.hand.next_tap(move.cards, Place(move.places[0]))

    def hint(self) -> Ladder:
        move = self._next_move()
        card, place = move.cards[0], move.places[0]
        if card == place:
            return self._ladder(
                say("Look at both ends of {suit}. What comes next?", suit=Suit(card.suit))
            )
        if card.suit == self.trump:
            return self._ladder(
                by_shape(
                    say(
                        "Which numbers does the row of {suit} need next? "
                        "Do you hold one as a trump?"
                    ),
                    say(
                        "Which numbers does the column of {suit} need next? "
                        "Do you hold one as a trump?"
                    ),
                    suit=Suit(place.suit),
                )
            )
        return self._ladder(
            say(
                "A trump has taken the place of {card}. Which place did that trump leave empty?",
                card=card,
            )
        )

    def _strands(self, move: Move) -> bool:
        """Would this move leave a card in the hand that can never be laid?"""
        return find_solution(self.position.play(move), len(self.hand)) is None

    def _next_move(self) -> Move:
        """The first move of a solution, choosing a stand-in or a displaced card if it can."""
        moves = [move for move in self.position.lays() if not self._strands(move)]
        return next((move for move in moves if move.onto), moves[0])

    def _ladder(self, question: Phrase) -> Ladder:
        move = self._next_move()
        answer = by_shape(
            say("{card} | fits here, in the row of {suit}."),
            say("{card} | fits here, in the column of {suit}."),
            card=move.cards[0],
            suit=Suit(move.places[0].suit),
        )
        return Ladder(
            question,
            by_shape(
                say(
                    "These are the numbers that the rows need next. "
                    "Which row leads to your other cards?"
                ),
                say(
                    "These are the numbers that the columns need next. "
                    "Which column leads to your other cards?"
                ),
            ),
            answer,
        )

    def _misplaced(self, card: Card, place: Card, reason: Reason | None) -> Ladder:
        fans = self.position.fans
        if reason is Reason.NEVER_STANDS_IN:
            return self._ladder(
                by_shape(
                    say(
                        "{card} is a trump, but it named trumps. "
                        "Which is the only row it can go on?"
                    ),
                    say(
                        "{card} is a trump, but it named trumps. "
                        "Which is the only column it can go on?"
                    ),
                    card=card,
                )
            )
        if fans.displaced(card, self.trump) and place.suit != self.trump:
            return self._ladder(
                say(
                    "A trump has taken the place of {card}. "
                    "Which place did that trump leave empty?",
                    card=card,
                )
            )
        if reason is Reason.WRONG_SUIT:
            return self._ladder(
                by_shape(
                    say(
                        "{card} is not a trump, and nothing has taken its place. "
                        "Which row is its own?"
                    ),
                    say(
                        "{card} is not a trump, and nothing has taken its place. "
                        "Which column is its own?"
                    ),
                    card=card,
                )
            )
        if card.rank != place.rank and card.suit != place.suit:
            return self._ladder(
                by_shape(
                    say(
                        "That card may use this row, but it keeps its number. "
                        "Where does {rank} live?"
                    ),
                    say(
                        "That card may use this column, but it keeps its number. "
                        "Where does {rank} live?"
                    ),
                    rank=Rank(card.rank),
                )
            )
        if reason is Reason.PLACE_TAKEN and card.rank == place.rank:
            return self._ladder(
                by_shape(
                    say(
                        "That is the right number, but the place is full. Which row still needs it?"
                    ),
                    say(
                        "That is the right number, but the place is full. "
                        "Which column still needs it?"
                    ),
                )
            )
        # What remains is a slip of counting, the same as in any row.
        counting = placement_ladder(fans, Card(card.rank, place.suit), place)
        if counting.choices or counting.slip is None:
            return self._ladder(
                by_shape(
                    say(
                        "That card may go in this row. Count along from the end card: "
                        "where does {rank} live?"
                    ),
                    say(
                        "That card may go in this column. Count along from the end card: "
                        "where does {rank} live?"
                    ),
                    rank=Rank(card.rank),
                )
            )
        # In another suit's row, she may only think that a trump goes anywhere.
        slip = counting.slip if card.suit == place.suit else None
        return replace(counting, answer=self.hint().answer, slip=slip)

    def _praise(self, card: Card, place: Card) -> Phrase:
        if card == place:
            return counted_aloud(self.position.fans, place)
        if card.suit == self.trump:
            return by_shape(
                say("{card} stands in for {displaced}, which must now go on the trump row."),
                say("{card} stands in for {displaced}, which must now go on the trump column."),
                card=card,
                displaced=place,
            )
        # Translators: {card} and {trump} are both names of cards.
        return say("Yes! {card} and {trump} have swapped places.", card=card, trump=place)

    def _boards(self, stage: Stage, region: Box) -> dict[str, Board]:
        """A board for each suit, with room between them for the arrows."""
        count = len(self.rows)
        if stage.tall:
            boxes = region.row(count, 92, region.h, gap=60 if count == 2 else 36)
        else:
            height, gap = (84, 66) if count == 2 else (72, 32)
            boxes = region.grid(count, region.w, height, gap, across=1)
        return {
            suit: Board(self.position.fans, box, suit, trump=self.trump, tall=stage.tall)
            for suit, box in zip(self.rows, boxes, strict=True)
        }

    def _draw_arrow(self, stage: Stage, boards: dict[str, Board], place: Card) -> None:
        """An arrow from a stand-in to the place that it left for the displaced card."""
        home = Card(place.rank, self.trump)
        start, end = boards[place.suit].spot(place), boards[self.trump].spot(home)
        if not self.position.fans.at(home):
            label, box = say("a place kept for {card}", card=place), end.inset(stage.pick(5, 3))
            stage.card("", place, box, tile=is_flat(box), effect="faint", label=label)
        if stage.tall:
            leaves, lands = (start.right, end.x) if start.x < end.x else (start.x, end.right)
            stage.arrow((leaves, start.cy), (lands, end.cy))
        else:
            leaves, lands = (start.bottom, end.y) if start.y < end.y else (start.y, end.bottom)
            stage.arrow((start.cx, leaves), (end.cx, lands))

    def _draw_help(self, stage: Stage, boards: dict[str, Board]) -> None:
        fans, clue = self.position.fans, self.help.clue
        if clue and clue.card:
            draw_clue(stage, boards[clue.card.suit], self.help)
            return
        for place in sorted(fans.open):
            kept = any(fans.displaced(Card(place.rank, suit), self.trump) for suit in self.rows)
            if not (kept and place.suit == self.trump):
                stage.text(
                    place.rank, boards[place.suit].spot(place), stage.pick(28, 26), ink="gold"
                )
