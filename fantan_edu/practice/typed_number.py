"""Reading an answer as a learner types it: 924, 30.4%, 1½, or 1 − 0.304 = 0.696."""

import ast
import operator
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import NamedTuple

from fantan_edu.practice.typed_error import TypingError
from fantan_edu.practice.typed_spelling import plain_spelling
from fantan_edu.tutor.phrases import Phrase, say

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
_UNREADABLE = say(
    "I cannot read that. Type a number, a fraction like 3/4, or a sum like 3/4 × 2/3."
)
_UNEQUAL = say("Check your working: the two sides of an = sign are not equal.")
_ONE_ANSWER = say("Give just one answer.")
_MARK_IN_DOUBT = say(
    "I cannot tell whether your point or comma marks thousands or decimals. "
    "Type thousands with no mark, as in 1000."
)
BADLY_ROUNDED = say("Check your rounding. Look at the next digit: only 5 or more rounds up.")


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


def read_working(typed: str, language: str, whole: bool) -> list[TypedNumber]:
    """The steps between the equals signs of the last sum typed, each checked against the next.

    The answer is a chance unless it is `whole`, and then nothing counts as rounded on the way to
    it. Raises TypingError.
    """
    if len(typed) > MAX_LENGTH:
        raise TypingError(say("That is too long: use at most {most} characters.", most=MAX_LENGTH))
    if not typed.strip():
        raise TypingError(say("Type your answer in the box first."))
    in_thousands = plain_spelling(typed, language, thousands=True)
    in_decimals = plain_spelling(typed, language, thousands=False)
    if whole or in_thousands == in_decimals:
        return _read_lines(in_thousands, whole)
    return _read_as_a_chance(in_thousands, in_decimals)


def _read_as_a_chance(*spellings: str) -> list[TypedNumber]:
    """The one reading that gives a chance, as thousands do in 304/1.000. Two are not guessed at."""
    readings, errors = [], []
    for spelling in spellings:
        try:
            readings.append(_read_lines(spelling, whole=False))
        except TypingError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    chances = [steps for steps in readings if 0 <= steps[-1].value <= 1]
    if len({steps[-1].value for steps in chances}) > 1:
        raise TypingError(_MARK_IN_DOUBT)
    return (chances or readings)[0]


def _read_lines(spelling: str, whole: bool) -> list[TypedNumber]:
    *earlier, last = [_read_line(line, whole) for line in spelling.split(";")]
    # A line with no working in it is another answer, as in "0.696, so 70%".
    answers = [steps for steps in earlier if len(steps) == 1]
    return _one_answer(
        [*answers, last], _ONE_ANSWER + say("A decimal has no space after its comma.")
    )


def _read_line(line: str, whole: bool) -> list[TypedNumber]:
    return _one_answer([_read_steps(choice, whole) for choice in line.split("|")], _ONE_ANSWER)


def _one_answer(answers: list[list[TypedNumber]], complaint: Phrase) -> list[TypedNumber]:
    """The steps of all these answers, if they are one number written in several ways."""
    for one, other in combinations([steps[-1] for steps in answers], 2):
        agree = one.rounds_from(other.value) or other.rounds_from(one.value)
        if not agree or abs(one.value - other.value) > abs(one.value) * _SAME_WITHIN:
            raise TypingError(complaint)
    return [step for steps in answers for step in steps]


def _read_steps(line: str, whole: bool) -> list[TypedNumber]:
    texts = [text.strip() for text in re.split("=[ =]*", line)]
    try:
        steps = [_read_step(text, whole) for text in texts]
        if texts[-1].endswith("%") and not whole:
            steps = [_in_per_cent(*each, steps[-1]) for each in zip(texts, steps, strict=True)]
    except SyntaxError:
        raise TypingError(_UNREADABLE) from None
    except ZeroDivisionError:
        raise TypingError(say("That divides by zero.")) from None
    for before, after in pairwise(steps):
        # 70% may be followed by 0.696, but 1 − 0.3 may not: that is not what it comes to.
        sharpened = not before.is_sum or after.low == after.high
        if not (after.rounds_from(before.value) or (sharpened and before.rounds_from(after.value))):
            raise TypingError(BADLY_ROUNDED if after.is_badly_rounded(before.value) else _UNEQUAL)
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
        raise TypingError(_UNREADABLE)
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
        raise TypingError(_UNREADABLE)
    left, right = _work_out(node.left, numbers), _work_out(node.right, numbers)
    lefts, rights = [left.value, left.low, left.high], [right.value, right.low, right.high]
    if isinstance(node.op, ast.Pow):
        bits = max(part.bit_length() for end in lefts for part in end.as_integer_ratio())
        if right.value.denominator != 1 or bits * abs(right.value) > _MOST_BITS:
            raise TypingError(say("Use a small whole number as a power."))
        rights = [right.value]
    results = [_OPERATORS[type(node.op)](*pair) for pair in product(lefts, rights)]
    return TypedNumber(results[0], min(results), max(results), is_sum=True)
