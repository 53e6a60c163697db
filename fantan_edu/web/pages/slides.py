"""A period's slides, made from its record."""

import re
from html import escape
from typing import NamedTuple

from fantan_edu.art.cards import suit_svg
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.illustrations.kinds import illustrate
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Suit, Translator, say
from fantan_edu.units.records import PART_TITLES, Period, PeriodPart, PeriodStep

_SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))


class Slide(NamedTuple):
    """One slide of a period.

    `words` are HTML. The `step` gives the teacher's notes.

    A question for the class's talk `has_frame`: the period's sentence frame is shown under it.
    """

    heading: str
    words: str
    picture: Illustration
    step: PeriodStep
    is_answer: bool = False
    has_frame: bool = False


class WordCard(NamedTuple):
    """One of a period's words in each language, the slides' own first, and its picture."""

    wording: dict[str, str]
    picture: Illustration


def period_slides(period: Period, language: str) -> list[Slide]:
    """Every slide after the title and the words, in order."""
    translator = Translator(language)
    return [
        slide
        for part in period.parts
        for step in part.steps
        for slide in _step_slides(part, step, translator)
    ]


def word_cards(period: Period, language: str) -> list[WordCard]:
    """The period's words, with their pictures complete."""
    order = dict.fromkeys((language, *LANGUAGES))
    return [
        WordCard(
            {code: Translator(code)(word.word) for code in order},
            illustrate(word.show, Translator(language)).filled_in(),
        )
        for word in period.words
    ]


def with_drawn_suits(html: str, translator: Translator) -> str:
    """Text with a picture for each suit sign, which fonts garble."""

    def drawn(match: re.Match[str]) -> str:
        suit = _SUITS[match[2]]
        name = escape(translator(Suit(suit)))
        sign = f'<span role="img" aria-label="{name}">{suit_svg(suit)}</span>'
        return f'<span class="card-name">{match[1]}{sign}</span>'

    return re.sub(r"(\w*)([♣♦♥♠])", drawn, html)


def _step_slides(part: PeriodPart, step: PeriodStep, translator: Translator) -> list[Slide]:
    if step.say is None or step.show is None:
        return []
    heading, picture = translator(PART_TITLES[part.kind]), illustrate(step.show, translator)
    asked = _as_html(translator(step.say), translator)
    slides = [Slide(heading, asked, picture, step, has_frame=part.kind == "talk")]
    if step.answer:
        solved = (illustrate(step.reveal, translator) if step.reveal else picture).filled_in()
        told = _as_html(translator(step.answer), translator)
        slides.append(Slide(translator(say("Let's see")), told, solved, step, is_answer=True))
    return slides


def _as_html(words: str, translator: Translator) -> str:
    unbroken = re.sub(" ([+−×÷=]) ", "\u00a0\\1\u00a0", words)  # a sum stays on one line
    return with_drawn_suits(escape(unbroken), translator)
