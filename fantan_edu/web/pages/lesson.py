"""A lesson's text as HTML, made from its notebook. The table's front end shows it step by step."""

import re
from functools import cache, partial
from html import escape

from markdown_it import MarkdownIt

from fantan_edu.art.cards import suit_svg
from fantan_edu.course.catalogue import JOURNAL_HEADINGS, find_lesson
from fantan_edu.course.outline import STEMS, outline, page_name
from fantan_edu.course.parts import Part
from fantan_edu.course.typed_questions import find_question
from fantan_edu.engine import SUITS
from fantan_edu.printing.catalogue import for_lesson, own_rule_cards
from fantan_edu.printing.typeset import why_no_pdfs
from fantan_edu.table.mat.arrangement import ArrangementError, parse
from fantan_edu.trail.journal_boxes import box_name
from fantan_edu.tutor.languages import ENGLISH, language_folder
from fantan_edu.tutor.markdown_blocks import translated
from fantan_edu.tutor.phrases import Suit, Translator
from fantan_edu.web.pages.lesson_charts import page_chart
from fantan_edu.web.pages.pictures import lesson_picture, step_picture
from fantan_edu.web.pages.render import data_address, render

# The notebooks are the project's own, so the HTML in them is trusted.
_MARKDOWN = MarkdownIt("commonmark", {"html": True}).enable("table")
_LESSON_LINK = re.compile(r'<a href="(\w+)\.ipynb">(.*?)</a>')
_ALT_TEXT = re.compile(r'(?<=<img alt=")[^"]+')


def lesson_path(name: str, language: str) -> str:
    """Where lesson.js looks for a lesson's text."""
    return f"lessons/{language_folder(language)}{name}.html"


@cache
def lesson_html(
    name: str, language: str = ENGLISH, drawn_ahead: bool = False, notebook_link: bool = False
) -> str:
    """Every step of the page with this name. Its addresses start from the front page.

    Where frames are `drawn_ahead`, as on the site, a long slider has fewer positions.
    """
    page, translator = outline(name), Translator(language)
    return render(
        "lesson.html",
        page=page,
        language=language,
        translator=translator,
        following=find_lesson(page.following),
        notebook=STEMS[name] if notebook_link else "",
        drawn_ahead=drawn_ahead,
        prose=partial(_prose, translator),
        with_cards_described=partial(_with_cards_described, language),
        page_chart=partial(page_chart, name, language),
        step_picture=partial(step_picture, page),
        lesson_picture=lesson_picture,
        data_address=data_address,
        describe_cards=lambda cards: parse(cards).description(language),
        suit_symbols={Translator()(Suit(suit)): suit_svg(suit) for suit in SUITS},
        find_question=find_question,
        journal_headings=JOURNAL_HEADINGS,
        box_name=box_name,
        printables=lambda number: for_lesson(find_lesson(number)),
        own_rule_cards=own_rule_cards,
        why_no_pdfs=why_no_pdfs(),
    )


def _prose(translator: Translator, blocks: list[str | Part]) -> str:
    """Markdown as HTML. A link to another lesson becomes a tap, which a live class can refuse."""

    def button(link: re.Match[str]) -> str:
        return f'<button class="ft-link" data-id="lesson:{page_name(link[1])}">{link[2]}</button>'

    texts = (
        translated(it, translator.prose)
        if isinstance(it, str)
        else f'<div data-box="{it.name}"></div>'
        for it in blocks
    )
    return _LESSON_LINK.sub(button, _MARKDOWN.render("\n\n".join(texts)))


def _with_cards_described(language: str, output: str) -> str:
    """What a cell shows, with the cards' names for alt text that has only their codes."""

    def described(alt: re.Match[str]) -> str:
        try:
            return escape(parse(alt[0]).description(language))
        except ArrangementError:
            return alt[0]

    return _ALT_TEXT.sub(described, output)
