"""Pictures for chance and counting: dot plots, error bars and paths on a grid."""

from collections.abc import Callable, Sequence

from fantan_edu.practice.paper import Lattice, NumberLine
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.phrases import Translator, say


def line(
    translator: Translator,
    line: Sequence[int],
    dots: Sequence[int] = (),
    bar: Sequence[int] = (),
) -> Illustration:
    """A scale from one number to another, with `dots` above it. An error `bar` is the answer."""
    low, high = line
    scale = NumberLine(range(low, high + 1), dots, bar=(bar[0], bar[1]) if bar else None)
    described = say("illustration.line", low=low, high=high)
    if dots:
        described += say("illustration.dots", values=sorted(dots))
    return Illustration(draw(scale, translator), translator(described))


def lattice(translator: Translator, lattice: Sequence[int], path: str = "") -> Illustration:
    """Dots this many steps across and down. A `path` of R and D is the answer."""
    across, down = lattice
    described = say("illustration.lattice", across=across, down=down)
    return Illustration(draw(Lattice(across, down, path), translator), translator(described))


KINDS: dict[str, Callable[..., Illustration]] = {draws.__name__: draws for draws in (line, lattice)}
