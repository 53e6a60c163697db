"""An arrangement of cards: its text, which docs/formats.md describes, and its picture.

>>> mat = parse("5h-7h _ / (~QS, ^2C)")
>>> print(mat)
5H 6H 7H _ / (~QS ^2C)
>>> mat.description()
'The 5 of hearts, the 6 of hearts, the 7 of hearts, a gap. In a ring: a face-down card, a cup.'
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

from fantan_edu.art.cards import FACES, HEIGHT, WIDTH, gap_svg
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.engine import Card
from fantan_edu.table.mat.pieces import (
    COLUMNS,
    MOST_CARDS,
    MOST_RINGS,
    ROWS,
    Area,
    Piece,
    Side,
    Spot,
)
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Phrase, Translator, in_turn, say

VERSION = 1
MAX_TEXT = 4000

_MARKS: dict[Side, str] = {"up": "", "down": "~", "cup": "^"}
_SIDES = {mark: side for side, mark in _MARKS.items()}
_WORD = re.compile(r"\s*[/\n]\s*|[()]|[^\s,;/()]+")
_POSITION = re.compile(r"([0-9]{1,2}(?:\.[0-9]+)?):([0-9]{1,2}(?:\.[0-9]+)?)")
MARGIN = 16  # round each card in a picture, for the rings to run in
_RING_INKS = ("#d9730d", "#2f8fdd", "#b455c8")
TOO_MANY = say(
    "A mat holds at most {cards} cards and {rings} rings.", cards=MOST_CARDS, rings=MOST_RINGS
)


class ArrangementError(ValueError):
    """Text that is no arrangement. `why` can be said in the reader's language."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(Translator()(why))
        self.why = why


@dataclass(frozen=True)
class Arrangement:
    """Cards from the bottom up, places marked as gaps, and rings. `str` gives its text."""

    pieces: tuple[Piece, ...] = ()
    gaps: frozenset[Spot] = frozenset()
    rings: tuple[Area, ...] = ()
    faces: str = "learner"  # the deck that more cards are taken from

    @property
    def area(self) -> Area:
        """The places that it takes up."""
        corners = [corner for ring in self.rings for corner in ring.corners]
        spots = [*(piece.at for piece in self.pieces), *self.gaps, *corners]
        return Area.around(*spots or [Spot(0, 0)])

    @property
    def is_empty(self) -> bool:
        return not (self.pieces or self.gaps or self.rings)

    @property
    def hides_cards(self) -> bool:
        """Is any card face down or under a cup? The text names it, and the picture does not."""
        return any(piece.side != "up" for piece in self.pieces)

    def is_free(self, spot: Spot) -> bool:
        """Is no card in the way here?"""
        return not any(piece.at.touches(spot) for piece in self.pieces)

    def description(self, language: str = ENGLISH) -> str:
        """What can be seen, row by row and ring by ring."""
        things = [(piece.at, piece.name(language)) for piece in self.pieces]
        things += [(gap, say("a gap")) for gap in self.gaps if self.is_free(gap)]
        things.sort(key=lambda thing: (thing[0].place.y, thing[0].x))

        def row_and_rings(thing: tuple[Spot, object]) -> tuple[float, list[Area]]:
            return thing[0].place.y, [ring for ring in self.rings if ring.holds(thing[0])]

        sentences = [
            # Translators: {things} is a list, such as "the 7 of hearts, a gap, a cup". A ring is a
            # line that is drawn round some cards.
            (say("In a ring: {things}.") if rings else say("{things}.")).fill(
                things=[name for _, name in group]
            )
            for (_, rings), group in groupby(things, row_and_rings)
        ]
        return Translator(language)(in_turn(sentences or [say("No cards.")]))

    def __str__(self) -> str:
        return _Writer(self).text()


def parse(text: str) -> Arrangement:
    """Read an arrangement. Raises ArrangementError, a ValueError, with the cause."""
    if not isinstance(text, str):
        # Translators: Leave 7H, QS, ring@ and the like as they are, in every message.
        raise ArrangementError(say("Give the cards as text, such as 7H 8H / 7S."))
    if len(text) > MAX_TEXT:
        raise ArrangementError(
            say("That is too long for a mat, which takes {most} characters.", most=MAX_TEXT)
        )
    plain = re.sub('[`"“”\u200b\ufe0e\ufe0f\ufeff]', "", unicodedata.normalize("NFKC", text))
    reader = _Reader()
    for word in _WORD.findall(plain.replace("–", "-").strip()):
        reader.read(word.strip() or "/")
    return reader.finish()


