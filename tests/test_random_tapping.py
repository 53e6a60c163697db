"""Whatever is tapped, in any activity or game, the table answers with a sound scene."""

from random import Random

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.stage import SHAPES
from fantan_edu.tutor.phrases import say
from fantan_edu.web.links import GAMES, Link
from tests.support.learner import Learner
from tests.support.offers import check_offers
from tests.support.records import keys_with
from tests.support.scenes import check_scene

NAMES = [name for lesson in LESSONS for name in lesson.makers] + list(GAMES)
EVENTS, RELOAD_EVERY, TURN_EVERY = 100, 50, 10


@pytest.mark.parametrize("name", NAMES)
def test_random_taps_drags_and_reloads_never_break_anything(name):
    rng, store, revisions = Random(name), MemoryStore(), 0
    for count in range(EVENTS):
        if count % RELOAD_EVERY == 0:
            code = "" if name in GAMES else "100-200-0107"
            opened = Link(name, rng.randint(1, 3), code=code).activity()
            if name in GAMES:
                opened = type(opened)(opened.seats, opened.rules, 1, open_hands=opened.open_hands)
            child = Learner(opened, store=store)
        if count % TURN_EVERY == 0:
            check_scene(child.turn(rng.choice(SHAPES)).scene, tallest=560)
        before, luck = child.scene["revision"], rng.random()
        if child.scene["tick"] is not None and luck < 0.9:
            child.send(type="tick")
        elif child.targets and luck < 0.15:
            child.send(type="drop", id=rng.choice(child.targets), onto=rng.choice(child.targets))
        else:
            child.tap(rng.choice(child.targets if child.targets and luck < 0.8 else child.controls))
        check_scene(child.scene, tallest=560)
        check_offers(child.scene)
        assert child.scene["notice"] in (
            "",
            child.activity.translator(say("Type a nickname first, or tap a picture.")),
        )
        revisions += child.scene["revision"] > before
    assert revisions == EVENTS
    assert not keys_with(store, "damaged-")
