"""Draws the pieces of a worksheet: cards, gaps, rows and grids. All sizes are in millimetres."""

import re
from itertools import accumulate, pairwise

from fantan_edu.art.cards import HEIGHT, WIDTH, back_svg, card_svg, suit_svg
from fantan_edu.art.glyphs import nested
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import PICTURES, picture_svg
from fantan_edu.engine import SUITS
from fantan_edu.practice import paper
from fantan_edu.printing import diagrams, pen, quantities, trees
from fantan_edu.printing.pen import Drawing
from fantan_edu.tutor.phrases import Translator, say

_CARD_ASPECT = HEIGHT / WIDTH
_TEXT_WIDTH = 176
_RING_ROOM = 1.6
_SMALLEST_WHOLE_CARD = 15


def draw(piece: paper.Piece, translator: Translator, width: float = _TEXT_WIDTH) -> Drawing:
    """A piece at its own size. Words wrap at `width`."""
    match piece:
        case paper.Face():
            return _face(piece, translator.faces)
        case paper.Numeral(number, ringed, size):
            room = 1.8 * size, 2 * size
            figure = Drawing(0, 0, pen.figures(str(number), size)).at(0.9 * size, size)
            return pen.together([figure, pen.ring(*room) if ringed else Drawing(*room)])
        case paper.Picture(name, size):
            return picture(name, size)
        case paper.Gap():
            return _gap(piece, translator)
        case paper.PieceRow(pieces, gap):
            return pen.across([draw(each, translator, width) for each in pieces], gap)
        case paper.Stack(pieces, gap):
            return pen.down([draw(each, translator, width) for each in pieces], gap)
        case paper.PieceTable():
            return _grid(piece, translator)
        case paper.Hops():
            places = [draw(place, translator) for place in piece.places]
            return diagrams.hops(piece, places, picture("frog", 10))
        case paper.Bars():
            return diagrams.bars(piece, [draw(label, translator) for label in piece.labels])
        case paper.BoardDiagram():
            return _board(piece, translator)
        case paper.Tally(count):
            return diagrams.tally(count)
        case paper.Counters(count, group):
            return diagrams.counters(count, group)
        case paper.Lattice():
            return diagrams.lattice(piece)
        case paper.NumberLine():
            return diagrams.number_line(piece)
        case paper.TenFrames():
            return quantities.ten_frames(piece)
        case paper.JoinedCards(cards, _, size):
            faces = [draw(paper.Face(card, width=size), translator) for card in cards]
            return quantities.joined_cards(piece, faces)
        case paper.PictureGraph():
            return quantities.picture_graph(piece, [draw(it, translator) for it in piece.labels])
        case paper.ChoiceTree():
            badges = [seat_badge(who, translator, trees.BADGE) for who in piece.seats]
            return trees.choice_tree(piece, badges, lambda part: draw(part, translator))
        case _:  # a phrase or a string
            words = translator(piece)
            return pen.text(words, width, 6.5 if _is_equation(words) else pen.TEXT_SIZE)


def picture(name: str, width: float) -> Drawing:
    """A suit, a face-down card, a picture or an icon."""
    if name == "back":
        # A pale back: a page of dark ones drinks toner.
        art = back_svg().replace('rx="6" fill="#27408b"', 'rx="6" fill="none" stroke="#27408b"')
        return _card(art, width)
    if name in tuple(SUITS):
        art = suit_svg(name)
    elif name in PICTURES:
        # With no backing square, and no fill so dark that a photocopier would lose the face.
        art = re.sub(r"<rect[^>]*><g ", '<g fill-opacity=".35" ', picture_svg(name), count=1)
    else:
        art = icon_svg(name).replace("currentColor", pen.INK)
    return Drawing(width, width, nested(art, 0, 0, width, width))


