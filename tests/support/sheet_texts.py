"""The texts on a printed sheet, and those that do not fit. Nothing is typeset, so it is quick."""

import re
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from fantan_edu.printing import pen
from fantan_edu.printing.catalogue import everything, find
from fantan_edu.printing.handouts import table_pages
from fantan_edu.printing.printable import Options
from fantan_edu.printing.word_pages import words_page
from fantan_edu.printing.worksheets import worksheet
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period, units
from fantan_edu.units.sheets import every_sheet
from tests.support.paper import fits_both_papers

_POINT = 25.4 / 72
_TEXT_WIDTH, _FOOTER_WIDTH, _BOLD = 182, 194, 1.13
_SLACK = 0.05  # of a text's height, for the rounding of numbers in an SVG


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def meets(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def childrens_sheets(language):
    """One of every sheet that a child or a parent reads, by a name that says which it is."""
    options, translator = Options(language=language), Translator(language)
    named = [*every_sheet(), *(unit.check for unit in units())]
    sheets = {it.name: worksheet(it, options.seed, translator) for it in named}
    for period in every_period():
        sheets[f"words of {period.name}"] = words_page([period], options)
        sheets |= {page.title: page.draw(translator) for page in table_pages(period)}
    for unit in units():
        for week, periods in unit.weeks.items():
            sheets[f"words of {unit.name} {week}"] = words_page(periods, options)
    whole = "deck-learner-mini|sorting|fan-mat|card-h|rule-c|score|my-rule|placement"
    whole += f"|letter-home-{language}$"
    printables = [it for it in everything() if re.match(whole, it.name)]
    for printable in (*printables, *find(["100-200-0107"])):
        # The placement check begins with the teacher's record.
        own = printable.sheets(options)[printable.name == "placement-check" :]
        sheets |= {f"{printable.name} {number}": sheet for number, sheet in enumerate(own)}
    return sheets


def sheet_texts(sheet):
    """Its footer, each heading, paragraph, item and cell, and each line in a drawing."""
    texts = [sheet.footer]
    for block in _blocks(sheet):
        cells = [cell for row in (block.get("head", []), *block.get("rows", [])) for cell in row]
        texts += map(_plain, [block.get("text", ""), *block.get("items", []), *cells])
        if "svg" in block:
            texts += [text for text, _ in _drawn(block["svg"])[0]]
    return [text for text in texts if text.strip()]


def misfits(sheet):
    """A line about each text that leaves its page or its box, or lies on another text."""
    found = [] if fits_both_papers(sheet) else ["The drawing is larger than the paper."]
    if len(pen.wrapped(sheet.footer, _FOOTER_WIDTH / (7 * _POINT))) > 2:
        found.append(f"{sheet.footer!r} is too long for a footer.")
    for block in _blocks(sheet):
        if "svg" in block:
            found += drawing_misfits(block["svg"])
        elif block["kind"] == "table":
            found += _table_misfits(block, sheet.size * _POINT)
    return found


def drawing_misfits(svg):
    """The same for one picture, such as a slide's."""
    texts, frames, edge = _drawn(svg)
    found = [f"{text!r} leaves the picture." for text, box in texts if not edge.holds(box)]
    for text, box in texts:
        if any(frame.meets(box) and not frame.holds(box) for frame in frames):
            found.append(f"{text!r} crosses the edge of a box.")
    for (first, one), (second, other) in combinations(texts, 2):
        if one.meets(other):
            found.append(f"{first!r} lies on {second!r}.")
    return found


def _blocks(sheet):
    waiting = [*sheet.blocks, sheet.drawing]
    while waiting:
        if block := waiting.pop(0):
            yield block
            waiting[:0] = [*block.get("blocks", []), block.get("picture")]


def _plain(text):
    return text if isinstance(text, str) else "".join(span["text"] for span in text)


def _table_misfits(table, size):
    """Typst wraps a cell's text, so only a word that is wider than its column leaves it."""
    shares = table.get("widths", [1] * len(table["head"]))
    for row in (table["head"], *table["rows"]):
        for cell, share in zip(row, shares, strict=True):
            room = (_TEXT_WIDTH - 6) * share / sum(shares) - 0.9 * size
            for word in _plain(cell).split():
                if pen.ems(word) * size * (_BOLD if row is table["head"] else 1) > room:
                    yield f"{word!r} is wider than its column."


def _drawn(svg):
    """A picture's lines of text with their boxes, its frames, and its edge."""
    root, texts, frames = ElementTree.fromstring(svg), [], []

    def visit(element, x, y, scale):
        tag, get = element.tag.rpartition("}")[2], element.get
        for step, numbers in re.findall(r"(\w+)\(([^)]*)\)", get("transform", "")):
            first, *rest = map(float, re.split("[ ,]+", numbers))
            if step == "translate":
                x, y = x + scale * first, y + scale * sum(rest)
            elif step == "scale":
                scale *= first
            else:
                return
        if tag in ("text", "rect"):
            x, y = x + scale * float(get("x", 0)), y + scale * float(get("y", 0))
        if tag == "text" and element.text:
            size = scale * float(get("font-size"))
            width, slack = size * pen.ems(element.text), size * _SLACK
            x -= width * {"middle": 0.5, "end": 1}.get(get("text-anchor"), 0)
            texts.append((element.text, Box(x + slack, y - 0.7 * size, x + width - slack, y)))
        elif tag == "rect" and get("stroke"):
            width, height = (scale * float(get(side)) for side in ("width", "height"))
            frames.append(Box(x, y, x + width, y + height))
        elif tag == "g" or element is root:  # a picture within it is a card or an icon
            for child in element:
                visit(child, x, y, scale)

    visit(root, 0, 0, 1)
    return texts, frames, Box(*map(float, root.get("viewBox").split()))
