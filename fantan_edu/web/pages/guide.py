"""The teacher guide as web pages: its prose, its units, and each period's page and slides."""

import re
from collections.abc import Callable
from functools import partial

from markdown_it import MarkdownIt

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.files import visible_files
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.units.reading import units
from fantan_edu.web.pages import teaching
from fantan_edu.web.pages.venue import Venue


def guide_pages(venue: Venue) -> dict[str, Callable[[], bytes]]:
    """What makes each page, picture and PDF, by its path."""
    pages: dict[str, Callable[[], bytes]] = {}

    def add(path: str, make: Callable[..., bytes], *subject: object) -> None:
        pages[path] = partial(make, venue, path, *subject)

    for path in [*visible_files(GUIDE, "*.*"), *visible_files(GUIDE, "pictures/*")]:
        name = path.relative_to(GUIDE).as_posix()
        if path.suffix == ".md":
            add(_page_name(name), _prose, name)
        else:
            pages[name] = path.read_bytes
    add("plans/index.html", teaching.finder_page)
    for lesson in LESSONS:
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


def _prose(venue: Venue, path: str, name: str) -> bytes:
    text = (GUIDE / name).read_text(encoding="utf-8")
    title = text.partition("\n")[0].lstrip("# ")
    return venue.page("guide.html", path, title=title, body=_as_html(text))


def _page_name(link: str) -> str:
    """The page for a link between the guide's files. The folder of units stands for the finder."""
    named = re.sub(r"^units/$", "plans/", link).replace("README.md", "index.md")
    return re.sub(r"\.(md|toml)(?=#|$)", ".html", re.sub(r"/$", "/index.md", named))


def _as_html(text: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", heading_anchor(tokens[index + 1].content))
        for link in (child for child in token.children or () if child.type == "link_open"):
            if "://" not in (address := str(link.attrs["href"])):
                link.attrSet("href", _page_name(address))
    return str(markdown.renderer.render(tokens, markdown.options, {}))
