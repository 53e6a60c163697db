"""`explore` with a learner's own function, and charts in a learner's own font."""

import warnings
from functools import partial

import matplotlib.pyplot as plt
import pytest
from matplotlib.figure import Figure

from fantan_edu import Card, Game, cards, explore
from fantan_edu.charts import fan_tan, leftovers, score, sorting, think_ahead
from fantan_edu.charts.style import as_png
from fantan_edu.widgets import own_function

PNG = "data:image/png"


@pytest.fixture(autouse=True)
def no_window():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def shown(panel):
    _controls, message, picture = panel.children
    return message.value + picture.value


def control(panel):
    return panel.children[0].children[0]


def with_plt(n):
    plt.hist(range(n))
    plt.show()


def with_subplots(n):
    figure, (_left, right) = plt.subplots(1, 2)
    right.plot(range(n))
    return figure


def with_ax(n, ax=None):
    return ax.bar(range(n), n)


def with_her_own_figure(n):
    ax = Figure().add_subplot()
    ax.plot(range(n))
    return ax


@pytest.mark.parametrize("function", [with_plt, with_subplots, with_ax, with_her_own_figure])
def test_a_drawing_is_shown_once_and_follows_its_slider(function):
    earlier = plt.figure()
    panel = explore(function, n=(2, 9))
    first = shown(panel)
    control(panel).value = 5
    assert first != shown(panel)
    assert shown(panel).count(PNG) == 1
    assert "<pre" not in shown(panel)
    assert plt.get_fignums() == [earlier.number]
    assert not earlier.axes


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda n: n - 2, ">0<"),
        (lambda n: f"<b>{n}", "&lt;b&gt;2"),
        (lambda n: print("dealt", n), "dealt 2"),
        (lambda n, ax: [n, n], "[2, 2]"),
        (lambda **settings: settings["n"], ">2<"),
        (lambda n: "x" * 10**6, "x…<"),
        (lambda n: cards(f"{n}H 7S"), 'alt="2H 7S"'),
        (lambda n: Game.deal(n, seed=1), "2 players"),
    ],
)
def test_a_value_is_shown(function, expected):
    html = shown(explore(function, n=(2, 9)))
    assert expected in html
    assert PNG not in html


def test_a_menu_of_cards_passes_cards():
    panel = explore(lambda card: card.rank, card=list(cards("7H QS")))
    control(panel).value = Card(12, "S")
    assert ">12<" in shown(panel)


@pytest.mark.parametrize(
    ("choices", "values"), [(range(9, 0, -1), (9, 1, 9, 1)), (range(10, 0, -4), (10, 2, 10, 4))]
)
def test_a_range_that_counts_down_starts_its_slider_at_the_top(choices, values):
    panel = explore(lambda n: n * 100, n=choices)
    slider = control(panel)
    assert (slider.value, slider.min, slider.max, slider.step) == values
    slider.value = 6
    assert ">600<" in shown(panel)


def test_a_loop_that_prints_for_ever_is_ended(monkeypatch):
    def loops():
        while True:
            print("again")

    monkeypatch.setattr(own_function, "SECONDS_A_PICTURE", 0.2)
    assert "loop with no end" in shown(explore(loops))


def test_her_mistake_is_named_and_the_slider_still_works():
    def share(n):
        plt.plot([52 / n])

    panel = explore(share, n=(0, 4))
    said = "share(n=0) tripped at the line “plt.plot([52 / n])”. Python says ZeroDivisionError"
    assert said in shown(panel)
    assert repr(panel) == "<Picture: share, which did not work>"
    control(panel).value = 4
    assert PNG in shown(panel)
    assert "tripped" not in shown(panel)
    control(panel).value = 0
    assert PNG not in shown(panel)
    assert not plt.get_fignums()
    assert "returned nothing" in shown(explore(lambda: None))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (partial(explore, 7), "needs a function, not 7"),
        (partial(explore, with_plt, (1, 9)), "its name"),
        (partial(explore, with_ax), "with_ax needs n"),
        (partial(explore, with_ax, m=3), "no setting 'm'. It has: n."),
        (partial(explore, with_ax, n=(9, 1)), "smaller number first"),
    ],
)
def test_a_call_that_cannot_work_says_why(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


@pytest.mark.parametrize(
    "chart",
    [
        fan_tan.growing_fans,
        leftovers.stand_ins,
        score.cards_left,
        sorting.tidy_up,
        think_ahead.game_tree,
        think_ahead.random_games,
    ],
)
def test_suits_are_drawn_in_a_font_that_has_none(chart):
    with plt.rc_context({"font.family": "cmss10"}), warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        as_png(chart(), dpi=20)
    assert [str(warning.message) for warning in said if "Glyph" in str(warning.message)] == []
