"""The classic rules, learnt by playing one short game that meets each of them in turn."""

from operator import attrgetter
from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.course.think_ahead.laying import Laying
from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import Board, symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Clue, Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural


class Round(NamedTuple):
    """A rule, the only play that the learner has (None for a pass), and North's reply."""

    rule: str
    play: Card | None
    reply: Card | None
    summary: Phrase
    prompt: Phrase
    praise: Phrase


ROUNDS = (
    Round(
        "seven",
        Card(7, "H"),
        Card(6, "H"),
        summary=by_shape(say("A 7 opens a row"), say("A 7 opens a column")),
        prompt=by_shape(
            say("A 7 opens the row of its suit. Tap your 7, then the glowing place in the middle."),
            say(
                "A 7 opens the column of its suit. "
                "Tap your 7, then the glowing place in the middle."
            ),
        ),
        praise=say("Hearts are open. A turn is one card, so now North plays."),
    ),
    Round(
        "down",
        Card(5, "H"),
        Card(8, "H"),
        # Translators: A rule in a small box: the card that is one lower may be laid.
        summary=say("Next card down"),
        prompt=by_shape(
            say("A row grows down to the left. Lay the next card down."),
            say("A column grows downwards. Lay the next card down."),
        ),
        praise=say("7, 6, 5. This end can go on down to the ace."),
    ),
    Round(
        "up",
        Card(9, "H"),
        Card(4, "H"),
        # Translators: A rule in a small box: the card that is one higher may be laid.
        summary=say("Next card up"),
        prompt=by_shape(
            say("It also grows up to the right. Lay the next card up."),
            say("It also grows upwards. Lay the next card up."),
        ),
        praise=say("7, 8, 9. This end can go on up to the king."),
    ),
    Round(
        "pass",
        None,
        Card(7, "S"),
        summary=say("No fit? Pass"),
        prompt=say("Does a card of yours fit? If not, pass."),
        praise=say("Right: your jack needs the 10 of hearts, and your 8 needs the 7 of spades."),
    ),
    Round(
        "must",
        Card(8, "S"),
        Card(10, "H"),
        summary=say("Can play? Must play"),
        prompt=say("Your turn. If a card fits, you must lay it."),
        praise=say("Yes. You have to play, even when it helps a rival."),
    ),
    Round(
        "out",
        Card(11, "H"),
        None,
        # Translators: A rule in a small box: whoever first has no cards left wins.
        summary=say("First out wins"),
        prompt=say("After 10 come J, Q and K. Lay your last card."),
        praise=say("You are out first, so you win. Those six rules are the whole game."),
    ),
)
_HAND = sorted((round.play for round in ROUNDS if round.play), key=attrgetter("suit", "rank"))
_NORTH_CARDS = 6
_REPLY_MS = 1300


class ShortGame(Laying):
    """The game in ROUNDS. The rest of the deck is left out, to keep it short."""

    def __init__(self) -> None:
        self.level, self.learnt = 1, 0
        self.hand = HeldCards(_HAND)
        self._fans = Fans.empty(Rules())
        self._reply: Card | None = None

    @property
    def done(self) -> bool:
        return self.learnt == len(ROUNDS)

    @property
    def fans(self) -> Fans:
        return self._fans

    @property
    def pause(self) -> int | None:
        return _REPLY_MS if self._reply else None

    def prompt(self) -> Phrase:
        return ROUNDS[self.learnt].prompt

    def content(self) -> object:
        return [round.rule for round in ROUNDS]

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, hand, button = stage.regions(hand=94, pad=56)
            table, side = figure.inset(2).split_across(None, 122, gap=4)
            rules, north = side.split_down(None, 104, gap=6)
        else:
            rules, table, foot = stage.box.inset(4).split_down(48, None, 96, gap=18)
            north, hand, button = foot.inset(8, 0).split_across(220, None, 144)
        self._draw_rules(stage, rules)
        self.hand.lay_out(hand.inset(2), w=70, h=91, gap=stage.pick(6, 3))
        replies = [round.reply for round in ROUNDS if round.reply]
        arriving = {**self.hand.spots, **dict.fromkeys(replies, north.centred(50, 65))}
        board = Board(self.fans, table, tall=stage.tall)
        board.draw(stage, glow=self.good_cards() if self.learnt == 0 else (), arriving=arriving)
        draw_clue(stage, board, self.help)
        _draw_north(stage, north, _NORTH_CARDS - sum(bool(self.fans.at(card)) for card in replies))
        self.hand.draw(stage)
        if not self.done:
            stage.button("pass", button.centred(136, stage.pick(60, 48)), say("Pass"), "pass")

    def good_cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if card in self.fans.open)

    def tap(self, action: Action) -> Outcome:
        if action != "pass":
            return super().tap(action)
        if not (fitting := self.good_cards()):
            self.hand.release()
            return self._learn()
        ladder = self.hint().asking(
            say("You may not pass while a card fits. Which one of yours does?"), Slip.ONE_END
        )
        return Wrong(ladder, f"passed while {symbol(fitting[0])} fitted")

    def lay(self, card: Card) -> Outcome:
        self._fans = self.fans.lay(card, card)
        self.hand.remove(card)
        return self._learn()

    def tick(self) -> Phrase | None:
        card, self._reply = self._reply, None
        assert card is not None
        self._fans = self.fans.lay(card, card)
        return say("{name} lays | {card}.", name=say("North"), card=card)

    def next_tap(self) -> Action:
        return super().next_tap() if self.good_cards() else "pass"

    def hint(self) -> Ladder:
        fitting = self.good_cards()
        answer = (
            say("Only {card} fits.", card=fitting[0])
            if fitting
            else say("No card fits this time. Tap Pass.")
        )
        question, picture = (
            by_shape(
                say("Look at both ends of each row. Does a card of yours fit?"),
                say("Look at both ends of each column. Does a card of yours fit?"),
            ),
            say("The marked places are the only ones open. Do you hold one of those cards?"),
        )
        return Ladder(question, picture, answer, clue=Clue("open", None))

    def _learn(self) -> Right:
        round = ROUNDS[self.learnt]
        self._reply, self.learnt = round.reply, self.learnt + 1
        return Right(round.praise)

    def _draw_rules(self, stage: Stage, region: Box) -> None:
        split = stage.pick(region.split_across, region.split_down)
        for index, box in enumerate(split(*[None] * len(ROUNDS), gap=5)):
            learnt = index < self.learnt
            edge = "gold" if index == self.learnt and not self._reply else ""
            stage.panel(box, "mint" if learnt else "well", edge=edge)
            ink = "dark" if learnt else "soft"
            mark, room = box.inset(4, 0).split_across(20, None)
            stage.text(ROUNDS[index].summary, room, stage.pick(14, 13), ink=ink)
            if learnt:
                stage.picture(icon_svg("check"), mark, ink=ink)
            else:
                stage.text(index + 1, mark, 17, ink="gold")


def _draw_north(stage: Stage, region: Box, held: int) -> None:
    """The backs of North's cards, under words that say how many there are."""
    title, room = region.split_down(None, 65, gap=2)
    words = say_plural("North: {count} card", "North: {count} cards", count=held)
    stage.text(words, title, stage.pick(16, 13), align="left", ink="sky")
    step = min(20, (room.w - 50) / (_NORTH_CARDS - 1))
    for index in range(held):
        stage.card("", None, room._replace(w=50).moved(step * index, 0), label="")
