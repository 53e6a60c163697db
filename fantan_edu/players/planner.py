"""The strongest player: it weighs the position that each move would leave it in."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from operator import mul
from random import Random
from typing import NamedTuple

from fantan_edu.engine import Move, Row, View
from fantan_edu.engine.chance import pick


class Outlook(NamedTuple):
    """The features of a position, as seen by the player ("me"), which `WEIGHTS` scores.

    A gap is a card of someone else's that I must wait for.
    """

    free: float = 0  # my cards that wait for nobody
    gaps: float = 0  # before my farthest card, on each side of each fan
    path: float = 0  # cards, mine too, as far as that card, on sides that have a gap
    path_times_gaps: float = 0  # one long wait is worse than two short ones
    gaps_behind_me: float = 0  # gaps that cannot be filled until I have played
    own_way_barred: float = 0  # sides on which my card is next and a gap lies behind it
    blocked: float = 0  # other people's cards behind one of mine
    gates: float = 0  # sides on which my card is next and other people's lie behind it
    open_to_others: float = 0  # places where someone else could play now
    wild: float = 0  # my trumps that may stand in
    wild_gaps: float = 0  # before each one's nearest place
    spare_turns: float = 0  # free cards, up to three, to play while others of mine are stuck
    no_spare_turn: float = 0
    cards_to_clear: float = 0  # the size of my hand, once nothing in it is stuck
    face_up: float = 0  # the move leaves me my turn
    passed: float = 0  # by choice (H3)


# What each part of an outlook is worth. tests/benchmarks/strength.py measures how well they play.
WEIGHTS = {
    "classic": Outlook(path=-3, path_times_gaps=-10.5, blocked=5, passed=-10),
    "trumps": Outlook(
        free=1.2,
        gaps=6.2,
        path=2.3,
        path_times_gaps=-3.5,
        gaps_behind_me=-5.5,
        own_way_barred=0.6,
        blocked=3,
        gates=-1.9,
        open_to_others=-3.7,
        wild=-2.1,
        wild_gaps=-0.5,
        spare_turns=1.5,
        no_spare_turn=-0.4,
        cards_to_clear=2,
        face_up=-1.3,
        passed=-20,
    ),
    "crazy": Outlook(
        free=-1.1,
        path=-3.1,
        path_times_gaps=-4.3,
        gaps_behind_me=-0.6,
        own_way_barred=-2.2,
        blocked=4.8,
        spare_turns=7.7,
        no_spare_turn=-1.8,
        cards_to_clear=-9.3,
        passed=-20,
    ),
}
# On a ring few cards can be blocked, so it pays to leave the others few places instead.
_CLASSIC_RING = WEIGHTS["classic"]._replace(open_to_others=-8)


def hard(view: View, rng: Random) -> Move:
    """Choose a move that opens the way to its own far-off cards, and helps the others least.

    It goes out if it can. Otherwise it scores the position after each move, with no search.

    Args:
        view: The `View` of the seat that plays next.
        rng: A `random.Random`, which breaks ties.

    Example:
        >>> from random import Random
        >>> from fantan_edu import Game, Rules
        >>> from fantan_edu.players import hard
        >>> game = Game.from_hands(["2H 4H 5H", "AH 3H"], Rules(suits="H", top_rank=5, start=3))
        >>> view = game.play("pass").play("3H").view()
        >>> view.legal_moves(), hard(view, Random(1))
        ((2H, 4H), 4H)
    """
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    for move in moves:
        if goes_out(view, move):
            return move
    rules = view.rules
    weights = _CLASSIC_RING if rules.wrap and rules.style == "classic" else WEIGHTS[rules.style]
    scores = [sum(map(mul, weights, outlook)) for outlook in outlooks(view)]
    # Pythons round a sum of floats differently, so near enough counts as a tie.
    best = max(scores) - 1e-6
    return pick(rng, [move for move, score in zip(moves, scores, strict=True) if score >= best])


def goes_out(view: View, move: Move) -> bool:
    """Does this move lay the last of the hand?"""
    return not move.face_up and len(move.cards) == len(view.hand) > 0


def outlooks(view: View) -> Iterator[Outlook]:
    """The outlook after each legal move."""
    table = {suit: [0] * (view.rules.top_rank + 1) for suit in view.rules.suits}
    for place, pile in view.fans.laid.items():
        table[place.suit][place.rank] = len(pile)
    for move in view.legal_moves():
        filled = {suit: counts.copy() for suit, counts in table.items()}
        for place in move.places:
            filled[place.suit][place.rank] += 1
        yield _outlook_after(view, move, filled)


def _outlook_after(view: View, move: Move, filled: dict[str, list[int]]) -> Outlook:
    row, decks = view.fans.row, view.fans.decks
    start = view.fans.start or move.cards[0].rank
    hand = view.hand if move.face_up else view.hand.without(move.cards)
    mine: dict[str, set[int]] = {suit: set() for suit in filled}
    wild = []
    for card in hand:
        if card.suit == view.trump and card.rank != start and card != view.naming_card:
            wild.append(card)
        elif view.trump and filled[card.suit][card.rank] == decks:
            mine[view.trump].add(card.rank)  # a trump has taken its place
        else:
            mine[card.suit].add(card.rank)
    fans = [
        _fan_outlook(row, start, decks, tuple(filled[suit]), frozenset(mine[suit]))
        for suit in filled
    ]
    total = Outlook(*map(sum, zip(*fans, strict=True)))
    waits = [
        min(
            _gaps(route, counts, mine[suit])
            for suit, counts in filled.items()
            if counts[rank] < decks
            for route in row.routes(start, rank)
        )
        for rank, _ in wild
    ]
    free = total.free + waits.count(0)
    waiting = free < len(hand)
    return total._replace(
        wild=len(wild),
        wild_gaps=sum(waits),
        spare_turns=min(free, 3) if waiting else 0,
        no_spare_turn=waiting and not free,
        cards_to_clear=0 if waiting else len(hand),
        face_up=move.face_up,
        passed=not move.cards,
    )


@lru_cache(maxsize=20_000)
def _fan_outlook(
    row: Row, start: int, decks: int, filled: tuple[int, ...], mine: frozenset[int]
) -> Outlook:
    """One suit's share of the outlook. `filled` counts the cards in each place, by rank."""
    splits = [_paths_outlook(sides, decks, filled, mine) for sides in row.splits(start)]
    outlook = min(splits, key=lambda split: (split.path_times_gaps, split.path))
    if not row.wrap:
        return outlook
    # On a ring the others can go round, unless I hold the start or a card on each side of theirs.
    empty = [rank for rank in row.splits(start)[0][1] if not filled[rank]]
    held = [step for step, rank in enumerate(empty) if rank in mine]
    shut_in = empty[held[0] : held[-1]] if held else []
    if start in mine:
        shut_in = empty
    return outlook._replace(blocked=sum(rank not in mine for rank in shut_in))


