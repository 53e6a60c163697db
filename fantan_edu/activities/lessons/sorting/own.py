"""Sort by a rule of your own, and see whether Owl can guess it."""

from random import Random
from typing import Any

from fantan_edu.activities.activity import Activity, Control, Scene, about
from fantan_edu.activities.coach import point_at
from fantan_edu.activities.covers import draw_play_button, greeting
from fantan_edu.activities.lessons.first_cards import draw_count, jumble, place_id
from fantan_edu.activities.lessons.sorting import layout
from fantan_edu.activities.lessons.sorting.guessing import Guess, guess_rule
from fantan_edu.activities.stage import WIDTH, Box, Stage
from fantan_edu.activities.task import LEVELS
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import fresh_seed, shuffled
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.progress.attempts import name_key
from fantan_edu.tutor.phrases import Phrase, say

# Pictures that tell the mats apart without suggesting any rule.
_MAT_PICTURES = ("house", "boat", "tree", "car")
_FEWEST_MATS, _CARDS = 2, 8


class OwnRule(Activity):
    """No way of sorting is wrong here. The level sets how many mats there are to begin with."""

    placed: dict[Card, int]
    chosen: Card | None

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        level = LEVELS[0] if level is None else check_number("level", level, LEVELS[0], LEVELS[-1])
        self._asked = [level, None if seed is None else check_number("seed", seed, 0, MAX_SEED)]
        self._first_mats = level + 1

    def begin(self) -> None:
        learner = self.sitting.settings.learner
        self._key = f"practice/{name_key(learner)}-{self.name}.json"
        self.started = False
        if not self.sitting.shelf.load(self._key, "practice", self._resume):
            self.mats, seed = self._first_mats, self._asked[1]
            self._deal(fresh_seed() if seed is None else seed)
        self.say(greeting(learner))

    @property
    def piles(self) -> list[list[Card]]:
        """The cards on each mat."""
        return [[c for c, mat in self.placed.items() if mat == n] for n in range(self.mats)]

    @property
    def guess(self) -> Guess | None:
        """What Owl makes of the piles."""
        return guess_rule(self.piles)

    def scene(self) -> Scene:
        stage = self.new_stage()
        if not self.started:
            stage.text(about(self.name, "title"), Box(20, 40, WIDTH - 40, 56), 34)
            stage.picture(picture_svg("owl"), Box(186, 166, 92, 92))
            draw_play_button(stage, "start", 150)
            return Scene(stage)
        sorted_all = len(self.placed) == _CARDS
        if self.lined_up:
            self._draw_graph(stage)
        else:
            self._draw_mats(stage)
        spare = self.mats > _FEWEST_MATS and not all(self.piles)
        controls = [
            Control("undo", "undo", say("common.undo"), bool(self.placed)),
            Control("fewer", "minus", say("sorting.fewer_mats"), spare),
            Control("more", "plus", say("sorting.more_mats"), self.mats < len(_MAT_PICTURES)),
            Control("again", "again", say("sorting.sort_again"), bool(self.placed), self.lined_up),
            Control("deal", "draw", say("sorting.new_cards")),
        ]
        return Scene(stage, controls, 900 if sorted_all and not self.lined_up else None)

    def tap(self, target: str) -> None:
        if target in map(str, self.spots):
            self.chosen = Card.parse(target)
            return
        self.lined_up = False
        if target.startswith("place:"):
            self._put(int(target.removeprefix("place:")))
        else:
            self._use_control(target)
        placed = [[str(card), mat] for card, mat in self.placed.items()]
        self.sitting.shelf.save(
            self._key, "practice", asked=self._asked, seed=self.seed, mats=self.mats, placed=placed
        )

    def tick(self) -> None:
        self.lined_up = True
        self.say(self._verdict())

    def _put(self, mat: int) -> None:
        if self.chosen is None:
            self.say(say("common.choose_card"))
        else:
            self.placed[self.chosen], self.chosen = mat, None
            self.say(say(f"picture.{_MAT_PICTURES[mat]}"))

    def _use_control(self, control: str) -> None:
        self.started = True
        if control == "undo":
            self.placed.popitem()
        elif control == "more":
            self.mats += 1
        elif control == "fewer":
            empty = max(mat for mat, pile in enumerate(self.piles) if not pile)
            self.placed = {card: mat - (mat > empty) for card, mat in self.placed.items()}
            self.mats -= 1
        elif control == "again":
            self.placed = {}
        elif control == "deal":
            self._deal((self.seed + 1) % MAX_SEED)
        self.say(say("sorting.another_way" if control == "again" else "sorting.own_prompt"))

    def _deal(self, seed: int) -> None:
        """Two cards of each suit and of each of four numbers, so that many rules will work."""
        rng = Random(seed)
        ranks = shuffled(rng, shuffled(rng, (1, 2, 3))[:2] + shuffled(rng, (7, 8, 9, 10))[:2])
        suits = shuffled(rng, SUITS)
        cards = [Card(rank, suits[n - step]) for n, rank in enumerate(ranks) for step in (0, 1)]
        boxes = jumble(rng, _CARDS, layout.JUMBLE)
        self.seed, self.spots = seed, dict(zip(shuffled(rng, cards), boxes, strict=True))
        self.placed = {}
        self.chosen = None
        self.lined_up = False

    def _resume(self, record: dict[str, Any]) -> bool:
        if record["asked"] != self._asked:
            return False
        self._deal(check_number("seed", record["seed"], 0, MAX_SEED))
        self.mats = check_number("mats", record["mats"], _FEWEST_MATS, len(_MAT_PICTURES))
        dealt = {str(card): card for card in self.spots}
        for name, mat in record["placed"]:
            self.placed[dealt[name]] = check_number("mat", mat, 0, self.mats - 1)
        return True

    def _verdict(self) -> Phrase:
        if sum(map(bool, self.piles)) == 1:
            return say("sorting.one_pile")
        guess = self.guess
        if guess is None:
            return say("sorting.no_guess")
        if guess.odd_one:
            return say("sorting.near_guess", rule=guess.rule, card=guess.odd_one)
        return say("sorting.guess", rule=guess.rule)

    def _draw_mats(self, stage: Stage) -> None:
        mats = layout.mat_boxes(self.mats)
        for number, (mat, picture) in enumerate(zip(mats, _MAT_PICTURES, strict=False)):
            name = say(f"picture.{picture}")
            label = say("sorting.mat", group=name, count=len(self.piles[number]))
            stage.place(place_id(number), mat, label, radius=22, edge="line")
            stage.picture(picture_svg(picture), layout.sign_box(mat), id=picture)
        for mat, pile in zip(mats, self.piles, strict=True):
            for card, box in zip(pile, layout.heap(mat, len(pile)), strict=True):
                stage.card(str(card), card, box)
        for card, box in self.spots.items():
            if card not in self.placed:
                stage.card(str(card), card, box, tap=True, chosen=card == self.chosen)
        if not self.placed:
            point_at(stage, place_id(0) if self.chosen else str(next(iter(self.spots))))

    def _draw_graph(self, stage: Stage) -> None:
        rows = layout.graph_rows(self.mats, layout.WHOLE_STAGE._replace(w=680))
        for row, picture in zip(rows, _MAT_PICTURES, strict=False):
            stage.panel(row, radius=22)
            name = say(f"picture.{picture}")
            stage.picture(picture_svg(picture), layout.row_sign_box(row), name, id=picture)
        guess, longest = self.guess, max(map(len, self.piles))
        for row, pile in zip(rows, self.piles, strict=True):
            *boxes, total = layout.line_up(row, len(pile), longest)
            for card, box in zip(pile, boxes, strict=True):
                stage.card(str(card), card, box, chosen=bool(guess and card == guess.odd_one))
            draw_count(stage, len(pile), total.cx, total.cy, 52)
        owl = Box(704, 186, 104, 104)
        stage.picture(picture_svg("owl"), owl, id="owl", origin=owl.moved(140, 0))
        mark = "!" if guess and not guess.odd_one else "?"
        stage.text(mark, Box(720, 104, 72, 72), 46, fill="gold", ink="dark", radius=36)
