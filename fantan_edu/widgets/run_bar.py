"""A progress bar with a Stop button, for a long run of games."""

import asyncio
from collections.abc import Callable
from typing import Any

from IPython.display import display
from ipywidgets import Box, Button, IntProgress, Label

from fantan_edu.analysis.runs import Run

_SECONDS_TO_LISTEN = 0.02


class RunBar(Box):
    """Shows how far a run has got. Stop keeps the games that are done."""

    def __init__(self, run: Run[Any]) -> None:
        self._run = run
        self._bar, self._count = IntProgress(max=run.games, layout={"width": "280px"}), Label()
        self.stop = Button(description="Stop", layout={"height": "44px"})
        self.stop.on_click(lambda _button: run.stop())
        layout = {"flex_flow": "row wrap", "align_items": "center"}
        super().__init__([self.stop, self._bar, self._count], layout=layout)
        self._show()

    def advance(self) -> None:
        """Play one slice of the run."""
        self._run.advance()
        self._show()

    def keep_going(self, when_done: Callable[[], None]) -> None:
        """Play slice after slice, leaving the kernel free in between to hear the Stop button."""
        self.advance()
        if self._run.finished:
            when_done()
        else:
            asyncio.get_running_loop().call_later(_SECONDS_TO_LISTEN, self.keep_going, when_done)

    def _show(self) -> None:
        self._bar.value = self._run.done
        self._count.value = f"{self._run.done:,} of {self._run.games:,} games"


def finish_with_bar(run: Run[Any]) -> None:
    """Finish a run inside the cell that began it. The bar is gone afterwards."""
    bar = RunBar(run)
    # A running cell hears no clicks, so the toolbar's interrupt takes the button's place.
    advice = Label("· Press ■ in the toolbar to stop and keep the games so far.")
    bar.children = (*bar.children[1:], advice)
    # With no text form, a cell's stored output is the same whether or not it ran slowly.
    shown = display(bar, display_id=True, exclude=["text/plain"])  # type: ignore[no-untyped-call]
    try:
        while not run.finished:
            bar.advance()
    finally:
        shown.update({}, raw=True)
        bar.close()
