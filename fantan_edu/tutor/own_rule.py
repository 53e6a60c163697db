"""What the table and the rule card need to know in order to speak of a learner's own rule."""

import inspect

from fantan_edu.engine import OwnRule, Rules


def refusing_rule(rules: Rules) -> str:
    """The name of an own rule that may refuse a card which fits; empty if there is none."""
    return rules.own.name if rules.own and rules.own.allowed else ""


def descriptions(own: OwnRule, longest: int) -> dict[str, str]:
    """Each function that the rule has, by its keyword, with its docstring on one line, if any.

    >>> def hearts_double(hand):
    ...     '''A heart counts twice.'''
    >>> descriptions(OwnRule("Ours", allowed=lambda game, move: True, score=hearts_double), 80)
    {'allowed': '', 'score': 'A heart counts twice.'}
    """
    found = {}
    for role in ("allowed", "next_seat", "score"):
        if function := getattr(own, role):
            # The docstring of `len`, or of a `partial`, is not hers.
            words = " ".join(((inspect.isfunction(function) and function.__doc__) or "").split())
            found[role] = words if len(words) <= longest else f"{words[: longest - 1]}…"
    return found
