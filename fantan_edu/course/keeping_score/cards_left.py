"""The cards left in each hand become a tally, and the tally becomes a bar."""

from itertools import permutations
from random import Random
from typing import NamedTuple

from fantan_edu.art.glyphs import svg
from fantan_edu.course.keeping_score.graph import SQUARES, BarGraph, count_bundles, draw_tally
from fantan_edu.course.keeping_score.players import draw_player, name_of, some_players
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Named, Number, Option
from fantan_edu.stage.stage import MIN_TARGET, Box, Stage
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_PLAYERS = 3
_GRID_LENGTH = MIN_TARGET * SQUARES  # each line of the grid has a dot to tap
_WIDEST_GAP = 14  # the last of the number buttons
_DOT = svg(44, 44, '<circle cx="22" cy="22" r="9" fill="#fff" stroke="#1d2433" stroke-width="2"/>')


class _Layout(NamedTuple):
    """The parts of the stage. The hand, and later the number buttons, go in `answers`."""

    grid: Box
    tallies: Box
    key: Box
    answers: Box


def _layout(stage: Stage) -> _Layout:
    if stage.tall:
        chart, side = stage.box.inset(2, 0).split_across(194, None, gap=4)
        _, plot, _ = chart.split_down(MIN_TARGET / 2, _GRID_LENGTH, None)
        _, grid = plot.split_across(32, None)
        return _Layout(grid, *side.inset(0, 2).split_down(210, 28, None, gap=2))
    rows, axis, answers = stage.box.inset(2, 8).split_down(234, 28, None, gap=2)
    tallies, grid, _ = rows.split_across(240, _GRID_LENGTH, None, gap=20)
    return _Layout(grid, tallies, axis._replace(w=tallies.w).inset(6, 1), answers)


