"""Sort by a rule of your own, and see whether Owl can guess it."""

from random import Random
from typing import Any

from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.sorting_by_suit import layout
from fantan_edu.course.sorting_by_suit.first_cards import Jumble, place_at
from fantan_edu.course.sorting_by_suit.guessing import Guess, guess_rule
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import fresh_seed, shuffled
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.practice.coach import point_at
from fantan_edu.practice.covers import draw_play_button, greeting
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase, say, say_in_context, say_plural
from fantan_edu.tutor.picture_names import PICTURE_NAMES

# Pictures that tell the mats apart without suggesting any rule.
_MAT_PICTURES = ("house", "boat", "tree", "car")
_FEWEST_MATS, _CARDS = 2, 8
_SHAPE = {"asked": list, "seed": int, "mats": int, "placed": [(str, int)]}


class SortYourWay(Activity):
    """No way of sorting is wrong here. The level sets how many mats there are to begin with."""

    placed: dict[Card, int]
    loose: Jumble

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        level = LEVELS[0] if level is None else check_number("level", level, LEVELS[0], LEVELS[-1])
        self._asked = [level, None if seed is None else check_number("seed", seed, 0, MAX_SEED)]
        self._first_mats = level + 1

    def begin(self) -> None:
        learner = self.sitting.learner
        self._key = self.record_key()
        self.started = False
        if not self.sitting.records.load(self._key, "practice", _SHAPE, self._resume):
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

    @property
    def closing_words(self) -> Phrase | None:
        return self._verdict() if self.lined_up else None

    def scene(self) -> Scene:
        stage = self.new_stage()
        if not self.started:
            title, owl, button = stage.box.centred(340, 340).split_down(60, None, 124)
            stage.text(self.about.title, title, 30)
            stage.picture(picture_svg("owl"), owl.centred(104, 104))
            draw_play_button(stage, "start", button.y)
            point_at(stage, "start")
            return Scene(stage)
        stage.cards_down = len(self.placed)
        sorted_all = len(self.placed) == _CARDS
        if self.lined_up:
            self._draw_graph(stage)
        else:
            self._draw_mats(stage)
        spare = self.mats > _FEWEST_MATS and not all(self.piles)
        again = Control("again", "again", say("Another way"), bool(self.placed))
        controls = [
            Control("undo", "undo", say("Undo"), bool(self.placed)),
            Control(
                "fewer",
                "minus",
                say_in_context("a button that takes a mat away", "One fewer"),
                spare,
            ),
            Control("more", "plus", say("Add a mat"), self.mats < len(_MAT_PICTURES)),
            again._replace(primary=self.lined_up, pointed=self.lined_up),
            Control("deal", "draw", say("New cards")),
        ]
        return Scene(stage, controls, 900 if sorted_all and not self.lined_up else None)

    def tap(self, action: Action) -> None:
        match action:
            case Card():
                self.loose.choose(action)
                return
            case Option("place", mat):
                self._put(mat)
            case _:
                self._use_control(action)
        self.lined_up = False
        self._gather_loose()
        placed = [[str(card), mat] for card, mat in self.placed.items()]
        self.sitting.records.save(
            self._key, "practice", asked=self._asked, seed=self.seed, mats=self.mats, placed=placed
        )

    def tick(self) -> None:
        self.lined_up = True
        self.say(self._verdict(), say("The round arrow lets you sort again."))

    def _gather_loose(self) -> None:
        self.loose.cards = [card for card in self.loose.dealt if card not in self.placed]

    def _put(self, mat: int) -> None:
        if chosen := self.loose.release():
            self.placed[chosen[0]] = mat
            self.say(PICTURE_NAMES[_MAT_PICTURES[mat]])
        else:
            self.say(say("First tap a card. Then tap its place."))

    def _use_control(self, control: Action) -> None:
        self.started = True
        if control == "undo":
            self.placed.popitem()
        elif control == "more":
            self.mats += 1
        elif control == "fewer":
            empty = max(mat for mat, pile in enumerate(self.piles) if not pile)
            self.placed = {c: mat - 1 if mat > empty else mat for c, mat in self.placed.items()}
            self.mats -= 1
        elif control == "again":
            self.placed = {}
        elif control == "deal":
            self._deal((self.seed + 1) % MAX_SEED)
        self.say(
            say("Same cards. Can you sort them another way?")
            if control == "again"
            else say("Sort them your way. Owl will guess your rule!")
        )

    def _deal(self, seed: int) -> None:
        """Two cards of each suit and of each of four numbers, so that many rules will work."""
        rng = Random(seed)
        ranks = shuffled(rng, shuffled(rng, (1, 2, 3))[:2] + shuffled(rng, (7, 8, 9, 10))[:2])
        suits = shuffled(rng, SUITS)
        cards = [Card(rank, suits[n - step]) for n, rank in enumerate(ranks) for step in (0, 1)]
        self.seed, self.loose = seed, Jumble(rng, cards)
        self.placed = {}
        self.lined_up = False

    def _resume(self, record: dict[str, Any]) -> bool:
        if record["asked"] != self._asked:
            return False
        self._deal(check_number("seed", record["seed"], 0, MAX_SEED))
        self.mats = check_number("mats", record["mats"], _FEWEST_MATS, len(_MAT_PICTURES))
        dealt = {str(card): card for card in self.loose}
        for name, mat in record["placed"]:
            if name not in dealt:
                raise ValueError("a card is not of this deal")
            self.placed[dealt[name]] = check_number("mat", mat, 0, self.mats - 1)
        self._gather_loose()
        return True

    def _verdict(self) -> Phrase:
        if sum(map(bool, self.piles)) == 1:
            return say("All in one pile! Can you make two piles?")
        guess = self.guess
        if guess is None:
            return say("Owl cannot guess! Tell someone your rule.")
        return guess.words

    def _draw_mats(self, stage: Stage) -> None:
        mats, jumble = layout.mats_and_jumble(stage, self.mats)
        self.loose.strew(jumble)
        for number, (mat, picture) in enumerate(zip(mats, _MAT_PICTURES, strict=False)):
            name = PICTURE_NAMES[picture]
            # Translators: {picture} names the picture on the mat, such as "Boat".
            label = say_plural(
                "Mat for {picture}, with {count} card",
                "Mat for {picture}, with {count} cards",
                picture=name,
                count=len(self.piles[number]),
            )
            stage.place(place_at(number), mat, label, radius=22, edge="line")
            stage.picture(picture_svg(picture), layout.sign_box(mat), id=picture)
        layout.draw_heaps(stage, mats, self.piles)
        self.loose.draw(stage)
        if not self.placed:
            point_at(stage, place_at(0) if self.loose.chosen else self.loose.cards[0])

    def _draw_graph(self, stage: Stage) -> None:
        guess, counts = self.guess, [len(pile) for pile in self.piles]
        figure, _, corner = stage.regions(pad=stage.pick(124, 100))
        graph = layout.GraphLayout(stage, figure.inset(8, 6), counts, max(counts))
        for row, picture in enumerate(_MAT_PICTURES[: self.mats]):
            stage.panel(graph.strip(row), radius=22)
            name = PICTURE_NAMES[picture]
            stage.picture(picture_svg(picture), graph.sign(row), name, id=picture)
        for row, pile in enumerate(self.piles):
            graph.draw_cards(row, pile, guess.odd_one if guess else None)
            graph.draw_total(row)
        bubble, owl = corner.inset(4).grid(2, 100, 100, 0)
        stage.picture(picture_svg("owl"), owl, id="owl", origin=owl.moved(140, 0))
        mark = "!" if guess and not guess.odd_one else "?"
        stage.tag(mark, bubble.centred(72, 72), 46, radius=36)
