from pathlib import Path
from random import Random

import pytest

from fantan_edu import Game, Rules
from fantan_edu.report.deleting import Deletion
from fantan_edu.stage.stage import BOTH_SHAPES
from fantan_edu.table.games import GAMES
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.seating import Seat, seats_for
from tests.support.learner import Learner
from tests.support.scenes import check_scene
from tests.support.tables import play_on

CODE = "104-200-0385"  # Trumps, for five
ADD_OWL = ("set_up", "page:players", "add:person", "called:owl", "page:players")


def table(**options):
    return Learner(OpenTable(seats_for(4), Rules()), **options)


def as_fox(**options):
    return table(**options).tap("!who", "who:fox")


def names(child):
    return [seat.name or seat.computer for seat in child.activity.seats]


def type_code(child, code=CODE):
    return child.tap("page:code").send(type="text", id="code", text=code)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_chosen_with_house_rules(name):
    child = table().tap("set_up", "page:rules", "house:wrap", "house:passes", "page:game")
    rules = child.tap(name.replace(".", ":", 1), "start").activity.game.rules
    assert rules.house == {"wrap": True, "passes": 1}
    wanted = GAMES[name][0]
    assert (rules.style, rules.opening, rules.top_rank, rules.together) == (
        wanted.style,
        wanted.opening,
        wanted.top_rank,
        wanted.together,
    )


def test_each_seat_has_its_own_player_cards_help_and_place():
    child = as_fox().tap(*ADD_OWL, "chair:1", "faces:shapes", "help:show", "move:-1")
    child.tap("page:players", "chair:4", "sits:hard", "page:players", "chair:2", "remove", "start")
    assert child.activity.match.seating.seats == (
        Seat("Owl", faces="shapes", help="show"),
        Seat("Fox"),
        Seat(computer="easy"),
        Seat(computer="hard"),
    )


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        (["page:rules", "house:aces", "page:game", "game:little"], "needs kings"),
        (["page:rules", "house:wrap", "decks:2"], "one deck"),
        (["page:players", *["add:robot"] * 11], "2 to 14"),
        (["page:players", "add:person", "called:fox"], "already has a seat"),
        (
            [
                "page:players",
                *["add:robot"] * 4,
                "page:rules",
                "decks:1",
                "page:game",
                "game:crazy.seven",
            ],
            "too few cards for 8",
        ),
    ],
)
def test_an_impossible_choice_says_why_and_changes_nothing(taps, why):
    child = as_fox().tap("set_up", *taps[:-1])
    before = child.activity.game, child.activity.seats
    assert why in child.tap(taps[-1]).caption
    assert (child.activity.game, child.activity.seats) == before


def test_a_typed_code_starts_in_one_tap_and_a_wrong_one_does_not():
    child = table().tap("set_up", "page:code")
    assert "each digit" in child.send(type="tap", id="start", text="104 200 0386").caption
    child.send(type="tap", id="start", text=CODE)
    assert (child.activity.showing, child.activity.game) == ("play", Game.from_code(CODE))


def test_the_last_choice_wins_over_a_code():
    child = type_code(table().tap("set_up")).tap("page:players", "chair:0", "faces:shapes")
    assert child.activity.game.code == CODE
    child.tap("page:players", "add:robot", "page:game", "game:crazy.seven", "start")
    assert (child.activity.game.players, child.activity.game.rules) == (6, Rules(style="crazy"))


def test_a_code_outlasts_a_change_of_learner():
    child = type_code(as_fox().tap(*ADD_OWL)).tap("!who", "who:cat")
    assert (child.activity.game.code, names(child)) == (CODE, ["", *["easy"] * 4])


def test_a_familys_seats_survive_a_reload_and_a_new_deal_and_are_theirs_alone():
    child = as_fox().tap(*ADD_OWL, "start")
    family = ["Fox", "Owl", "easy", "easy", "easy"]
    assert names(child.tap("new")) == family
    again = table(store=child.store)
    assert names(again) == family
    assert "Fan Tan, with Fox, Owl" in again.items["resume:0"]["label"]
    assert names(again.tap("!who", "who:cat")) == ["", "easy", "easy", "easy"]
    assert names(again.tap("!who", "who:fox")) == family


def test_the_first_version_of_the_seats_opens():
    store = table().tap(*ADD_OWL).store
    (key,) = store.names("seats")
    store.write(key, (Path(__file__).parents[1] / "samples/seats-v1.json").read_text())
    opened = table(store=store).activity
    assert opened.open_hands
    assert opened.seats == (
        Seat("Fox", "", "shapes", "show"),
        Seat("Grandma Josephine", "", "standard", "off"),
        Seat(computer="hard"),
    )


def test_deleting_a_learner_takes_her_out_of_anothers_seats():
    store = as_fox().tap(*ADD_OWL).store
    (key,) = store.names("seats")
    for name, changes in (("owl", {key: ""}), ("cat", {})):
        deletion = Deletion(name, [name])
        deletion.consider(key, store.read(key).encode())
        assert deletion.changes == changes


def test_giving_up_a_match_asks_first():
    child = table().tap("start", "new", "give_up:0")
    assert "Give up" in child.caption
    assert child.tap("keep").store.names("tables")
    assert not child.tap("give_up:0", "give_up").store.names("tables")
    assert "resume:0" not in child.items


def test_a_device_that_knows_nobody_asks_before_resuming_and_keeps_the_match():
    guest = play_on(table().tap("start"), 4)
    child = table(store=guest.store, tab="").tap("resume:0")
    assert "who:fox" in child.items
    assert child.tap("who:fox").activity.game == guest.activity.game
    assert child.activity.match.seating.learner_at(0) == "Fox"


@pytest.mark.parametrize("shape", BOTH_SHAPES)
def test_every_page_fits_whatever_is_tapped(shape):
    child, chance = as_fox(), Random(1)
    child.activity.shapes = BOTH_SHAPES
    child.tap("set_up", "page:players", *["add:robot"] * 10, *["start", "new"] * 3)
    check_scene(child.turn(shape).scene)
    check_scene(child.tap("give_up:2").scene)
    child.tap("keep", "set_up", "!language")
    for _ in range(150):
        ids = [
            id for id in child.targets if id[0] != "!" and id not in ("start", "cover", "use_code")
        ]
        check_scene(child.tap(chance.choice(sorted(ids))).scene)
        assert not child.scene["notice"]
