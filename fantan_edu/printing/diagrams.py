"""Draws a worksheet's diagrams: hops, the table, bars, tallies, grids and number lines."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from fantan_edu.art.cards import rank_symbol, suit_colour
from fantan_edu.art.glyphs import pip
from fantan_edu.engine import Card
from fantan_edu.practice.paper import Bars, BoardDiagram, Hops, Lattice, NumberLine, Numeral
from fantan_edu.printing import pen
from fantan_edu.printing.pen import INK, PENCIL, Drawing

_HOP_ROOM = 10
_COUNTERS_ACROSS = 30


def hops(route: Hops, places: Sequence[Drawing], frog: Drawing) -> Drawing:
    """A row with an arrow for each hop. Where the child draws them, Frog keeps out of her way.

    The hops that she draws are numbered, to show that she counts the hops and not the places.
    """
    if all(isinstance(place, Numeral) for place in route.places):
        places = [it._replace(ink=pen.frame(it.width, it.height) + it.ink) for it in places]
    row = pen.across(places, 0).at(0, _HOP_ROOM)
    rights = accumulate(place.width for place in places)
    middles = [right - place.width / 2 for right, place in zip(rights, places, strict=True)]
    colour, arrows, flags = PENCIL if route.to_draw else INK, "", ""
    for end in route.ends:
        way = 1 if end > route.start else -1
        for count, (here, there) in enumerate(pairwise(range(route.start, end + way, way)), 1):
            past_frog = 4.5 if here == route.start and not route.to_draw else 1
            start, stop = middles[here] + way * past_frog, middles[there] - way
            arc = f"M{start:.1f} 9Q{(start + stop) / 2:.1f} -2 {stop:.1f} 9"
            arrows += pen.path(f"{arc}m{-way * 2} -1.2l{way * 2} 1.2l{way * 0.4} -2.3", 0.5, colour)
            if route.to_draw:
                label = Drawing(0, 0, pen.figures(str(count), 2.6, PENCIL))
                arrows += label.at((start + stop) / 2, 0.9).ink
        flags += pen.path(f"M{middles[end] - 1.5:.1f} {row.height + 9:.1f}v-8l5 2l-5 2", 0.6)
    if route.to_draw:
        below = frog.centred(middles[route.start], row.height + 4.5)
        return pen.together([row, Drawing(0, 0, flags if route.flagged else "", arrows), below])
    return pen.together([row, Drawing(0, 0, arrows), frog.centred(middles[route.start], 5.4)])


def tile(card: Card, faces: str, width: float, height: float, dark: bool = False) -> Drawing:
    """A card too small for its pips: its rank above one symbol, in white if it is `dark`."""
    ink, rank = "#fff" if dark else suit_colour(card.suit), rank_symbol(card.rank, faces)
    size = min(width * 0.52, 6)
    figure = Drawing(0, 0, pen.figures(rank, size, ink)).at(width / 2, height * 0.285)
    symbol = pip(card.suit, width / 2, height * 0.81, width * 0.38, ink)
    return Drawing(width, height, _blank_card(width, height, dark).ink + figure.ink + symbol)


def board(table: BoardDiagram, faces: str) -> Drawing:
    """The table: laid cards white, the player's own dark, and other places dashed."""
    fans, width, height, parts = table.fans, table.cell, table.cell * 1.25, []
    size = width - 0.9, height - 1
    for line, suit in enumerate(fans.rules.suits):
        parts.append(Drawing(0, 0, pip(suit, 2.5, (line + 0.5) * height, 4.6, suit_colour(suit))))
        for column, rank in enumerate(fans.row.ranks):
            card = Card(rank, suit)
            if card in table.mine:
                place = tile(card, faces, *size, dark=True)
            elif laid := fans.at(card):
                place = tile(laid[-1], faces, *size)
            else:
                place = _empty_place(*size)
            parts.append(place.at(6.5 + column * width, 0.5 + line * height))
    return pen.together(parts)


def board_legend(mine: str, laid: str, theirs: str) -> Drawing:
    """A sample of each kind of place on the table, with its name."""
    size = 4.4, 5.6
    samples = _blank_card(*size, dark=True), _blank_card(*size, dark=False), _empty_place(*size)
    named = zip(samples, (mine, laid, theirs), strict=True)
    return pen.across([pen.across([it, pen.text(name, size=3.4)], 1.5) for it, name in named], 6)


def _blank_card(width: float, height: float, dark: bool) -> Drawing:
    fill = f'<rect width="{width:.2f}" height="{height:.2f}" rx="1" fill="{INK}"/>' if dark else ""
    return Drawing(width, height, fill + pen.frame(width, height, 1, 0.4))


def _empty_place(width: float, height: float) -> Drawing:
    """Dashes heavy enough to copy, set in so that they do not run into the next place's."""
    dashed = Drawing(0, 0, pen.frame(width - 1, height - 1, 1, 0.3, dashes="1.1 .9"))
    return pen.together([Drawing(width, height), dashed.at(0.5, 0.5)])


