import asyncio

from fantan_edu.widgets.fair import experiment


def test_stop_is_heard_during_a_run_and_keeps_the_games():
    async def stop_midway():
        panel = experiment()
        panel.menus["Style"].value, panel.menus["Games"].value = "crazy", 1_000_000
        panel.button.click()
        (bar,) = panel.slot.children
        panel.button.click()
        assert panel.slot.children == (bar,)
        bar.stop.click()
        while panel.button not in panel.slot.children:
            await asyncio.sleep(0.01)
        return panel.results.value

    shown = asyncio.run(asyncio.wait_for(stop_midway(), 30))
    assert "Stopped after" in shown
    assert "of random play (crazy" in shown
