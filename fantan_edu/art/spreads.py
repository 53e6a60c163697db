"""Hands and whole tables as HTML, for objects that draw themselves in a notebook."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil
from typing import TypeVar
from urllib.parse import quote

from fantan_edu.art.cards import card_svg, suit_svg, tile_svg
from fantan_edu.art.glyphs import nested, svg

PlainCard = TypeVar("PlainCard", bound=tuple[int, str])
_PER_ROW = 13


def hand_picture(cards: Sequence[tuple[int, str]], description: str) -> str:
    """Cards side by side."""
    body = "".join(
        nested(card_svg(*card), index % _PER_ROW * 62, index // _PER_ROW * 80, 58, 76)
        for index, card in enumerate(cards)
    )
    rows = ceil(len(cards) / _PER_ROW)
    if not rows:
        return escape(description)
    return _figure(min(len(cards), _PER_ROW) * 62, rows * 80, body, description)


def table_picture(
    suits: str,
    ranks: Sequence[int],
    laid: Mapping[PlainCard, Sequence[PlainCard]],
    groups: Sequence[tuple[str, Sequence[PlainCard]]],
    notes: Sequence[str],
) -> str:
    """The fans, then each named group of cards, then some lines of text."""
    layers = max(map(len, laid.values()), default=1)
    piles: dict[tuple[int, str], Sequence[PlainCard]] = dict(laid.items())
    body, y = "", 12
    for suit in suits:
        for layer in range(layers):
            body += nested(suit_svg(suit), 52, y + 1, 24, 24)
            for column, rank in enumerate(ranks):
                pile, x = piles.get((rank, suit), ()), 86 + column * 50
                if layer < len(pile):
                    body += nested(tile_svg(*pile[layer]), x, y, 47, 26)
                else:
                    body += f'<rect x="{x}" y="{y}" width="47" height="26" rx="4" fill="#175840"/>'
            y += 30
    y += 12
    for name, cards in groups:
        body += _words(name, y + 18)
        for index, card in enumerate(cards):
            row, column = divmod(index, _PER_ROW)
            body += nested(tile_svg(*card), 86 + column * 50, y + row * 30, 47, 26)
        y += 30 * max(1, ceil(len(cards) / _PER_ROW))
    for note in notes:
        body += _words(note, y + 18)
        y += 22
    felt = f'<rect width="746" height="{y + 10}" rx="12" fill="#1e6b4f"/>'
    return _figure(746, y + 10, felt + body, " ".join(notes))


def _words(text: str, y: int) -> str:
    style = 'font-family="sans-serif" font-size="14" fill="#fff"'
    return f'<text x="12" y="{y}" {style}>{escape(text)}</text>'


def _figure(width: int, height: int, body: str, description: str) -> str:
    return as_image(svg(width, height, body), description, f"width:{width}px;max-width:100%")


def as_image(picture: str, description: str, style: str) -> str:
    """An SVG as an image, which an untrusted notebook shows though it drops the SVG itself."""
    source = quote(picture.replace('"', "'"), safe=" '()/:<=>,")
    return f'<img alt="{escape(description)}" style="{style}" src="data:image/svg+xml,{source}">'
