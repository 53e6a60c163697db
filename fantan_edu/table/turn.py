"""One person's turn: the cards they have chosen, and the tutor at their side."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from fantan_edu.art.cards import has_two_colours
from fantan_edu.engine import PASS, Card, Move, Reason, View
from fantan_edu.practice.coach import Coach
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.odds import Odds, Trial
from fantan_edu.practice.task import Answer, Right, Wrong
from fantan_edu.stage.actions import Action, Command, Option, Place
from fantan_edu.table.judging import Judge
from fantan_edu.table.seat_view import HandCard, hand_cards
from fantan_edu.table.seating import Seat
from fantan_edu.tutor import secret_hand
from fantan_edu.tutor.diagnosis import placement_slips
from fantan_edu.tutor.ladder import Help, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say


class Turn:
    """A turn in the making. Until its taps come to a move, the match is untouched.

    If the hand is `secret`, nothing that it gives to be said depends on her cards. Words about
    them go into `silent_words`, for her screen alone.
    """

    def __init__(
        self,
        view: View,
        seat: Seat,
        broken_rule: Callable[[Move], Reason | None],
        note: Callable[[Right | Wrong, bool], None],
        secret: bool = False,
    ) -> None:
        self.secret = secret
        self.silent_words: Phrase | None = None
        self.view, self.seat, self.coach = view, seat, Coach(note)
        self.judge = Judge(view, broken_rule, has_two_colours(seat.faces))
        cards = hand_cards(view.hand) + hand_cards(view.face_up, face_up=True)
        self.hand = HeldCards(
            cards, several=view.rules.style_record.several and bool(view.fans.start)
        )
        self.target = self.judge.target()  # the move that the ladder in use leads to

    def tap(self, action: Action) -> Move | Phrase | None:
        """The move that this tap completes, or something to say, or neither."""
        match action:
            case Command.HINT:
                words = self.coach.hint(self.judge.hint())
                return self._help_aloud(words, secret_hand.hint_question(self.view.fans))
            case Option("probe", index):
                return self.coach.answer_probe(index)
            case "pass" | "draw" as kind:
                move = Move(kind=kind)
                if reminder := self.judge.pile_reminder(move):
                    return reminder
                target = self.judge.target_after_passing()
                outcome = self._resolve(self.judge.pass_or_draw(move), target)
                if isinstance(outcome, Move):
                    return outcome
                return self._help_aloud(
                    outcome, say("Wait, there is a card that you can lay. Can you find it?")
                )
            case Place(place) if self.hand.chosen:
                return self._lay(place)
            case Place():
                return say("First tap a card. Then tap its place.")
            case HandCard():
                self.hand.choose(action)
                if action in self.hand.chosen and not self._could_go_together():
                    self.hand.chosen = [action]
        return None

    def advice(self, guided: bool) -> Phrase | None:
        """What to say when a card has just been chosen."""
        chosen = self.hand.chosen
        leading = guided and self.coach.help.rung is Rung.NONE
        words = None
        if len(chosen) == 2:
            words = say("Choose all your cards, then tap the place of any one of them.")
        elif leading and len(chosen) == 1:
            words = say("{card}: | where does it go?", card=chosen[0].card)
        if not self.secret:
            return words
        self.silent_words = words or self.silent_words
        return say("Where does it go?") if leading and chosen else None

    def leading_question(self) -> Phrase:
        """The question with which a guided turn begins."""
        question = self.judge.hint().question
        return self._help_aloud(question, secret_hand.hint_question(self.view.fans))

    def demonstrate(self) -> None:
        """Have the pointing hand show this turn, for a child who cannot read how to play."""
        self.coach.help = Help(Rung.ANSWER, self.judge.hint())

    def glowing(self) -> set[HandCard]:
        """The cards that can be laid alone, for a seat that likes to be shown them."""
        if self.seat.help != "show":
            return set()
        moves = {(move.cards, move.face_up) for move in self.view.legal_moves()}
        alone = {held for held in self.hand if ((held.card,), held.face_up) in moves}
        # An own rule may allow cards only together.
        return alone or set(hand_cards(self.judge.target().cards))

    def pointed_answer(self) -> Action | None:
        """What the pointing hand shows, once help has reached the top rung."""
        if self.coach.help.rung is not Rung.ANSWER:
            return None
        if not self.target.cards:
            return self.target.kind
        wanted = hand_cards(self.target.cards, self.target.face_up)
        chosen = {replace(held, twin=False): held for held in self.hand.chosen}
        strays = [held for first_copy, held in chosen.items() if first_copy not in wanted]
        if strays and self.hand.several:
            return strays[0]
        place = next(place for place in self.target.places if place in self.view.fans.open)
        return next((held for held in wanted if held not in chosen), Place(place))

    def odds(self, places: list[Place], slip: Slip | None) -> Odds:
        """The odds of a guess: any one card in any of `places`, or a pass.

        Of the slips, only `slip` is counted.
        """
        guesses = self.hand.guesses([*self.hand, *places, "pass"], places)
        return Odds.of(self._trials(guesses, slip))._replace(choices=len(guesses))

    def _trials(self, guesses: list[Answer], slip: Slip | None) -> Iterator[Trial]:
        """The verdicts on those guesses that could be right or show `slip`.

        Judging is slow, and they are only a few among hundreds.
        """
        view, colours = self.judge.view, self.judge.two_colours
        fitting = {(move.cards, move.places) for move in view.legal_moves()}

        def matters(taps: Answer) -> bool:
            match taps:
                case HandCard() as held, Place(place):
                    shows = slip and slip in placement_slips(view.fans, held.card, place, colours)
                    return shows or ((held.card,), (place,)) in fitting
            return True

        for taps, ways in Counter(filter(matters, guesses)).items():
            match taps:
                case HandCard() as held, Place(place):
                    outcome = self.judge.lay([held], place)
                case _:
                    outcome = self.judge.pass_or_draw(Move(kind="pass"))
            yield Trial(taps, _right(outcome) if isinstance(outcome, Move) else outcome, ways)

    def ghost_cards(self) -> tuple[Card, ...]:
        """The cards of a longer turn, once it is time to show them in their places."""
        help = self.coach.help
        return self.target.cards if help.shows_picture and len(self.target.cards) > 1 else ()

    def _lay(self, place: Card) -> Move | Phrase:
        chosen, question = (
            self.hand.chosen,
            by_shape(
                say("That move does not work now. What does each row need next?"),
                say("That move does not work now. What does each column need next?"),
            ),
        )
        if refusal := self.judge.refusal(chosen, place):
            self.hand.release()
            return self._help_aloud(refusal, question)
        outcome = self._resolve(self.judge.lay(chosen, place), self.judge.target(chosen))
        return outcome if isinstance(outcome, Move) else self._help_aloud(outcome, question)

    def _help_aloud(self, words: Phrase, question: Phrase) -> Phrase:
        """What to say for this help. With a secret hand, `question` stands for its first rung."""
        if not self.secret:
            return words
        self.silent_words = words
        return secret_hand.spoken_help(self.coach.help.rung, question)

    def _resolve(self, outcome: Move | Wrong, target: Move) -> Move | Phrase:
        if outcome == PASS and target.cards:
            # A pass by choice is no evidence: the player may or may not have seen a card fit.
            return PASS
        if isinstance(outcome, Move):
            self.coach.right(_right(outcome))
            return outcome
        self.hand.release()
        if self.secret:  # only certain cards call for a probe, so asking one would name them
            outcome = outcome._replace(ladder=outcome.ladder.without_probe())
        if self.seat.help == "off" and self.coach.help.rung is Rung.QUESTION:
            # One sentence each time, unless the player climbs by asking for a hint.
            return outcome.ladder.without_probe().question
        self.target = target
        return self.coach.wrong(outcome)

    def _could_go_together(self) -> bool:
        """Are the chosen cards part of a run, or of parallel cards or runs, in the hand?"""
        cards, row = [held.card for held in self.hand.chosen], self.view.rules.row
        ranks = row.path(*row.span([card.rank for card in cards]))
        block = {Card(rank, card.suit) for card in cards for rank in ranks}
        return len(set(cards)) == len(cards) and block <= set(self.view.hand)


def _right(move: Move) -> Right:
    return Right(say("Yes!"), move.cards[0].rank if move.cards else 0)
