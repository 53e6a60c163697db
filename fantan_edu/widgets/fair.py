"""Lesson 13: design an experiment on any of the nine games, with no code."""

from ipywidgets import HTML, Box, Dropdown

from fantan_edu.analysis.simulation import start_simulation
from fantan_edu.engine import Rules
from fantan_edu.widgets.panel import Panel, button, labelled
from fantan_edu.widgets.run_bar import RunBar

_KEPT = 2  # an experiment and the one to compare it with
_MENUS: dict[str, dict[str, object]] = {
    "Players": {str(count): count for count in (4, 2, 3, 5, 6, 7, 8)},
    "Opening": {"any seven": "seven", "7 of diamonds": "diamonds", "Domino Tan": "domino"},
    "Style": {"classic": "classic", "Trumps": "trumps", "Crazy Tan": "crazy"},
    "Everyone plays": {"at random": "", "medium": "medium", "hard": "hard"},
    "Games": {f"{games:,}": games for games in (1000, 10_000, 100_000, 1_000_000)},
}


class ExperimentPanel(Panel):
    """Menus, a Run button, and the last two results."""

    def __init__(self) -> None:
        layout = {"width": "max-content", "margin": "4px 20px 4px 0", "height": "44px"}
        self.menus = {
            name: Dropdown(options=options, **labelled(name, None, **layout))
            for name, options in _MENUS.items()
        }
        self.button = button("Run", self._start)
        self.slot, self.results = Box([self.button]), HTML()
        self._tables: list[str] = []
        self._runs = 0
        menus = Box(list(self.menus.values()), layout={"flex_flow": "row wrap"})
        super().__init__("Design an experiment", menus, self.slot, self.results)

    def _start(self) -> None:
        if self.button not in self.slot.children:  # the second click of a double click
            return
        seats, opening, style, player, games = (menu.value for menu in self.menus.values())
        self._runs += 1
        players = [player] * seats if player else seats
        run = start_simulation(games, players, Rules(opening, style), seed=self._runs)
        bar = RunBar(run)
        self.slot.children = (bar,)

        def show() -> None:
            self._tables = [run.result()._repr_html_(), *self._tables][:_KEPT]
            self.results.value = "<hr>".join(self._tables)
            self.slot.children = (self.button,)
            bar.close()

        bar.keep_going(show)


def experiment() -> ExperimentPanel:
    """Choose a game and its players, run it many times, and compare with the run before."""
    return ExperimentPanel()