class CardsLeft(Questioning):
    """Score a finished deal for three players, then compare two of the bars.

    Level 1 is a first deal. Level 2 counts on from the deal before. At level 3 a square stands
    for two cards and most lines have no number.
    """

    problems_per_sitting = 4
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.players = some_players(rng, _PLAYERS)
        self.scale = 2 if level == 3 else 1
        self.earlier, counts = _scores(level, rng)
        # Cards far from seven are the ones that get left.
        deck = shuffled(rng, (card for card in Rules().deck(_PLAYERS) if abs(card.rank - 7) > 2))
        self.hands = [[deck.pop() for _ in range(count)] for count in counts]
        self.totals = [before + now for before, now in zip(self.earlier, counts, strict=True)]
        pairs = [
            (more, fewer)
            for more, fewer in permutations(range(_PLAYERS), 2)
            if self.totals[fewer] and 0 < self.totals[more] - self.totals[fewer] <= _WIDEST_GAP
        ]
        self.more, self.fewer = pick(rng, pairs)
        self.tallied: list[list[Action]] = [[] for _ in range(_PLAYERS)]

    @property
    def done(self) -> bool:
        return self.answered > _PLAYERS

    @property
    def seat(self) -> int:
        """Whose bar is being made; past the last seat, the comparison."""
        return min(self.answered, _PLAYERS)

    @property
    def gap(self) -> int:
        """The answer to "how many more?"."""
        return self.totals[self.more] - self.totals[self.fewer]

    @property
    def question(self) -> Question:
        return self._ask_how_many_more() if self.seat == _PLAYERS else self._ask_for_bar()

    def content(self) -> object:
        return sorted(zip(self.earlier, self.totals, strict=True))

    def draw(self, stage: Stage) -> None:
        layout, clue = _layout(stage), self.help.shows_picture
        graph = BarGraph(layout.grid, _PLAYERS, self.scale, stage.tall)
        graph.draw_grid(stage, 10 if self.scale > 1 and not (clue or self.done) else 1)
        if self.scale > 1:
            stage.tag(say("1 square = 2 cards"), layout.key, stage.pick(16, 13), fill="white")
        for seat, row in enumerate(layout.tallies.split_down(*[None] * _PLAYERS)):
            self._draw_outline(stage, seat, row, graph.lane(seat))
            self._draw_tally(stage, seat, row)
            self._draw_bar(stage, seat, graph)
        if self.seat < _PLAYERS:
            self._draw_hand(stage, layout.answers)
            return
        low, high = self.totals[self.fewer], self.totals[self.more]
        if clue or self.done:
            for number in range(low, high, self.scale):
                stage.panel(graph.bar(self.fewer, number, number + self.scale), "", edge="rose")
                extra = graph.bar(self.more, number, number + self.scale)
                stage.text(number + self.scale - low, extra, 22, ink="dark")
        if self.done:
            stage.text(
                f"{high} − {low} = {self.gap}", layout.answers, stage.pick(40, 22), ink="gold"
            )
        else:
            numbers = range(_WIDEST_GAP + 1)
            stage.number_buttons(numbers, layout.answers, height=stage.pick(50, 47))

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Named):
            self.tallied[self.seat].append(action)
            return None
        return super().tap(action)

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if isinstance(action, Option):
            return GivenAnswer(number=action.number)
        return super().given_answer(stage, action)

    def advance(self) -> None:
        if self.seat < _PLAYERS:
            self.tallied[self.seat] += self._untallied()
        super().advance()

    def next_tap(self) -> Action:
        if self.seat < _PLAYERS and self._untallied() and self.help.rung < Rung.ANSWER:
            return self._untallied()[0]
        return super().next_tap()

    def _pair(self) -> dict[str, Phrase]:
        return {
            "more": name_of(self.players[self.more]),
            "fewer": name_of(self.players[self.fewer]),
        }

    def _cards(self) -> list[Action]:
        return [Named("card", str(card)) for card in self.hands[self.seat]]

    def _untallied(self) -> list[Action]:
        return [id for id in self._cards() if id not in self.tallied[self.seat]]

    def _draw_outline(self, stage: Stage, seat: int, row: Box, lane: Box) -> None:
        """Outline the tally and the bar of a player whom the question is about."""
        compared = self.seat == _PLAYERS and seat in (self.more, self.fewer)
        if seat == self.seat or compared:
            column = lane._replace(y=2, h=stage.height - 3)
            for box in stage.pick([row._replace(w=stage.width - 4)], [row, column]):
                stage.panel(box.inset(0, 1), "", edge="gold", radius=14)

    def _draw_tally(self, stage: Stage, seat: int, row: Box) -> None:
        size, earlier = stage.pick(58, 36), self.earlier[seat]
        face, tally = row.inset(stage.pick(7, 4), 6).split_across(size, None, gap=stage.pick(6, 3))
        draw_player(stage, self.players[seat], face.centred(size, size))
        marks = [f"earlier:{seat}:{n}" for n in range(earlier)] + self.tallied[seat]
        draw_tally(stage, tally, marks, earlier)
        if seat == self.seat and self.help.shows_picture:
            count_bundles(stage, tally, len(marks))

    def _draw_bar(self, stage: Stage, seat: int, graph: BarGraph) -> None:
        player, total, lane = self.players[seat], self.totals[seat], graph.lane(seat)
        if stage.tall:
            # An upright bar is not beside its tally, so it has the player's picture at its foot.
            draw_player(stage, player, Box(lane.cx - 17, lane.bottom + 11, 34, 34), label="")
        start = self.earlier[seat] if self.level == 2 else 0
        graph.draw_bar(stage, seat, 0, start, "sky")
        if seat < self.seat:
            graph.draw_bar(stage, seat, start, total, "gold")
            label = say("The bar for {name} ends at {total}", name=name_of(player), total=total)
            stage.panel(graph.bar(seat, total, total).inset(-2), "white", label=label)
        elif seat == self.seat:
            for number in graph.lines:
                spot, label = (
                    graph.around_line(seat, number),
                    say("End the bar at {number}", number=number),
                )
                stage.picture(_DOT, spot, label, id=Option("end", number), tap=True)

    def _draw_hand(self, stage: Stage, region: Box) -> None:
        hand, tallied = self.hands[self.seat], self.tallied[self.seat]
        if not hand:
            note = region.inset(4).centred(stage.pick(280, 150), 70)
            stage.text(say("No cards left"), note, 22, fill="well")
        # Cards are counted in the order in which they became marks.
        order = tallied + self._untallied()
        slots = region.grid(len(hand), 64, 110, gap=stage.pick(8, 3))
        for id, card, slot in zip(self._cards(), hand, slots, strict=True):
            above, box = slot.split_down(None, 1.3 * slot.w)
            if id in tallied:
                stage.panel(box)
            else:
                stage.card(id, card, box, tap=True)
            if self.help.shows_picture:
                number = self.earlier[self.seat] + order.index(id) + 1
                stage.tag(number, above.centred(32, above.h - 1), stage.pick(17, 15))

    def _ask_for_bar(self) -> Question:
        earlier, total = self.earlier[self.seat], self.totals[self.seat]
        cards, name = total - earlier, name_of(self.players[self.seat])
        prompt = (
            say("Tap each card {name} has left to make a tally.")
            if self._untallied()
            else say("How many in all for {name}? Tap the dot where the bar ends.")
        ).fill(name=name)
        question, picture = (
            say(
                "Every card counts as one, whatever its number. How many does {name} have in all?",
                name=name,
            ),
            say("Count with the numbers. A whole bundle of marks is 5."),
        )
        praise = say("{name} scores {total}.", name=name, total=total)
        symptoms: list[Symptom] = []
        if cards and total >= 5 and not self._untallied():
            symptoms.append(
                (
                    Option("end", total - total // 5),
                    say(
                        "Your tally is right. The line across is a mark too. "
                        "How many are in one bundle?"
                    ),
                    None,
                )
            )
        if earlier:
            # Translators: Three numbers, as in "4 and 3 make 7."
            praise = say(
                "{earlier} and {cards} make {total}.", earlier=earlier, cards=cards, total=total
            )
        if not cards:
            prompt = say("{name} won this deal. Tap the dot where the bar ends.", name=name)
            question = say("{name} has no cards left. How many new marks is that?", name=name)
            picture = say(
                "No cards, so no new marks. The tally stays at {earlier}.", earlier=earlier
            )
        elif earlier:
            picture = say(
                "There were {earlier} already. Count on with the gold numbers.", earlier=earlier
            )
            forgot = say(
                "That is right for this deal. How many marks did {name} have already?", name=name
            )
            symptoms.append((Option("end", cards), forgot, Slip.DEAL_LEFT_OUT))
        if self.scale > 1:
            too_long = Option("end", total * self.scale)
            symptoms.append(
                (
                    too_long,
                    say("You counted the squares. How many cards does one square stand for?"),
                    Slip.COUNTS_SQUARES,
                )
            )
        ladder = Ladder(
            question,
            picture,
            say("{name} has {total} in all. The bar ends here.", name=name, total=total),
        )
        evidence = f"ended a bar at {{}} for {total} cards"
        if earlier:
            evidence += f" ({earlier} from before and {cards} now)"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(prompt, Option("end", total), praise, ladder, evidence, mistakes)

    def _ask_how_many_more(self) -> Question:
        pair, high, low = self._pair(), self.totals[self.more], self.totals[self.fewer]
        # Translators: {more} and {fewer} are names, such as Fox. {gap} is a number of cards.
        told = say("{more} has {gap} more than {fewer}.", gap=self.gap, **pair)
        symptoms: list[Symptom] = [
            (
                Number(high),
                # Translators: {more} and {fewer} are names, such as Fox.
                say(
                    "That is the whole bar for {more}. How much of it sticks out past {fewer}?",
                    **pair,
                ),
                None,
            )
        ]
        if self.scale > 1:
            squares = Number(self.gap // self.scale)
            symptoms.append(
                (
                    squares,
                    say("You counted the squares. How many cards does one square stand for?"),
                    Slip.COUNTS_SQUARES,
                )
            )
        ladder = Ladder(
            # Translators: {more} and {fewer} are names, such as Fox.
            say("Find where the bar for {fewer} ends. How much further does {more} go?", **pair),
            say("Count only the part that sticks out."),
            told,
        )
        prompt, praise = (
            # Translators: {more} and {fewer} are names, such as Fox.
            say("How many more does {more} have than {fewer}?", **pair),
            say("Yes!") + told,
        )
        evidence = f"said that {high} is {{}} more than {low}"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(prompt, Number(self.gap), praise, ladder, evidence, mistakes)


def _scores(level: int, rng: Random) -> tuple[list[int], list[int]]:
    """Each player's score so far, and cards left now, for totals that differ and fit the grid."""
    scale, most = (2, 9) if level == 3 else (1, 11 if level == 1 else 7)
    while True:
        counts = [between(rng, 2, most) for _ in range(_PLAYERS)]
        # The first player always has cards, so that the demonstration shows a tally being made.
        counts[between(rng, 1, _PLAYERS - 1)] = 0
        earlier = [0] * _PLAYERS
        if level == 2:
            earlier = shuffled(rng, [0, between(rng, 2, 8), between(rng, 2, 8)])
        elif level == 3:
            earlier = [2 * between(rng, 2, 7) + count % 2 for count in counts]
        totals = {before + now for before, now in zip(earlier, counts, strict=True)}
        if len(totals) == _PLAYERS and max(totals) <= SQUARES * scale:
            return earlier, counts
