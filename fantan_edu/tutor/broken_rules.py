"""What the tutor says of each rule that the engine can find broken."""

from fantan_edu.engine import Reason
from fantan_edu.tutor.phrases import by_shape, say

BROKEN_RULES = {
    Reason.UNREADABLE: say("I could not read that card."),
    Reason.GAME_OVER: say("This game is over."),
    Reason.NOT_HELD: say("That card is not in your hand."),
    Reason.NOT_FACE_UP: say("That card is not lying face up."),
    # Translators: {opener} is a card, such as "the 7 of diamonds".
    Reason.OPENER_FIRST: say("In this game | {opener} | goes down first."),
    Reason.LEAD_ONE_CARD: by_shape(
        say("The lead is one card from your hand, on its own row."),
        say("The lead is one card from your hand, on its own column."),
    ),
    Reason.FAN_NOT_OPEN: by_shape(
        say("That row is not open yet. It needs its {start} first."),
        say("That column is not open yet. It needs its {start} first."),
    ),
    Reason.NOT_NEXT: say("That is not the next card up or down. Another has to come first."),
    Reason.PLACE_TAKEN: say("That place is already full."),
    Reason.WRONG_SUIT: by_shape(
        say("That row is for another suit."), say("That column is for another suit.")
    ),
    Reason.NEVER_STANDS_IN: by_shape(
        say("This trump never stands in. It goes on the trump row."),
        say("This trump never stands in. It goes on the trump column."),
    ),
    Reason.DISPLACED: by_shape(
        say("A trump took this card's place. Now it goes on the trump row."),
        say("A trump took this card's place. Now it goes on the trump column."),
    ),
    Reason.ONE_CARD: say("Lay one card at a time in this game."),
    Reason.NOT_A_SET: say(
        "Cards go together as a run in one suit, one number in several suits, or matching runs."
    ),
    Reason.MUST_PLAY: say("You have a card that fits, so you must play."),
    Reason.MUST_DRAW: say("Nothing fits, so draw first. Tap the pile."),
    Reason.CANNOT_DRAW: say("You cannot draw now."),
    Reason.OWN_RULE: say("The rule “{rule}” does not allow that move."),
}
