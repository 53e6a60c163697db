"""The table, its replay and its score pad, wide and tall."""

import pytest

from fantan_edu import Game, Rules
from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine.rules import MAX_PLAYERS
from fantan_edu.stage.stage import SHAPES, Box
from fantan_edu.table.replay import Replay
from fantan_edu.table.seating import Seating, seats_for
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.scenes import check_scene, overlap
from tests.support.tables import play_on, sit

TALLEST = 660


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("players", "rules", "options"),
    [
        (2, Rules(decks=2), {"open_hands": True}),
        (4, Rules(style="trumps"), {"open_hands": True}),
        (14, Rules(style="trumps"), {"people": 2}),
        (14, Rules(), {"people": 2}),
        (11, Rules(decks=2), {"stacked": True}),
        (4, Rules(style="crazy"), {"names": ["Grandma Josephine", "Al"]}),
    ],
)
def test_a_game_and_its_score_pad_fit(shape, players, rules, options):
    child = sit(players, rules, **options).turn(shape).tap("!language")
    check_scene(child.scene)
    play_on(child.tap("start"), 30, lambda scene: check_scene(scene, TALLEST))
    check_scene(child.tap("scores").scene)
    assert child.scene["shape"] == shape


def test_a_replay_fits_upright():
    child = Learner(Replay(Game.deal(seed=1)), shape="tall")
    for step in ("next", "last"):
        check_scene(child.tap(step).scene, TALLEST)
    assert child.scene["shape"] == "tall"


def test_upright_fans_count_upwards_evenly():
    items = sit().turn("tall").tap("start").items
    boxes = [Box(*items[f"at:H:{rank}"]["box"]) for rank in range(1, 14)]
    assert len({box.x for box in boxes}) == 1
    for index, box in enumerate(boxes):
        assert box.y == pytest.approx(boxes[0].y - index * box.h, abs=1)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_long_name_leaves_its_count_in_sight(shape):
    child = sit(names=["Grandma Josephine"]).turn(shape).tap("start")
    seat = child.items["seat:0"]["box"]
    name, count = sorted(
        (it for it in child.scene["items"] if it.get("text") and overlap(it["box"], seat)),
        key=lambda item: item["text"].startswith("13"),
    )
    assert len(name["text"]) * name["size"] * 0.65 <= name["box"][2]
    assert not overlap(name["box"], count["box"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_robots_differ_from_each_other_and_from_learners(language):
    seating, seats = Seating(seats_for(MAX_PLAYERS, people=0)), range(MAX_PLAYERS)
    names = {seating.short_name(seat, Translator(language), 4) for seat in seats}
    assert len(names) == len({seating.art(seat) for seat in seats}) == MAX_PLAYERS
    assert not {name.lower() for name in names} & set(PICTURES)


def test_a_player_with_no_name_goes_by_her_number_where_there_is_no_room():
    seating = Seating(seats_for(4, people=4))
    assert [seating.short_name(1, Translator(), letters) for letters in (7, 8)] == ["2", "Player 2"]
