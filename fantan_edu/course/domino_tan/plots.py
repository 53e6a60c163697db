"""The kinds of story that Frog is in, and the words that tell them."""

from typing import NamedTuple

from fantan_edu.tutor.phrases import Phrase, say, say_plural

PLUS, MINUS = "+", "−"
ROLES = START, CHANGE, END = "start", "change", "end"


class Plot(NamedTuple):
    """A kind of story. It has one telling for each of the ROLES that may be unknown."""

    sign: str
    change_name: Phrase
    sign_question: Phrase
    tellings: dict[str, Phrase]


PLOTS = {
    "up": Plot(
        PLUS,
        say("Hops"),
        say("Your numbers were in order. When Frog hops up, is that plus or minus?"),
        {
            START: say_plural(
                "Frog made {count} hop up and landed on {end}. Where did Frog start?",
                "Frog made {count} hops up and landed on {end}. Where did Frog start?",
            ),
            CHANGE: say("Frog starts on {start} and hops up to {end}. How many hops is that?"),
            END: say_plural(
                "Frog is on {start} and makes {count} hop up. Where does Frog land?",
                "Frog is on {start} and makes {count} hops up. Where does Frog land?",
            ),
        },
    ),
    "down": Plot(
        MINUS,
        say("Hops"),
        say("Your numbers were in order. When Frog hops down, is that plus or minus?"),
        {
            START: say_plural(
                "Frog made {count} hop down and landed on {end}. Where did Frog start?",
                "Frog made {count} hops down and landed on {end}. Where did Frog start?",
            ),
            CHANGE: say("Frog starts on {start} and hops down to {end}. How many hops is that?"),
            END: say_plural(
                "Frog is on {start} and makes {count} hop down. Where does Frog land?",
                "Frog is on {start} and makes {count} hops down. Where does Frog land?",
            ),
        },
    ),
    "gets": Plot(
        PLUS,
        # Translators: A short label for the cards that Frog gets.
        say("Gets"),
        say("Your numbers were in order. When Frog gets cards, is that plus or minus?"),
        {
            START: say_plural(
                "Frog got {count} more card, and now has {end}. How many did Frog have at first?",
                "Frog got {count} more cards, and now has {end}. How many did Frog have at first?",
            ),
            CHANGE: say_plural(
                "Frog had {count} card, got some more, and now has {end}. How many did Frog get?",
                "Frog had {count} cards, got some more, and now has {end}. How many did Frog get?",
            ),
            END: say_plural(
                "Frog has {count} card and gets {change} more. How many does Frog have now?",
                "Frog has {count} cards and gets {change} more. How many does Frog have now?",
            ),
        },
    ),
    "lays": Plot(
        MINUS,
        # Translators: A short label for the cards that Frog lays.
        say("Lays"),
        say("Your numbers were in order. When Frog lays cards, is that plus or minus?"),
        {
            START: say_plural(
                "Frog laid {count} card, and has {end} left. How many did Frog have at first?",
                "Frog laid {count} cards, and has {end} left. How many did Frog have at first?",
            ),
            CHANGE: say_plural(
                "Frog had {count} card, laid some, and has {end} left. How many did Frog lay?",
                "Frog had {count} cards, laid some, and has {end} left. How many did Frog lay?",
            ),
            END: say_plural(
                "Frog has {count} card and lays {change} of them. How many are left?",
                "Frog has {count} cards and lays {change} of them. How many are left?",
            ),
        },
    ),
    "more": Plot(
        PLUS,
        say("How many more"),
        say("Your numbers were in order. Would Owl add cards or take some away, to match Frog?"),
        {
            CHANGE: say_plural(
                "Owl has {count} card. Frog has {end}. How many more does Frog have than Owl?",
                "Owl has {count} cards. Frog has {end}. How many more does Frog have than Owl?",
            ),
        },
    ),
}