def arrangement_svg(arrangement: Arrangement | str, language: str = ENGLISH) -> str:
    """A standalone picture with no background, described for screen readers in a language."""
    mat = parse(arrangement) if isinstance(arrangement, str) else arrangement
    area, across, down = mat.area, WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN

    def corner(spot: Spot, margin: float) -> tuple[float, float]:
        return (spot.x - area.left) * across + margin, (spot.y - area.top) * down + margin

    body = ""
    for index, ring in enumerate(mat.rings):
        shade = index % len(_RING_INKS)
        margin = 3 + 3 * shade
        x, y = corner(ring.corners[0], margin)
        body += (
            f'<rect x="{x}" y="{y}" width="{ring.columns * across - 2 * margin}" '
            f'height="{ring.rows * down - 2 * margin}" rx="28" fill="none" '
            f'stroke="{_RING_INKS[shade]}" stroke-width="4"/>'
        )
    things = [(gap_svg(), gap) for gap in sorted(mat.gaps)]
    things += [(piece.art, piece.at) for piece in mat.pieces]
    body += "".join(nested(art, *corner(at, MARGIN), WIDTH, HEIGHT) for art, at in things)
    named = f'<svg role="img" aria-label="{escape(mat.description(language))}" '
    return svg(area.columns * across, area.rows * down, body).replace("<svg ", named, 1)


