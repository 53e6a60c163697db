from math import lcm

from fantan_edu import Game, Rules
from tests.prose.facts import CLASSIC, DECK, SEVEN, lesson, listed


def deal(players, decks=1):
    """The cards in each hand and the cards left over, as the engine deals them."""
    game = Game.deal(players, Rules(style="trumps", decks=decks), seed=1)
    return len(game.hands[0]), len(game.face_up)


def over(players, decks=1):
    return deal(players, decks)[1]


def notebook(page):
    yield f"Fan Tan (lesson {lesson('fan_tan')})"
    yield f"Here are {page.setting(r'cards=([0-9]+)')} cards"
    rank = 9
    yield f"the {rank} of spades can go next to the {rank - 1} of hearts"
    yield f"The {rank} of hearts must now go in the {rank} place"
    yield f"never stand in: the {SEVEN}, and"
    players = int(page.setting(r"play\(players=(\d+)"))
    each, left = deal(players)
    yield f"a game with {players} players. How many of the {DECK} cards"
    yield f'{DECK} cards among {players} players and says, "{each - 1} each, and {left + players}'
    yield f"({players} × {each - 1} + {left + players} = {DECK}), but {left + players} cards"
    yield f"it should be {each} each, with {left} left over"
    one_deck = max(players for players in range(2, 15) if CLASSIC.deck_count(players) == 1)
    yield f"More than {one_deck} players need 2 decks: {len(CLASSIC.deck(one_deck + 1))} cards"

    tables = range(2, 14 + 1)
    even = [players for players in tables if DECK % players == 0]
    also = [players for players in tables if 2 * DECK % players == 0 and players not in even]
    yield f"share {DECK} cards with nothing"
    yield f"Up to {tables[-1]} players, {DECK} comes out even for {listed(even)}"
    yield f"{2 * DECK} also for {listed(also)}. 2 decks leave twice"
    yield f"5 players go from {over(5)} to {over(5, decks=2)}"
    yield f"6 go from {over(6)} to {2 * over(6)}, which is a round and {over(6, decks=2)} over"
    tables = range(2, 7)
    yield f"even for {listed(tables)} players"
    yield f"The smallest pack is {lcm(*tables)} cards"
