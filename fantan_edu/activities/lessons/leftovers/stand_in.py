"""Empty a hand by letting trumps stand in, and by sending displaced cards to the trump row."""

from random import Random

from fantan_edu.activities.board import Board, fans_with, place_id, symbol
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.laying import CardThenPlace
from fantan_edu.activities.lessons.solo import lays, solo, span
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Wrong
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import SUITS, Card, Game, Move, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.turns import objection
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud, placement_ladder
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, say


def way_out(game: Game) -> list[Move] | None:
    """Moves that empty the hand, or None if some card must be left behind."""
    if not game.hands[0]:
        return []
    for move in lays(game):
        if (rest := way_out(game.play(move))) is not None:
            return [move, *rest]
    return None


def _puzzle(level: int, rng: Random, trump: str, side: str, third: str) -> Game:
    """Ranks are counted in steps from the seven, so each puzzle can be mirrored."""
    way = pick(rng, (1, -1))

    def card(steps: int, suit: str) -> Card:
        return Card(7 + way * steps, suit)

    out, back = between(rng, 2, 4), -between(rng, 1, 3)
    naming = card(0, trump)
    stood_in: list[Card] = []
    if level == 1:
        reach = between(rng, 0, out - 2)
        rows = {trump: (back + 1, reach), side: (back, out)}
        hand = [card(steps, trump) for steps in (out + 1, back - 1, reach + 1)]
        hand.append(card(out + 2, side))
    elif level == 2:
        rows = {trump: (back + 1, out - 2), side: (back + 1, out - 1)}
        stood_in = [card(out, side), card(back, side)]
        hand = [*stood_in, card(out - 1, trump), card(out + 1, side)]
    else:
        out -= 1
        rows = {trump: (back + 1, out), side: (back, out), third: (back + 1, out)}
        stood_in, naming = [card(back, third)], card(back - 1, trump)
        hand = [*stood_in, naming, card(out + 1, trump), card(out + 2, trump)]
        hand.append(card(out + 3, pick(rng, (side, third))))
    ends = {suit: span(7 + way * low, 7 + way * high) for suit, (low, high) in rows.items()}
    fans = fans_with(Rules(style="trumps", suits="".join(rows)), **ends)
    for place in stood_in:
        fans = fans.lay(Card(place.rank, trump), place)
    return solo(fans, shuffled(rng, hand), naming)


