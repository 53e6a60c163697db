"""What a teacher can go and ask a child, for each slip. None of them gives the answer away."""

from fantan_edu.tutor.ladder import Slip

ASK_ANYONE = "What is it asking you to do? Show me what you tried."
ASK_A_GUESSER = "Before you tap: which will you choose, and why?"
QUESTIONS = {
    Slip.COLOUR: "These are the same colour. Are they the same shape?",
    Slip.NUMBER_ONLY: "What shape is on your card? Where is its family?",
    Slip.OLD_RULE: "What are we sorting by now?",
    Slip.SWAPPED: "Which way do the numbers get bigger?",
    Slip.SKIPPED: "Count with me from this card. Who comes next?",
    Slip.TOO_EARLY: "That is its place. Who has to come first?",
    Slip.SIX_NINE: "Count the pips. Which number is it?",
    Slip.CONVENTION: "What number does this card stand for?",
    Slip.NOT_OPEN: "Which card has to start this row?",
    Slip.ONE_END: "Touch both ends of each row. What could go there?",
    Slip.COUNTS_START: "Put your finger on the start. Have you hopped yet?",
    Slip.HIGHEST_WINS: "Is it good to have cards left over?",
    Slip.DEAL_LEFT_OUT: "Point to each deal as you add it. Are they all in?",
    Slip.COUNTS_SQUARES: "How many cards is one square?",
    Slip.TEN_AS_ONE: "Show me one ten. How many points is it?",
    Slip.GIVES_LANDING: "Is that where you land, or how many hops you took?",
    Slip.SEVEN_OPENS: "Which number was led in this game?",
    Slip.OPPOSITE_OPERATION: "Tell me the story with your number in it. Does it work?",
    Slip.GIVES_SHARE: "Which cards does nobody get?",
    Slip.GIVES_SHORTFALL: "Are you counting the cards left, or the gaps?",
    Slip.MIXED_RUN: "Would all of these lie in one row?",
    Slip.NO_RESTART: "A card was laid. What does that do to the draw?",
    Slip.ONE_STEP: "Is that one turn's cards, or all of them?",
    Slip.RIVAL_HELPS: "If you were your rival, which would you choose?",
    Slip.NEEDS_EVERY_BRANCH: "Who chooses at this fork?",
    Slip.OPPOSITE_EVENT: "Show me one hand that counts, and one that does not.",
    Slip.PLACE_REUSED: "One card is placed. How many places are left?",
    Slip.ADDS_CHOICES: "For each first choice, how many second choices are there?",
    Slip.LUCK_AS_REAL: "How often did luck alone do this well?",
    Slip.REAL_AS_LUCK: "Where is this result among the fair ones?",
    Slip.TILE_ORDER: "Which cards are left after the first rule?",
    Slip.MOST_FOR_FEWEST: "Read me the rule. Does it want most, or fewest?",
    Slip.ONE_WAY_IN: "Which cards could have been laid last?",
    Slip.ADDS_FOR_PART: "Which number is the whole, and which is a part?",
    Slip.USUAL_RULE: "Read me the new rule. What does it change here?",
}
