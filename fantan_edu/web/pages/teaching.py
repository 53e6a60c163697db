"""The pages that a teacher teaches from: the choice of grade, a unit, a period and its slides."""

import re
from collections.abc import Callable
from itertools import accumulate

from markdown_it import MarkdownIt
from markupsafe import Markup

from fantan_edu.course.catalogue import LESSON_OF
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.documents import as_html
from fantan_edu.printing.handouts import to_copy
from fantan_edu.printing.language_choices import language_choices
from fantan_edu.printing.typeset import why_no_pdfs
from fantan_edu.progress.advice import SKILLS
from fantan_edu.report.class_page import lesson_report
from fantan_edu.report.register import Register
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period, find_unit, periods_of, units
from fantan_edu.units.records import CLASS_SIZES, FIRST_STEP_SLIDE, GROUPS, Period, Unit
from fantan_edu.web.links import MAT, Link
from fantan_edu.web.pages.slides import period_slides, with_drawn_suits, word_cards
from fantan_edu.web.pages.venue import Venue

_INLINE = MarkdownIt("zero", {"typographer": True}).enable(["emphasis", "backticks", "smartquotes"])


def unit_path(unit: Unit) -> str:
    return f"units/{unit.name}/index.html"


def period_path(period: Period) -> str:
    return f"units/{period.unit}/{period.stem}.html"


def slides_path(period: Period, language: str) -> str:
    return f"slides/{period.unit}/{period.stem}.{language}.html"


def tablets_link(period: Period) -> Link:
    """What a period's Tablets button sends. Nobody is moved past the period's own level."""
    own = period.tablets
    link = Link(own.play, own.level, code=own.code, cards=own.cards, house=tuple(own.house))
    return link._replace(top=own.level) if own.play in LESSON_OF else link


def finder_page(venue: Venue, path: str) -> bytes:
    """The four units, and every period by its skill and its standards."""
    tags = {
        period: {
            "skill": [
                Translator()(SKILLS[step.skill]) for step in period.lesson.steps if step.skill
            ],
            "standard": list(period.standards),
        }
        for period in every_period()
    }
    codes = {code for own in tags.values() for code in own["standard"]}
    choices = {
        "skill": [Translator()(skill) for skill in SKILLS.values()],
        "standard": sorted(codes, key=lambda code: re.sub(r"^K\.", "0.", code)),
    }
    return _page(venue, "finder.html", path, units=units(), tags=tags, choices=choices)


def unit_page(venue: Venue, path: str, unit: Unit) -> bytes:
    """A unit's weeks, with its check and its observation grid."""
    return _page(venue, "unit.html", path, unit=unit)


def period_page(venue: Venue, path: str, period: Period) -> bytes:
    """All that a teacher needs for one period."""
    slides = list(enumerate(period_slides(period, ENGLISH), FIRST_STEP_SLIDE))
    ends = list(accumulate(part.minutes for part in period.parts))
    return _page(
        venue,
        "period.html",
        path,
        period=period,
        unit=find_unit(period.unit),
        lesson=period.lesson,
        link=tablets_link(period).fragment().lstrip("#"),
        printable=period.name,
        timed_parts=zip(period.parts, [0, *ends[:-1]], ends, strict=True),
        slides_of=lambda step: [(number, slide) for number, slide in slides if slide.step is step],
        words=word_cards(period, ENGLISH),
        to_copy=to_copy(period),
        experiment=QUESTIONS[period.experiment] if period.experiment else None,
    )


def lesson_page(venue: Venue, path: str, lesson: Lesson) -> bytes:
    """The periods that teach a lesson, and the whole lesson to send or print."""
    return _page(
        venue,
        "lesson_periods.html",
        path,
        lesson=lesson,
        periods=periods_of(lesson),
        link=f"play=lesson.{lesson.number}",
        printable=f"lesson-{lesson.number}",
    )


def standing_page(
    venue: Venue, path: str, lesson: Lesson, open_register: Callable[[], Register]
) -> bytes:
    """How each child is doing in a lesson's activities."""
    register = open_register()
    standing = as_html(lesson_report(register.read()[0], lesson, register.title))
    return venue.page("standing.html", path, lesson=lesson, standing=standing)


def slides_page(venue: Venue, path: str, period: Period, language: str) -> bytes:
    """A period's slides in one language."""
    return _page(
        venue._replace(theme="light"),
        "slides.html",
        path,
        period=period,
        language=language,
        words=word_cards(period, language),
        slides=period_slides(period, language),
        mat_link=lambda cards: Link(MAT, language=language, cards=cards).fragment().lstrip("#"),
    )


def _page(venue: Venue, template: str, path: str, **values: object) -> bytes:
    return venue.page(
        template,
        path,
        unit_path=unit_path,
        period_path=period_path,
        slides_path=slides_path,
        find_unit=find_unit,
        prose=_prose,
        language_choices=language_choices,
        why_no_pdfs=why_no_pdfs(),
        CLASS_SIZES=CLASS_SIZES,
        GROUPS=GROUPS,
        **values,
    )


def _prose(text: str) -> Markup:
    """A record's text for the teacher, with its emphasis and its suits."""
    html = _INLINE.renderInline(text)
    return Markup(with_drawn_suits(html, Translator()))
