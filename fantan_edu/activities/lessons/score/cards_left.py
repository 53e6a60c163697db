"""The cards left in each hand become a tally, and the tally becomes a bar."""

from itertools import permutations
from random import Random

from fantan_edu.activities.lessons.score.graph import SQUARES, Graph, count_bundles, draw_tally
from fantan_edu.activities.lessons.score.players import draw_player, name_of, some_players
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.art.glyphs import svg
from fantan_edu.engine import Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Voice, say

_PLAYERS = 3
_ROW = 78
_WIDEST_GAP = 14  # as many number buttons as fit across the stage
_DOT = svg(44, 44, '<circle cx="22" cy="22" r="9" fill="#fff" stroke="#1d2433" stroke-width="2"/>')


class CardsLeft(Task):
    """Score a finished deal for three players, then compare two of the bars.

    Level 1 is a first deal. Level 2 counts on from the deal before. At level 3 a square stands
    for two cards and most lines have no number.
    """

    skill = Skill.SCORING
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
        self.tallied: list[list[str]] = [[] for _ in range(_PLAYERS)]
        self.seat = 0  # whose bar is being made; past the last seat, the comparison
        self.compared = False

    @property
    def done(self) -> bool:
        return self.compared

    @property
    def gap(self) -> int:
        """The answer to "how many more?"."""
        return self.totals[self.more] - self.totals[self.fewer]

    def prompt(self) -> Phrase:
        if self.seat == _PLAYERS:
            return say("score.more_prompt", **self._pair())
        name = name_of(self.players[self.seat])
        if self._untallied():
            return say("score.tally_prompt", name=name)
        if not self.hands[self.seat]:
            return say("score.winner_prompt", name=name)
        return say("score.bar_prompt", name=name)

    def draw(self, stage: Stage) -> None:
        graph = Graph(Box(262, 8, 44 * SQUARES, _ROW * _PLAYERS), _PLAYERS, self.scale)
        clue = self.help.rung >= Rung.PICTURE
        graph.draw_grid(stage, 10 if self.scale > 1 and not (clue or self.done) else 1)
        if self.scale > 1:
            stage.text(say("score.key"), Box(8, 246, 226, 26), 16, fill="white", ink="dark")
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

    def tap(self, target: str) -> Outcome:
        kind, _, value = target.partition(":")
        if kind == "card":
            self.tallied[self.seat].append(target)
            return None
        return self._end_bar(int(value)) if kind == "end" else self._compare(int(value))

    def next_tap(self) -> str:
        if self.seat == _PLAYERS:
            return f"n:{self.gap}"
        if self._untallied() and self.help.rung < Rung.ANSWER:
            return self._untallied()[0]
        return f"end:{self.totals[self.seat]}"

    def hint(self) -> Ladder:
        return self._gap_ladder(None) if self.seat == _PLAYERS else self._bar_ladder(None)

    def on_paper(self, stage: Stage) -> Exercise:
        graph = Graph(Box(404, 0, 34 * SQUARES, 66 * _PLAYERS), _PLAYERS, self.scale)
        graph.draw_grid(stage, 10 if self.scale > 1 else 1)
        for seat, player in enumerate(self.players):
            top = 66 * seat
            draw_player(stage, player, Box(8, top + 2, 42, 42))
            stage.text(name_of(player), Box(0, top + 44, 58, 18), 15)
            for index in range(len(self.hands[seat])):
                # Only how many there are matters, and backs stay clear at this size.
                stage.card("", None, Box(62 + index % 6 * 27, top + 2 + index // 6 * 32, 23, 29))
            draw_tally(stage, Box(232, top + 2, 160, 62), [""] * self.earlier[seat])
            stage.panel(graph.bar(seat, 0, graph.lines[-1]), "", edge="line", radius=0)
        stage.text("How many more?", Box(0, 202, 170, 30), 17)
        stage.panel(Box(172, 202, 60, 30), "white", radius=4)
        english = Voice()
        question = "Make a tally mark for each card. "
        if self.level > 1:
            question = "The marks show the scores so far. Add one for each card. "
        question += "Shade each bar" + (": one square is 2 cards. " if self.scale > 1 else ". ")
        bars = zip(self.players, self.totals, strict=True)
        answer = ", ".join(f"{english(name_of(player))} {total}" for player, total in bars)
        more = english(say("score.more_prompt", **self._pair()))
        return Exercise(f"{question}{more}", f"{answer}. {self.gap} more.", stage)

    def _pair(self) -> dict[str, Phrase]:
        return {
            "more": name_of(self.players[self.more]),
            "fewer": name_of(self.players[self.fewer]),
        }

    def _card_ids(self) -> list[str]:
        return [f"card:{card}" for card in self.hands[self.seat]]

    def _untallied(self) -> list[str]:
        return [id for id in self._card_ids() if id not in self.tallied[self.seat]]

    def _draw_row(self, stage: Stage, graph: Graph, seat: int, clue: bool) -> None:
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
                stage.picture(_DOT, spot, label, id=f"end:{number}", tap=True)

    def _draw_hand(self, stage: Stage, clue: bool) -> None:
        hand, tallied = self.hands[self.seat], self.tallied[self.seat]
        if not hand:
            stage.text(say("score.no_cards"), Box(270, 298, 280, 70), 22, fill="well")
        # Cards are counted in the order in which they became marks.
        order = tallied + self._untallied()
        for id, card, box in zip(
            self._card_ids(), hand, row_of(len(hand), 302, 64, 84), strict=True
        ):
            if id in tallied:
                stage.panel(box)
            else:
                stage.card(id, card, box, tap=True)
            if clue:
                number = self.earlier[self.seat] + order.index(id) + 1
                tag = Box(box.cx - 16, box.y - 27, 32, 25)
                stage.text(number, tag, 17, fill="gold", ink="dark")

    def _end_bar(self, number: int) -> Outcome:
        seat = self.seat
        earlier, total = self.earlier[seat], self.totals[seat]
        if number != total:
            return Wrong(self._bar_ladder(number), f"ended a bar at {number} for {total} cards")
        self.tallied[seat] += self._untallied()
        self.seat += 1
        if earlier:
            return Right(say("score.added", earlier=earlier, cards=total - earlier, total=total))
        return Right(say("score.scored", name=name_of(self.players[seat]), total=total))

    def _bar_ladder(self, number: int | None) -> Ladder:
        earlier, total = self.earlier[self.seat], self.totals[self.seat]
        cards, name = total - earlier, name_of(self.players[self.seat])
        if self.scale > 1 and number == total * self.scale:
            question = say("score.scale_question")
        elif not cards:
            question = say("score.zero_question", name=name)
        elif earlier and number == cards:
            question = say("score.earlier_question", name=name)
        elif total >= 5 and not self._untallied() and number == total - total // 5:
            question = say("score.bundle_question")
        else:
            question = say("score.count_question", name=name)
        if not cards:
            picture = say("score.zero_picture", earlier=earlier)
        elif earlier:
            picture = say("score.count_on_picture", earlier=earlier)
        else:
            picture = say("score.count_picture")
        return Ladder(question, picture, say("score.bar_answer", name=name, total=total))

    def _compare(self, number: int) -> Outcome:
        high, low = self.totals[self.more], self.totals[self.fewer]
        if number != self.gap:
            return Wrong(self._gap_ladder(number), f"said that {high} is {number} more than {low}")
        self.compared = True
        return Right(say("common.yes") + self._gap_ladder(None).answer)

    def _gap_ladder(self, number: int | None) -> Ladder:
        pair = self._pair()
        if number == self.totals[self.more]:
            question = say("score.whole_bar_question", **pair)
        elif number and self.scale > 1 and number * self.scale == self.gap:
            question = say("score.scale_question")
        else:
            question = say("score.more_question", **pair)
        answer = say("score.more_answer", gap=self.gap, **pair)
        return Ladder(question, say("score.more_picture"), answer)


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
