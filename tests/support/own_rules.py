"""Rules such as a learner might write."""

from fantan_edu import OwnRule


def again_after(rank):
    def next_seat(game, move):
        return game.turn if any(card.rank == rank for card in move.cards) else None

    return OwnRule(f"Another turn for a {rank}", next_seat=next_seat)


def changes_suit(game, move):
    laid = [earlier for earlier in game.moves if earlier.cards]
    return not laid or move.cards[0].suit != laid[-1].cards[0].suit


def back_after_two_passes(game, move):
    if not move.cards and game.moves and not game.moves[-1].cards:
        return game.movers[-1]
    return None


def hearts_are_good(hand):
    return 1 + sum(-3 if card.suit == "H" else card.rank for card in hand)


CHANGE_SUIT = OwnRule("Change suit", allowed=changes_suit)
ALL_THREE = OwnRule("All three", changes_suit, back_after_two_passes, hearts_are_good)
