from fantan_edu import Game, Rules, cards
from tests.prose.facts import DECK, SEVEN, added, commas, lesson, listed
from tests.support.deals import after, dealt

CRAZY = Rules(style="crazy")


def draws(stuck):
    """What the engine hands to each of these stuck players in a row."""
    game = dealt("", "", "", "", last="7C 7D 7H 7S", style="crazy")
    for _ in range(stuck):
        pile, game = len(game.pile), after(game, "draw, pass")
        yield pile - len(game.pile)


def drawn(stuck):
    return sum(range(1, stuck + 1))


def stairs(stuck):
    return f"{added(draws(stuck))} = {drawn(stuck)}"


def most_steps(pile):
    return max(steps for steps in range(pile) if drawn(steps) <= pile)


def biggest_turn(hand):
    """The most cards of a hand that go down together once every seven is down."""
    game = after(dealt(f"7C 7H {hand}", "7D 7S", style="crazy"), "7C, 7D, 7H, 7S")
    turns = [move.cards for move in game.legal_moves() if set(move.cards) <= set(cards(hand))]
    return max(turns, key=len)


def ranks(turn, suit):
    return listed(sorted(card.rank for card in turn if card.suit == suit))


def notebook(page):
    yield f"Fan Tan (lesson {lesson('fan_tan')})"
    yield f"a row | {ranks(biggest_turn('8H 9H 10H'), 'H')} of hearts"
    turn = biggest_turn("6C 6S")
    yield f"{ranks(turn, 'C')} of clubs and {ranks(turn, 'S')} of spades"
    turn = biggest_turn("8H 9H 8C 9C")
    yield f"{ranks(turn, 'H')} of hearts, with {ranks(turn, 'C')} of clubs"
    yield f"has the {SEVEN} in it, like {commas(range(SEVEN - 1, SEVEN + 2))}"
    game = Game.deal(4, CRAZY, seed=1)
    yield f"Everyone gets {len(game.hands[0])} cards"
    yield f"first stuck player draws {game.next_draw} card"

    stuck = 4
    yield f"{stuck} players in a row are stuck"
    yield f"{stuck} stuck players draw {stairs(stuck)} cards"
    yield f"A {stuck + 1} adds a step of {stuck + 1}, making {drawn(stuck + 1)}"
    yield f"{2 * stuck} stuck turns would draw {drawn(2 * stuck)}, … twice {drawn(stuck)}"
    steps = most_steps(DECK)
    yield f"makes {steps} steps ({drawn(steps)} cards), with {DECK - drawn(steps)} cards left"
    pile = len(game.pile)
    steps = most_steps(pile)
    yield f"With {game.players} players, the pile starts with {pile} cards"
    yield f"pile of {pile}, {steps} stuck turns take {drawn(steps)}"
    yield f"the {steps + 1} gets the last {pile - drawn(steps)}"
    yield f"7 players use {CRAZY.deck_count(7)} decks"
    short, long = 20, 100
    yield f"find 1 + 2 + 3 + … + {short}. Can you go up to {long}"
    yield f"2 staircases of {short} steps make a rectangle of {short} × {short + 1}"
    yield f"so one has {drawn(short)} cards"
    yield f"Up to {long}, it is half of {long} × {long + 1}, which is {drawn(long)}"
    yield f"the total for {stuck}, how can you get the total for {stuck + 1}"
