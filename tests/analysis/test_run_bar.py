import asyncio
import re
from unittest.mock import Mock

from fantan_edu.analysis import bar, runs
from fantan_edu.analysis.simulation import tournament
from fantan_edu.widgets.fair import experiment
from fantan_edu.widgets.kernel_page import kernel_page


def test_stop_is_heard_during_a_run_and_keeps_the_games():
    async def stop_midway():
        panel = experiment()
        panel.menus["Style"].value, panel.menus["Games"].value = "crazy", 1_000_000
        panel.button.click()
        (running,) = panel.slot.children
        panel.button.click()
        assert panel.slot.children == (running,)
        running.stop.click()
        while panel.button not in panel.slot.children:
            await asyncio.sleep(0.01)
        return panel.results.value

    shown = asyncio.run(asyncio.wait_for(stop_midway(), 30))
    assert "Stopped after" in shown
    assert "Crazy Tan, at random)" in shown


def test_a_long_run_in_a_notebook_shows_a_bar_and_then_takes_it_away(monkeypatch):
    display = Mock()
    monkeypatch.setattr(bar, "display", display)
    monkeypatch.setattr(runs, "_in_notebook", lambda: True)
    monkeypatch.setattr(runs, "SECONDS_BEFORE_A_BAR", 0)
    assert tournament(["easy", "easy"], deals=3).games == 6
    (shown,) = display.call_args.args
    assert shown.children[1].value == "6 of 6 games"
    display.return_value.update.assert_called_once_with({}, raw=True)


def test_a_designed_experiment_is_there_after_a_restart_and_the_next_has_new_deals():
    async def run(panel):
        panel.button.click()
        while panel.button not in panel.slot.children:
            await asyncio.sleep(0.01)
        return re.findall(r"\d+\.\d%", panel.results.value.partition("<hr>")[0])

    kernel_page().choose("Fox")
    first = experiment()
    first.menus["Players"].value = 5
    shares = asyncio.run(run(first))
    again = experiment()
    assert again.menus["Players"].value == 5
    assert f"Seat 1 {shares[0]}" in re.sub(r" +\d+ wins +", " ", again.results.value)
    assert asyncio.run(run(again)) != shares
