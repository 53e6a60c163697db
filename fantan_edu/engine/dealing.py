"""From a deck to the hands (R3, T1, C1), and from a real table's hands back to a deck."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from fantan_edu.engine.cards import Card, Hand, cards
from fantan_edu.engine.chance import shuffled
from fantan_edu.engine.errors import UnreadableMove
from fantan_edu.engine.rules import Rules, check_number

Cards = str | Iterable[str | Card]

_MOST_CARDS = 500  # far more than two decks, so that a list with no end is refused


def read_cards(name: str, given: Cards) -> Hand:
    """Cards from one piece of text, or from a list of cards or their names."""
    if not isinstance(given, Iterable):
        raise ValueError(f'{name} must be cards, such as "7H 8H", not {reprlib.repr(given)}.')
    try:
        if isinstance(given, str | Card):
            return cards(str(given))
        found = Hand(map(Card.parse, islice(given, _MOST_CARDS + 1)))
    except UnreadableMove as error:
        raise UnreadableMove(f"{error.args[0]} in {name}", error.reason) from None
    if len(found) > _MOST_CARDS:
        raise ValueError(f"{name} has far more cards than two decks.")
    return found


def check_dealer(dealer: int | None, players: int) -> int:
    """The dealer's seat: the last one for None."""
    return players - 1 if dealer is None else check_number("dealer", dealer, 0, players - 1)


def from_left(dealer: int, players: int) -> list[int]:
    """The seats in the order of dealing."""
    return [(dealer + step) % players for step in range(1, players + 1)]


def usual_sizes(rules: Rules, players: int, dealer: int) -> tuple[int, ...]:
    """How many cards each seat is dealt."""
    each, over = divmod(len(rules.deck(players)), players)
    if rules.style_record.hand_size or rules.style_record.trumps:
        each, over = rules.style_record.hand_size or each, 0
    longer = from_left(dealer, players)[:over]
    return tuple(each + 1 if seat in longer else each for seat in range(players))


def share_out(deck: Sequence[Card], seats: Sequence[int], players: int) -> tuple[Hand, ...]:
    """The hands, when the deck's first cards go to these seats, one each."""
    hands: list[list[Card]] = [[] for _ in range(players)]
    for seat, card in zip(seats, deck, strict=False):
        hands[seat].append(card)
    return tuple(map(Hand, hands))


def gather(hands: Sequence[Hand], rest: Hand | None, rules: Rules, dealer: int) -> tuple[Card, ...]:
    """The deck that deals these hands and leaves `rest`, which is worked out if it is None."""
    wanted, sizes = rules.deck(len(hands)), tuple(map(len, hands))
    held = [card for hand in hands for card in hand]
    unstated = rest is None
    if rest is None:
        leaves_some = len(wanted) > sum(usual_sizes(rules, len(hands), dealer))
        unheld = (Counter(wanted) - Counter(held)).elements() if leaves_some else ()
        rest = Hand(shuffled(Random(0), unheld))
    _check_cards([*held, *rest], wanted)
    check_sizes(sizes, rules, len(hands))
    if unstated and rules.style_record.trumps and len(set(rest)) > 1:
        raise ValueError(
            f'Which face-up card names trumps? Put it last in rest="{rest.by_suit()}".'
        )
    unstacked = [iter(hand) for hand in hands]
    return (*(next(unstacked[seat]) for seat in receivers(sizes, dealer)), *rest)


def check_sizes(sizes: Iterable[int], rules: Rules, players: int) -> tuple[int, ...]:
    """The sizes of the hands, if a deal gives them in some order."""
    given, usual = tuple(sizes), usual_sizes(rules, players, players - 1)
    if sorted(given) != sorted(usual):
        raise ValueError(
            f"These hands hold {_listed(given)} cards, but a deal gives {_listed(usual)}."
        )
    return given


@lru_cache
def receivers(sizes: tuple[int, ...], dealer: int) -> tuple[int, ...]:
    """The seat that gets each card, when they are dealt singly until each hand has its size."""
    seats = from_left(dealer, len(sizes))
    return tuple(seat for held in range(max(sizes)) for seat in seats if held < sizes[seat])


def _check_cards(given: Sequence[Card], wanted: Sequence[Card]) -> None:
    extra = Counter(given) - Counter(wanted)
    faults = {
        "Missing": Hand((Counter(wanted) - Counter(given)).elements()),
        "Doubled": Hand(card for card in extra if card in wanted),
        "Not in this deck": Hand(card for card in extra if card not in wanted),
    }
    said = [f"{fault}: {found.by_suit()}." for fault, found in faults.items() if found]
    if said:
        raise ValueError(" ".join(["These hands do not make up the deck.", *said]))


def _listed(sizes: Iterable[int]) -> str:
    return ", ".join(map(str, sizes))
