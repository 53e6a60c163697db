"""One seat's screen: it draws that seat's view of a match, and turns its taps into moves."""

from dataclasses import replace

from fantan_edu.engine import DRAW, Card, Move
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.coach import point_at
from fantan_edu.practice.odds import Odds
from fantan_edu.practice.recorder import verdict_fields
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import TABLE, TABLE_LEVEL, Skill, problem_id
from fantan_edu.stage.actions import Action, Command, Named, Option, Place
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.table.first_time_tips import Tip, TipsGiven
from fantan_edu.table.layout import Layout
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.narration import (
    tell_move,
    tell_opening,
    tell_order,
    tell_result,
    tell_turn,
    tell_waiting,
)
from fantan_edu.table.overlays import LookBack, RuleBook
from fantan_edu.table.seat_view import HandCard, SeatView, hand_cards
from fantan_edu.table.turn import Turn
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, Translator, say


class Screen:
    """A screen shows only its `seat_view`. Call `catch_up` first, and after each change.

    What it gives to be said is heard by everyone near, so that tells nothing of a secret hand.
    It is the `only_screen` if no other device shows the match.
    """

    def __init__(
        self,
        match: SeatedMatch,
        sitting: Sitting,
        stacked: bool = False,
        guided: bool = False,
        only_screen: bool = False,
    ) -> None:
        self._match, self._sitting = match, sitting
        self._stacked, self._guided, self._only_screen = stacked, guided, only_screen
        self.seat: int | None = None  # None shows no hand
        self.seat_view = match.seat_view(None)
        self.turn: Turn | None = None
        self.overlay: RuleBook | LookBack | None = None  # shown in place of the cards
        self._tips_given = TipsGiven(sitting.records)
        self._tip: Tip | None = None  # the tip being given on this turn
        self._shown_passing: set[int] = set()  # seats that have been shown how to pass
        self._page = 0
        self._tall = False  # as last drawn
        self._sorted_by: dict[int | None, str] = {}
        self._arriving: dict[Card, Box] = {}
        self._drawn: list[HandCard] = []
        self._table_drawn: tuple[object, Stage] | None = None  # with what it was drawn from

    def catch_up(self, seat: int | None) -> list[Phrase]:
        """Show the match as it now stands from a seat, and give what there is to say."""
        seat_view = self._match.seat_view(seat)
        before, moves = self.seat_view, seat_view.view.history
        if seat_view.winner != before.winner:  # a deal has ended, or the next has begun
            self.overlay = None
        if moves and (seat_view.deal, moves[:-1]) == (before.deal, before.view.history):
            self._arriving = self._origins(moves[-1])
            drew = moves[-1] == DRAW and self.turn is not None
            self._drawn = hand_cards(seat_view.view.hand)[len(before.view.hand) :] if drew else []
            by_choice = before.view.passes_left != seat_view.view.passes_left
            news = [tell_move(before, moves[-1], self.turn is not None, by_choice)]
            news += tell_order(before, seat_view)
        else:  # a new deal, an undo, or a match taken up part of the way through
            self._arriving, self._drawn, self._page = {}, [], 0
            news = [] if moves else [tell_opening(seat_view.view)]
        words = news + self._show_view(seat, seat_view)
        if self.overlay:
            return []
        if not words and seat_view.view.turn not in seat_view.seating.people:
            return [tell_waiting(seat_view)]
        return words

    def change_seat(self, seat: int) -> list[Phrase]:
        """Show the same position from another seat, as when a device is passed on."""
        return self._show_view(seat, self._match.seat_view(seat))

    def tap(self, action: Action) -> Move | Phrase | None:
        """The move that this tap completes, for the caller to play; or something to say."""
        match action:
            case "close":
                self.overlay = None
                return self.recap()
            case _ if self.overlay:
                self.overlay.tap(action)
                return self.overlay.words
            case "rules":
                view = self.seat_view.view
                self.overlay = RuleBook(replace(view.rules, decks=view.fans.decks))
                return self.overlay.words
            case "moment" if moment := self._match.moment():
                self.overlay = LookBack(moment, self.seat_view.seating)
                return self.overlay.words
            case Named("sort", order):
                self._sorted_by[self.seat] = order
            case "stack":
                self._stacked = not self._stacked
            case "more":
                self._page += 1
            case Option("seat", seat):
                reason = self._match.reason(seat, self._is_secret)
                return say(
                    "{name} | says: | “{words}”",
                    name=self.seat_view.seating.name(seat),
                    words=reason,
                )
            case _ if self.turn:
                return self.turn.tap(action) or self.turn.advice(self._guided)
        return None

    def recap(self) -> Phrase:
        """Where the game stands, for someone who comes back to the cards from another page."""
        words = tell_turn(self.seat_view) if self.turn else tell_waiting(self.seat_view)
        tip = self._tip_aloud()
        return words + tip if tip else words

    def scene(self, translator: Translator) -> Scene:
        """The table, with the controls that belong to this seat."""
        self._tall = translator.tall
        if self.overlay:
            return self.overlay.scene(translator)
        layout, turn = self.layout(), self.turn
        stage = self._table_stage(layout, translator)
        boxes, more = layout.hand_page(self._hand(), self._page)
        if more:
            stage.button("more", more, say("More cards"), "next", fill="gold")
        if turn:
            layout.draw_hand(
                stage, boxes, tap=True, chosen=turn.hand.chosen, glowing=turn.glowing()
            )
        else:
            layout.draw_hand(stage, boxes)
        layout.draw_pile(stage, tap=turn is not None)
        for held in self._drawn:
            if pile := stage.find("draw"):
                stage.change(held, origin=pile.box)
        if turn:
            draw_clue(stage, layout.board, turn.coach.help)
            for card in turn.ghost_cards():
                layout.draw_ghost(stage, card)
            if tip := self._shown_tip():
                _draw_tip(stage, layout, tip, boxes)
            if (told := turn.pointed_answer()) and told != "pass":
                _point_at(stage, told if stage.find(told) else "more")
            turn.coach.draw_probe(stage)
        return Scene(stage, self._controls())

    def layout(self) -> Layout:
        """Where everything is now."""
        return Layout(self.seat_view, self._is_stacked, self._tall)

    @property
    def _is_stacked(self) -> bool:
        view = self.seat_view.view
        # The tutor's pictures, the lead in Domino Tan and stand-ins (T6) all need every place.
        helping = self.turn is not None and self.turn.coach.help.shows_picture
        spread = helping or self._tip or view.trump or view.fans.start is None
        return self._stacked and not spread

    def _table_stage(self, layout: Layout, translator: Translator) -> Stage:
        """All that is above the hand. Most taps leave it as it was, so it is drawn only once."""
        tap, note = self.turn is not None, self.turn.silent_words if self.turn else None
        drawn_from = self.seat_view, self._is_stacked, translator, tap, self._arriving, note
        if self._table_drawn is None or self._table_drawn[0] != drawn_from:
            stage = Stage(translator, layout.height)
            layout.draw_table(stage, tap=tap, arriving=self._arriving, note=note)
            self._table_drawn = drawn_from, stage
        return self._table_drawn[1].copy()

    @property
    def _is_secret(self) -> bool:
        """Could someone who hears this screen be a player who may not see its hand?"""
        alone = self._only_screen and len(self._match.seating.people) < 2
        return not (self._match.open_hands or alone)

    def _tip_aloud(self) -> Phrase | None:
        if self._tip is None:
            return None
        return self._tip.public if self._is_secret else self._tip.words

    @property
    def _has_moment(self) -> bool:
        """A deal can be blocked before anyone lays a card, and has nothing to look back at."""
        return not self.seat_view.blocked or self._match.moment() is not None

    def _shown_tip(self) -> Tip | None:
        """The tip on show. It gives way to a hint, which may lead to another move."""
        return self._tip if self.turn and self.turn.coach.help.ladder is None else None

    def _controls(self) -> list[Control]:
        if self.seat_view.winner is not None:
            # Translators: A button that shows one moment of the deal that has just ended.
            return [Control("moment", "eye", say("Look back"), self._has_moment)]
        turn, seated, tip = self.turn, self.seat is not None, self._shown_tip()
        acting = turn is not None and not turn.coach.help.probing
        told_to_pass = turn is not None and turn.pointed_answer() == "pass"
        lit = told_to_pass or (tip is not None and "pass" in tip.lit)
        view, passing = self.seat_view.view, say("Pass")
        if seated and view.rules.passes:
            # Translators: The button for passing a turn, with the number of passes that are left.
            passing = say("Pass ({count})", count=view.passes_left[view.seat])
        if self._sorted_by.get(self.seat) == "suit":
            sort = Control(Named("sort", "number"), "numbers", say("By number"), seated)
        else:
            sort = Control(Named("sort", "suit"), "suits", say("By suit"), seated)
        if self._stacked:
            # Translators: A button that lays the cards on the table out side by side.
            icon, fold = "spread", say("Spread")
        else:
            # Translators: A button that gathers the cards on the table into piles.
            icon, fold = "stack", say("Stack")
        return [
            Control("pass", "pass", passing, enabled=acting, primary=lit, pointed=told_to_pass),
            Control(Command.HINT, "hint", say("Hint"), acting),
            Control("rules", "book", say("Rules")),
            sort,
            Control("stack", icon, fold, not self.seat_view.view.trump),
        ]

    def _show_view(self, seat: int | None, seat_view: SeatView) -> list[Phrase]:
        """Switch to this view, begin the seat's turn if it is due, and give what to say."""
        current_tip = self._tip if self.turn and seat_view == self.seat_view else None
        self.seat, self.seat_view, self.turn, self._tip = seat, seat_view, None, None
        view, seating = seat_view.view, seat_view.seating
        if seat_view.winner is not None:
            return [tell_result(seat_view), *[say("Look back at one moment?")] * self._has_moment]
        if seat != view.turn:
            return []
        secret, learner = self._is_secret, seating.learner_at(view.turn)
        self.turn = Turn(
            view, seating.seats[view.turn], self._match.broken_rule, self._log_attempt, secret
        )
        words = [tell_turn(seat_view)]
        first_turn = seat_view.deal == 1 and seat not in seat_view.last_moves
        stuck = not any(move.cards for move in view.legal_moves())
        needs_demo = first_turn or (stuck and seat not in self._shown_passing)
        if needs_demo and view.rules.top_rank <= 10 and self.turn.seat.help != "off":
            if stuck:
                self._shown_passing.add(view.turn)
                if not refusing_rule(view.rules):
                    words.append(say("No card fits."))
            self.turn.demonstrate()
            words.append(say("Follow the pointing hand."))
        elif tip := current_tip or self._tips_given.next_for(learner, view, secret):
            self._tip = tip
            self._page_to(tip.move)
            if aloud := self._tip_aloud():
                words.append(aloud)
            elif self._guided:  # as on a turn with no tip
                words.append(self.turn.leading_question())
            self.turn.silent_words = tip.about_hand if secret else None
        elif self._guided:
            words.append(self.turn.leading_question())
        return words

    def _hand(self) -> list[HandCard]:
        hand, row = list(self.seat_view.view.hand), self.seat_view.view.rules.row
        match self._sorted_by.get(self.seat):
            case "suit":
                hand = row.by_suit(hand)
            case "number":
                hand.sort(key=lambda card: (row.column(card.rank), card.suit))
        return hand_cards(hand)

    def _page_to(self, move: Move | None) -> None:
        """Show the page of a long hand that has the first card of a move."""
        if move and move.cards and not move.face_up:
            self._page = self._hand().index(HandCard(move.cards[0])) // self.layout().page_size

    def _origins(self, move: Move) -> dict[Card, Box]:
        """Where each card of the next move lies now, so that it can be seen to travel."""
        layout = self.layout()
        boxes, _ = layout.hand_page(self._hand(), self._page)
        if self.turn:
            taken = self.turn.hand.chosen
        else:
            taken = hand_cards(move.cards, face_up=True) if move.face_up else []
        seen = {held.card: boxes[held].inset(1, 0) for held in taken if held in boxes}
        seat = layout.seat_box(self.seat_view.view.turn)._replace(w=34)
        return {
            place: seen.get(card, seat) for card, place in zip(move.cards, move.places, strict=True)
        }

    def _log_attempt(self, verdict: Right | Wrong, helped: bool) -> None:
        if self._tip and isinstance(verdict, Wrong):
            return  # the player may only be trying what the tip has just lit up
        view, seating = self.seat_view.view, self.seat_view.seating
        prompted = self._guided or seating.seats[view.turn].help == "show"
        shown = self._tip is not None and self._tip.move is not None
        helped = helped or prompted or shown or self._match.is_replayed_turn
        learner = self._match.seating.learner_at(view.turn)
        self._sitting.log(
            TABLE,
            TABLE_LEVEL,
            Skill.PLAYING,
            learner=learner,
            group=view.rules.together,
            problem=problem_id(sorted(view.fans.laid), sorted(view.hand)),
            finished=isinstance(verdict, Right),
            helped=helped,
            **verdict_fields(verdict, self._odds(verdict) if learner and not helped else None),
        )

    def _odds(self, verdict: Right | Wrong) -> Odds:
        assert self.turn is not None
        self.layout().board.draw(stage := Stage(Translator(tall=self._tall)))
        places = [item.action for item in stage.items if item.tap]
        slip = verdict.ladder.slip if isinstance(verdict, Wrong) else None
        return self.turn.odds([place for place in places if isinstance(place, Place)], slip)


def _point_at(stage: Stage, target: Action) -> None:
    """Point, and tell a screen reader where, since the caption may not say."""
    point_at(stage, target)
    if item := stage.find(target):
        stage.change(
            # Translators: For a screen reader. {target} is the name of a card, a place or a button.
            "hand",
            label=stage.translator(say("The hand points at: {target}", target=item.label)),
        )


def _draw_tip(stage: Stage, layout: Layout, tip: Tip, boxes: dict[HandCard, Box]) -> None:
    move = tip.move or Move()
    held = hand_cards(move.cards, move.face_up)
    for action in (*tip.lit, *held, *map(Place, (*tip.places, *move.places))):
        stage.change(action, effect="glow")
    for place in tip.places:
        if layout.view.fans.at(place):
            stage.panel(layout.board.spot(place), "", edge="gold", effect="glow")
        else:
            layout.draw_ghost(stage, place)
    for card, place in zip(held, move.places, strict=True):
        if card in boxes:
            layout.draw_path(stage, boxes[card], place)
