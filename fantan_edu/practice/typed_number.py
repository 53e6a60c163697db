"""Reading an answer as a learner types it: 924, 30.4%, 1½, or 1 − 0.304 = 0.696."""

import ast
import operator
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import NamedTuple

from fantan_edu.practice.typed_spelling import plain_spelling

MAX_LENGTH = 120
_MOST_BITS = 2000  # keeps powers of powers from running for ever
_MOST_PLACES = 6
_SAME_WITHIN = Fraction(1, 20)  # "1/17 or 6%" is one answer, and "1/17 or 0.1" is two
_NUMBER = re.compile(r"(?:(\d+)_)?(\d+⁄\d+|\d+\.?\d*|\.\d+)\s*(%?)")
_FRACTION = re.compile(r"\d+ ?[/⁄] ?\d+")
_TENTHS = re.compile(r"(?<![\d.])(?<![/*])(?<![/*] )(\d+) ?/ ?(10+)(?![\d.]| ?(\*\*|%))")
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_UNREADABLE = "I cannot read that. Type a number, a fraction like 3/4, or a sum like 3/4 × 2/3."
_UNEQUAL = "Check your working: the two sides of an = sign are not equal."
BADLY_ROUNDED = "Check your rounding. Look at the next digit: only 5 or more rounds up."


class TypedNumber(NamedTuple):
    """A number or a sum, with the least and most that it could have been before any rounding."""

    value: Fraction
    low: Fraction
    high: Fraction
    is_sum: bool = False

    def rounds_from(self, exact: Fraction | int) -> bool:
        """Could this be `exact`, with each number rounded to the digits that were typed?"""
        return self.low <= exact <= self.high

    def is_badly_rounded(self, exact: Fraction | int) -> bool:
        """Is this `exact` rounded the wrong way, as 69% is for 69.6%?"""
        last_digit, error = self.high - self.low, abs(self.value - exact)
        return not self.is_sum and last_digit / 2 < error < min(last_digit, abs(self.value) / 5)


def read_working(typed: str, whole: bool = False) -> list[TypedNumber]:
    """The steps between the equals signs of the last sum typed, each checked against the next.

    Nothing counts as rounded on the way to a `whole` answer. Raises ValueError, with a message for
    the learner.
    """
    if len(typed) > MAX_LENGTH:
        raise ValueError(f"That is too long: use at most {MAX_LENGTH} characters.")
    if not typed.strip():
        raise ValueError("Type your answer in the box first.")
    *earlier, last = [_read_line(line, whole) for line in plain_spelling(typed, whole).split(";")]
    # A line with no working in it is another answer, as in "0.696, so 70%".
    answers = [steps for steps in earlier if len(steps) == 1]
    return _one_answer([*answers, last], " A decimal has no space after its comma.")


def _read_line(line: str, whole: bool) -> list[TypedNumber]:
    return _one_answer([_read_steps(choice, whole) for choice in line.split("|")])


def _one_answer(answers: list[list[TypedNumber]], advice: str = "") -> list[TypedNumber]:
    """The steps of all these answers, if they are one number written in several ways."""
    for one, other in combinations([steps[-1] for steps in answers], 2):
        agree = one.rounds_from(other.value) or other.rounds_from(one.value)
        if not agree or abs(one.value - other.value) > abs(one.value) * _SAME_WITHIN:
            raise ValueError(f"Give just one answer.{advice}")
    return [step for steps in answers for step in steps]


def _read_steps(line: str, whole: bool) -> list[TypedNumber]:
    texts = [text.strip() for text in re.split("=[ =]*", line)]
    try:
        steps = [_read_step(text, whole) for text in texts]
        if texts[-1].endswith("%") and not whole:
            steps = [_in_per_cent(*each, steps[-1]) for each in zip(texts, steps, strict=True)]
    except SyntaxError:
        raise ValueError(_UNREADABLE) from None
    except ZeroDivisionError:
        raise ValueError("That divides by zero.") from None
    for before, after in pairwise(steps):
        # 70% may be followed by 0.696, but 1 − 0.3 may not: that is not what it comes to.
        sharpened = not before.is_sum or after.low == after.high
        if not (after.rounds_from(before.value) or (sharpened and before.rounds_from(after.value))):
            raise ValueError(BADLY_ROUNDED if after.is_badly_rounded(before.value) else _UNEQUAL)
    return steps


def _in_per_cent(text: str, step: TypedNumber, result: TypedNumber) -> TypedNumber:
    """A step towards a percentage, which may leave out % signs: 100 − 30.4 = 69.6%."""
    if 0 <= step.value <= 1 or (step is not result and step.rounds_from(result.value)):
        return step
    if re.fullmatch(r"[\d.%+\- ]+", text):
        return _read_step(re.sub(r"([\d.]+) ?%?", r"\1%", text), whole=False)
    if "%" in text:
        return step
    return TypedNumber(step.value / 100, step.low / 100, step.high / 100, step.is_sum)


def _read_step(text: str, whole: bool) -> TypedNumber:
    text = _TENTHS.sub(r"\1⁄\2", text)
    numbers = [_read_number(found, whole) for found in _NUMBER.finditer(text)]
    shape = _NUMBER.sub(" n ", text).strip()
    if re.search(r"[^n\s+\-*/()]", shape) or shape.count("n") != len(numbers):
        raise ValueError(_UNREADABLE)
    # Only the shape is parsed, and it is never run: the tree is walked here.
    step = _work_out(ast.parse(shape, mode="eval").body, iter(numbers))
    if _FRACTION.fullmatch(text) and not whole:  # 14/20 says as much as 0.7 does
        for places in range(1, _MOST_PLACES + 1):
            if step.value.denominator > 1 and (step.value * 10**places).denominator == 1:
                return _rounded(step.value, Fraction(1, 10**places))
    return step


def _read_number(found: re.Match[str], whole: bool) -> TypedNumber:
    units, digits, percent = found.groups()
    top, _, bottom = digits.partition("⁄")
    scale = Fraction(1, 100 if percent else 1)
    value = (int(units or 0) + Fraction(top) / int(bottom or 1)) * scale
    places = len(top.partition(".")[2])
    if re.fullmatch("10+", bottom):
        places = bottom.count("0")
    if whole or not (places or percent):
        return TypedNumber(value, value, value)
    return _rounded(value, scale / 10**places)


def _rounded(value: Fraction, last_digit: Fraction) -> TypedNumber:
    return TypedNumber(value, value - last_digit / 2, value + last_digit / 2)


def _work_out(node: ast.expr, numbers: Iterator[TypedNumber]) -> TypedNumber:
    if isinstance(node, ast.Name):
        return next(numbers)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value, low, high, is_sum = _work_out(node.operand, numbers)
        return TypedNumber(-value, -high, -low, is_sum)
    if not isinstance(node, ast.BinOp) or type(node.op) not in _OPERATORS:
        raise ValueError(_UNREADABLE)
    left, right = _work_out(node.left, numbers), _work_out(node.right, numbers)
    lefts, rights = [left.value, left.low, left.high], [right.value, right.low, right.high]
    if isinstance(node.op, ast.Pow):
        bits = max(part.bit_length() for end in lefts for part in end.as_integer_ratio())
        if right.value.denominator != 1 or bits * abs(right.value) > _MOST_BITS:
            raise ValueError("Use a small whole number as a power.")
        rights = [right.value]
    results = [_OPERATORS[type(node.op)](*pair) for pair in product(lefts, rights)]
    return TypedNumber(results[0], min(results), max(results), is_sum=True)
