"""From the cards and place that a child chose to a move, or to the help that is needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from fantan_edu.engine import Card, Hand, Move, Reason, View
from fantan_edu.engine.cards import ACE
from fantan_edu.practice.task import Wrong
from fantan_edu.practice.verdicts import misplaced, overlooked
from fantan_edu.stage.board import placement_evidence, symbol
from fantan_edu.table.seat_view import HandCard
from fantan_edu.tutor.broken_rules import BROKEN_RULES
from fantan_edu.tutor.diagnosis import at_plain_end, round_the_corner
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, by_shape, say
from fantan_edu.tutor.table_hints import hint_ladder, suggested

_COUNTING_OR_SORTING = (Reason.WRONG_SUIT, Reason.FAN_NOT_OPEN, Reason.NOT_NEXT)
_OF_ONE_PLACE = (Reason.NOT_NEXT, Reason.PLACE_TAKEN)


@dataclass(frozen=True)
class Judge:
    """The judge of one turn. `broken_rule` gives the rule that a move breaks, if any."""

    view: View
    broken_rule: Callable[[Move], Reason | None]
    two_colours: bool

    def lay(self, chosen: list[HandCard], place: Card) -> Move | Wrong:
        """What comes of tapping `place` with these cards chosen."""
        cards, fans, target = [held.card for held in chosen], self.view.fans, self.target(chosen)
        if len(cards) > 1:
            move = Move(tuple(Hand(cards).by_suit()))
            reason, evidence = self.broken_rule(move), " ".join(map(symbol, cards))
            if reason is None and place in cards:
                return move
            rule = (
                BROKEN_RULES[reason]
                if reason
                else say("Tap the place of one of the cards you chose.")
            )
            return self._rule_broken(rule, evidence, target)
        card = cards[0]
        move = Move((card,), None if place.suit == card.suit else place.suit, chosen[0].face_up)
        reason = self.broken_rule(move)
        if reason is None and place.rank == card.rank:
            return move
        if missed := self._rule_missed(move, place, reason):
            return self._rule_broken(missed, placement_evidence(fans, card, place), target)
        wrong = misplaced(fans, card, place, self.two_colours)
        return wrong._replace(ladder=self._ending_in(wrong.ladder, card, target))

    def refusal(self, chosen: list[HandCard], place: Card) -> Phrase | None:
        """What to say if an own rule keeps these cards in the hand. That is no mistake."""
        rule, (card, *others) = refusing_rule(self.view.rules), [held.card for held in chosen]
        if not rule:
            return None
        at_home = Move(tuple(Hand([card, *others]).by_suit()), None, chosen[0].face_up)
        tried = at_home if others or place.suit == card.suit else at_home._replace(onto=place.suit)
        reason = self.broken_rule(tried)
        # On the wrong row too, or the tutor would go on to show where the card belongs.
        if reason and Reason.OWN_RULE in (reason, self.broken_rule(at_home)):
            return say("The rule “{rule}” does not allow that move.", rule=rule)
        return None

    def pass_or_draw(self, move: Move) -> Move | Wrong:
        """What comes of laying nothing."""
        reason, target = self.broken_rule(move), self.target_after_passing()
        if reason is None:
            return move
        if not target.cards:
            return self._rule_broken(BROKEN_RULES[reason], f"tried to {move}", target)
        wrong = overlooked(self.view.fans, target)
        if self.view.rules.passes:
            rule = (
                say("You have used all your passes. A card fits, so you must play.")
                if self.view.fans.laid
                else say(
                    "You can choose to pass once the first card is down. A card fits, so play it."
                )
            )
            return self._rule_broken(rule, wrong.evidence, target)
        ladder = self.hint(target)
        question = (
            ladder.question
            if target.face_up
            else say("You have a card that fits.") + ladder.question
        )
        return wrong._replace(ladder=ladder.asking(question, wrong.ladder.slip))

    def pile_reminder(self, move: Move) -> Phrase | None:
        """Why the pile must be drawn from first, or cannot be now. Neither is a mistake."""
        reason = self.broken_rule(move)
        if reason is None or (move.kind == "pass" and reason is not Reason.MUST_DRAW):
            return None
        if reason is Reason.CANNOT_DRAW:
            fits = self.view.legal_moves()[0].cards
            advice = say("You have a card that fits.") if fits else self.hint().answer
            return say("You draw only once in a turn.") + advice
        if reason is Reason.MUST_PLAY:
            return say("You have a card that fits, so there is no need to draw.")
        if rule := refusing_rule(self.view.rules):
            return say(
                "Nothing fits that the rule “{rule}” allows, so draw first. Tap the pile.",
                rule=rule,
            )
        return BROKEN_RULES[Reason.MUST_DRAW]

    def target(self, chosen: Sequence[HandCard] = ()) -> Move:
        """The move to help with: one that lays just these cards, if there is one."""
        wanted = sorted((held.card, held.face_up) for held in chosen)
        own = [
            move
            for move in self.view.legal_moves()
            if wanted and sorted((card, move.face_up) for card in move.cards) == wanted
        ]
        return min(own, key=lambda move: bool(move.onto), default=suggested(self.view))

    def target_after_passing(self) -> Move:
        """The move to help with after a wrong pass: an end that was overlooked, if any."""
        ends = (move for move in self.view.legal_moves() if at_plain_end(self.view.fans, move))
        return next(ends, self.target())

    def hint(self, move: Move | None = None) -> Ladder:
        """Help towards a legal move."""
        return hint_ladder(self.view, move or self.target())

    def _rule_missed(self, move: Move, place: Card, reason: Reason | None) -> Phrase | None:
        """The rule of this game that explains a wrong try, which is then no slip of counting."""
        view, card, row = self.view, move.cards[0], self.view.rules.row
        if move.onto and reason is not Reason.WRONG_SUIT:
            # The engine has judged the place of the card's number, and she may have tapped another.
            elsewhere = place.rank != card.rank and reason in _OF_ONE_PLACE
            if reason and not elsewhere:
                return BROKEN_RULES[reason]
            return by_shape(
                say("On another row, a card goes only in the place of its own number."),
                say("On another column, a card goes only in the place of its own number."),
            )
        if self.broken_rule(move._replace(onto=None)) is Reason.DISPLACED:
            return BROKEN_RULES[Reason.DISPLACED]
        if reason and reason not in _COUNTING_OR_SORTING:
            return BROKEN_RULES[reason]
        if move.onto and view.trump and place.rank == card.rank:
            return by_shape(
                say("Only a trump may stand in on another row. Trumps are {trump}."),
                say("Only a trump may stand in on another column. Trumps are {trump}."),
            )
        if move.onto:
            return None
        if reason is Reason.FAN_NOT_OPEN and card.rank == view.rules.start:
            return by_shape(
                say("In this game the first card chose the number that opens a row: {start}."),
                say("In this game the first card chose the number that opens a column: {start}."),
            )
        if row.aces_high and card.rank == ACE and row.column(place.rank) <= 0:
            return say("In this game the ace is high. It comes after the king, as 14.")
        if reason is None and round_the_corner(view.fans, card) and place.rank in row.ends:
            return by_shape(
                say("Yes, it comes next! The row wraps round, so its place is at the other end."),
                say(
                    "Yes, it comes next! The column wraps round, so its place is at the other end."
                ),
            )
        return None

    def _ending_in(self, ladder: Ladder, card: Card, target: Move) -> Ladder:
        """A slip's ladder, whose last rung tells the move that the pointing hand will show."""
        choices = tuple(
            choice._replace(ladder=self._ending_in(choice.ladder, card, target))
            for choice in ladder.choices
        )
        if refusing_rule(self.view.rules) and ladder.clue and ladder.clue.kind == "ends":
            # That picture names both ends, and the rule may refuse the other.
            ladder = replace(ladder, picture=ladder.answer, clue=ladder.clue._replace(kind="gap"))
        answer = self.hint(target).answer
        if card not in target.cards:
            answer = ladder.answer + answer
        elif not target.onto and len(target.cards) == 1:
            answer = ladder.answer
        return replace(ladder, answer=answer, choices=choices)

    def _rule_broken(self, rule: Phrase, evidence: str, target: Move) -> Wrong:
        start, trump = self.view.fans.start or self.view.rules.start, Suit(self.view.trump or "")
        values = {"start": Rank(start), "opener": Card(start, "D"), "trump": trump}
        words = rule.fill(rule=refusing_rule(self.view.rules), **values)
        return Wrong(self.hint(target).asking(words), evidence)
