"""Pictures that exist already: a player or an icon, or the worked example of a sheet."""

from collections.abc import Callable

from fantan_edu.practice.paper import Piece, PieceRow, Stack
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.printing.pieces import picture as small_picture
from fantan_edu.tutor.phrases import Phrase, Translator, say
from fantan_edu.units.sheets import find_sheet

_THINNEST = 5  # times as wide as it is tall, beyond which a picture is small on a slide
_NARROWEST_WORDS = 90


def picture(translator: Translator, picture: str, alt: Phrase) -> Illustration:
    """A player such as `frog`, a suit's letter, or an icon such as `crown`."""
    return Illustration(small_picture(picture, 22), translator(alt))


def example(translator: Translator, example: str) -> Illustration:
    """The worked example at the top of version A of the worksheet of this name."""
    sheet = find_sheet(example).design()
    item, translator = sheet.items[0], translator._replace(faces=sheet.faces)
    asked, reason = translator(item.ask), translator(item.reason or "")
    parts = [_compact(item.body, translator)] if item.body else []
    width = max([_NARROWEST_WORDS, *(part.width for part in parts)])
    if asked:
        parts.insert(0, pen.text(asked, width, centred=True))
    if reason:
        parts.append(pen.text(reason, width, centred=True, pencilled=True))
    described = " ".join(
        filter(
            None, (translator(say("The worked example at the top of the sheet.")), asked, reason)
        )
    )
    return Illustration(pen.down(parts, 3).filled_in(), described)


def _compact(body: Piece, translator: Translator) -> Drawing:
    """The body as it is printed, unless it is a thin row of two parts, which are then stacked."""
    drawing = draw(body, translator)
    is_thin = drawing.width > _THINNEST * drawing.height
    if is_thin and isinstance(body, PieceRow) and len(body.pieces) == 2:
        return draw(Stack(body.pieces), translator)
    return drawing


KINDS: dict[str, Callable[..., Illustration]] = {"picture": picture, "example": example}
