import json
import re
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import pytest

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.mat.arrangement import arrangement_svg, parse
from fantan_edu.table.mat.mat import Mat
from fantan_edu.trail.opening import open_activity
from fantan_edu.web.linked_table import LinkedTable
from fantan_edu.web.links import Link
from tests.support.learner import Learner
from tests.support.records import keys_with
from tests.support.scenes import check_scene

FULL = "/".join(["AH-KH"] * 6)


def mat(cards=None, **options):
    return Learner(Mat(cards), **options)


def text(child):
    return str(child.activity.arrangement)


def drag(child, id, right=0, down=0):
    """Drag a card so many places across the screen."""
    _, _, width, height = next(it["box"] for it in child.items.values() if "place:" in it["id"])
    return child.send(type="drag", id=id, across=right * width, down=down * height)


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        ("card:0 place:2:0", "~8H 7H"),
        ("card:1 card:1", "7H 8H"),
        ("tool:turn card:0 card:1", "~7H 8H"),
        ("tool:cup card:0", "^7H ~8H"),
        ("tool:ring place:2:0 card:1", "7H (~8H .)"),
        ("tool:away card:0", "~8H"),
        ("decks deck:shapes suit:S 3S", "shapes 3S learner 7H ~8H shapes"),
        ("more clear", ""),
    ],
)
def test_each_move_and_its_undoing(taps, after):
    child = mat("7H ~8H").tap(*taps.split())
    assert text(child) == after
    while "undo" in child.controls:
        child.tap("undo")
    assert child.activity.arrangement.pieces == parse("7H ~8H").pieces
    assert not child.activity.arrangement.rings


def test_rings_and_gaps_can_be_removed():
    child = mat("(7H _) (8H)").tap("tool:away", "place:1:0")
    assert text(child) == "(7H .) (8H)"
    assert text(child.tap("place:1:0", "tool:ring", "card:1", "card:1")) == "7H . 8H"


def test_a_drag_snaps_swaps_or_lies_where_it_is_dropped():
    child = mat("7H 8H")
    assert text(drag(child, "card:0", 0.8, 0.2)) == "8H 7H"
    assert text(drag(child.tap("more", "snap"), "card:0", 0.4, 0.3)) == "8H 7H@2.4:1.3"
    check_scene(drag(child, "card:0", 99, 99).scene)


def test_a_long_row_counts_upwards_on_an_upright_screen():
    child = mat("AH-9H", shape="tall")
    assert child.items["card:8"]["box"][1] < child.items["card:0"]["box"][1]
    assert "column" in child.items["card:0"]["label"]
    assert text(drag(child, "card:0", 0, -1)).startswith("2H AH 3H")
    assert "row" in child.turn("wide").items["card:0"]["label"]


def test_cards_are_named_in_their_own_decks_words_and_hidden_ones_are_not():
    child = mat("shapes QH standard QH ^9C ~9S")
    assert child.tap("card:0").caption == "The 12 of circles."
    assert child.tap("card:1", "!language").caption == "La reina de corazones."
    for hidden in ("card:2", "card:3"):
        child.tap(hidden)
        said = [child.caption, *(item.get("label", "") for item in child.items.values())]
        assert "9 de" not in " ".join(said)
    assert child.tap("card:3").caption == "El 9 de picas."


def test_a_full_mat_says_so_and_fits_in_a_link():
    child = mat(FULL).tap("decks", "7H")
    assert "no room" in child.caption
    decks = ("learner-four-colour", "standard-four-colour")
    longest = str(parse(" ".join(f"{decks[n % 2]} ^10H@12.5:5.5" for n in range(78)) + " _@1:1"))
    assert Link.parse(Link("mat", cards=longest).fragment()).cards == longest


def test_typed_text_replaces_the_mat_and_bad_text_changes_nothing():
    child = mat("7H").tap("more")
    for id in ("use_text", "use_text"):
        assert "“8X” is not a card" in child.send(type="tap", id=id, text="8X").caption
    assert "card:0" in child.send(type="tap", id="back", text="8X").targets
    assert text(child) == "7H"
    assert text(child.tap("more").send(type="text", id="text", text="2s, 3s")) == "2S 3S"
    assert text(child.tap("undo")) == "7H"


def test_a_mat_from_a_link_leaves_her_own_alone_unless_it_is_her_own():
    store = mat().choose("fox").store
    hers = mat(store=store).tap("more").send(type="text", id="text", text="2S 3S")
    mat("^7H", store=store).tap("tool:cup", "card:0")
    assert text(mat(store=store)) == "2S 3S"
    mat(hers.activity.link_fields["cards"], store=store).tap("tool:turn", "card:0")
    assert text(mat(store=store)) == "~2S 3S"


def test_each_learner_finds_her_mat_again():
    child = mat().choose("fox")
    starter = text(child)
    store = child.tap("more", "clear").store
    (key,) = keys_with(store, "mat.json")
    sample = (Path(__file__).parents[1] / "samples/mat-v1.json").read_text()
    assert json.loads(store.read(key)) == json.loads(sample) | {"cards": ""}
    store.write(key, sample)
    again = mat(store=store)
    assert text(again) == "(6H 7H) ^8H"
    assert text(again.choose("owl")) == starter
    assert text(mat("2C", store=store).choose("fox")) == "2C"


