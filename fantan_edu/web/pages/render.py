"""Filling in the HTML templates."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fantan_edu.art.badges import BADGES, badge_svg
from fantan_edu.art.cards import back_svg, card_svg, tile_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.records.progress_files import MAX_FILE_BYTES
from fantan_edu.report.groups import MOST_GROUPS
from fantan_edu.report.mistakes import with_cards
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES, language_folder, language_tag
from fantan_edu.tutor.phrases import (
    Translator,
    by_shape,
    english_name,
    language_name,
    say,
    say_in_context,
    say_plural,
)
from fantan_edu.web.report_page import MAX_BYTES_AT_ONCE


def data_address(picture: str) -> str:
    """An SVG picture as an address, so that a page needs no second request for it."""
    return "data:image/svg+xml," + quote(picture, safe=" =:/,.-()")


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.globals.update(card_svg=card_svg, icon_svg=icon_svg, icon=data_address(back_svg()))
    templates.globals.update(picture_svg=picture_svg, tile_svg=tile_svg, with_cards=with_cards)
    templates.globals.update(badge_svg=badge_svg, BADGES=BADGES)
    templates.globals.update(say=say, say_plural=say_plural, say_in_context=say_in_context)
    templates.globals.update(by_shape=by_shape)
    templates.globals.update(ENGLISH=ENGLISH, LANGUAGES=LANGUAGES)
    templates.globals.update(translators={code: Translator(code) for code in LANGUAGES})
    templates.globals.update(language_name=language_name, english_name=english_name)
    templates.globals.update(language_tag=language_tag, language_folder=language_folder)
    templates.globals.update(most_file_bytes=MAX_FILE_BYTES, most_bytes_at_once=MAX_BYTES_AT_ONCE)
    templates.globals.update(most_groups=MOST_GROUPS)
    return templates


def render(template: str, **values: object) -> str:
    """A page. Every value is escaped unless the template marks it safe."""
    return _templates().get_template(template).render(**values)


def macros(template: str) -> Any:
    """A template's macros, as functions that give pieces of a page."""
    return _templates().get_template(template).module