def _paths_outlook(
    paths: list[tuple[int, ...]], decks: int, filled: tuple[int, ...], mine: frozenset[int]
) -> Outlook:
    """The outlook of a fan that grows along these two paths."""
    waits = {
        rank: _gaps(path[: step + 1], filled, mine)
        for path in paths
        for step, rank in enumerate(path)
        if rank in mine
    }
    sides = [
        _side_outlook([rank for rank in path if filled[rank] < decks], waits) for path in paths
    ]
    total = Outlook(*map(sum, zip(*sides, strict=True)))
    return total._replace(free=sum(not wait for wait in waits.values()))


def _side_outlook(empty: list[int], waits: dict[int, int]) -> Outlook:
    """The outlook along one side's empty places, given the gaps before each card of mine."""
    steps = [step for step, rank in enumerate(empty) if rank in waits]
    if not steps:
        return Outlook(open_to_others=bool(empty))
    first, last = steps[0], steps[-1]
    gaps = waits[empty[last]]
    path = last + 1 if gaps else 0
    gaps_behind_me = last + 1 - first - len(steps)
    blocked = len(empty) - first - len(steps)
    return Outlook(
        gaps=gaps,
        path=path,
        path_times_gaps=path * gaps,
        gaps_behind_me=gaps_behind_me,
        own_way_barred=first == 0 and gaps_behind_me > 0,
        blocked=blocked,
        gates=first == 0 and blocked > 0,
        open_to_others=first > 0,
    )


def _gaps(path: Sequence[int], filled: Sequence[int], mine: Collection[int]) -> int:
    """How many cards of other people's must go down before the last place of a path opens."""
    *on_the_way, rank = path
    return sum(filled[step] <= filled[rank] and step not in mine for step in on_the_way)