@pytest.mark.parametrize("ending", ["", ".", ")", ").", "&lang=es"])
@pytest.mark.parametrize(
    "cards", ["7H ~8H / ^9H _", "7H (8H . .)", "(. .)", "7H 8H@1.5:2", "shapes"]
)
def test_a_link_keeps_an_arrangement(cards, ending):
    by_hand = "#play=mat&cards=" + cards.replace(" ", "+")
    for fragment in (by_hand, Link("mat", cards=cards).fragment()):
        assert str(Link.parse(fragment + ending).activity().arrangement) == cards


def test_no_address_names_a_hidden_card():
    typed = Link.parse("#play=mat&cards=7H+~8H+^9H")
    address = LinkedTable(typed, Page(MemoryStore())).receive({"type": "hello"})["address"]
    assert re.fullmatch("#play=mat&hidden=[a-z2-7]+", address)
    assert Link.parse(address.upper() + ").") == typed
    assert Link("mat", cards="7H 8H").fragment() == "#play=mat&cards=7H+8H"
    with pytest.raises(ValueError, match="hidden cards cannot be read"):
        Link.parse("#play=mat&hidden=1")


def test_cards_are_refused_where_they_make_no_sense():
    with pytest.raises(ValueError, match="“8x” is not a card"):
        Link.parse("#play=mat&cards=7H+8X")
    with pytest.raises(ValueError, match="only for the card mat"):
        open_activity("today", cards="7H")


def from_its_corner(mat):
    """Where everything is, which card is on top of which, and the order that colours the rings."""
    across, down = -mat.area.left, -mat.area.top
    cards = [(it.at.moved(across, down), it.card, it.side, it.faces) for it in mat.pieces]
    piled = {(low, high) for low, high in combinations(cards, 2) if low[0].touches(high[0])}
    rings = [[corner.moved(across, down) for corner in ring.corners] for ring in mat.rings]
    return sorted(cards), piled, rings, {gap.moved(across, down) for gap in mat.gaps}, mat.faces


@pytest.mark.parametrize("order", [*permutations(["0 0", "1 1", "2 3", "4 5"])], ids="-".join)
def test_a_link_keeps_each_rings_colour_in_whatever_order_they_were_drawn(order):
    child = mat("2H 3H 4H / 5H . 7H / 8H").tap("tool:ring")
    child.tap(*(f"card:{number}" for ring in order for number in ring.split()))
    link = Link("mat", **child.activity.link_fields).fragment()
    opened = Link.parse(link).activity().arrangement
    assert len(opened.rings) == 4
    assert arrangement_svg(opened) == arrangement_svg(child.activity.arrangement)


def test_a_mat_whose_cards_lie_between_places_opens_with_snapping_off():
    assert mat("7H 8H").tap("more").items["snap"].get("chosen")
    assert not mat("7H 8H@2.4:1").tap("more").items["snap"].get("chosen")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_it_fits_and_its_text_brings_it_back(seed):
    child, chance = mat("7H _ / (~8H)"), Random(seed)
    for _ in range(250):
        child.turn(chance.choice(SHAPES))
        cards = [id for id in child.targets if id.startswith("card:")]
        controls = [id for id in child.controls if id[0] != "!"]
        if cards and chance.random() < 0.3:
            across, down = chance.uniform(-300, 300), chance.uniform(-300, 300)
            child.send(type="drag", id=chance.choice(cards), across=across, down=down)
        else:
            child.tap(chance.choice(chance.choice([controls, *[child.targets] * 2])))
        now = child.activity.arrangement
        # Cards that do not snap may lie on each other.
        unpiled = [item for item in child.scene["items"] if not item.get("loose")]
        check_scene({**child.scene, "items": unpiled})
        for item in child.scene["items"]:
            check_scene({**child.scene, "items": [item]})
        again = (
            Link.parse(Link("mat", **child.activity.link_fields).fragment()).activity().arrangement
        )
        assert from_its_corner(again) == from_its_corner(now)
        assert again.description() == now.description()
        assert str(again) == str(now)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("mark", ["^", "~"])
def test_nothing_shown_said_or_printed_depends_on_a_hidden_card(mark, language):
    def all_that_shows(hidden):
        child = mat(f"(6H {mark}{hidden}) 8H", language=language)
        taps = ("card:1", "place:0:1", "decks", "suit:S", "back", "more")
        return [child.tap(tap).scene for tap in taps]

    assert all_that_shows("7H") == all_that_shows("QS")


def test_the_text_is_printed_only_if_nothing_is_hidden_and_shown_only_if_asked_for():
    assert "<p>7H 8H</p>" in mat("7H 8H").tap("more").items["print"]["prints"]
    child = mat("7H ^8H").tap("more").send(type="text", id="text", text="")
    assert child.tap("show_text").items["text"]["text"] == "7H ^8H"
    assert "8H" not in child.items["print"]["prints"]
    assert "text" not in child.tap("back", "more").items["text"]
