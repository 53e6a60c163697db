"""What a computer player says when it is asked about its move."""

from fantan_edu.players.reasons import Why
from fantan_edu.tutor.phrases import by_shape, say

REASONS = {
    Why.PASS: say("Nothing fits, so I pass."),
    Why.PASS_BY_CHOICE: say("I could play, but I am using one of my passes."),
    Why.DRAW: say("Nothing fits, so I draw."),
    Why.LAST_CARD: say("That was my last card!"),
    Why.LAST_CARDS: say("Those were my last cards!"),
    Why.ONLY_MOVE: say("It was my only move."),
    Why.ANY_MOVE: say("I just picked a move that fits."),
    Why.MY_RULE: say(
        "I always pick the move that has the fewest of other people's cards waiting behind it."
    ),
    Why.MY_CHOICE: say("I had a choice, and I picked this."),
    Why.FACE_UP: say("A face-up card does not use up my turn."),
    Why.SEVERAL: say("I can get rid of more than one card at once."),
    Why.TRUMP: say("My trump can stand in here."),
    Why.OPEN_A_PATH: say("I am opening a path that I need later."),
    Why.END_OF_ROW: by_shape(
        say("It ends the row, so it opens nothing for you."),
        say("It ends the column, so it opens nothing for you."),
    ),
    Why.LOOKED_AHEAD: say("I thought about every move, and I liked this one best."),
}
