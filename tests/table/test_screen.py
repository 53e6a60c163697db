"""One match on several screens."""

import pytest

from fantan_edu import Game, Rules
from fantan_edu.engine import Match, Move
from fantan_edu.engine.rules import STYLES
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Named, Option
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.screen import Screen
from fantan_edu.table.seating import Seating, seats_for
from fantan_edu.tutor.phrases import Translator
from tests.support.tables import taps_for


class Room:
    """Ana, Bo and a computer player, with a screen for each child and one for an onlooker."""

    def __init__(self, game, open_hands=False):
        seating = Seating(seats_for(3, names=["Ana", "Bo"]))
        self.match = SeatedMatch(Match((game,)), seating, open_hands)
        self.screens = {
            seat: Screen(self.match, Sitting(Page(MemoryStore()))) for seat in (0, 1, None)
        }
        self.catch_up()

    def catch_up(self):
        self.said = {
            seat: " ".join(map(Translator(), screen.catch_up(seat)))
            for seat, screen in self.screens.items()
        }

    def scene(self, seat):
        return self.screens[seat].scene(Translator())

    def ids(self, seat):
        return {item.id for item in self.scene(seat).stage.items}

    def step(self):
        """Make one move: a child's by taps on her own screen."""
        game = self.match.game
        if self.match.computer_to_play:
            self.match.play_computer()
        else:
            screen = self.screens[game.turn]
            for id in taps_for(game.legal_moves()[-1], game.fans):
                outcome = screen.tap(self.scene(game.turn).action_for(id))
            assert isinstance(outcome, Move)
            self.match.play(outcome)
        self.catch_up()


@pytest.mark.parametrize("style", STYLES)
def test_two_screens_play_one_match_and_each_shows_only_its_own_hand(style):
    room = Room(Game.deal(3, Rules(style=style, top_rank=8, start=4), seed=1))
    every_card = set(map(str, room.match.game.deck))
    while not (game := room.match.game).over:
        for seat in room.screens:
            own = () if seat is None else game.hands[seat]
            assert room.ids(seat) & every_card == set(map(str, own))
            assert any(item.tap for item in room.scene(seat).stage.items) == (seat == game.turn)
        room.step()
    assert all("win" in words for words in room.said.values())


@pytest.mark.parametrize("seat", [0, None])
def test_what_a_seat_is_shown_does_not_depend_on_the_other_hands(seat):
    deck = list(Game.deal(3, seed=1).deck)
    swapped = deck.copy()
    swapped[1:51:3], swapped[2:51:3] = deck[2:51:3], deck[1:51:3]
    one, other = (Room(Game.from_deck(order, 3)) for order in (deck, swapped))
    for _ in range(2):
        assert one.screens[seat].seat_view == other.screens[seat].seat_view
        assert one.scene(seat).stage.items == other.scene(seat).stage.items
        assert one.said[seat] == other.said[seat]
        assert one.scene(1).stage.items != other.scene(1).stage.items
        one.step()
        other.step()


def test_open_hands_are_shown_to_everyone():
    room = Room(Game.deal(3, seed=1), open_hands=True)
    bos = {f"open:1:{card}" for card in room.match.game.hands[1]}
    assert bos <= room.ids(0) & room.ids(None)


def test_a_move_is_told_to_each_seat_in_its_own_way():
    room = Room(Game.deal(3, seed=1))
    room.step()
    assert "Ana" not in room.said[0]
    assert "Ana" in room.said[None]
    assert "Ana" in room.said[1]
    assert "Bo" in room.said[1]


def test_one_screens_sorting_and_asking_leave_the_other_alone():
    room = Room(Game.deal(3, seed=1))
    for _ in range(3):
        room.step()
    anas, bos = room.scene(0).stage.items, room.scene(1).stage.items
    room.screens[0].tap(Named("sort", "number"))
    assert "Robot Zum says" in Translator()(room.screens[0].tap(Option("seat", 2)))
    assert room.scene(0).stage.items != anas
    assert room.scene(1).stage.items == bos


def test_a_screen_catches_up_with_an_undo_and_with_several_moves():
    room = Room(Game.deal(3, seed=1))
    for _ in range(3):
        room.step()
    room.match.undo()
    room.catch_up()
    assert room.screens[1].turn
    assert not room.screens[0].turn
    for _ in range(2):
        room.match.play(room.match.game.legal_moves()[0])
    room.catch_up()
    assert room.screens[0].turn
    assert {f"laid:{place}:0" for place in room.match.game.fans.laid} <= room.ids(1)
