"""Walks through everything that has to be spoken from clips, on the screens that a child sees.

They share no code with `fantan_edu.voice.script`, so they find what that leaves out.
"""

from random import Random

from fantan_edu.art.pictures import PICTURES
from fantan_edu.course.catalogue import LESSONS, make_activity
from fantan_edu.course.outline import outline
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.open_table import OpenTable
from fantan_edu.web.links import Link
from tests.support.learner import Learner
from tests.support.lesson_steps import do_step
from tests.support.tables import taps_for
from tests.support.trail import Walker
from tests.support.voices import shipped_clips
from tests.support.wandering import wander

YOUNG = range(1, 7)
GAMES = ("game.together", "game.little", "game.classic.seven", "game.classic.diamonds")
# These lead to a grown-up's choices, or to the older children's lessons and games.
_ELSEWHERE = ("!grown_ups", "set_up", "lesson:", "!again", "again")


class Recording(Learner):
    """`scenes` gets each scene that is shown."""

    def __init__(self, *given, scenes=None, **options):
        self.scenes = [] if scenes is None else scenes
        super().__init__(*given, **options)

    def show(self, scene):
        super().show(scene)
        self.scenes.append(scene)


class RecordingWalker(Recording, Walker):
    pass


def _arrive(kind, opened, chance, scenes):
    child = kind(opened, scenes=scenes, shape=chance.choice(SHAPES))
    return child.tap(*["!language"] * chance.randrange(2))


def _stumble(child, chance):
    """Finish a problem, after some hints and some taps at random."""
    for _ in range(chance.randrange(8)):
        if not child.wait().activity.problem.finished:
            hints = [id for id in child.controls if id == "!hint"] * (len(child.targets) // 3 + 1)
            child.tap(chance.choice(child.targets + hints))
    child.solve()


def through_today(chance, scenes):
    """The riddles, with any age and any answers. Then a sitting at one of the first lessons."""
    child = _arrive(RecordingWalker, "today", chance, scenes)
    child.tap(f"who:{chance.choice([*PICTURES])}")
    child.first_visit(chance.randint(4, 12), knows_up_to=chance.randrange(12))
    child = _arrive(RecordingWalker, "today", chance, scenes)
    child.tap(f"who:{chance.choice([*PICTURES])}")
    shown = len(scenes)
    child.as_grown_up(f"!place:{chance.choice(YOUNG)}")
    del scenes[shown:-1]
    child.first_visit(5)
    child.finish_sitting(lambda child: _stumble(child, chance))


def over_the_map(chance, scenes):
    child = _arrive(RecordingWalker, "trail", chance, scenes)
    wander(child, 30, chance, _ELSEWHERE)


def through_a_lesson(number, chance, scenes):
    child = _arrive(RecordingWalker, f"lesson.{number}", chance, scenes)
    for at in range(len(outline(str(number)).steps) - 1):
        do_step(child).tap(f"!onward:{at}")
    wander(child, 60, chance, _ELSEWHERE)


def in_each_activity(number, chance, scenes):
    for name in LESSONS[number - 1].makers:
        opened = make_activity(name, chance.randint(1, 3), chance.randrange(10**6))
        child = _arrive(Recording, opened, chance, scenes)
        child.tap(*[id for id in child.targets if id.endswith("start")]).wait()
        while "!next" in child.controls or "!hint" in child.controls:
            if not getattr(child.activity, "problem", None):
                break
            _stumble(child, chance)
            child.tap(*child.gold)
        wander(child, 25, chance, _ELSEWHERE[:2])


def at_a_game(name, chance, scenes):
    linked = Link(name).activity()
    table = OpenTable(
        linked.seats, linked.rules, chance.randrange(10**6), open_hands=linked.open_hands
    )
    child = _arrive(Recording, table, chance, scenes).tap("start")
    while not wander(child, 3, chance, (*_ELSEWHERE, "new", "undo", "!who")).activity.game.over:
        game = child.activity.game
        for id in taps_for(chance.choice(game.legal_moves()), game.fans):
            child.tap(*[id] * (id in child.targets + child.controls))
    wander(child, 15, chance, _ELSEWHERE)


WALKS = {
    "today": (through_today,),
    "map": (over_the_map,),
    **{f"lesson {it}": (through_a_lesson, it) for it in YOUNG},
    **{f"activities of lesson {it}": (in_each_activity, it) for it in YOUNG},
    **{it: (at_a_game, it) for it in GAMES},
}


def scenes_of(name, seed):
    walk, *given = WALKS[name]
    walk(*given, Random(f"{name} {seed}"), scenes := [])
    return scenes


def without_clips(scenes):
    """The texts that these scenes ask for, and that have no clip."""
    return {
        text
        for speech in (scene["speech"] for scene in scenes)
        for sentence in speech["clips"]
        for text in sentence
        if text not in shipped_clips(speech["language"]).file_by_text
    }
