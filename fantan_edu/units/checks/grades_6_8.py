"""The check for grades 6 to 8: proof, chances, samples and counting orders."""

from itertools import combinations
from math import comb
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Gap, NumberLine, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import Phrase, say, say_in_context

TITLE = say("Check: grades 6–8")
_GAMES, _SAMPLES, _FAIR = 20, 12, 25


def worksheet(rng: Random) -> Worksheet:
    makers = (_orders, _stuck, _estimate, _listing, _product, _spread, _error_bar, _sure_win)
    return Worksheet(
        "write",
        say(
            "In a card game, a row starts with its 7. Each card after that is the next number "
            "down or up, at either end: after 7 and 8 comes 6 or 9. Players take turns to lay one "
            "card, or pass if none fits. The first with no cards wins."
        ),
        [make(rng) for make in makers],
        "standard",
    )


def _answers(answers: dict[Phrase, str | int | Phrase]) -> PieceTable:
    """A line with each answer's label, and a cell to write it in."""
    cells: list[Piece] = [it for label, answer in answers.items() for it in (label, Gap(answer))]
    return PieceTable((), [cells], (38, 50) * len(answers), 8)


def _orders(rng: Random) -> SheetItem:
    below, above = pick(rng, ((2, 3), (3, 2)))
    missing = between(rng, 5, 7)
    return SheetItem(
        _answers(
            {
                say_in_context("a row of cards", "Row"): comb(below + above, below),
                say_in_context("a row whose ends join", "Ring"): 2 ** (missing - 1),
            }
        ),
        say(
            "In how many orders can the row from {low} to {high} be laid? A ring has a gap of "
            "{missing} cards, which is filled from either end. In how many orders can it be "
            "filled?",
            low=7 - below,
            high=7 + above,
            missing=missing,
        ),
    )


def _stuck(rng: Random) -> SheetItem:
    return SheetItem(
        ask=say(
            "{players} players share the cards 1 to 13. Until all are laid, why can somebody "
            "always play?",
            players=between(rng, 3, 6),
        ),
        reason=say(
            "Any held card fits, or waits for one nearer the 7. So the waiting ends at a card "
            "that fits. All were dealt, so somebody holds it."
        ),
    )


def _estimate(rng: Random) -> SheetItem:
    percent, later = pick(rng, (26, 28, 32, 34)), pick(rng, (300, 400, 600))
    asked = say(
        "Of 50 hands, {count} had no 7. Estimate that chance, and how many of {later} will have "
        "none.",
        count=percent // 2,
        later=later,
    )
    return SheetItem(
        _answers({say("Percent"): f"{percent}%", say("Hands"): percent * later // 100}), asked
    )


def _listing(rng: Random) -> SheetItem:
    sevens = between(rng, 1, 2)
    ranks = [7] * sevens + sorted(shuffled(rng, (2, 3, 4, 5, 8, 9))[: 5 - sevens])
    deck = [Card(*it) for it in zip(ranks, shuffled(rng, SUITS) * 2, strict=False)]
    hands = list(combinations(deck, 2))
    count = sum(all(card.rank != 7 for card in hand) for hand in hands)
    listed = " ".join("".join(map(symbol, hand)) for hand in hands)
    return SheetItem(
        ask=say(
            "You get two of {cards} at random. List every hand. Find the chance of no 7.",
            cards=[symbol(card) for card in deck],
        ),
        reason=f"{listed}: {count}/{len(hands)}",
    )


def _product(rng: Random) -> SheetItem:
    cards, hand = between(rng, 9, 12), between(rng, 3, 4)
    outside = cards - hand
    product = f"{outside}/{cards} × {outside - 1}/{cards - 1}"
    chance = f"{outside * (outside - 1)}/{cards * (cards - 1)}"
    return SheetItem(
        _answers({say_in_context("a multiplication", "Product"): product, say("Chance"): chance}),
        say(
            "Two of {cards} cards are 7s. You get {hand} cards at random. Multiply to find the "
            "chance of no 7.",
            cards=cards,
            hand=hand,
        ),
    )


def _spread(rng: Random) -> SheetItem:
    while True:
        wins = [sum(rng.random() < _FAIR / 100 for _ in range(_GAMES)) for _ in range(_SAMPLES)]
        if max(map(wins.count, wins)) == 3 and 8 <= max(wins) <= 9:
            break
    usual, rare = 7, between(rng, 13, 15)
    return SheetItem(
        NumberLine(range(16), wins),
        say(
            "Each dot is one player's wins in {games} fair games for four. Could {usual} wins "
            "easily be luck? Could {rare}? Why?",
            games=_GAMES,
            usual=usual,
            rare=rare,
        ),
        say(
            "Luck gave from {low} to {high}. So {usual} could easily be luck, but {rare} is far "
            "beyond.",
            usual=usual,
            rare=rare,
            low=min(wins),
            high=max(wins),
        ),
    )


def _error_bar(rng: Random) -> SheetItem:
    games, reach = pick(rng, ((200, 6), (300, 5), (500, 4)))
    share = _FAIR + between(rng, 2, reach - 1)
    bar = say("{low}% to {high}%", low=share - reach, high=share + reach)
    asked = say(
        "A fair share is 25%. Owl wins {share}% of {games} games, give or take {reach} points. "
        "What range does that allow? Does it show that the game is fair, that it is unfair, or "
        "neither?",
        share=share,
        games=games,
        reach=reach,
    )
    return SheetItem(
        _answers(
            {
                say_in_context("from one percentage to another", "Range"): bar,
                say("It shows"): say_in_context("neither fair nor unfair is shown", "Neither"),
            }
        ),
        asked,
    )


def _sure_win(rng: Random) -> SheetItem:
    """The child holds two cards at one end of the row, and the one that Owl needs at the other."""
    low, high = between(rng, 4, 6), between(rng, 8, 10)
    downward, upward = range(low - 1, 0, -1), range(high + 1, 14)
    (sure, then, *_), (loses, *owl) = shuffled(rng, (downward[:3], upward[:3]))
    asked = say(
        "Cards {low} to {high} are down. You hold {yours}, and Owl holds {owl}. It is your turn. "
        "Which card is a sure win? If you lay the other one, which cards does Owl lay?",
        low=low,
        high=high,
        yours=sorted((sure, then, loses)),
        owl=sorted(owl),
    )
    return SheetItem(
        _answers(
            {
                say_in_context("the card that is sure to win", "Sure win"): sure,
                say("Owl lays"): ", ".join(map(str, owl)),
            }
        ),
        asked,
    )
