"""A progress bar with a Stop button, for a long run of games."""

import asyncio
from collections.abc import Callable
from typing import Any

from ipywidgets import Button

from fantan_edu.analysis.bar import ProgressBar
from fantan_edu.analysis.runs import SimulationRun
from fantan_edu.tutor.phrases import Translator, say

_SECONDS_TO_LISTEN = 0.02


class RunBar(ProgressBar):
    """Shows how far a run has got. Stop keeps the games that are done."""

    def __init__(self, run: SimulationRun[Any], language: str) -> None:
        super().__init__(run.done, run.games, language)
        self._run = run
        self.stop = Button(description=Translator(language)(say("Stop")), layout={"height": "44px"})
        self.stop.on_click(lambda _button: run.stop())
        self.children: tuple[Any, ...] = (self.stop, *self.children)

    def keep_going(self, when_done: Callable[[], None]) -> None:
        """Play slice after slice, leaving the kernel free in between to hear the Stop button."""
        self._run.advance()
        self.show(self._run.done)
        if self._run.finished:
            when_done()
        else:
            asyncio.get_running_loop().call_later(_SECONDS_TO_LISTEN, self.keep_going, when_done)