def seat_badge(who: str, translator: Translator, size: float = 13) -> Drawing:
    """A rival's picture, or the word "You" on a dark disc."""
    if who != "you":
        return picture(who, size)
    word = pen.text(translator(say("You")), size * 0.86, size * 0.38, centred=True)
    word = pen.fitted(word, size, size * 0.55).centred(size / 2, size / 2)
    disc = pen.dot(size / 2, size / 2, size / 2)
    return Drawing(size, size, disc + word.ink.replace(pen.INK, "#fff"))


def _is_equation(words: str) -> bool:
    """Is this part of an equation, to be set as large as a child's handwriting?"""
    return re.fullmatch(r"[\d +−×=/]+", words) is not None


def _card(art: str, width: float) -> Drawing:
    height = width * _CARD_ASPECT
    outline = pen.frame(width, height, radius=width / 10)
    return Drawing(width, height, nested(art, 0, 0, width, height) + outline)


def _face(face: paper.Face, faces: str) -> Drawing:
    if face.width < _SMALLEST_WHOLE_CARD:
        card = diagrams.tile(face.card, faces, face.width, face.width * _CARD_ASPECT)
    else:
        card = _card(card_svg(*face.card, faces, face.numbered), face.width)
    card = card.at(_RING_ROOM, _RING_ROOM)
    size = card.width + _RING_ROOM, card.height + _RING_ROOM
    return pen.together([card, pen.ring(*size) if face.ringed else Drawing(*size)])


def _board(board: paper.BoardDiagram, translator: Translator) -> Drawing:
    drawn = diagrams.board(board, translator.faces)
    if not board.mine:
        return drawn
    names = [translator(it) for it in (say("Your hand"), say("On the table"), say("Their cards"))]
    return pen.down([drawn, diagrams.board_legend(*names)], 1.5)


def _gap(gap: paper.Gap, translator: Translator) -> Drawing:
    width = gap.width
    if gap.shape == "card":
        outline = Drawing(
            width,
            width * _CARD_ASPECT,
            pen.frame(width, width * _CARD_ASPECT, radius=1.7, weight=0.5),
        )
        outline = outline.at(_RING_ROOM, _RING_ROOM)
        size = outline.width + _RING_ROOM, outline.height + _RING_ROOM
    else:
        size = width, min(width, 13)
        outline = Drawing(*size, pen.frame(*size, width / 2 if gap.shape == "circle" else 1, 0.5))
    answer = _written(translator(gap.answer), width, 9 if gap.shape == "card" else 6)
    answer = answer if answer.height <= size[1] else pen.fitted(answer, *size)
    return pen.together([Drawing(*size), outline, answer.centred(size[0] / 2, size[1] / 2)])


def _written(answer: str, width: float, height: float) -> Drawing:
    if re.fullmatch(r"\d{1,2}|[AJQK]", answer):
        return Drawing(0, 0, pencil=pen.figures(answer, height, pen.PENCIL))
    size = height if len(answer) == 1 else 4.2
    return pen.text(answer, width - 2, size, centred=True, pencilled=True)


def _grid(grid: paper.PieceTable, translator: Translator) -> Drawing:
    def cell(piece: paper.Piece, width: float, size: float) -> Drawing:
        if isinstance(piece, paper.Gap):
            return pen.text(translator(piece.answer), width - 2, 4.2, centred=True, pencilled=True)
        if isinstance(piece, paper.Words):
            return pen.text(translator(piece), width - 2, size, centred=True)
        return draw(piece, translator, width)

    edges, top, parts = [0, *accumulate(grid.widths)], 0.0, []
    for row in filter(None, (grid.head, *grid.rows)):
        size, least = (3.4, 0) if row is grid.head else (4.2, grid.row_height)
        cells = [cell(piece, width, size) for piece, width in zip(row, grid.widths, strict=True)]
        height = max(least, *(drawn.height + 2 for drawn in cells))
        for drawn, (left, right) in zip(cells, pairwise(edges), strict=True):
            parts.append(
                Drawing(right - left, height, pen.frame(right - left, height)).at(left, top)
            )
            parts.append(drawn.centred((left + right) / 2, top + height / 2))
        top += height
    return pen.together(parts)
