"""The teacher guide as web pages: its prose, and for each lesson a page and slides."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from markdown_it import MarkdownIt

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.documents import as_html
from fantan_edu.files import visible_files
from fantan_edu.printing.typeset import why_no_pdfs
from fantan_edu.progress.advice import SKILLS
from fantan_edu.report.pages import lesson_report
from fantan_edu.report.register import Register
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.phrases import LANGUAGES
from fantan_edu.web.pages.plan import lesson_plan
from fantan_edu.web.pages.render import render
from fantan_edu.web.pages.slides import lesson_slides

GRADES = {4: "Pre-K", 5: "Kindergarten", **{age: f"Grade {age - 5}" for age in range(6, 14)}}


class Venue(NamedTuple):
    """What differs between Jupyter, the site and the live class.

    Addresses start from the front page, which `home` leads to from the guide's top. `play` comes
    before a link's fields. The Tablets button posts to `send` with `form_token`; on the site,
    which has no server, `python` says where the page finds Python to make a QR code instead.
    `register` opens the class's records. Only the pages under `standing/` read them, so every
    other page can be projected. A live class has a page on which to pool an `experiment`.
    """

    home: str = "../"
    theme: str = "light"
    play: str = "#"
    send: str = ""
    form_token: str = ""
    python: dict[str, str] | None = None
    register: Callable[[], Register] | None = None
    experiment: str = ""


def guide_pages(venue: Venue) -> dict[str, Callable[[], bytes]]:
    """What makes each page, picture and PDF, by its path."""
    pages: dict[str, Callable[[], bytes]] = {"plans/index.html": partial(_finder, venue)}
    for path in [*visible_files(GUIDE, "*.*"), *visible_files(GUIDE, "pictures/*")]:
        name = path.relative_to(GUIDE).as_posix()
        is_prose = path.suffix == ".md"
        pages[_page_name(name)] = partial(_prose, name, venue) if is_prose else path.read_bytes
    for lesson in LESSONS:
        pages[f"plans/{lesson.stem}.html"] = partial(_lesson_page, lesson, venue)
        if venue.register:
            pages[f"standing/{lesson.stem}.html"] = partial(
                _standing, lesson, venue, venue.register
            )
        for language in LANGUAGES:
            pages[_slides_name(lesson, language)] = partial(_slides, lesson, language, venue)
    return pages


def heading_anchor(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link works in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _prose(name: str, venue: Venue) -> bytes:
    text = (GUIDE / name).read_text(encoding="utf-8")
    title, body = text.partition("\n")[0].lstrip("# "), _as_html(text, venue.home + venue.play)
    return _page("guide.html", "", venue, title=title, body=body)


def _finder(venue: Venue) -> bytes:
    plans = {lesson: lesson_plan(lesson) for lesson in LESSONS}
    tags = {
        lesson: {
            "grade": _grades(lesson),
            "skill": [SKILLS[step.skill] for step in lesson.steps if step.skill],
            "standard": [code for code, _ in plan.standards],
        }
        for lesson, plan in plans.items()
    }
    codes = {code for own in tags.values() for code in own["standard"]}
    choices = {
        "grade": GRADES.values(),
        "skill": SKILLS.values(),
        "standard": sorted(codes, key=lambda code: re.sub(r"^K\.", "0.", code)),
    }
    return _page("finder.html", "../", venue, plans=plans, tags=tags, choices=choices)


def _grades(lesson: Lesson) -> list[str]:
    oldest = int(lesson.ages.partition("–")[2] or max(GRADES))
    return [GRADES[age] for age in range(lesson.youngest, oldest + 1)]


def _lesson_page(lesson: Lesson, venue: Venue) -> bytes:
    play = f"../{venue.home}{venue.play}"
    opening, mark, rest = _as_html(lesson_plan(lesson).source, play).partition("<h2")
    return _page(
        "teach.html",
        "../",
        venue,
        lesson=lesson,
        opening=opening,
        plan=mark + rest,
        why_no_pdfs=why_no_pdfs(),
        can_pool=any(question.lesson == lesson.number for question in QUESTIONS.values()),
    )


def _standing(lesson: Lesson, venue: Venue, open_register: Callable[[], Register]) -> bytes:
    register = open_register()
    standing = as_html(lesson_report(register.read()[0], lesson, register.title))
    return _page("standing.html", "../", venue, lesson=lesson, standing=standing)


def _slides(lesson: Lesson, language: str, venue: Venue) -> bytes:
    plan, other = lesson_plan(lesson), next(code for code in LANGUAGES if code != language)
    return _page(
        "slides.html",
        "../",
        venue._replace(theme="light"),
        lesson=lesson,
        plan=plan,
        language=language,
        slides=lesson_slides(lesson, plan, language),
        other_language="../" + _slides_name(lesson, other),
        mat_address=partial(_mat_address, f"../{venue.home}{venue.play}"),
    )


def _page(template: str, top: str, venue: Venue, **values: object) -> bytes:
    home = top + venue.home
    return render(template, top=top, home=home, venue=venue, theme=venue.theme, **values).encode()


def _slides_name(lesson: Lesson, language: str) -> str:
    return f"slides/{lesson.stem}.{language}.html"


def _page_name(link: str) -> str:
    named = re.sub(r"/$", "/index.md", link.replace("README.md", "index.md"))
    return re.sub(r"\.md(?=#|$)", ".html", named)


def _mat_address(play: str, cards: str) -> str:
    return f"{play}play=mat&cards={quote(cards, safe='')}"


def _as_html(text: str, play: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", heading_anchor(tokens[index + 1].content))
        for link in (child for child in token.children or () if child.type == "link_open"):
            address = str(link.attrs["href"])
            if address.endswith("mat.md") and "title" in link.attrs:
                link.attrs = {"href": _mat_address(play, str(link.attrs["title"]))}
            elif "://" not in address:
                link.attrSet("href", _page_name(address))
    return str(markdown.renderer.render(tokens, markdown.options, {}))
