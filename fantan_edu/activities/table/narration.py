"""What the table says as a deal begins, goes on and ends."""

from fantan_edu.activities.table.seating import Seating
from fantan_edu.engine import DRAW, Game, Match, Move
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.phrases import Phrase, Suit, say


def tell_opening(game: Game) -> Phrase:
    """How this game starts."""
    rules = game.rules
    words = say(f"table.opens_{rules.opening}", start=rules.start)
    slow_start = rules.opening == "diamonds" and game.pile and game.players == 2
    return words + say("table.long_draw") if slow_start else words


def tell_move(before: Game, move: Move, seating: Seating, by_person: bool) -> Phrase:
    """A person's card is counted aloud; anyone else's is named."""
    name = seating.name(before.turn)
    who = "you" if by_person else "they"
    if move == DRAW:
        return say(f"table.{who}_draw", name=name, count=min(before.next_draw, len(before.pile)))
    if not move.cards:
        return say(f"table.{who}_pass", name=name)
    card, place = move.cards[0], move.places[0]
    if move.onto and card.suit == before.trump:
        return say("table.stands_in", card=card, place=place)
    if move.onto:
        return say("table.joins_trumps", card=card, suit=Suit(place.suit))
    if len(move.cards) > 1:
        return say(f"table.{who}_several", name=name, count=len(move.cards))
    if by_person:
        return counted_aloud(before.fans, place)
    return say("table.lays_face_up" if move.face_up else "table.lays", name=name, card=card)


def tell_result(match: Match, seating: Seating) -> Phrase:
    """Who won the deal, and the match if that is over too."""
    game = match.game
    assert game.winner is not None
    if game.rules.together:
        return say("table.all_full")
    yours = seating.people == [game.winner]
    words = say("table.you_win" if yours else "table.wins", name=seating.name(game.winner))
    if match.over:
        names = [seating.name(seat) for seat in match.champions]
        return words + say("table.champion", names=names, count=len(names))
    return words + say("table.good_game")
