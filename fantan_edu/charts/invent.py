"""Lesson 16: a row that wraps, and house rules beside the usual game, in random play."""

from math import cos, sin, tau

from matplotlib.axes import Axes

from fantan_edu.analysis.long_run import averages
from fantan_edu.charts.alt_text import named, titled
from fantan_edu.charts.colours import BLUE, GOLD, GREY, INK, ON_WHITE, PALE, RED
from fantan_edu.charts.control_words import CHOICE_NAMES
from fantan_edu.charts.style import axes, canvas, describe, name_axes, write, write_beside
from fantan_edu.charts.wording import mark_decimals, word_ticks
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, MEASURES, Average
from fantan_edu.course.invent_a_rule.names import MEASURE_NAMES
from fantan_edu.engine import Card, Rules
from fantan_edu.engine.row import DOWN, UP
from fantan_edu.engine.rules import check_choice, check_number
from fantan_edu.tutor.numerals import games_counted
from fantan_edu.tutor.phrases import Phrase, in_turn, say, say_in_context, say_plural

RULES = {
    "rows that wrap": HOUSE_RULES["wrap"],
    "aces high": HOUSE_RULES["aces"],
    "three passes": HOUSE_RULES["passes"],
    "score the pips": HOUSE_RULES["pips"],
}
MEASURED = dict(zip(("length", "passes", "fairness"), MEASURES, strict=True))


def ring(cards_up: int = 4, ax: Axes | None = None) -> Axes:
    """A row that wraps, grown upwards from its seven, with the cards that fit next."""
    rules = HOUSE_RULES["wrap"]
    row, laid = rules.row, [rules.start]
    for _ in range(check_number("cards_up", cards_up, 0, len(row.ranks) - 1)):
        laid.append(row.step(laid[-1], UP))
    fitting = {row.step(laid[0], DOWN), row.step(laid[-1], UP)} - set(laid)
    names = {rank: str(Card(rank, "H")).removesuffix("H") for rank in row.ranks}
    ax = canvas(ax, 3.6)
    for rank, name in names.items():
        angle = tau * row.offset(rules.start, rank) / len(names)
        fill, ink = (BLUE, "white") if rank in laid else (PALE, GREY)
        if rank in fitting:
            fill, ink = GOLD, INK
        ax.scatter(sin(angle), cos(angle), 900, fill, marker="D" if rank in fitting else "o")
        write(ax, sin(angle), cos(angle), name, 15, ink, weight="bold")
    match [names[rank] for rank in sorted(fitting)]:
        case [one, other]:
            # Translators: The two cards that fit next, such as "6 or Q".
            middle = say("Next: {one} or {other}", one=one, other=other)
        case [one]:
            # Translators: The one card that fits next, such as "6".
            middle = say("Next: {one}", one=one)
        case _:
            middle = say_in_context("a ring of cards", "Full")
    write(ax, 0, 0, middle, 15, room=1.7)
    ax.set(xlim=(-1.3, 1.3), ylim=(-1.25, 1.25))
    alt = say("A ring of 13 places. Down: {laid}.", laid=[names[rank] for rank in laid])
    return describe(ax, say("A row that wraps"), alt + titled(middle))


def side_by_side(
    rule: str = "rows that wrap", measure: str = "length", games: int = 1000, ax: Axes | None = None
) -> Axes:
    """One measure in the usual game and under one rule."""
    rule, key = check_choice("rule", rule, tuple(RULES)), _key(measure)
    rows = {
        say("Usual game"): averages(Rules(), games)[key],
        CHOICE_NAMES[rule]: averages(RULES[rule], games)[key],
    }
    title = say_plural(
        "{games} game of each, in random play",
        "{games} games of each, in random play",
        **games_counted(games),
    )
    return _error_bars(axes(ax, 2.8), rows, key, title)


def differences(measure: str = "length", games: int = 1000, ax: Axes | None = None) -> Axes:
    """How far each rule moves one measure from the usual game's."""
    key = _key(measure)
    usual = averages(Rules(), games)[key]
    rows = {
        CHOICE_NAMES[name]: averages(rules, games)[key].minus(usual)
        for name, rules in RULES.items()
    }
    ax = axes(ax)
    ax.axvline(0, color=RED, linestyle="--", linewidth=1.5, zorder=0)
    title = say_plural(
        "New − usual, from {games} game of each",
        "New − usual, from {games} games of each",
        **games_counted(games),
    )
    return _error_bars(ax, rows, key, title, "+")


def _key(measure: str) -> str:
    return MEASURED[check_choice("measure", measure, tuple(MEASURED))]


def _error_bars(
    ax: Axes, rows: dict[object, Average], key: str, title: Phrase, sign: str = ""
) -> Axes:
    for y, row in enumerate(rows.values()):
        ax.errorbar(row.value, y, xerr=row.reach, fmt="o", color=BLUE, ecolor=INK, capsize=6)
        write_beside(ax, (row.value, y), (0, 12), row.written(sign), bbox=ON_WHITE)
    ax.margins(x=0.15)
    mark_decimals(ax, ax.xaxis)
    word_ticks(ax, ax.yaxis, dict(enumerate(rows)), room=1.8)
    ax.set_ylim(len(rows) - 0.6, -0.8)
    name_axes(ax, MEASURE_NAMES[key])
    figures = (titled(named(name, row.written(sign))) for name, row in rows.items())
    return describe(ax, title, titled(MEASURE_NAMES[key]) + titled(title) + in_turn(figures))
