"""A typed answer is marked as a teacher would mark it."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan_edu.course.how_many_ways import questions as ways
from fantan_edu.course.what_are_the_chances import questions as chances
from fantan_edu.practice.typed_question import TypedQuestion
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator, say

QUESTIONS = {
    **ways.QUESTIONS,
    **chances.QUESTIONS,
    "one and a half": TypedQuestion(say(""), Fraction(3, 2), (), say("")),
    "a quarter": TypedQuestion(say(""), Fraction(1, 4), (), say("")),
    **{str(it): TypedQuestion(say(""), it, (), say("")) for it in (1, 3, 21, 1000)},
}
# Each question's answers are parted by bars.
RIGHT = {
    "a first move": "1 - 0.304|1 − 0,304 = 0,696|7/10|14/20|7 in 10|0.7|70%|1 - 3/10|100% - 30.4%"
    "|1 - 0.304 = 0.696 = 70%|70% = 0.696|1-0.75x0.745x0.74x0.735 ≈ 0.70|P(play) = 0.696"
    "|69,6 % chance|1 - 6327/20825 = about 70 per cent|69 3/5 %"
    "|100 - 30.4 = 69.6%|100% - 30.4 = 69.6%|100 - 30.4%|1 - 0.304 = 0.696 x 100 = 69.6%"
    "|7 times out of 10|7 hands in every 10|seven out of ten|seven tenths"
    "|0·696|69·6%|100 − 30·4 = 69·6%|1 — 0.304|1—0.304=0.696|100 – 30 = 70 percent"
    "|I think 70%|i think its about 70%!|70%, I think|maybe 0.7?|The answer is 69.6%.|Answer: 70%"
    "|a 70% chance that I can play|seventy per cent|70% or so|0.696, so 70%|0.696 -> 70%"
    "|1 - C(48,13)/C(52,13)|1 - (48 choose 13)/(52 choose 13) = 0.696",
    "red sevens": "13/52 × 12/51 = 0.25 × 0.235 = 0.059|1/17 = 6%|0.25 × 0.235|1/4 of 12/51"
    "|1/17 or 5.9%|1/17, or about 6%|1/17 (5.9%)|0.0588 or 5.88% or 1/17|one in seventeen|1:17"
    "|a 1 in 17 chance|1/17th|1/17 x 100 = 5.9%|5.9 x 10^-2|5.9 × 10⁻²|5.88e-2|(13/52)(12/51)"
    "|13·12/(52·51)|13/52·12/51|13/52·12/51 = 5·9%|13/52·12/51 = 0.059|a quarter of 12/51"
    "|13C2/52C2|1/17, which is 5.9%|1 of 17|one seventeenth|five point nine per cent",
    "two passes": "0.5 × 0.49 × 0.48 × 0.47|26/52*25/51*24/50*23/49 = 5.5%",
    "ace last": "924/2 = 462|462 = 924 ÷ 2|462 orders|½ × 924|50% of 924|462.0|924 over 2 is 462"
    "|11 choose 5|11C5 = 462|C(11, 5)|comb(12,6)/2|11!/(5!6!)|11! / (5! × 6!) = 462|924 : 2"
    "|half of 924|Half of 924 is 462|four hundred and sixty-two|462 (924/2)"
    "|462 because half of them end with the ace|462 because 924/2|924/2 = 462!|It's 462!",
    "through a point": "6·70|4 choose 2 times 8 choose 4|C(4,2) × C(8,4) = 6 × 70 = 420|6(70)",
    "shapes of a fan": "50 rows|50rows|50 different rows.|50 filas|50 in all|49 rows + 1 row"
    "|7x7+1=50|7 × 7 = 49, 49 + 1 = 50|7 times 7 = 49 so 50 rows"
    "|fifty|7·7 + 1|7 squared plus one|There are 50 rows|50 (including the empty one)|50 rows!",
    "any lead": "4,096|4 096|4.096|2^12|2¹² = 4096 ways|4.096 x 10^3|4,096 × 10³|4·096 × 10^3"
    "|4.096e3|2 to the power of 12|2 to the 12th power|twice 2,048|four thousand and ninety six",
    "one and a half": "1 1/2|1½|1 ½|1 and 1/2|1,5|3 × ½|3 ÷ 1½ - ½|1 1/2 cards",
}
WRONG = {
    "a first move": "1 - 0.4 = 0.696|0.5 + 0.2 = 0.696|1 - 0.304 = 0.7 = 0.69|0.700|0.69|2/3|3/4"
    "|1 - 0.75^4|1 - 0.75^4 = 0.7|1/2 + 1/5|1 - 0.31|100.0 - 99.4|0, 696"
    "|not 70%|I don't think 70%|it is not 70%|70% is wrong|70% isnt right|under 70%|over 70%"
    "|less than 70%|70% max|70% or 30%|30% or 70%|60-70%|69% or 70%|between 60 and 70%|70% or not"
    "|70% cannot play|70% chance of not playing|100 - 30.4|100 - 40 = 69.6%|0.696%|-70%|>70%"
    "|I think 30%|70% (or 30%)|30% (70%)|7 times 10|0.696 = 0.696%|7 to 10|70% against|≠ 70%",
    "red sevens": "1/16 = 0.06 = 1/17|13/52 × 12/52|0.25 × 12/52|0.25 × 0.25 = 0.059|6/100|0.3×0.2"
    "|1/17 or 1/16|1/16 or 1/17|1/17 or 1/10|1/17 or 0.1|1/17 or 6.25%|1/16 (1/17)|1/16, 1/17"
    "|1/4 × 1/4 = 1/16 or 1/17|1/17 or maybe 1/16|1/17 because 1/16|1:16|1/17 = 0.059%",
    "two passes": "0.5^4|1/20",
    "ace last": "924/3 = 462|924/2 = 461|461.6|461.5 + 0.4 = 462|924 - 2 = 462|460|461, 462"
    "|11 choose 4|half of 462|2 : 924|462 or 924|924 (462)|I think -462|462 and a half|462 to 470",
    "shapes of a fan": "7 × 7 = 50|7 × 7 = 49 + 1 = 50|6 × 7 = 49, 49 + 1 = 50|50 thousand|50%"
    "|50 squared|50 or more|not 50|50 or 49|50k|50 =|5 0|50!|50 hundredths"
    "|7 × 7 = 49 or 50|twenty thirty|fifty one|50 not counting the empty row|50 and up|50 plus",
    "any lead": "4.096 x 10^2|4096 x 10^3|4.1 x 10^3|2^-12",
    "one and a half": "11/2|1 1/3|1¼",
    "1": "one thirteenth|one fiftieth|one million|1 dozen",
}
RIGHT_IN_SPANISH = {
    "a quarter": "0,25|0'25|25 x ciento|0.25|25 %"
    "|25,0 %|un cuarto|Un Cuarto|1 de 4|uno de cada cuatro|1 entre 4"
    "|1 sobre 4|una de cuatro|la cuarta parte|veinticinco por ciento|un 25 %|el 25%|cero coma 25"
    "|veinticinco centésimos|25 centesimas|250/1.000|250 de cada 1,000|250 de 1 000",
    "3": "tres|TRES|¡tres!|son tres|¿3?",
    "21": "veintiuno|veintiún|veintiun cartas|veinte y uno",
    "1000": "1.000|1 000|1,000|1\u202f000|1.000,0|mil|un mil",
    "a first move": "7 veces de cada 10|creo que es 70%|hay un 70% de probabilidad de poder jugar"
    "|siete décimos|más o menos un setenta por ciento|0,696, o sea el 70 %|1 menos 0,304|70%, creo"
    "|1 - 6.327/20.825|14.498/20.825|1,000 - 0,304|69,618/100|69,618 por ciento|aprox. 0,7"
    "|sesenta y nueve punto seis por ciento|la probabilidad es de 0,696|7 de cada 10 manos",
    "red sevens": "un diecisieteavo|1 en 17|una probabilidad de 1 entre 17|13 de 52 por 12 de 51"
    "|un cuarto de 12/51|1/17 o 5,9 %|5,882 %",
    "ace last": "la mitad de 924|cuatrocientos sesenta y dos|924 entre 2 es 462|¡462!|462 órdenes"
    "|462 porque la mitad termina con el as|462 es la mitad de 924|924 dividido por dos"
    "|la respuesta es 462|me dio 462",
    "shapes of a fan": "cincuenta filas|7 por 7 más 1|siete al cuadrado mas uno|50 en total"
    "|hay 50|50 contando la fila vacía",
    "any lead": "cuatro mil noventa y seis|2 elevado a la 12|dos a la doce|el doble de 2.048",
    "one and a half": "uno y medio|1 y 1/2|tres medios",
}
WRONG_IN_SPANISH = {
    "a first move": "menos de 70%|más del 70%|70% como máximo|no es 70%|70% o 30%|70% está mal"
    "|70% de probabilidad de no jugar|entre 60 y 70%|al menos 70%",
    "shapes of a fan": "50 mil|50 millones|50 o más|50 y pico|cincuenta y uno|veinte treinta"
    "|50 sin contar la fila vacía|50 docenas|50 y medio|50 centésimas",
    "1": "un treceavo|un millón|una vigésima parte|1.000|un cuarto",
}


def each(answers):
    pairs = [(name, typed) for name, listed in answers.items() for typed in listed.split("|")]
    return pytest.mark.parametrize(("name", "typed"), pairs)


@each(RIGHT)
def test_a_right_answer_is_ticked_whatever_language_she_reads(name, typed):
    for language in LANGUAGES:
        right, words = QUESTIONS[name].mark(typed, language)
        assert right, (language, words)


@each(RIGHT_IN_SPANISH)
def test_a_right_answer_in_spanish_is_ticked(name, typed):
    right, words = QUESTIONS[name].mark(typed, "es")
    assert right, words


@each(WRONG_IN_SPANISH)
def test_a_wrong_answer_in_spanish_is_not(name, typed):
    assert not QUESTIONS[name].mark(typed, "es")[0]


@pytest.mark.parametrize(
    ("name", "typed", "reply"),
    [
        ("red sevens", "1/1.000", "miles o decimales"),
        ("red sevens", "1/1,000", "miles o decimales"),
        ("red sevens", "5,882", "agrega el signo %"),
        ("ace last", "462.000", "no es 462000"),
        ("ace last", "11 sobre 5", "No puedo leer"),
        ("red sevens", "treinta y tres cuartos", "No puedo leer"),
        ("red sevens", "5,9 de 100", "No puedo leer"),
    ],
)
def test_a_number_with_two_meanings_is_not_guessed_at(name, typed, reply):
    assert reply in Translator("es")(QUESTIONS[name].mark(typed, "es")[1])


@each(WRONG)
def test_a_wrong_answer_or_wrong_working_is_not(name, typed):
    assert not any(QUESTIONS[name].mark(typed, language)[0] for language in LANGUAGES)


@pytest.mark.parametrize(
    ("name", "typed", "reply"),
    [
        ("ace last", "924/3 = 462", "Check your working"),
        ("shapes of a fan", "7 × 7 = 49 rows", "Is there one more?"),
        ("two passes", "0.5^4", "one fraction every time"),
        ("a first move", "0.304", "cannot play"),
        ("a first move", "69%", "rounding"),
        ("a first move", "0.69", "rounding"),
        ("a first move", "1 - 0.304 = 69%", "rounding"),
        ("red sevens", "1/17 = 5.8%", "rounding"),
        ("two passes", "5.6%", "rounding"),
        ("a first move", "65%", "not it yet"),
        ("a first move", "100 - 30.4", "add the % sign"),
        ("red sevens", "1/17 or 1/16", "just one answer"),
        ("ace last", "462!", "factorial"),
        ("ace last", "99999999 choose 5000000", "up to 100"),
        ("ace last", "99999999!/2", "up to 100"),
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
    assert reply in Translator()(QUESTIONS[name].mark(typed)[1])


KEYS = [
    *"0179.,/⁄_%½²⁻^*-—+()=;:·!| cenx",
    "10",
    " rows",
    " so ",
    " or ",
    "half",
    "one",
    "I think ",
    *(" de ", " y ", "mil ", "cero ", "un ", "000"),
]


@given(st.lists(st.sampled_from(KEYS), max_size=12), st.sampled_from(LANGUAGES))
def test_whatever_is_typed_gets_a_reply_meant_for_a_learner(keys, language):
    for name in ("ace last", "red sevens"):
        words = Translator()(QUESTIONS[name].mark("".join(keys), language)[1])
        assert words.endswith((".", "?"))
