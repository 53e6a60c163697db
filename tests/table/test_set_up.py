from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from fantan_edu import Game, Rules
from fantan_edu.records import changes
from fantan_edu.records.names import name_key
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.games import GAMES
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.seating import Seat, seats_for
from tests.support.learner import Learner
from tests.support.records import keys_with, logged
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
        Seat(faces="shapes", help="show").taken_by(child.page.known_as("Owl")),
        Seat().taken_by(child.page.learner),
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


def house_rules(child):
    """What the cover says of them, and the rules of the match that it then deals."""
    said = child.items.get("choices", {}).get("text", "")
    return said, child.tap("start").activity.game.rules


def test_house_rules_survive_a_reload_and_are_hers_alone_until_she_turns_them_off():
    store = as_fox().tap("set_up", "page:rules", "house:aces", "house:passes", "decks:2").store
    hers = ("Aces high · 1 pass by choice", Rules(aces="high", passes=1, decks=2))
    assert house_rules(table(store=store)) == hers
    assert house_rules(table(store=store).choose("cat")) == ("", Rules())
    assert house_rules(table(store=store).choose("fox")) == hers
    table(store=store).tap("set_up", "page:rules", "house:aces", *["house:passes"] * 3, "decks:1")
    assert not keys_with(store, "house-rules")


def test_house_rules_chosen_before_she_says_who_she_is_win_over_her_earlier_ones():
    store = as_fox().tap("set_up", "page:rules", "house:aces").store
    child = table(store=store).choose("cat").tap("set_up", "page:rules", "house:wrap", "cover")
    assert house_rules(child.choose("fox"))[1] == Rules(wrap=True)


def test_a_deal_code_keeps_its_own_house_rules():
    def opened(**options):
        return Learner(OpenTable(seats_for(4), Rules(), seed=7), **options)

    store = opened().tap("set_up", "page:rules", "house:wrap").store
    assert opened(store=store).activity.game == Game.deal(4, seed=7)


def test_the_first_version_of_the_house_rules_opens():
    store = table().tap("set_up", "page:rules", "house:wrap").store
    (key,) = keys_with(store, "house-rules")
    store.write(key, (Path(__file__).parents[1] / "samples/house-rules-v1.json").read_text())
    assert table(store=store).activity.rules == Rules(
        aces="high", passes=2, scoring="pips", decks=2
    )


def test_the_first_version_of_the_seats_opens():
    key = f"seats/{name_key('')}-{table().activity.slot}.json"
    sample = (Path(__file__).parents[1] / "samples/seats-v1.json").read_text()
    opened = table(store=MemoryStore({key: sample})).activity
    assert not opened.open_hands  # they were open, but only for the match that asked
    assert [replace(seat, learner="", picture="") for seat in opened.seats] == [
        Seat("Fox", "", "shapes", "show"),
        Seat("Grandma Josephine", "", "standard", "off"),
        Seat(computer="hard"),
    ]


@pytest.mark.parametrize(("deleted", "left"), [("Owl", "Fox"), ("Fox", "Owl")])
def test_a_computer_takes_a_deleted_childs_seat_at_an_open_table_and_in_its_save(deleted, left):
    child = play_on(as_fox().tap(*ADD_OWL, "start"), 6)
    id, game = child.page.known_as(deleted).id, child.activity.game
    changes.delete(Roster(child.store), id)
    saved = table(store=MemoryStore(child.store.records)).choose(left.lower()).tap("resume:0")
    assert saved.activity.game == game
    child.send(type="hello").send(type="tap", id=child.targets[0])
    for shown in (saved, play_on(child, 12)):
        people = [seat.name for seat in shown.activity.match.seating.seats if not seat.computer]
        assert people == [left]
        assert id not in str(shown.store.records)


def test_a_seat_follows_its_child_through_a_change_of_name():
    child = play_on(as_fox().tap(*ADD_OWL, "start"), 6)
    changes.rename(Roster(child.store), child.page.known_as("Owl").id, "Omar")
    play_on(child, 14)
    assert {attempt.learner for attempt in logged(child.store)} == {"Fox", "Omar"}
    assert names(table(store=child.store))[:2] == ["Fox", "Omar"]


def test_a_family_match_begun_as_guest_is_still_offered_with_its_seats():
    guest = play_on(table().tap(*ADD_OWL, "start"), 4)
    child = table(store=guest.store).choose("fox")
    assert names(child) == names(guest)
    assert child.tap("resume:0").activity.game == guest.activity.game
    assert "resume:0" in table(store=guest.store).choose("owl").targets


def test_a_family_match_is_offered_to_whoever_has_a_seat_and_to_nobody_else():
    store = as_fox().tap(*ADD_OWL, "start").store
    assert "resume:0" in table(store=store).choose("owl").targets
    assert "resume:0" not in table(store=store).choose("cat").targets


def test_a_match_is_offered_under_its_own_games_tile_too():
    child = play_on(as_fox().tap("set_up", "game:crazy.seven", "start"), 4)
    crazy, trumps = (
        Learner(OpenTable(seats_for(4), Rules(style=style)), store=child.store)
        for style in ("crazy", "trumps")
    )
    assert "resume:0" not in trumps.targets
    assert crazy.tap("resume:0").activity.game == child.activity.game


def test_giving_up_a_match_asks_first():
    child = table().tap("start", "new", "give_up:0")
    assert "Give up" in child.caption
    assert keys_with(child.tap("keep").store, "match-")
    assert not keys_with(child.tap("give_up:0", "give_up").store, "match-")
    assert "resume:0" not in child.items


def test_a_device_that_knows_nobody_asks_before_resuming_and_keeps_the_match():
    guest = play_on(table().tap("start"), 4)
    child = table(store=guest.store, tab="").tap("resume:0")
    assert "who:fox" in child.items
    assert child.tap("who:fox").activity.game == guest.activity.game
    assert child.activity.match.seating.learner_at(0).name == "Fox"


@pytest.mark.parametrize("shape", SHAPES)
def test_every_page_fits_whatever_is_tapped(shape):
    child, chance = as_fox(), Random(1)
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
