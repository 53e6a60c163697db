"""Filling in the HTML templates."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fantan_edu.art.cards import back_svg, card_svg


def data_address(picture: str) -> str:
    """An SVG picture as an address, so that a page needs no second request for it."""
    return "data:image/svg+xml," + quote(picture, safe=" =:/,.-()")


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.globals.update(card_svg=card_svg, icon=data_address(back_svg()))
    return templates


def render(template: str, **values: object) -> str:
    """A page. Every value is escaped unless the template marks it safe."""
    return _templates().get_template(template).render(**values)
