"""A notebook's progress bar for a long run of games."""

from collections.abc import Iterator
from contextlib import contextmanager

from IPython.display import display
from ipywidgets import Box, IntProgress, Label

from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.numerals import games_counted, grouped
from fantan_edu.tutor.phrases import Translator, say_plural


class ProgressBar(Box):
    """How many of the games are done, as a bar and in figures."""

    def __init__(self, done: int, games: int, language: str = ENGLISH) -> None:
        self._translator = Translator(language)
        self._bar, self._count = IntProgress(max=games, layout={"width": "280px"}), Label()
        layout = {"flex_flow": "row wrap", "align_items": "center"}
        super().__init__([self._bar, self._count], layout=layout)
        self.show(done)

    def show(self, done: int) -> None:
        """Move the bar on."""
        self._bar.value = done
        self._count.value = self._translator(
            say_plural(
                "{done} of {games} game",
                "{done} of {games} games",
                done=grouped(done),
                **games_counted(self._bar.max),
            )
        )


@contextmanager
def bar_in_cell(done: int, games: int) -> Iterator[ProgressBar]:
    """A bar under the cell that is running. It is gone afterwards."""
    bar = ProgressBar(done, games)
    # A running cell hears no clicks, so the toolbar's interrupt takes a button's place.
    bar.children += (Label("· Press ■ in the toolbar to stop and keep the games so far."),)
    # With no text form, a cell's stored output is the same whether or not it ran slowly.
    shown = display(bar, display_id=True, exclude=["text/plain"])  # type: ignore[no-untyped-call]
    try:
        yield bar
    finally:
        shown.update({}, raw=True)
        bar.close()
