"""Sitting down at the table, and the taps that make a move."""

from fantan_edu import Rules
from fantan_edu.stage.actions import Place
from fantan_edu.table.seat_view import HandCard
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from tests.support.learner import Learner


def sit(
    players=4, rules=None, seed=1, store=None, people=1, names=(), seat=None, tab=None, **options
):
    seats = seats_for(players, people, names=names, **(seat or {}))
    return Learner(Table(seats, rules or Rules(), seed, **options), store=store, tab=tab)


def taps_for(move, fans):
    if not move.cards:
        return [move.kind]
    place = next(place for place in move.places if place in fans.open)
    return [*(str(HandCard(card, move.face_up)) for card in move.cards), str(Place(place))]


def make_move(child, move):
    for target in taps_for(move, child.activity.game.fans):
        for _ in range(5):
            if target not in child.targets and "more" in child.targets and target != "pass":
                child.tap("more")
        child.tap(target)


def play_on(child, moves=10_000, each_scene=lambda scene: None):
    """Take the last legal move on each person's turn, until the deal ends or enough are made."""
    table = child.activity
    while not table.game.over and len(table.game.moves) < moves:
        each_scene(child.scene)
        if child.scene["tick"] is not None:
            child.send(type="tick")
        elif "reveal" in child.targets:
            child.tap("reveal")
        else:
            make_move(child, table.game.legal_moves()[-1])
    return child


def about_to_lay():
    child = sit(seed=2).tap("start")
    while not child.wait().activity.game.legal_moves()[0].cards:
        child.tap("pass")
    return child
