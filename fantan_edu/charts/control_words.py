"""What the controls of the shipped charts are called, and the choices in their menus."""

from fantan_edu.course.invent_a_rule.names import RULE_NAMES
from fantan_edu.tutor.phrases import Suit, say_in_context

# These are keyed by the names of the charts' parameters.
SETTING_NAMES = {
    # Translators: The number of one set of random games, as in "batch 3".
    "batch": say_in_context("a chart's control", "Batch"),
    "card": say_in_context("a chart's control", "Card"),
    "cards": say_in_context("a chart's control", "Cards"),
    # Translators: How many cards have been laid on the table.
    "cards_down": say_in_context("a chart's control", "Cards down"),
    "cards_each_side": say_in_context("a chart's control", "Cards each side"),
    # Translators: How many cards have been laid above the seven.
    "cards_up": say_in_context("a chart's control", "Cards up"),
    "clubs": say_in_context("a chart's control", "Clubs"),
    "deal": say_in_context("a chart's control", "Deal"),
    "deals": say_in_context("a chart's control", "Deals"),
    "diamonds": say_in_context("a chart's control", "Diamonds"),
    # Translators: A tick box that adds a second staircase.
    "doubled": say_in_context("a chart's control", "Doubled"),
    "games": say_in_context("a chart's control", "Games"),
    "games_in_a_sample": say_in_context("a chart's control", "Games in a sample"),
    "hand": say_in_context("a chart's control", "Hand"),
    "hands": say_in_context("a chart's control", "Hands"),
    "hands_dealt": say_in_context("a chart's control", "Hands dealt"),
    "hearts": say_in_context("a chart's control", "Hearts"),
    "hops": say_in_context("a chart's control", "Hops"),
    # Translators: The first card that is laid.
    "lead": say_in_context("a chart's control", "Lead"),
    # Translators: Several deals, with their scores added up.
    "match": say_in_context("a chart's control", "Match"),
    # Translators: The thing that is measured.
    "measure": say_in_context("a chart's control", "Measure"),
    "moves": say_in_context("a chart's control", "Moves"),
    "multiples_of": say_in_context("a chart's control", "Multiples of"),
    "numbers": say_in_context("a chart's control", "Numbers"),
    "players": say_in_context("a chart's control", "Players"),
    "puzzle": say_in_context("a chart's control", "Puzzle"),
    "rows": say_in_context("a chart's control", "Rows"),
    "rule": say_in_context("a chart's control", "Rule"),
    # Translators: How many times an experiment is run.
    "runs": say_in_context("a chart's control", "Runs"),
    "sample": say_in_context("a chart's control", "Sample"),
    "sevens": say_in_context("a chart's control", "Sevens"),
    "sort_by": say_in_context("a chart's control", "Sort by"),
    "spades": say_in_context("a chart's control", "Spades"),
    # Translators: The card that the counting starts from.
    "start": say_in_context("a chart's control", "Start"),
    "step": say_in_context("a chart's control", "Step"),
    "steps_back": say_in_context("a chart's control", "Steps back"),
    # Translators: How many turns in a row had no card to lay.
    "stuck": say_in_context("a chart's control", "Stuck"),
    "suit": say_in_context("a chart's control", "Suit"),
    "suits": say_in_context("a chart's control", "Suits"),
    "turns": say_in_context("a chart's control", "Turns"),
    "who_starts": say_in_context("a chart's control", "Who starts"),
}
# These are keyed by the values that the charts take, which are part of a lesson's code.
CHOICE_NAMES: dict[str, object] = {
    "clubs": Suit("C"),
    "diamonds": Suit("D"),
    "hearts": Suit("H"),
    "spades": Suit("S"),
    "suit": say_in_context("after “Sort by”", "suit"),
    "colour": say_in_context("after “Sort by”", "colour"),
    "number": say_in_context("after “Sort by”", "number"),
    "seat 1": say_in_context("who starts", "seat 1"),
    "7 of diamonds": say_in_context("who starts", "7 of diamonds"),
    "rows that wrap": RULE_NAMES["wrap"],
    "aces high": RULE_NAMES["aces"],
    "three passes": RULE_NAMES["passes"],
    "score the pips": RULE_NAMES["pips"],
    "length": say_in_context("what is measured in a game", "length"),
    "passes": say_in_context("what is measured in a game", "passes"),
    "fairness": say_in_context("what is measured in a game", "fairness"),
}