def bars(graph: Bars, labels: Sequence[Drawing]) -> Drawing:
    """Squares to shade, over a numbered scale."""
    left, cell, parts = max(label.width for label in labels) + 2, graph.cell, []
    for line, (label, value) in enumerate(zip(labels, graph.values, strict=True)):
        top = line * (cell + 1)
        parts.append(label.centred(left / 2 - 1, top + cell / 2))
        for square in range(graph.squares):
            x, share = left + square * cell, min(1, value / graph.scale - square)
            parts.append(Drawing(cell, cell, pen.frame(cell, cell)).at(x, top))
            if share > 0:
                parts.append(pen.scribble(share * cell, cell).at(x, top))
    bottom = len(labels) * (cell + 1) + 1.2
    for edge in range(graph.squares + 1):
        parts.append(pen.text(str(edge * graph.scale), size=3).centred(left + edge * cell, bottom))
    return pen.together(parts)


def tally(count: int) -> Drawing:
    """Upright marks, with every fifth across the four before it."""
    marks = ""
    for mark in range(count):
        bundle, place = divmod(mark, 5)
        left = 1 + bundle * 11
        marks += f"M{left + place * 2} 0v7" if place < 4 else f"M{left - 1} 6l8 -5"
    return Drawing(24, 7, pen.path(marks, 0.5))


def counters(count: int, group: int) -> Drawing:
    """Little cards in lines that hold whole groups, so that each group can be ringed."""
    across, parts = _COUNTERS_ACROSS // (group or 1) * (group or 1), []
    for index in range(count):
        line, column = divmod(index, across)
        parts.append(
            Drawing(4.6, 7.4, pen.frame(3.4, 6, radius=0.3, weight=0.4)).at(
                1.1 + column * 5.6, 1.4 + line * 10
            )
        )
        if group and (index + 1) % group == 0:
            outline = pen.frame(group * 5.6 - 0.6, 8.6, radius=2, weight=0.5, colour=PENCIL)
            loop = Drawing(0, 0, pencil=outline)
            parts.append(loop.at(0.3 + (column + 1 - group) * 5.6, 0.1 + line * 10))
    return pen.together(parts)


def lattice(grid: Lattice) -> Drawing:
    """Dots to join, or circles to write in."""
    step, edge = (14, 5.5) if grid.counts else (7, 2)
    parts = [Drawing(2 * edge + step * grid.across, 2 * edge + step * grid.down)]
    for line in range(grid.down + 1):
        for column in range(grid.across + 1):
            x, y = edge + column * step, edge + line * step
            if not grid.counts:
                links = (f"M{x} {y}h-{step}" if column else "") + (
                    f"M{x} {y}v-{step}" if line else ""
                )
                spot = pen.dot(x, y, 0.6 if line or column else 1.4)
                parts.append(Drawing(0, 0, pen.path(links, 0.2, dashes=".3 1.1") + spot))
                continue
            links = f"M{x - edge} {y}h-3" if column else ""
            links += f"M{x} {y - edge}v-3" if line else ""
            count = pen.text(str(grid.counts[line][column]), size=4.2, pencilled=True)
            parts.append(Drawing(0, 0, pen.path(links)))
            parts.append(Drawing(11, 11, pen.frame(11, 11, edge)).centred(x, y))
            parts.append((count if line or column else count.filled_in()).centred(x, y))
    if grid.path:
        steps = "".join(f"h{step}" if move == "R" else f"v{step}" for move in grid.path)
        parts.append(Drawing(0, 0, pencil=pen.path(f"M{edge} {edge}{steps}", 0.8, PENCIL)))
    return pen.together(parts)


def number_line(line: NumberLine) -> Drawing:
    """A scale, with room above it for stacks of dots or an error bar."""
    step = 160 / (len(line.ticks) - 1)
    tallest = max(Counter([*line.dots, *line.plotted]).values(), default=1)
    # Room to spare where she plots, so that the page does not give the tallest stack away.
    base = 3.4 * (tallest + 2 if line.plotted else tallest) + 3

    def x(number: float) -> float:
        return 5 + (number - line.ticks[0]) * step

    def stacked(numbers: Sequence[int], colour: str) -> str:
        return "".join(
            pen.dot(x(number), base - 3.4 * height - 3, 1.4, colour)
            for number, count in Counter(numbers).items()
            for height in range(count)
        )

    scale = f"M5 {base}h160" + "".join(f"M{x(tick):.1f} {base - 1}v2" for tick in line.ticks)
    added = stacked(line.plotted, PENCIL)
    if line.bar:
        low, high = map(x, line.bar)
        added += pen.path(f"M{low:.1f} 1v4m0 -2H{high:.1f}m0 -2v4", 0.7, PENCIL)
        added += pen.dot((low + high) / 2, 3, radius=1.3, colour=PENCIL)
    labels = [
        pen.text(str(tick).replace("-", "−"), size=min(3.2, step * 0.4)).centred(
            x(tick), base + 3.4
        )
        for tick in line.ticks
    ]
    return pen.together(
        [Drawing(170, 0, pen.path(scale) + stacked(line.dots, INK), added), *labels]
    )