class _Reader:
    """Lays things down word by word."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.gaps: set[Spot] = set()
        self.rings: list[Area] = []
        self.open_rings: list[list[Spot]] = []
        self.faces, self.next = FACES[0], Spot(0, 0)

    def read(self, word: str) -> None:
        thing, at, position = word.lower().rstrip(".").partition("@")
        if word == "/":
            self.next = Spot(0, self.next.y + 1)
        elif word == "(":
            self.open_rings.append([])
        elif word == ")":
            self._close_ring()
        elif not word.strip("."):
            for _ in word:
                self._next_place()
        elif thing in FACES and not at:
            self.faces = thing
        elif re.fullmatch("v[0-9]+", thing):
            if thing != f"v{VERSION}":
                raise ArrangementError(
                    say(
                        "These cards are marked “{word}”. They need a newer Fan Tan.",
                        word=word[:20],
                    )
                )
        elif thing == "ring":
            first, _, last = position.partition("-")
            self.rings.append(Area.around(_spot(first, word), _spot(last or first, word)))
        elif thing and not thing.strip("_?"):
            self.gaps.add(self._take(_spot(position, word).place) if at else self._next_place())
        else:
            self._lay(thing, _spot(position, word) if at else None, word)

    def finish(self) -> Arrangement:
        # Chat programs take the last bracket off a link.
        while self.open_rings:
            self._close_ring()
        if len(self.pieces) > MOST_CARDS or len(self.rings) > MOST_RINGS:
            raise ArrangementError(TOO_MANY)
        return Arrangement(tuple(self.pieces), frozenset(self.gaps), tuple(self.rings), self.faces)

    def _lay(self, thing: str, start: Spot | None, word: str) -> None:
        mark = thing[:1] if thing[:1] in _SIDES else ""
        for step, card in enumerate(_run(thing.removeprefix(mark), word)):
            at = self._take(start.moved(step, 0)) if start else self._next_place()
            self.pieces.append(Piece(card, at, self.faces, _SIDES[mark], len(self.pieces)))

    def _next_place(self) -> Spot:
        place, self.next = self.next, self.next.moved(1, 0)
        return self._take(place)

    def _take(self, spot: Spot) -> Spot:
        if spot.x > COLUMNS - 1 or spot.y > ROWS - 1:
            raise ArrangementError(
                say(
                    "A mat has {rows} rows of {columns} places, and this needs more. "
                    "A / begins the next row.",
                    columns=COLUMNS,
                    rows=ROWS,
                )
            )
        for ring in self.open_rings:
            ring.append(spot)
        return spot

    def _close_ring(self) -> None:
        if not self.open_rings:
            raise ArrangementError(say("A ) closes a ring that no ( has opened."))
        if not (spots := self.open_rings.pop()):
            raise ArrangementError(
                say(
                    "A ring needs something inside. "
                    "For an empty one, write a dot for each place: (. . .)."
                )
            )
        self.rings.append(Area.around(*spots))


def _spot(position: str, word: str) -> Spot:
    found = _POSITION.fullmatch(position)
    if not (found and 1 <= float(found[1]) <= COLUMNS and 1 <= float(found[2]) <= ROWS):
        raise ArrangementError(
            say(
                "“{word}” needs a place from 1 to {columns} and a row from 1 to {rows}, as in "
                "7H@3:2 or ring@1:1-4:2.",
                word=word[:20],
                columns=COLUMNS,
                rows=ROWS,
            )
        )
    return Spot(float(found[1]), float(found[2])).moved(-1, -1)


def _run(thing: str, word: str) -> list[Card]:
    """One card, or all from one to another."""
    start, dash, end = thing.partition("-")
    try:
        first, last = Card.parse(start), Card.parse(end if dash else start)
    except ValueError:
        raise ArrangementError(
            say(
                "“{word}” is not a card. "
                "Write 7H or QS, ~7H for face down, ^7H for under a cup, or _ for a gap.",
                word=word[:20],
            )
        ) from None
    if first.suit != last.suit:
        raise ArrangementError(
            say("“{word}” has two suits. A run keeps to one, such as 5H-9H.", word=word[:20])
        )
    step = 1 if last.rank >= first.rank else -1
    return [Card(rank, first.suit) for rank in range(first.rank, last.rank + step, step)]


class _Writer:
    """Writes in rows whatever lies tidily in them, and the rest with positions."""

    def __init__(self, mat: Arrangement) -> None:
        self.mat, self.area, self.faces = mat, mat.area, FACES[0]
        self.tidy = {
            piece.at: piece
            for index, piece in enumerate(mat.pieces)
            if piece.at == piece.at.place
            and replace(mat, pieces=mat.pieces[:index]).is_free(piece.at)
        }
        self.bracketed = self._rings_for_brackets()

    def text(self) -> str:
        rows = groupby(self.area.places, lambda place: place.y)
        lines = [" ".join(map(self._place, row)) for _, row in rows]
        words = [" / ".join(re.sub(r"( \.)+$", "", line) for line in lines)]
        words[0] = re.sub(r"(^| / )\.( / \.)*$", "", words[0])
        words += [
            f"{self._deck(piece.faces)}{_word(piece)}@{self._position(piece.at)}"
            for piece in self.mat.pieces
            if self.tidy.get(piece.at) is not piece
        ]
        words += [f"_@{self._position(gap)}" for gap in sorted(self.mat.gaps) if gap in self.tidy]
        words += [
            "ring@" + "-".join(map(self._position, ring.corners))
            for ring in self.mat.rings[len(self.bracketed) :]
        ]
        return " ".join([*words, self._deck(self.mat.faces)]).strip()

    def _rings_for_brackets(self) -> list[Area]:
        """The first rings, as far as brackets keep their order, which gives each its colour."""
        rings: list[Area] = []
        for ring in self.mat.rings:
            in_order = not rings or (rings[-1].top, rings[-1].left) < (ring.top, ring.left)
            if ring.rows > 1 or self._meets_another(ring) or not in_order:
                break
            rings.append(ring)
        return rings

    def _meets_another(self, ring: Area) -> bool:
        return sum(any(map(other.holds, ring.places)) for other in self.mat.rings) > 1

    def _place(self, place: Spot) -> str:
        deck, word = "", "_" if place in self.mat.gaps else "."
        if piece := self.tidy.get(place):
            deck, word = self._deck(piece.faces), _word(piece)
        for first, last in (ring.corners for ring in self.bracketed):
            word = f"({word}" if place == first else word
            word = f"{word})" if place == last else word
        return deck + word

    def _deck(self, faces: str) -> str:
        """The deck's name and a space, where the deck changes."""
        changed, self.faces = faces != self.faces, faces
        return f"{faces} " if changed else ""

    def _position(self, spot: Spot) -> str:
        x, y = spot.moved(1 - self.area.left, 1 - self.area.top)
        return f"{x:g}:{y:g}"


def _word(piece: Piece) -> str:
    return f"{_MARKS[piece.side]}{piece.card}"
