"""A typed answer is marked as a teacher would mark it."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan_edu.course.how_many_ways import questions as ways
from fantan_edu.course.what_are_the_chances import questions as chances
from fantan_edu.practice.typed_question import TypedQuestion

QUESTIONS = {
    **ways.QUESTIONS,
    **chances.QUESTIONS,
    "one and a half": TypedQuestion("", Fraction(3, 2), (), ""),
}
# Each question's answers are parted by bars.
RIGHT = {
    "a first move": "1 - 0.304|1 − 0,304 = 0,696|7/10|14/20|7 in 10|0.7|70%|1 - 3/10|100% - 30.4%"
    "|1 - 0.304 = 0.696 = 70%|70% = 0.696|1-0.75x0.745x0.74x0.735 ≈ 0.70|P(play) = 0.696"
    "|69,6 % chance|1 - 6327/20825 = about 70 per cent|69 3/5 %",
    "red sevens": "13/52 × 12/51 = 0.25 × 0.235 = 0.059|1/17 = 6%|0.25 × 0.235|1/4 of 12/51",
    "two passes": "0.5 × 0.49 × 0.48 × 0.47|26/52*25/51*24/50*23/49 = 5.5%",
    "ace last": "924/2 = 462|462 = 924 ÷ 2|462 orders|½ × 924|50% of 924|462.0|924 over 2 is 462",
    "shapes of a fan": "50 rows|50rows|50 different rows.|50 filas|50 in all|49 rows + 1 row"
    "|7x7+1=50|7 × 7 = 49, 49 + 1 = 50|7 times 7 = 49 so 50 rows",
    "any lead": "4,096|4 096|4.096|2^12|2¹² = 4096 ways",
    "one and a half": "1 1/2|1½|1 ½|1 and 1/2|1,5|3 × ½|3 ÷ 1½ - ½|1 1/2 cards",
}
WRONG = {
    "a first move": "1 - 0.4 = 0.696|0.5 + 0.2 = 0.696|1 - 0.304 = 0.7 = 0.69|0.700|0.69|2/3|3/4"
    "|1 - 0.75^4|1 - 0.75^4 = 0.7|1/2 + 1/5|1 - 0.31|100.0 - 99.4|0, 696",
    "red sevens": "1/16 = 0.06 = 1/17|13/52 × 12/52|0.25 × 12/52|0.25 × 0.25 = 0.059|6/100|0.3×0.2",
    "two passes": "0.5^4|1/20",
    "ace last": "924/3 = 462|924/2 = 461|461.6|461.5 + 0.4 = 462|924 - 2 = 462|460|461, 462",
    "shapes of a fan": "7 × 7 = 50|7 × 7 = 49 + 1 = 50|6 × 7 = 49, 49 + 1 = 50|50 thousand|50%"
    "|50 squared|50 or more|not 50|50 or 49|50k|50 =|5 0|50!|50 hundredths",
    "one and a half": "11/2|1 1/3|1¼",
}


def each(answers):
    pairs = [(name, typed) for name, listed in answers.items() for typed in listed.split("|")]
    return pytest.mark.parametrize(("name", "typed"), pairs)


@each(RIGHT)
def test_a_right_answer_is_ticked(name, typed):
    right, words = QUESTIONS[name].mark(typed)
    assert right, words


@each(WRONG)
def test_a_wrong_answer_or_wrong_working_is_not(name, typed):
    assert not QUESTIONS[name].mark(typed)[0]


@pytest.mark.parametrize(
    ("name", "typed", "reply"),
    [
        ("ace last", "924/3 = 462", "Check your working"),
        ("shapes of a fan", "7 × 7 = 49 rows", "Is there one more?"),
        ("two passes", "0.5^4", "one fraction every time"),
        ("a first move", "0.304", "cannot play"),
        ("red sevens", "0.3 × 0.2", "too rough"),
        ("red sevens", "((0.9^99)^99)^99", "small whole number"),
        ("red sevens", "2^0.5", "small whole number"),
        ("red sevens", "1e999999999", "cannot read"),
        ("red sevens", "1 1/0", "divides by zero"),
        ("ace last", "len('x' * 462)", "cannot read"),
        ("ace last", "int(462)", "cannot read"),
    ],
)
def test_the_reply_names_the_trouble(name, typed, reply):
    assert reply in QUESTIONS[name].mark(typed)[1]


@given(st.lists(st.sampled_from([*"0179.,/⁄_%½²^*-+()=; nx", "10", " rows", " so "]), max_size=12))
def test_whatever_is_typed_gets_a_reply_meant_for_a_learner(keys):
    for name in ("ace last", "red sevens"):
        words = QUESTIONS[name].mark("".join(keys))[1]
        assert words.endswith((".", "?"))
