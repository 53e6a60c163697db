"""Pictures that exist already: a player or an icon, a guide's picture, or an item of a sheet."""

import re
from collections.abc import Callable, Mapping

from fantan_edu.art.glyphs import nested
from fantan_edu.documents import figure
from fantan_edu.printing.figures import figure_svg
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.illustrations.positions import RulesSpec, read_rules
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.printing.pieces import picture as small_picture
from fantan_edu.shipped import GUIDE
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.units.sheets import find_sheet


def picture(translator: Translator, picture: str, alt: Mapping[str, str]) -> Illustration:
    """A player such as `frog`, a suit's letter, or an icon such as `crown`."""
    return Illustration(small_picture(picture, 22), alt[translator.language])


def file(translator: Translator, file: str, alt: Mapping[str, str]) -> Illustration:
    """One of the guide's pictures, by the name of its file."""
    art = (GUIDE / "pictures" / f"{file}.svg").read_text(encoding="utf-8")
    return Illustration(_sized(re.sub(r"<\?xml.*?\?>", "", art)), alt[translator.language])


def rule(translator: Translator, rule: str, rules: RulesSpec = "classic") -> Illustration:
    """The picture that the table's own rules have for a topic, such as `pass`."""
    page = {page.topic: page for page in rule_pages(read_rules(rules))}[rule]
    return Illustration(_sized(figure_svg(page.figure(translator))), translator(page.words))


def example(translator: Translator, example: str) -> Illustration:
    """The worked example at the top of version A of the worksheet of this name."""
    sheet = find_sheet(example).design()
    drawing = draw(sheet.items[0].body, translator._replace(faces=sheet.faces))
    return Illustration(drawing.filled_in(), translator(say("illustration.example")))


def _sized(art: str) -> Drawing:
    size = figure(art, 120, 70)
    return Drawing(size["width"], size["height"], nested(art, 0, 0, size["width"], size["height"]))


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (picture, file, rule, example)
}
