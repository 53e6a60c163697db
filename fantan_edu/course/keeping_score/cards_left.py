"""The cards left in each hand become a tally, and the tally becomes a bar."""

from itertools import permutations
from random import Random

from fantan_edu.art.glyphs import svg
from fantan_edu.course.keeping_score.graph import SQUARES, BarGraph, count_bundles, draw_tally
from fantan_edu.course.keeping_score.players import draw_player, name_of, some_players
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Named, Number, Option
from fantan_edu.stage.stage import WIDTH, Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_PLAYERS = 3
_ROW = 78
_WIDEST_GAP = 14  # as many number buttons as fit across the stage
_DOT = svg(44, 44, '<circle cx="22" cy="22" r="9" fill="#fff" stroke="#1d2433" stroke-width="2"/>')


class CardsLeft(Questioning):
    """Score a finished deal for three players, then compare two of the bars.

    Level 1 is a first deal. Level 2 counts on from the deal before. At level 3 a square stands
    for two cards and most lines have no number.
    """

    problems = 4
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
        graph = BarGraph(Box(262, 8, 44 * SQUARES, _ROW * _PLAYERS), _PLAYERS, self.scale)
        clue = self.help.picturing
        graph.draw_grid(stage, 10 if self.scale > 1 and not (clue or self.done) else 1)
        if self.scale > 1:
            stage.tag(say("score.key"), Box(8, 246, 226, 26), 16, fill="white")
        for seat in range(_PLAYERS):
            self._draw_row(stage, graph, seat, clue)
        if self.seat < _PLAYERS:
            self._draw_hand(stage, clue)
            return
        low, high = self.totals[self.fewer], self.totals[self.more]
        if clue or self.done:
            for number in range(low, high, self.scale):
                stage.panel(graph.bar(self.fewer, number, number + self.scale), "", edge="rose")
                extra = graph.bar(self.more, number, number + self.scale)
                stage.text(number + self.scale - low, extra, 22, ink="dark")
        if self.done:
            stage.text(f"{high} − {low} = {self.gap}", Box(0, 296, WIDTH, 70), 40, ink="gold")
        else:
            stage.number_buttons(range(_WIDEST_GAP + 1), 304)

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Named):
            self.tallied[self.seat].append(action)
            return None
        return super().tap(action)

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

    def _draw_row(self, stage: Stage, graph: BarGraph, seat: int, clue: bool) -> None:
        top, earlier, total = 8 + _ROW * seat, self.earlier[seat], self.totals[seat]
        compared = self.seat == _PLAYERS and seat in (self.more, self.fewer)
        if seat == self.seat or compared:
            stage.panel(Box(2, top, WIDTH - 4, _ROW).inset(0, 1), "", edge="gold", radius=14)
        draw_player(stage, self.players[seat], Box(10, top + 10, 58, 58))
        tally = Box(74, top + 6, 162, 66)
        marks = [f"earlier:{seat}:{n}" for n in range(earlier)] + self.tallied[seat]
        draw_tally(stage, tally, marks, earlier)
        start = earlier if self.level == 2 else 0
        graph.draw_bar(stage, seat, 0, start, "sky")
        if seat < self.seat:
            graph.draw_bar(stage, seat, start, total, "gold")
            label = say("score.bar", name=name_of(self.players[seat]), total=total)
            stage.panel(graph.bar(seat, total, total).inset(-2, -4), "white", label=label)
        elif seat == self.seat:
            if clue:
                count_bundles(stage, tally, len(marks))
            for number in graph.lines:
                spot = Box(graph.x(number) - 22, top + 6, 44, _ROW - 12)
                label = say("score.end_at", number=number)
                stage.picture(_DOT, spot, label, id=Option("end", number), tap=True)

    def _draw_hand(self, stage: Stage, clue: bool) -> None:
        hand, tallied = self.hands[self.seat], self.tallied[self.seat]
        if not hand:
            stage.text(say("score.no_cards"), Box(270, 298, 280, 70), 22, fill="well")
        # Cards are counted in the order in which they became marks.
        order = tallied + self._untallied()
        for id, card, box in zip(self._cards(), hand, row_of(len(hand), 302, 64, 84), strict=True):
            if id in tallied:
                stage.panel(box)
            else:
                stage.card(id, card, box, tap=True)
            if clue:
                number = self.earlier[self.seat] + order.index(id) + 1
                tag = Box(box.cx - 16, box.y - 27, 32, 25)
                stage.tag(number, tag, 17)

    def _ask_for_bar(self) -> Question:
        earlier, total = self.earlier[self.seat], self.totals[self.seat]
        cards, name = total - earlier, name_of(self.players[self.seat])
        prompt = say("score.tally_prompt" if self._untallied() else "score.bar_prompt", name=name)
        question, picture = say("score.count_question", name=name), say("score.count_picture")
        praise = say("score.scored", name=name, total=total)
        symptoms: list[Symptom] = []
        if cards and total >= 5 and not self._untallied():
            symptoms.append((Option("end", total - total // 5), say("score.bundle_question"), None))
        if earlier:
            praise = say("score.added", earlier=earlier, cards=cards, total=total)
        if not cards:
            prompt = say("score.winner_prompt", name=name)
            question = say("score.zero_question", name=name)
            picture = say("score.zero_picture", earlier=earlier)
        elif earlier:
            picture = say("score.count_on_picture", earlier=earlier)
            forgot = say("score.earlier_question", name=name)
            symptoms.append((Option("end", cards), forgot, Slip.DEAL_LEFT_OUT))
        if self.scale > 1:
            too_long = Option("end", total * self.scale)
            symptoms.append((too_long, say("score.scale_question"), Slip.COUNTS_SQUARES))
        ladder = Ladder(question, picture, say("score.bar_answer", name=name, total=total))
        evidence = f"ended a bar at {{}} for {total} cards"
        if earlier:
            evidence += f" ({earlier} from before and {cards} now)"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(prompt, Option("end", total), praise, ladder, evidence, mistakes)

    def _ask_how_many_more(self) -> Question:
        pair, high, low = self._pair(), self.totals[self.more], self.totals[self.fewer]
        told = say("score.more_answer", gap=self.gap, **pair)
        symptoms: list[Symptom] = [(Number(high), say("score.whole_bar_question", **pair), None)]
        if self.scale > 1:
            squares = Number(self.gap // self.scale)
            symptoms.append((squares, say("score.scale_question"), Slip.COUNTS_SQUARES))
        ladder = Ladder(say("score.more_question", **pair), say("score.more_picture"), told)
        prompt, praise = say("score.more_prompt", **pair), say("common.yes") + told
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
