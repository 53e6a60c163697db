"""Holds a page's numbers to its claims.

A claim is a piece of the page's wording whose answers are computed. It ignores case and `*`,
its `3` also matches "three" and "third", and its `…` skips any words on the same line.
"""

import re
from fractions import Fraction
from functools import cache
from math import prod

WORDS = (  # noqa: SIM905
    "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()
ORDINALS = (  # noqa: SIM905
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth"
).split()
NUMERAL = r"\d+(?:[.,]\d+)*|\b[AJQK](?=[♣♦♥♠])"
# "One", "none" and the name in "a seven" count nothing, so only a claim that has them checks them.
_BEFORE_A_CARD = ("a", "the", "no", "one", "each", "first", "second")
_CARD_NAME = "".join(rf"(?!(?<=\b{word} )seven)" for word in _BEFORE_A_CARD)
NUMBER_WORD = rf"(?i:\b{_CARD_NAME}(?:{'|'.join(WORDS[2:])})\b)"
_SUM = r"\d+(?:,\d{3})*(?:(?: [-+−×÷] |/)\d+(?:,\d{3})*)*"
EQUATION = re.compile(rf"{_SUM}(?: = {_SUM})+")


class Chosen(str):
    """Wording whose numbers are the author's choice, so that there is nothing to compute."""


def chosen(*wordings):
    return map(Chosen, wordings)


def faults(page, claims):
    """A message for each false equation, claim that is not made, and number that is not claimed."""
    accounted = set()
    for equation in EQUATION.finditer(page.text):
        accounted.update(range(*equation.span()))
        if len({value(side) for side in equation[0].split(" = ")}) > 1:
            yield f"{page.name} has a false equation: {equation[0]}"
    for claim in claims:
        spans = places(claim, page.text)
        if not spans:
            yield f"{page.name} should say: {claim}"
        accounted.update(at for span in spans for at in range(*span))
    for start, end in page.numbers():
        if not accounted.issuperset(range(start, end)):
            before, after = page.text[:start][-35:], page.text[end:][:25]
            wording = f"{before}«{page.text[start:end]}»{after}"
            yield (
                f"Nothing checks the number in {wording!r}. In {page.claims_file}, yield these "
                "words with the number computed, or as chosen(...) if it is a free choice."
            )


def places(claim, text):
    """The spans of the text that the claim's own words cover, wherever it is made."""
    found = pattern(claim).finditer(text)
    return [match.span(part + 1) for match in found for part in range(match.re.groups)]


@cache
def pattern(claim):
    parts = (re.escape(part.strip()) for part in claim.replace("*", "").split("…"))
    spelled = (re.sub(r"\d+", spellings, part) for part in parts)
    whole = ".*?".join(rf"(?<!\w)({part})(?!\w|[.,]\d)" for part in spelled)
    return re.compile(whole, re.IGNORECASE)


def spellings(digits):
    number = int(digits[0])
    words = [names[number] for names in (WORDS, ORDINALS) if number < len(names)]
    return f"(?:{'|'.join([digits[0], *words])})"


def value(side):
    """The exact value of one side of an equation."""
    terms = re.sub(" [-−] ", " + -", side).replace(",", "").split(" + ")
    return sum(prod(map(quotient, term.split(" × "))) for term in terms)


def quotient(factor):
    top, *divisors = map(Fraction, factor.split(" ÷ "))
    return top / prod(divisors)
