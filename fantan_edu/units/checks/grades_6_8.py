"""The check for grades 6 to 8: proof, chances, samples and counting orders."""

from itertools import combinations
from math import comb
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Gap, NumberLine, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("Check: grades 6–8")
_GAMES, _SAMPLES, _FAIR = 20, 12, 25


def worksheet(rng: Random) -> Worksheet:
    makers = (_orders, _stuck, _estimate, _listing, _product, _spread, _error_bar, _sure_win)
    return Worksheet("write", _say("how"), [make(rng) for make in makers], "standard")


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"grades_6_8_check.{name}", **values)


def _answers(**answers: str | int | Phrase) -> PieceTable:
    """A line with each answer's label, and a cell to write it in."""
    cells: list[Piece] = [
        it for name, answer in answers.items() for it in (_say(name), Gap(answer))
    ]
    return PieceTable((), [cells], (38, 50) * len(answers), 8)


def _orders(rng: Random) -> SheetItem:
    below, above = pick(rng, ((2, 3), (3, 2)))
    missing = between(rng, 5, 7)
    return SheetItem(
        _answers(row=comb(below + above, below), ring=2 ** (missing - 1)),
        _say("orders", low=7 - below, high=7 + above, missing=missing),
    )


def _stuck(rng: Random) -> SheetItem:
    return SheetItem(ask=_say("stuck", players=between(rng, 3, 6)), reason=_say("stuck_key"))


def _estimate(rng: Random) -> SheetItem:
    percent, later = pick(rng, (26, 28, 32, 34)), pick(rng, (300, 400, 600))
    asked = _say("estimate", count=percent // 2, later=later)
    return SheetItem(_answers(percent=f"{percent}%", about=percent * later // 100), asked)


def _listing(rng: Random) -> SheetItem:
    sevens = between(rng, 1, 2)
    ranks = [7] * sevens + sorted(shuffled(rng, (2, 3, 4, 5, 8, 9))[: 5 - sevens])
    deck = [Card(*it) for it in zip(ranks, shuffled(rng, SUITS) * 2, strict=False)]
    hands = list(combinations(deck, 2))
    count = sum(all(card.rank != 7 for card in hand) for hand in hands)
    listed = " ".join("".join(map(symbol, hand)) for hand in hands)
    return SheetItem(
        ask=_say("listing", cards=[symbol(card) for card in deck]),
        reason=f"{listed}: {count}/{len(hands)}",
    )


def _product(rng: Random) -> SheetItem:
    cards, hand = between(rng, 9, 12), between(rng, 3, 4)
    outside = cards - hand
    product = f"{outside}/{cards} × {outside - 1}/{cards - 1}"
    chance = f"{outside * (outside - 1)}/{cards * (cards - 1)}"
    return SheetItem(
        _answers(times=product, chance=chance), _say("product", cards=cards, hand=hand)
    )


def _spread(rng: Random) -> SheetItem:
    while True:
        wins = [sum(rng.random() < _FAIR / 100 for _ in range(_GAMES)) for _ in range(_SAMPLES)]
        if max(map(wins.count, wins)) == 3 and 8 <= max(wins) <= 9:
            break
    usual, rare = 7, between(rng, 13, 15)
    return SheetItem(
        NumberLine(range(16), wins),
        _say("spread", games=_GAMES, usual=usual, rare=rare),
        _say("spread_key", usual=usual, rare=rare, low=min(wins), high=max(wins)),
    )


def _error_bar(rng: Random) -> SheetItem:
    games, reach = pick(rng, ((200, 6), (300, 5), (500, 4)))
    share = _FAIR + between(rng, 2, reach - 1)
    bar = _say("ends", low=share - reach, high=share + reach)
    asked = _say("error_bar", share=share, games=games, reach=reach)
    return SheetItem(_answers(bar=bar, shows=_say("not_yet")), asked)


def _sure_win(rng: Random) -> SheetItem:
    """The child holds two cards at one end of the row, and the one that Owl needs at the other."""
    low, high = between(rng, 4, 6), between(rng, 8, 10)
    downward, upward = range(low - 1, 0, -1), range(high + 1, 14)
    (sure, then, *_), (loses, *owl) = shuffled(rng, (downward[:3], upward[:3]))
    asked = _say("sure_win", low=low, high=high, yours=sorted((sure, then, loses)), owl=sorted(owl))
    return SheetItem(_answers(sure=sure, replies=", ".join(map(str, owl))), asked)