class StandIns(CardThenPlace):
    """Lay a whole hand under the rules of Trumps (T3-T5).

    Level 1 needs stand-ins, and level 2 holds the cards that they displaced. At level 3 a trump
    fits in three rows but only one of them frees the hand, and the naming card may not stand in.
    """

    skill = Skill.PLAYING
    problems = 4
    demo_steps = 3

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.trump, side, third = shuffled(rng, SUITS)[:3]
        self.game = _puzzle(level, rng, self.trump, side, third)
        hand = self.game.hands[0]
        self.spots = dict(zip(hand, row_of(len(hand), 300, 70, 90), strict=True))
        # The trump row lies next to every other, so that no arrow crosses a row.
        self.rows = side + self.trump + third * (level == 3)

    @property
    def done(self) -> bool:
        return not self.game.hands[0]

    def prompt(self) -> Phrase:
        key = {1: "leftovers.stand_prompt", 2: "leftovers.displaced_prompt"}
        return say(key.get(self.level, "leftovers.plan_prompt"))

    def draw(self, stage: Stage) -> None:
        hand, fans = self.game.hands[0], self.game.fans
        arriving = {p: self.spots[c] for p, (c,) in fans.laid.items() if c in self.spots}
        for suit in self.rows:
            self._board(suit).draw(stage, arriving=arriving)
        pictured = self.help.rung >= Rung.PICTURE
        for place, (card,) in fans.laid.items():
            # While the displaced card is in the hand, its arrow would give its place away.
            if card.suit == self.trump != place.suit and (pictured or place not in hand):
                self._draw_arrow(stage, place)
        if pictured:
            self._draw_help(stage)
        stage.picture(icon_svg("crown"), Box(14, 328, 34, 34), ink="gold")
        words = say("leftovers.trumps_are", suit=Suit(self.trump))
        stage.text(words, Box(54, 316, 150, 58), 18, ink="gold", align="left")
        for card in hand:
            stage.card(str(card), card, self.spots[card], tap=True, chosen=card == self.chosen)
        if self.level == 3:
            words = say("leftovers.named", card=self.game.naming_card)
            stage.text(words, Box(620, 304, 192, 82), 16, fill="well")

    def put(self, card: Card, place: Card) -> Outcome:
        move = Move((card,), None if place.suit == card.suit else place.suit)
        evidence = f"{symbol(card)} in place {place.rank} of the {SYMBOLS[place.suit]} row"
        evidence += f", with {SYMBOLS[self.trump]} as trumps"
        reason = objection(self.game, move)
        if reason or card.rank != place.rank:
            return Wrong(self._misplaced(card, place, reason), evidence, card.rank)
        if way_out(after := self.game.play(move)) is None:
            ladder = self._ladder(say("leftovers.stranded_question"))
            return Wrong(ladder, f"{evidence}: allowed, but strands a card", card.rank)
        words = self._praise(card, place)
        self.game = after
        return Right(words, card.rank)

    def next_tap(self) -> str:
        move = self._next_move()
        return place_id(move.places[0]) if self.chosen == move.cards[0] else str(move.cards[0])

    def hint(self) -> Ladder:
        move = self._next_move()
        card, place = move.cards[0], move.places[0]
        if card == place:
            return self._ladder(say("tutor.ends_question", suit=Suit(card.suit)))
        if card.suit == self.trump:
            return self._ladder(say("leftovers.stand_question", suit=Suit(place.suit)))
        return self._ladder(say("leftovers.displaced_question", card=card))

    def _next_move(self) -> Move:
        """The first step of a way out; a stand-in or a displaced card if one can go now."""
        moves = [move for move in lays(self.game) if way_out(self.game.play(move)) is not None]
        return min(moves, key=lambda move: move.onto is None)

    def _ladder(self, question: Phrase) -> Ladder:
        move = self._next_move()
        answer = say("tutor.move_answer", card=move.cards[0], suit=Suit(move.places[0].suit))
        return Ladder(question, say("leftovers.needs_picture"), answer)

    def _misplaced(self, card: Card, place: Card, reason: Reason | None) -> Ladder:
        fans = self.game.fans
        if reason is Reason.NEVER_STANDS_IN:
            return self._ladder(say("leftovers.naming_question", card=card))
        if fans.displaced(card, self.trump) and place.suit != self.trump:
            return self._ladder(say("leftovers.displaced_question", card=card))
        if reason is Reason.WRONG_SUIT:
            return self._ladder(say("leftovers.not_trump_question", card=card))
        if card.rank != place.rank and card.suit != place.suit:
            return self._ladder(say("leftovers.own_number_question", rank=Rank(card.rank)))
        if reason is Reason.PLACE_TAKEN and card.rank == place.rank:
            return self._ladder(say("leftovers.taken_question"))
        # What remains is a slip of counting, the same as in any row.
        counting = placement_ladder(fans, Card(card.rank, place.suit), place)
        if counting.choices or counting.slip is None:
            return self._ladder(say("leftovers.count_question", rank=Rank(card.rank)))
        answer = self._ladder(counting.question).answer
        return Ladder(counting.question, counting.picture, answer, counting.slip, counting.clue)

    def _praise(self, card: Card, place: Card) -> Phrase:
        if card == place:
            return counted_aloud(self.game.fans, place)
        if card.suit == self.trump:
            return say("leftovers.stands_in", card=card, displaced=place)
        return say("leftovers.swapped_rows", card=card, trump=place)

    def _board(self, suit: str) -> Board:
        top, pitch, height = (24, 150, 84) if len(self.rows) == 2 else (6, 104, 72)
        box = Box(0, top + pitch * self.rows.index(suit), WIDTH, height)
        return Board(self.game.fans, box, suit, trump=self.trump)

    def _draw_arrow(self, stage: Stage, place: Card) -> None:
        home = Card(place.rank, self.trump)
        start, end = self._board(place.suit).spot(place), self._board(self.trump).spot(home)
        if not self.game.fans.at(home):
            label = say("leftovers.kept_for", card=place)
            stage.card("", place, end.inset(5), effect="faint", label=label)
        if start.y < end.y:
            stage.arrow((start.cx, start.bottom), (end.cx, end.y))
        else:
            stage.arrow((start.cx, start.y), (end.cx, end.bottom))

    def _draw_help(self, stage: Stage) -> None:
        fans, ladder = self.game.fans, self.help.ladder
        if ladder and ladder.clue and ladder.clue.card:
            draw_clue(stage, self._board(ladder.clue.card.suit), self.help)
            return
        for place in sorted(fans.open):
            kept = any(fans.displaced(Card(place.rank, suit), self.trump) for suit in self.rows)
            if not (kept and place.suit == self.trump):
                stage.text(place.rank, self._board(place.suit).spot(place), 28, ink="gold")
