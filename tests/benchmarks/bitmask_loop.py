"""The yardstick for speed: random four-player classic Fan Tan as a bare Python loop.

A hand is one integer, 13 bits a suit. Nothing is checked or recorded but the winner.
Run it with `python -m tests.benchmarks.bitmask_loop`.
"""

from random import Random
from time import process_time

DECK = [1 << place for place in range(52)]
SEVENS = sum(DECK[6::13])
# The places that each card opens.
OPENS = {
    card: (card >> 1 if 0 < place % 13 <= 6 else 0) | (card << 1 if 6 <= place % 13 < 12 else 0)
    for place, card in enumerate(DECK)
}


def winner(rng):
    deck = DECK.copy()
    rng.shuffle(deck)
    hands = [sum(deck[seat::4]) for seat in range(4)]
    reached, seat, random = SEVENS, 0, rng.random
    while True:
        if fits := hands[seat] & reached:
            for _ in range(int(random() * fits.bit_count())):
                fits &= fits - 1
            card = fits & -fits
            hands[seat] ^= card
            if not hands[seat]:
                return seat
            reached |= OPENS[card]
        seat = (seat + 1) & 3


def games_per_second(games: int) -> float:
    rng = Random(1)
    began = process_time()
    for _ in range(games):
        winner(rng)
    return games / (process_time() - began)


if __name__ == "__main__":
    print(f"{games_per_second(20_000):,.0f} games a second")
