"""The teacher guide as web pages: its prose, its units, and each period's page and slides."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from markdown_it import MarkdownIt

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.files import visible_files
from fantan_edu.printing.family_pages import FOR_FAMILIES, LETTER, guide_picture, guide_text
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES, language_folder
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import units
from fantan_edu.web.pages import teaching
from fantan_edu.web.pages.pictures import lesson_picture
from fantan_edu.web.pages.render import data_address
from fantan_edu.web.pages.venue import Venue


def guide_pages(venue: Venue) -> dict[str, Callable[[], bytes]]:
    """What makes each page, picture and PDF, by its path."""
    pages: dict[str, Callable[[], bytes]] = {}

    def add(path: str, make: Callable[..., bytes], *subject: object) -> None:
        pages[path] = partial(make, venue, path, *subject)

    for path in [*visible_files(GUIDE, "*.*"), *visible_files(GUIDE, "pictures/*")]:
        name = path.relative_to(GUIDE).as_posix()
        if path.suffix == ".md":
            for language in LANGUAGES if name in FOR_FAMILIES else [ENGLISH]:
                add(language_folder(language) + _page_name(name), _prose, name, language)
        else:
            pages[name] = path.read_bytes
    for language in LANGUAGES:
        # Teachers may have given these addresses to families.
        add(f"letter_home_{language}.html", _prose, LETTER, language)
    add("plans/index.html", teaching.finder_page)
    for lesson in LESSONS:
        pages[f"pictures/{lesson.stem}.svg"] = partial(_lesson_picture_file, lesson)
        add(f"plans/{lesson.stem}.html", teaching.lesson_page, lesson)
        if venue.register:
            add(f"standing/{lesson.stem}.html", teaching.standing_page, lesson, venue.register)
    for unit in units():
        add(teaching.unit_path(unit), teaching.unit_page, unit)
        for period in unit.periods:
            add(teaching.period_path(period), teaching.period_page, period)
            for language in LANGUAGES:
                add(teaching.slides_path(period, language), teaching.slides_page, period, language)
    return pages


def heading_anchor(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link works in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _lesson_picture_file(lesson: Lesson) -> bytes:
    return lesson_picture(lesson).encode()


def _prose(venue: Venue, path: str, name: str, language: str) -> bytes:
    translator = Translator(language)
    text = guide_text(name, translator)
    return venue.page(
        "guide.html",
        path,
        language=language,
        title=text.partition("\n")[0].lstrip("# "),
        body=_as_html(name, translator, top="../" * path.count("/")),
        translated_page=_page_name(name) if name in FOR_FAMILIES else "",
    )


def _page_name(link: str) -> str:
    """The page for a link between the guide's files. The folder of units stands for the finder."""
    named = re.sub(r"^units/$", "plans/", link).replace("README.md", "index.md")
    return re.sub(r"\.(md|toml)(?=#|$)", ".html", re.sub(r"/$", "/index.md", named))


def _as_html(name: str, translator: Translator, top: str) -> str:
    """A page's links lead on in its language where they can. Its anchors are always English."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    english, tokens = (markdown.parse(guide_text(name, it)) for it in (Translator(), translator))
    headings = (words.content for mark, words in pairwise(english) if mark.type == "heading_open")
    for token in tokens:
        if token.type == "heading_open":
            token.attrSet("id", heading_anchor(next(headings, "")))
        for child in token.children or ():
            if child.type == "link_open" and "://" not in (address := str(child.attrs["href"])):
                translated = address.partition("#")[0] in FOR_FAMILIES
                folder = language_folder(translator.language) if translated else ""
                child.attrSet("href", top + folder + _page_name(address))
            elif child.type == "image":
                child.attrSet("src", _picture_address(str(child.attrs["src"]), translator, top))
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _picture_address(name: str, translator: Translator, top: str) -> str:
    """A picture whose word has been translated has no file, so it goes in the page."""
    if translator.language != ENGLISH:
        picture = guide_picture(name, translator)
        if picture != guide_picture(name, Translator()):
            return data_address(picture)
    return top + name
