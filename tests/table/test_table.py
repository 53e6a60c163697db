import pytest

from fantan_edu import Game, Rules
from fantan_edu.engine import Match
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.stage.actions import Place
from fantan_edu.table.replay import Replay
from fantan_edu.table.seating import Seat
from fantan_edu.table.table import Table
from fantan_edu.tutor.ladder import Slip
from tests.support.deals import after, dealt
from tests.support.learner import Learner
from tests.support.records import keys_with, logged
from tests.support.scenes import check_scene
from tests.support.tables import make_move, play_on, sit


def at(game, **options):
    """A table at a chosen position, with a person in every seat and hands open."""
    child = sit(game.players, game.rules, people=game.players, open_hands=True, **options)
    child.activity.seat_players(Match((game,)), child.activity.seats, open_hands=True)
    return child.tap("start")


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("players", "people", "stacked"), [(3, 1, False), (9, 2, True)])
def test_every_game_is_played_to_its_end_by_taps(opening, style, players, people, stacked):
    child = sit(players, Rules(opening, style), people=people, stacked=stacked).tap("start")

    def check_some(scene):
        if scene["revision"] % 7 == 0:
            check_scene(scene)

    play_on(child, each_scene=check_some)
    assert child.activity.game.over
    assert "win" in child.caption
    assert "confetti:0" in child.items


@pytest.mark.parametrize(
    ("players", "rules"), [(2, Rules(decks=2)), (14, Rules(style="trumps")), (4, Rules(decks=2))]
)
def test_large_hands_and_tables_fit_the_stage(players, rules):
    child = sit(players, rules).tap("start")
    play_on(child, 30, check_scene).wait()
    shown = set(child.targets)
    for _ in range(2):
        shown |= set(child.tap("more").targets) if "more" in child.targets else set()
    assert {str(card) for card in child.activity.game.hands[0]} <= shown


def test_empty_places_all_look_alike():
    child = play_on(sit().tap("start"), 12)
    places = [item for item in child.scene["items"] if item.get("kind") == "place"]
    looks = {str({k: v for k, v in p.items() if k not in ("id", "box", "label")}) for p in places}
    assert (len(places), len(looks)) == (52, 1)
    assert all(place["tap"] and "text" not in place for place in places)


@pytest.mark.parametrize(
    ("taps", "slip", "words"),
    [
        (("6D", "at:H:6"), Slip.COLOUR, "shapes the same"),
        (("6C", "at:H:6"), Slip.NUMBER_ONLY, "Which shape"),
        (("8H", "at:H:6"), Slip.SWAPPED, "counts down"),
        (("5H", "at:H:6"), Slip.SKIPPED, "who lives here"),
        (("5H", "at:H:5"), Slip.TOO_EARLY, "come first"),
        (("9H", "at:H:6"), Slip.SIX_NINE, "look alike"),
        (("QH", "at:H:11"), Slip.CONVENTION, "queen stands for 12"),
        (("8S", "at:S:8"), Slip.NOT_OPEN, "opens a row"),
        (("pass",), Slip.ONE_END, "card that fits"),
    ],
)
def test_a_wrong_attempt_changes_nothing_and_is_diagnosed(taps, slip, words):
    game = dealt("7H", "6D 6C 8H 5H 9H QH 8S").play("7H")
    child = at(game, names=["Ana", "Bo"])
    for _ in range(3):
        assert child.activity.game == game
        check_scene(child.tap(*taps).scene, tallest=460)
        assert words in child.caption or child.activity.screen.turn.coach.help.rung > 1
    assert "hand" in child.items or child.scene["controls"][0]["primary"]
    first = logged(child.store)[0]
    assert (first.learner, first.slip, first.helped) == ("Bo", slip, False)


def test_an_ambiguous_attempt_is_settled_by_the_childs_answer():
    child = at(after(dealt("7H 9H", "8H"), "7H,8H"), names=["Ana"]).tap("9H", "at:H:6")
    assert sorted(child.targets) == ["probe:0", "probe:1"]
    assert not logged(child.store)
    assert "look alike" in child.tap("probe:0").caption
    assert [attempt.slip for attempt in logged(child.store)] == [Slip.SIX_NINE]


@pytest.mark.parametrize("style", STYLES)
def test_following_the_hints_finishes_a_game(style):
    child = sit(5, Rules(style=style)).tap("start")
    while not child.wait().activity.game.over:
        turn = child.tap("!hint", "!hint", "!hint").activity.screen.turn
        child.tap(turn.pointed_answer())
        if child.activity.screen.turn is turn:
            child.tap(turn.pointed_answer())
        assert child.activity.screen.turn is not turn


def test_trumps_explains_stand_ins_and_displaced_cards():
    child = at(dealt("7H 8H 7S", "8S", last="KS", style="trumps").play("7H"))
    assert "its own number" in child.tap("8S", "at:H:6").caption
    assert "stands in for the 8 of hearts" in child.tap("8S", "at:H:8").caption
    assert "displaced" in child.items["8H"]["label"]
    assert "trump row" in child.tap("8H", "at:H:8").caption


