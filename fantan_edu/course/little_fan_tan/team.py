"""Fill the rows with hidden hands, before the team's shared passes run out."""

from random import Random

from fantan_edu.art.icons import icon_svg
from fantan_edu.course.little_fan_tan.search import LEARNER, Search, choices
from fantan_edu.course.little_fan_tan.turns import Turns, little_rules
from fantan_edu.engine import Card, Fans, Hand, Position
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

LEAST_PASSES, MOST_PASSES = 2, 5
# For each level: players, rows, and passes to spare beyond the fewest possible.
_LEVELS = {1: (2, 2, 1), 2: (3, 3, 1), 3: (3, 3, 0)}


class Team(Turns):
    """A deal that can be finished within the allowance, and can be lost by careless play.

    A team that runs out goes back to the learner's last turn from which it could still finish.
    """

    problems_per_sitting = 2
    open_hands = False

    def __init__(self, level: int, rng: Random) -> None:
        position, self.allowance, self._search = _fair_deal(rng, *_LEVELS[level])
        self._last_winnable = position
        self._tried: list[Card] = []  # the cards laid from there
        super().__init__(level, rng, position)

    def content(self) -> object:
        return [self.allowance, super().content()]

    @property
    def run_out(self) -> bool:
        return self.position.passes > self.allowance

    def move_to(self, position: Position) -> None:
        super().move_to(position)
        new_turn = position.turn == LEARNER and position is not self._last_winnable
        if new_turn and self._search.can_finish(position, self.allowance):
            self._last_winnable, self._tried = position, []

    def prompt(self) -> Phrase:
        if self.fans.laid:
            return super().prompt()
        return (
            say_plural("We share {count} pass.", "We share {count} passes.", count=self.allowance)
            + super().prompt()
        )

    @property
    def fitting(self) -> list[Card]:
        return [card for card in super().fitting if not self._was_tried(card)]

    def suggested(self) -> Card | None:
        def saves(card: Card) -> bool:
            return self._search.can_finish(self.position.play(card), self.allowance)

        return max(self.fitting, key=saves, default=None)

    def draw(self, stage: Stage) -> None:
        left = self.allowance - self.position.passes
        _, area, *_ = self.regions(stage)
        tokens = area.inset(8, 2).row(self.allowance, 48, 48, gap=6)
        tray = area.centred(tokens[-1].right - tokens[0].x + 16, area.h)
        stage.panel(
            tray,
            radius=31,
            label=say_plural("{count} pass left.", "{count} passes left.", count=max(left, 0)),
        )
        for index, box in enumerate(tokens):
            stage.panel(box, "sky" if index < left else "", edge="line", radius=24)
            if index < left:
                stage.picture(icon_svg("pass"), box.inset(box.w / 5), ink="dark")
        super().draw(stage)
        for card in self._tried:
            if self._was_tried(card):
                stage.change(card, effect="faint")

    def put(self, card: Card, place: Card) -> Outcome:
        if self._was_tried(card):
            return say("We tried that one. Try another card.")
        return super().put(card, place)

    def lay(self, card: Card | None, words: Phrase) -> Phrase:
        if card and self.position is self._last_winnable:
            self._tried.append(card)
        words = super().lay(card, words)
        if card:
            return words
        if self.run_out:
            return words + say("Oh! We had no passes left.")
        return words + say_plural(
            "{count} pass left.",
            "{count} passes left.",
            count=self.allowance - self.position.passes,
        )

    @property
    def pause(self) -> int | None:
        return 2200 if self.run_out else super().pause

    def tick(self) -> Phrase:
        if not self.run_out:
            return super().tick()
        self.move_to(self._last_winnable)
        return say(
            "Let's go back. We laid | {card}. What could we lay instead?", card=self._tried[-1]
        )

    def _was_tried(self, card: Card) -> bool:
        return card in self._tried and self.position is self._last_winnable


def _fair_deal(rng: Random, players: int, rows: int, spare: int) -> tuple[Position, int, Search]:
    """A deal that the learner opens, its allowance, and the search that has verified it."""
    rules = little_rules(rng, rows)
    while True:
        deck = shuffled(rng, rules.deck(players))
        hands = tuple(Hand(deck[seat::players]).by_suit() for seat in range(players))
        position = Position(Fans.empty(rules), hands)
        if not position.lays():
            continue
        search, careless = Search(), _careless_passes(rng, position)
        if careless <= LEAST_PASSES:
            continue
        fewest = search.fewest_passes(position, min(careless - 1, MOST_PASSES) - spare)
        if fewest is not None and fewest + spare >= LEAST_PASSES:
            return position, fewest + spare, search


def _careless_passes(rng: Random, position: Position) -> int:
    """How many passes one game takes when the learner lays any card that fits."""
    while not position.over:
        position = position.play(pick(rng, choices(position)))
    return position.passes
