"""Reading a number as a learner types it: 924, 3 out of 4, 30.4%, or 39/52 × 38/51."""

import ast
import operator
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

MAX_LENGTH = 120
_MOST_BITS = 2000  # keeps powers of powers from running for ever
_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)\s*(%?)")
_SPELLINGS = (
    (r"^(about|approx\w*|[≈~=])|\b(ways|orders|shapes)\b|\.$", ""),
    (r"per ?cent", "%"),
    (r"out of|over|\bin\b|[÷⁄]", "/"),
    (r"times|[×x·]", "*"),
    (r"[−–]", "-"),
    (r"\^", "**"),
)
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_UNREADABLE = "I cannot read that. Type a number, a fraction like 3/4, or a sum like 3/4 × 2/3."


class TypedNumber(NamedTuple):
    """`step` is the worth of the last digit, if a lone decimal or percentage was typed."""

    value: Fraction
    step: Fraction | None

    def rounds_from(self, exact: Fraction) -> bool:
        """Is this `exact`, or `exact` correctly rounded to however many digits were typed?"""
        return 2 * abs(self.value - exact) <= (self.step or 0)


def read_number(typed: str) -> TypedNumber:
    """The value of what was typed. Raises ValueError, with a message for the learner."""
    if len(typed) > MAX_LENGTH:
        raise ValueError(f"That is too long: use at most {MAX_LENGTH} characters.")
    text = _plain(typed)
    if not text:
        raise ValueError("Type your answer in the box first.")
    found = _NUMBER.findall(text)
    numbers = [Fraction(digits) / (100 if percent else 1) for digits, percent in found]
    shape = _NUMBER.sub(" n ", text).strip()
    if re.search(r"[^n\s+\-*/()]", shape) or shape.count("n") != len(numbers):
        raise ValueError(_UNREADABLE)
    try:
        value = _value(ast.parse(shape, mode="eval").body, iter(numbers))
    except SyntaxError:
        raise ValueError(_UNREADABLE) from None
    except ZeroDivisionError:
        raise ValueError("That divides by zero.") from None
    digits, percent = found[0]
    places = len(digits.partition(".")[2]) + 2 * bool(percent)
    return TypedNumber(value, Fraction(1, 10**places) if shape == "n" and places else None)


def _plain(typed: str) -> str:
    raised = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", typed)
    text = " ".join(unicodedata.normalize("NFKC", raised).lower().split())
    # 4,096 has a thousands mark; 0,304 and 30,4 have a decimal comma.
    thousands = r"(?<![\d.,])[1-9]\d{0,2}([, ]\d{3})+(?!\d| ?%)"
    text = re.sub(thousands, lambda match: re.sub("[, ]", "", match[0]), text).replace(",", ".")
    for spelling, symbol in _SPELLINGS:
        text = re.sub(spelling, symbol, text)
    return text.strip()


def _value(node: ast.expr, numbers: Iterator[Fraction]) -> Fraction:
    if isinstance(node, ast.Name):
        return next(numbers)
    if not isinstance(node, ast.BinOp) or type(node.op) not in (*_OPERATORS, ast.Pow):
        raise ValueError(_UNREADABLE)
    left, right = _value(node.left, numbers), _value(node.right, numbers)
    if not isinstance(node.op, ast.Pow):
        return Fraction(_OPERATORS[type(node.op)](left, right))
    bits = max(map(int.bit_length, left.as_integer_ratio()))
    if right.denominator != 1 or bits * abs(right) > _MOST_BITS:
        raise ValueError("Use a small whole number as a power.")
    return left**right.numerator
