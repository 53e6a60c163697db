"""The kinds of story that Frog is in, and the words that tell them."""

from typing import NamedTuple

from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_in_context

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
        by_shape(
            say("Your numbers were in order. When Frog hops up, is that plus or minus?"),
            say_in_context(
                "on a tall screen",
                "Your numbers were in order. When Frog hops up, is that plus or minus?",
            ),
        ),
        {
            START: by_shape(
                say("Frog made {change} hops up and landed on {end}. Where did Frog start?"),
                say_in_context(
                    "on a tall screen",
                    "Frog made {change} hops up and landed on {end}. Where did Frog start?",
                ),
            ),
            CHANGE: say("Frog starts on {start} and hops up to {end}. How many hops is that?"),
            END: by_shape(
                say("Frog is on {start} and makes {change} hops up. Where does Frog land?"),
                say_in_context(
                    "on a tall screen",
                    "Frog is on {start} and makes {change} hops up. Where does Frog land?",
                ),
            ),
        },
    ),
    "down": Plot(
        MINUS,
        say("Hops"),
        by_shape(
            say("Your numbers were in order. When Frog hops down, is that plus or minus?"),
            say_in_context(
                "on a tall screen",
                "Your numbers were in order. When Frog hops down, is that plus or minus?",
            ),
        ),
        {
            START: by_shape(
                say("Frog made {change} hops down and landed on {end}. Where did Frog start?"),
                say_in_context(
                    "on a tall screen",
                    "Frog made {change} hops down and landed on {end}. Where did Frog start?",
                ),
            ),
            CHANGE: by_shape(
                say("Frog starts on {start} and hops down to {end}. How many hops is that?"),
                say_in_context(
                    "on a tall screen",
                    "Frog starts on {start} and hops down to {end}. How many hops is that?",
                ),
            ),
            END: by_shape(
                say("Frog is on {start} and makes {change} hops down. Where does Frog land?"),
                say_in_context(
                    "on a tall screen",
                    "Frog is on {start} and makes {change} hops down. Where does Frog land?",
                ),
            ),
        },
    ),
    "gets": Plot(
        PLUS,
        say("Gets"),
        say("Your numbers were in order. When Frog gets cards, is that plus or minus?"),
        {
            START: say(
                "Frog got {change} more cards, and now has {end}. How many did Frog have at first?"
            ),
            CHANGE: say(
                "Frog had {start} cards, got some more, and now has {end}. How many did Frog get?"
            ),
            END: say("Frog has {start} cards and gets {change} more. How many does Frog have now?"),
        },
    ),
    "lays": Plot(
        MINUS,
        say("Lays"),
        say("Your numbers were in order. When Frog lays cards, is that plus or minus?"),
        {
            START: say(
                "Frog laid {change} cards, and has {end} left. How many did Frog have at first?"
            ),
            CHANGE: say(
                "Frog had {start} cards, laid some, and has {end} left. How many did Frog lay?"
            ),
            END: say("Frog has {start} cards and lays {change} of them. How many are left?"),
        },
    ),
    "more": Plot(
        PLUS,
        say("How many more"),
        say("Your numbers were in order. Would Owl add cards or take some away, to match Frog?"),
        {
            CHANGE: say(
                "Owl has {start} cards. Frog has {end}. How many more does Frog have than Owl?"
            ),
        },
    ),
}
