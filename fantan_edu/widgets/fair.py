"""Lesson 13: design an experiment on any of the nine games, with no code."""

from html import escape

from ipywidgets import HTML, Box, Dropdown

from fantan_edu.analysis.simulation import start_simulation
from fantan_edu.analysis.tables import html_table, text_table
from fantan_edu.engine import Rules
from fantan_edu.practice.experiment import ExperimentRecord
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import Kind
from fantan_edu.records.formats import Record
from fantan_edu.tutor.phrases import Translator, say_in_context
from fantan_edu.widgets.fair_finding import Finding
from fantan_edu.widgets.fair_menus import MENUS
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page, telling_others
from fantan_edu.widgets.panel import Panel, button, labelled, reword_menu
from fantan_edu.widgets.run_bar import RunBar

_NAME, _SHAPE = "fair.design", {"menus": [str], "runs": int}
_KEPT = 2  # an experiment and the one to compare it with


class ExperimentPanel(Panel):
    """Menus, a Run button, and the last two results."""

    def __init__(self) -> None:
        layout = {"width": "max-content", "margin": "4px 20px 4px 0", "height": "44px"}
        self.menus = {
            key: Dropdown(
                options=[(it.stored, it.value) for it in menu.choices],
                **labelled("", None, **layout),
            )
            for key, menu in MENUS.items()
        }
        self.button = button("", self._start, width="fit-content", min_width="148px")
        self.slot, self.results = Box([self.button]), HTML()
        self._findings: dict[str, Finding] = {}  # by their text, those that this panel has made
        menus = Box(list(self.menus.values()), layout={"flex_flow": "row wrap"})
        super().__init__("Design an experiment", menus, self.slot, self.results)
        self._sitting = Sitting(kernel_page())
        FOLLOWERS.add(self)
        self.follow_page(only_journal=False)

    def follow_page(self, only_journal: bool) -> None:
        """Show her last results; and for another learner, the choices that she last ran."""
        if not only_journal:
            self._reword(Translator(self._sitting.language))
            for key, stored in zip(MENUS, self._stored()["menus"], strict=False):
                values = {it.stored: it.value for it in MENUS[key].choices}
                self.menus[key].value = values.get(stored, self.menus[key].value)
        latest = reversed(self._sitting.journal().results(_NAME)[-_KEPT:])
        self.results.value = "<hr>".join(map(self._html, latest))

    def _reword(self, translator: Translator) -> None:
        self.button.description = translator(say_in_context("start an experiment", "Run"))
        for key, menu in MENUS.items():
            self.menus[key].description = translator(menu.name)
            reword_menu(self.menus[key], (translator(it.name) for it in menu.choices))

    def _html(self, text: str) -> str:
        if text not in self._findings:
            return f"<pre>{escape(text)}</pre>"
        return html_table(*self._findings[text].table(self._sitting.language))

    @property
    def _record(self) -> ExperimentRecord:
        return ExperimentRecord(self._sitting.records, self._sitting.folder, _NAME)

    def _stored(self) -> Record:
        return self._record.load(_SHAPE, dict) or {"menus": [], "runs": 0}

    def _start(self) -> None:
        if self.button not in self.slot.children:  # the second click of a double click
            return
        chosen = [menu.choices[self.menus[key].index] for key, menu in MENUS.items()]
        seats, opening, style, player, games = (menu.value for menu in self.menus.values())
        runs = abs(self._stored()["runs"]) + 1
        self._record.save({"menus": [it.stored for it in chosen], "runs": runs})
        players = [player] * seats if player else seats
        run = start_simulation(games, players, Rules(opening, style), seed=runs)
        bar = RunBar(run, self._sitting.language)
        self.slot.children = (bar,)

        def show() -> None:
            finding = Finding(run.result(), [it.name for it in chosen[1:-1]])
            text = text_table(*finding.table(self._sitting.language))
            self._findings[text] = finding
            with telling_others(self):
                self._sitting.add_to_journal(Kind.FOUND, _NAME, text, settings=str(runs))
            self.follow_page(only_journal=True)
            self.slot.children = (self.button,)
            bar.close()

        bar.keep_going(show)


def experiment() -> ExperimentPanel:
    """Choose a game and its players, run it many times, and compare with the run before."""
    return ExperimentPanel()
