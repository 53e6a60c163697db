"""A wrong answer as the cards that the child had before her, from the words in her record."""

import re
from collections.abc import Mapping

from fantan_edu.art.cards import HEIGHT, WIDTH, card_svg
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.documents import Block, boxed, figure, paragraph
from fantan_edu.engine import Card
from fantan_edu.report.symbols import GREY, RED
from fantan_edu.report.wrong_answers import CARD, RANK, SYMBOL, in_words
from fantan_edu.tutor.phrases import Translator

_PLACED = re.compile(rf"({RANK}{SYMBOL}) in place (\d\d?) of (.*)")
_HOPS = re.compile(rf"\b({RANK}) to ({RANK}) (?:is|given as) \d+ hops")
_ONE_MORE = re.compile(rf"({RANK}{SYMBOL}) for (\d) (more|less) than ({RANK})$")
_MAT = re.compile(rf"({RANK}{SYMBOL}) on the mat for (clubs|diamonds|hearts|spades)")
_GAP, _MARGIN = 10, 22
_CARD_MILLIMETRES, _WIDEST = 12, 58  # three such rows fit across a page


def with_cards(evidence: str) -> list[str | Card]:
    """Words about a wrong answer, with each card that they name as a card."""
    parts = enumerate(CARD.split(evidence))
    return [Card.parse(part) if at % 2 else part for at, part in parts]


def mistake_block(evidence: str, translator: Translator) -> Block:
    """A wrong answer's cards, if it had any, above its words."""
    words, (cards, wrong) = in_words(evidence, translator), _laid_out(evidence)
    blocks = [paragraph(words[:1].upper() + words[1:])]
    if cards:
        places = max(cards) - min(cards) + 1
        blocks.insert(
            0, figure(_row_svg(cards, wrong), min(_CARD_MILLIMETRES * places + 4, _WIDEST))
        )
    return boxed(blocks, mistake="")


def _laid_out(evidence: str) -> tuple[dict[int, Card], int | None]:
    """Cards by their place in a row, and the place of the one that she laid wrongly."""
    if placed := _PLACED.match(evidence):
        ends, place = _cards_in(placed[3]), int(placed[2])
        ranks = range(ends[0].rank, ends[-1].rank + 1) if ends else ()
        row = {rank: Card(rank, ends[0].suit) for rank in ranks}
        return {**row, place: Card.parse(placed[1])}, place
    if counted := _ONE_MORE.match(evidence):
        card, start = Card.parse(counted[1]), Card.parse(f"{counted[4]}H").rank
        place = start + int(counted[2]) * (1 if counted[3] == "more" else -1)
        return {start: Card(start, card.suit), place: card}, place
    if mat := _MAT.match(evidence):  # an ace stands for the mat's suit
        return {0: Card(1, mat[2][0].upper()), 1: Card.parse(mat[1])}, 1
    if hops := _HOPS.search(evidence):
        low, high = sorted(Card.parse(f"{rank}H").rank for rank in hops.groups())
        return {rank: Card(rank, "H") for rank in range(low, high + 1)}, None
    return dict(enumerate(_cards_in(evidence)[:13])), None


def _cards_in(words: str) -> list[Card]:
    return [part for part in with_cards(words) if isinstance(part, Card)]


def _row_svg(cards: Mapping[int, Card], wrong: int | None) -> str:
    body, places = "", range(min(cards), max(cards) + 1)
    for column, place in enumerate(places):
        x = _MARGIN + column * (WIDTH + _GAP)
        outline = (
            f'<rect x="{x}" y="{_MARGIN}" width="{WIDTH}" height="{HEIGHT}" rx="10" fill="none"'
        )
        if place not in cards:
            body += f'{outline} stroke="{GREY}" stroke-width="3" stroke-dasharray="9 8"/>'
            continue
        body += nested(card_svg(*cards[place]), x, _MARGIN, WIDTH, HEIGHT)
        if place == wrong:
            body += f'{outline} stroke="{RED}" stroke-width="8"/>'
            body += f'<circle cx="{x + WIDTH - 2}" cy="{_MARGIN + 2}" r="21" fill="{RED}"/>'
            cross = f"M{x + WIDTH - 11} {_MARGIN - 7}l18 18m0-18l-18 18"
            body += f'<path d="{cross}" stroke="#fff" stroke-width="6" stroke-linecap="round"/>'
    return svg(len(places) * (WIDTH + _GAP) - _GAP + 2 * _MARGIN, HEIGHT + _MARGIN + 8, body)
