"""Which move a hint at the table leads to, and the ladder that names its rule."""

from collections import Counter
from dataclasses import replace

from fantan_edu.engine import DRAW, Move, View
from fantan_edu.tutor.diagnosis import move_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Clue, Ladder
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Rank, Suit, by_shape, say, say_plural


def suggested(view: View) -> Move:
    """The move that a hint leads to.

    That is a face-up card, which costs no turn; or else the move with the most cards, on their
    own suit if possible. A lead is of the number that the player has most of.
    """
    if view.fans.start is None:
        held = Counter(card.rank for card in view.hand)
        return max(view.legal_moves(), key=lambda move: sum(held[card.rank] for card in move.cards))
    return max(view.legal_moves(), key=lambda move: (move.face_up, len(move.cards), not move.onto))


def hint_ladder(view: View, move: Move) -> Ladder:
    """Help towards one legal move."""
    ladder, rule = _usual_ladder(view, move), refusing_rule(view.rules)
    if not rule:
        return ladder
    # The usual pictures name every open place, and her rule may refuse some of them.
    if not move.cards:
        return _refused_ladder(move, rule)
    if view.fans.start is None:
        return ladder.asking(
            say(
                "You may lead any card that the rule “{rule}” allows. Which will you choose?",
                rule=rule,
            )
        )
    if ladder.clue and ladder.clue.kind == "ends":
        picture = (
            ladder.picture
            if move.onto or move.face_up
            else say("The hop shows a place that you may fill. Do you have that card?")
        )
        return replace(ladder, picture=picture, clue=ladder.clue._replace(kind="gap"))
    return ladder


def _refused_ladder(way_out: Move, rule: str) -> Ladder:
    answer = (
        say("Nothing fits that the rule “{rule}” allows. Tap the pile to draw.")
        if way_out == DRAW
        else say("Nothing fits that the rule “{rule}” allows. Tap Pass.")
    )
    return Ladder(
        say("Does any card of yours fit? Does the rule “{rule}” allow it?", rule=rule),
        say("Check your cards one by one. A card has to fit, and the rule has to allow it."),
        answer.fill(rule=rule),
    )


def _usual_ladder(view: View, move: Move) -> Ladder:
    if not move.cards:
        ladder = stuck_ladder(move.kind)
        return (
            ladder
            if view.fans.laid
            else ladder.asking(say("No card is down yet. Do you have one that can go first?"))
        )
    if len(move.cards) > 1:
        return _several_ladder(view, move)
    ladder = _trump_ladder(view, move) if move.onto else move_ladder(view.fans, move)
    if view.rules.opening == "diamonds" and not view.fans.laid:
        ladder = ladder.asking(say("In this game one card has to go first. Which is it?"))
    if move.face_up:
        answer = say("Take it from the face-up cards.") + ladder.answer
        ladder = replace(
            ladder,
            question=say("Look at the face-up cards. Anyone may lay them. Which one fits?"),
            answer=answer,
        )
        if not move.onto:
            return replace(
                ladder,
                picture=by_shape(
                    say("Look at what this row needs. Can you find it among the face-up cards?"),
                    say("Look at what this column needs. Can you find it among the face-up cards?"),
                ),
            )
    return ladder


def _trump_ladder(view: View, move: Move) -> Ladder:
    card, place = move.cards[0], move.places[0]
    if card.suit == view.trump:
        rungs = (
            by_shape(
                # Translators: {trump} and {suit} are suits. To stand in is to take another card's
                # place.
                say("Trumps are {trump}. Which trump could stand in on the row of {suit}?"),
                say("Trumps are {trump}. Which trump could stand in on the column of {suit}?"),
            ),
            by_shape(
                say("The row of {suit} needs its {rank}. A trump with that number may stand in."),
                say(
                    "The column of {suit} needs its {rank}. A trump with that number may stand in."
                ),
            ),
            by_shape(
                say("{card} is a trump. It stands in here, in the row of {suit}."),
                say("{card} is a trump. It stands in here, in the column of {suit}."),
            ),
        )
    else:
        rungs = (
            say("A trump took the place of one of your cards. Where does a displaced card go?"),
            by_shape(
                say("The trump row needs its {rank}. The displaced card goes there."),
                say("The trump column needs its {rank}. The displaced card goes there."),
            ),
            by_shape(
                say("{card} is displaced. It goes here, in the trump row."),
                say("{card} is displaced. It goes here, in the trump column."),
            ),
        )
    values = {"card": card, "rank": Rank(place.rank), "suit": Suit(place.suit)}
    question, picture, answer = (
        rung.fill(trump=Suit(view.trump or ""), **values) for rung in rungs
    )
    return Ladder(question, picture, answer, clue=Clue("ends", place))


def _several_ladder(view: View, move: Move) -> Ladder:
    suits, count = {card.suit for card in move.cards}, len(move.cards)
    if len(suits) == 1:
        question = say_plural(
            "You can lay a run of {count} card at once. Which of your {suit} follow one another?",
            "You can lay a run of {count} cards at once. Which of your {suit} follow one another?",
        )
    elif len(suits) == count:
        question = by_shape(
            say_plural(
                "You can lay {count} card at once. Which number fits in more than one row?",
                "You can lay {count} cards at once. Which number fits in more than one row?",
            ),
            say_plural(
                "You can lay {count} card at once. Which number fits in more than one column?",
                "You can lay {count} cards at once. Which number fits in more than one column?",
            ),
        )
    else:
        question = say_plural(
            "You can lay {count} card at once. Do you have the same run in more than one suit?",
            "You can lay {count} cards at once. Do you have the same run in more than one suit?",
        )
    return Ladder(
        question.fill(count=count, suit=Suit(move.cards[0].suit)),
        say_plural(
            "This {count} card can go down. Find it in your hand.",
            "These {count} cards can go down together. Find them in your hand.",
            count=count,
        ),
        say(
            "Choose {cards}. Then tap the place of one of them.",
            cards=view.rules.row.by_suit(move.cards),
        ),
    )
