"""Pictures for sorting and counting: loose cards, Frog's hops, and cubes."""

from collections.abc import Callable, Mapping, Sequence

from fantan_edu.art.cards import HEIGHT, WIDTH, cup_svg, rank_symbol
from fantan_edu.art.glyphs import nested
from fantan_edu.engine import Card
from fantan_edu.practice.paper import Face, Gap, Hops, Numeral, Picture, Piece, PieceRow
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration, player_name
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.table.mat.arrangement import MARGIN, arrangement_svg, parse
from fantan_edu.tutor.phrases import Translator, say, say_plural

_CARD = 17
_CUBE = 7
_RING_ROOM = 1.6  # the space that a face-up card has on each side
# The icon and the word for each side of a secret rule.
_VERDICTS = {"yes": ("check", say("Yes")), "no": ("close", say("No"))}


def cards(translator: Translator, cards: str) -> Illustration:
    """Cards that are no position of a game, in the card mat's text."""
    mat, scale = parse(f"{translator.faces} {cards}"), _CARD / WIDTH
    width = mat.area.columns * (WIDTH + 2 * MARGIN) * scale
    height = mat.area.rows * (HEIGHT + 2 * MARGIN) * scale
    art = nested(arrangement_svg(mat, translator.language), 0, 0, width, height)
    return Illustration(Drawing(width, height, art), mat.description(translator.language), str(mat))


def piles(translator: Translator, piles: Mapping[str, str], counted: bool = False) -> Illustration:
    """Rows of cards that start level, each after a suit's letter, a player, `yes` or `no`.

    If they are `counted`, each row has a box for how many cards it has.
    """
    rows, phrases, top = [], [], 0.0
    for name, text in piles.items():
        held = [piece.card for piece in parse(text).pieces]
        icon, who = _VERDICTS.get(name) or (name, player_name(name))
        label: Piece = Picture(icon, 14)
        count = [Gap(len(held))] if counted else []
        start = pen.across([draw(part, translator) for part in (label, *count)], 4)
        faces = pen.across([draw(Face(card, width=_CARD), translator) for card in held], -1)
        rows.append(pen.across([start, faces], 4).at(0, top))
        top = rows[-1].height + 2
        # Translators: {who} labels a row of cards. It is a suit, a player, "Yes" or "No".
        phrases.append(translator(say("{who}: {cards}.", who=who, cards=held)))
    mat = f"{translator.faces} {' / '.join(piles.values())}"
    return Illustration(pen.together(rows), " ".join(phrases), mat)


def pips(translator: Translator, pips: str) -> Illustration:
    """One card with no numeral, and a box for how many pips it has."""
    card = Card.parse(pips)
    parts: list[Piece] = [Face(card, width=24, numbered=False), Picture("next", 8), Gap(card.rank)]
    drawing = pen.across([draw(part, translator) for part in parts], 4)
    return Illustration(
        drawing,
        translator(
            say_plural(
                "A card with no numeral: count its {count} shape.",
                "A card with no numeral: count its {count} shapes.",
                count=card.rank,
            )
        ),
    )


def hops(
    translator: Translator, hops: str, start: int, to: Sequence[int] = (), drawn: bool = True
) -> Illustration:
    """Frog on the card `start` of a row, such as `6H ~7H ?8H`: face up, face down and to name.

    The hops to each of `to` are printed, or are the answer if they are not `drawn`.
    """
    words = hops.split()
    row = [Card.parse(word.lstrip("~?")) for word in words]
    ranks = [card.rank for card in row]
    if ranks != list(range(ranks[0], ranks[-1] + 1)):
        raise ValueError(f"The cards {hops} are not a row.")
    places = [_place(word[0], card, translator) for word, card in zip(words, row, strict=True)]
    route = Hops(places, ranks.index(start), [ranks.index(end) for end in to], not drawn)
    mat = " ".join("_" if word[0] == "?" else word for word in words)
    seen = parse(f"{translator.faces} {mat}")
    told = _journey(translator, start, to if drawn else ())
    described = f"{seen.description(translator.language)} {told}"
    return Illustration(draw(route, translator), described, str(seen))


def towers(translator: Translator, towers: Sequence[int], suit: str = "") -> Illustration:
    """Towers of cubes, each standing on its card if there is a `suit`."""
    columns = []
    for height in towers:
        column = [_tower(height, max(towers))]
        if suit:
            column.append(draw(Face(Card(height, suit), width=_CARD), translator))
        columns.append(pen.down(column, 1))
    described = translator(say("Towers of cubes, of heights {heights}.", heights=list(towers)))
    return Illustration(pen.across(columns, 2), described)


def step(translator: Translator, step: Sequence[int]) -> Illustration:
    """A tower of cubes and its number, before and after it gains or loses a cube."""
    tallest = max(step)
    before, after = (
        pen.down([_tower(height, tallest), draw(Numeral(height, size=6), translator)], 0)
        for height in step
    )
    drawing = pen.across([before, draw(Picture("next", 8), translator), after], 2)
    return Illustration(
        drawing, translator(say("Towers of cubes, of heights {heights}.", heights=list(step)))
    )


def cup(translator: Translator, cup: int, change: int) -> Illustration:
    """A cup that hides this many cubes, as some go in or, if `change` is negative, come out."""
    height = 24 * HEIGHT / WIDTH
    covered = Drawing(24, height, nested(cup_svg(), 0, 0, 24, height))
    labelled = pen.down([covered, draw(Numeral(cup), translator)], 0)
    arrow = Drawing(
        12, 6, pen.path("M0 3h12" + ("M3 0L0 3l3 3" if change > 0 else "M9 0l3 3l-3 3"), 0.8)
    )
    if change > 0:
        words = say("Cubes under the cup: {hidden}. Cubes going in: {count}.")
    else:
        words = say("Cubes under the cup: {hidden}. Cubes coming out: {count}.")
    described = translator(words.fill(hidden=cup, count=abs(change)))
    return Illustration(pen.across([labelled, arrow, *[_cube()] * abs(change)], 4), described)


def _place(mark: str, card: Card, translator: Translator) -> Piece:
    if mark == "?":
        return Gap(rank_symbol(card.rank, translator.faces), _CARD, "card")
    if mark == "~":
        return PieceRow(["", Picture("back", _CARD), ""], _RING_ROOM)
    return Face(card, width=_CARD)


def _journey(translator: Translator, start: int, ends: Sequence[int]) -> str:
    phrases = [say("Frog is on {start}.", start=start)]
    for end in ends:
        if end > start:
            way = say_plural("Frog makes {count} hop up.", "Frog makes {count} hops up.")
        else:
            way = say_plural("Frog makes {count} hop down.", "Frog makes {count} hops down.")
        phrases.append(way.fill(count=abs(end - start)))
    return " ".join(translator(it) for it in phrases)


def _tower(height: int, tallest: int) -> Drawing:
    cubes = [_cube().at(0, (tallest - 1 - n) * _CUBE) for n in range(height)]
    return pen.together([Drawing(_CUBE, tallest * _CUBE), *cubes])


def _cube() -> Drawing:
    filled = f'<rect width="{_CUBE}" height="{_CUBE}" rx="1" fill="#ffd166"/>'
    return Drawing(_CUBE, _CUBE, filled + pen.frame(_CUBE, _CUBE, 1, 0.4))


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (cards, piles, pips, hops, towers, step, cup)
}
