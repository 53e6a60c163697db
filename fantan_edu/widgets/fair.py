"""Lesson 13: design an experiment on any of the nine games, with no code."""

from html import escape

from ipywidgets import HTML, Box, Dropdown

from fantan_edu.analysis.simulation import start_simulation
from fantan_edu.engine import Rules
from fantan_edu.practice.experiment import ExperimentRecord
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import Kind
from fantan_edu.records.formats import Record
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page, telling_others
from fantan_edu.widgets.panel import Panel, button, labelled
from fantan_edu.widgets.run_bar import RunBar

_NAME, _SHAPE = "fair.design", {"menus": [str], "runs": int}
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
        self._tables: dict[str, str] = {}  # by their text, those that this panel has made
        menus = Box(list(self.menus.values()), layout={"flex_flow": "row wrap"})
        super().__init__("Design an experiment", menus, self.slot, self.results)
        self._sitting = Sitting(kernel_page())
        FOLLOWERS.add(self)
        self.follow_page(only_journal=False)

    def follow_page(self, only_journal: bool) -> None:
        """Show her last results; and for another learner, the choices that she last ran."""
        if not only_journal:
            for menu, label in zip(self.menus.values(), self._stored()["menus"], strict=False):
                menu.label = label if label in _MENUS[menu.description] else menu.label
        latest = reversed(self._sitting.journal().results(_NAME)[-_KEPT:])
        shown = (self._tables.get(text, f"<pre>{escape(text)}</pre>") for text in latest)
        self.results.value = "<hr>".join(shown)

    @property
    def _record(self) -> ExperimentRecord:
        return ExperimentRecord(self._sitting.records, self._sitting.folder, _NAME)

    def _stored(self) -> Record:
        return self._record.load(_SHAPE, dict) or {"menus": [], "runs": 0}

    def _start(self) -> None:
        if self.button not in self.slot.children:  # the second click of a double click
            return
        seats, opening, style, player, games = (menu.value for menu in self.menus.values())
        runs, labels = abs(self._stored()["runs"]) + 1, [menu.label for menu in self.menus.values()]
        self._record.save({"menus": labels, "runs": runs})
        players = [player] * seats if player else seats
        run = start_simulation(games, players, Rules(opening, style), seed=runs)
        bar = RunBar(run)
        self.slot.children = (bar,)

        def show() -> None:
            results = run.result()
            self._tables[repr(results)] = results._repr_html_()
            with telling_others(self):
                self._sitting.add_to_journal(Kind.FOUND, _NAME, repr(results), settings=str(runs))
            self.follow_page(only_journal=True)
            self.slot.children = (self.button,)
            bar.close()

        bar.keep_going(show)


def experiment() -> ExperimentPanel:
    """Choose a game and its players, run it many times, and compare with the run before."""
    return ExperimentPanel()