def test_crazy_tan_lays_several_cards_and_refuses_a_jumble():
    child = at(dealt("7H 8H 7S 8S", "", style="crazy"))
    assert "go together" in child.tap("7H", "8H", "7S", "at:H:7").caption
    assert child.tap("7H", "7S", "8H", "7S", "at:H:8").activity.game.scores == (5, 7)


def test_taps_do_nothing_during_the_computers_turn():
    child = sit().tap("start")
    make_move(child, child.activity.game.legal_moves()[0])
    game = child.activity.game
    for target in (str(game.hands[0][0]), "pass", str(Place(min(game.fans.open))), "nonsense"):
        assert child.send(type="tap", id=target).activity.game == game
    assert child.scene["tick"]


def test_the_curtain_hides_every_hand_between_people():
    child = sit(2, people=2, names=["Ana", "Bo"]).tap("start")
    hands = child.activity.game.hands
    assert child.targets == ["reveal"]
    make_move(child.tap("reveal"), child.activity.game.legal_moves()[0])
    assert "Bo" in child.caption
    assert not {str(card) for hand in hands for card in hand} & child.items.keys()
    assert str(hands[1][0]) in child.tap("reveal").targets


def test_each_seat_has_its_own_faces_and_help():
    seats = (Seat("Ana", help="show"), Seat("Bo", faces="shapes", help="off"))
    child = Learner(Table(seats, Rules(), 1, open_hands=True)).tap("start")
    glowing = {id for id in child.targets if child.items[id].get("effect") == "glow"}
    assert glowing == {str(move) for move in child.activity.game.legal_moves()}
    make_move(child, child.activity.game.legal_moves()[0])
    assert "Triangles" in child.items["at:C:1"]["label"]
    assert child.tap("pass").caption == child.tap("pass", "pass").caption
    assert "hand" not in child.items


def test_sorting_keeps_each_cards_id_so_that_it_slides():
    child = sit().tap("start")
    hand = child.activity.game.hands[0]
    for button, order in (("sort:suit", hand.by_suit()), ("sort:number", hand.by_number())):
        items = child.tap(button).items
        assert sorted(hand, key=lambda card: items[str(card)]["box"][0]) == list(order)


def test_undo_goes_back_to_the_persons_last_turn():
    child = play_on(sit().tap("start"), 4)
    before = child.activity.game
    assert play_on(child, 8).tap("undo").activity.game == before


def test_the_little_games_first_turn_is_demonstrated():
    child = sit(3, Rules.little(3), seed=4821, open_hands=True).tap("start")
    assert "hand" in child.items
    assert "hand" not in play_on(child, 3).items


def test_two_players_are_warned_of_crazy_tans_slow_diamonds_opening():
    assert "drawing" in sit(2, Rules("diamonds", "crazy")).tap("start").caption


def test_a_turn_taken_again_after_undo_is_not_a_first_try():
    child = sit(names=["Ana"]).tap("start")
    for _ in range(3):
        child.tap("pass", "undo")
    play_on(child, 5)
    assert [attempt.helped for attempt in logged(child.store)] == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"names": ["Ana", " ana"]}, "Two players are called"),
        ({"open_hands": "no"}, "True or False"),
    ],
)
def test_a_bad_set_up_says_why(options, message):
    with pytest.raises(ValueError, match=message):
        sit(**options)


def test_a_computer_says_why():
    assert "Robot Bip says" in play_on(sit().tap("start"), 4).tap("seat:1").caption


def test_a_match_ends_with_a_champion_whose_score_pad_outlasts_a_reload():
    child = play_on(sit(2).tap("start"))
    check_scene(child.tap("scores").scene)
    play_on(child.tap("next"))
    assert "Champion" in child.caption
    again = sit(2, store=child.store).tap("resume:0")
    assert "Champion" in again.caption
    assert again.activity.match.deals == child.activity.match.deals
    assert not keys_with(again.tap("new").store, "match-")


def test_a_reload_offers_to_carry_on_and_two_tabs_keep_both_games():
    first = play_on(sit().tap("start"), 8)
    second = play_on(sit(store=first.store).tap("start"), 4)
    reloaded = sit(store=first.store)
    check_scene(reloaded.scene)
    assert reloaded.tap("resume:0").activity.game == second.activity.game
    assert sit(store=first.store).tap("resume:1").activity.game == first.activity.game


def test_a_new_deal_by_mistake_loses_nothing():
    child = play_on(sit().tap("start"), 8)
    game = child.activity.game
    assert child.tap("new", "resume:0").activity.game == game


def test_a_replay_steps_both_ways():
    child = Learner(Replay(Game.deal(seed=6)))
    start = child.items
    assert child.tap("next", "next").items != start
    assert child.tap("back", "back").items == start
    assert "wins" in child.tap("last").caption
