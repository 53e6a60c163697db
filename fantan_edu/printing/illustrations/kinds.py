"""Finds what draws a picture. A description's first key is its kind, and all are arguments."""

from collections.abc import Callable, Sequence

from fantan_edu.printing import pen
from fantan_edu.printing.illustrations import (
    arithmetic,
    chance,
    counting,
    orders,
    patterns,
    positions,
    samples,
    shipped,
)
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.records import PictureSpec


def illustrate(spec: PictureSpec, translator: Translator) -> Illustration:
    """The picture that a period's file describes. `faces` chooses the deck, for any kind."""
    arguments = dict(spec)
    translator = translator._replace(faces=arguments.pop("faces", translator.faces))
    return KINDS[next(iter(arguments))](translator, **arguments)


def _beside(translator: Translator, beside: Sequence[PictureSpec]) -> Illustration:
    parts = [illustrate(spec, translator) for spec in beside]
    return _joined(pen.across([part.drawing for part in parts], 12), parts)


def _above(translator: Translator, above: Sequence[PictureSpec]) -> Illustration:
    parts = [illustrate(spec, translator) for spec in above]
    return _joined(pen.down([part.drawing for part in parts], 5), parts)


def _joined(drawing: pen.Drawing, parts: Sequence[Illustration]) -> Illustration:
    mat = next((part.mat for part in parts if part.mat), "")
    return Illustration(drawing, " ".join(part.description for part in parts), mat)


KINDS: dict[str, Callable[..., Illustration]] = {
    "beside": _beside,
    "above": _above,
    **counting.KINDS,
    **arithmetic.KINDS,
    **positions.KINDS,
    **patterns.KINDS,
    **chance.KINDS,
    **samples.KINDS,
    **orders.KINDS,
    **shipped.KINDS,
}
