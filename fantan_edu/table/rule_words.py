"""The title and the sentences of each page of the rules, by its topic."""

from fantan_edu.tutor.phrases import by_shape, say, say_in_context, say_plural

RULE_WORDS = {
    "seven": (
        say("How to start"),
        by_shape(
            say("Each suit has its own row. The {start} opens it."),
            say("Each suit has its own column. The {start} opens it."),
        ),
    ),
    "diamonds": (
        say("One card goes first"),
        by_shape(
            # Translators: {opener} is a card, and {start} is its number.
            say("{opener} | goes first. After that, any {start} opens its row."),
            say("{opener} | goes first. After that, any {start} opens its column."),
        ),
    ),
    "domino": (
        say("The first card chooses"),
        by_shape(
            say("Any card may go first. If it is a {start}, every row opens with a {start}."),
            say("Any card may go first. If it is a {start}, every column opens with a {start}."),
        ),
    ),
    "next": (
        say("Up or down"),
        say("On your turn, lay one card: the next one up or the next one down, in the same suit."),
    ),
    "pass": (
        say_in_context("the title of a rule", "Pass"),
        say("If a card fits, play it. If nothing fits, pass."),
    ),
    "win": (say("Who wins"), say("The first player with no cards left wins.")),
    "together": (
        say("Win together"),
        by_shape(
            say("You are a team. You all win when every row is full."),
            say("You are a team. You all win when every column is full."),
        ),
    ),
    "stand_in": (
        say("A trump stands in"),
        by_shape(
            say(
                "The suit with the crown is trumps. A trump may take the place of any card with "
                "its number, unless it opens a row or named trumps."
            ),
            say(
                "The suit with the crown is trumps. A trump may take the place of any card with "
                "its number, unless it opens a column or named trumps."
            ),
        ),
    ),
    "displaced": (
        say("The displaced card"),
        by_shape(
            # Translators: {stand_in} is a card of the trump suit.
            say(
                "{stand_in} took the place of {card}. "
                "So {card} must go on the trump row, when its place is next."
            ),
            say(
                "{stand_in} took the place of {card}. "
                "So {card} must go on the trump column, when its place is next."
            ),
        ),
    ),
    "face_up": (
        say("Face-up cards"),
        say(
            "Cards left over from the deal lie face up. "
            "Anyone may lay one that fits, and it is still their turn."
        ),
    ),
    "run": (
        say("A run"),
        say(
            "Cards of one suit that follow one another can go down in one turn. "
            "Choose them all, then tap one of their places."
        ),
    ),
    "parallel": (
        say("Parallel cards"),
        say(
            "Cards with the same number can go down together, if each one fits. "
            "So can matching runs."
        ),
    ),
    "draw": (
        say("The draw grows"),
        say(
            "If nothing fits, draw 1. The next to be stuck draws 2, then 3. "
            "Laying any card starts it again from 1."
        ),
    ),
    "two_fans": (
        say("Two decks"),
        say(
            "With two decks each suit has two fans. "
            "Each opens with its own {start}, and a card may go on either."
        ),
    ),
    "aces": (
        say("Aces high"),
        by_shape(
            say("The ace comes after the king, as 14. A row runs from 2 up to the ace."),
            say("The ace comes after the king, as 14. A column runs from 2 up to the ace."),
        ),
    ),
    "wrap": (
        say("Round the corner"),
        by_shape(
            # Translators: {first} and {last} are ranks, such as 1 and 13, or ace and king.
            say(
                "The two ends of a row are neighbours: {first} can follow {last}, and {last} can "
                "follow {first}."
            ),
            say(
                "The two ends of a column are neighbours: {first} can follow {last}, and {last} "
                "can follow {first}."
            ),
        ),
    ),
    "passes": (
        say("Pass by choice"),
        say_plural(
            "In each deal you may pass {count} time even though a card fits. "
            "Passing with nothing to play is free.",
            "In each deal you may pass {count} times even though a card fits. "
            "Passing with nothing to play is free.",
        ),
    ),
    "scoring": (
        say("Score the numbers"),
        say(
            "At the end, each card still in your hand scores its number. The lowest total is best."
        ),
    ),
}
