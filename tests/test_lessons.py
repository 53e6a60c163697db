"""The shape of the notebooks. nbval runs them."""

import ast
import builtins
import json
import re
from fractions import Fraction
from math import comb

import pytest

from fantan_edu import simulate
from fantan_edu.charts.think_ahead import solve_every_deal
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.think_ahead.collection import OPENER
from fantan_edu.exercises.fair import check_clearly_ahead
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.solver import winning_cards
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.web.jupyter.notebook_copies import fresh_copy

SHAPE = [
    "Notice and wonder",
    "Explore",
    "Play",
    "Talk about it",
    "Show what you know",
    "Away from the screen",
    "Go further",
]
every_notebook = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda p: p.stem
)
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
# A word about code, or text set as code that is more than a calculation to type in a box.
ABOUT_CODE = re.compile(
    r"(?i)\b(?:python|cells?|function|notebook|shift\+enter|exercise|(?<!deal )code)\b"
    r"|`(?![\d/x ]+`)[^`\s][^`]*`"
)


def cells(path, kind):
    found = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [cell | {"text": "".join(cell["source"])} for cell in found if cell["cell_type"] == kind]


def is_code_only(cell):
    return "code-only" in cell["metadata"].get("tags", [])


def lesson_cells(lesson, kind):
    return cells(NOTEBOOKS / f"{lesson.stem}.ipynb", kind)


def for_everyone(lesson, kind):
    return [cell["text"] for cell in lesson_cells(lesson, kind) if not is_code_only(cell)]


@every_notebook
def test_every_cell_is_committed_executed_and_is_checked_strictly(path):
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    assert any(cell["outputs"] for cell in code)
    for cell in code:
        assert "nbval" not in (cell["text"] + str(cell["metadata"])).lower()
        assert all(output["output_type"] != "error" for output in cell["outputs"])


@every_notebook
def test_cells_are_short_and_nothing_opens_as_a_missing_widget(path):
    for cell in cells(path, "code"):
        lines = [line for line in cell["text"].splitlines() if line.strip()]
        assert 1 <= len(lines) <= (12 if is_code_only(cell) else 5), cell["text"]
    assert "widget-view" not in path.read_text(encoding="utf-8")
    fresh = json.loads(fresh_copy(path))["cells"]
    kept = [output for cell in fresh for output in cell.get("outputs", [])]
    assert kept
    assert all("Run All Cells" in "".join(output["data"]["text/html"]) for output in kept)


@every_notebook
def test_links_lead_somewhere(path):
    prose = "\n".join(cell["text"] for cell in cells(path, "markdown"))
    for link in re.findall(r"\]\(([^)]+)\)", prose):
        assert (NOTEBOOKS / link).is_file(), link


@every_lesson
def test_every_lesson_has_the_one_shape_with_its_code_only_cells_left_out(lesson):
    prose, code = ("\n".join(for_everyone(lesson, kind)) for kind in ("markdown", "code"))
    assert prose.startswith(f"# {lesson.number} · {lesson.title}\n")
    assert re.findall(r"^## (.*)", prose, re.MULTILINE) == SHAPE
    assert '<details class="alert alert-info">' in prose
    following = LESSONS[lesson.number if lesson.number < len(LESSONS) else 5]
    assert f"({following.stem}.ipynb)" in prose.rpartition("**Next:**")[2]
    for call in (
        f'activity("{next(iter(lesson.makers))}"',
        "explore(",
        f"printables({lesson.number})",
    ):
        assert call in code


@every_lesson
def test_prose_that_everyone_sees_never_points_at_code(lesson):
    # The opening note tells the adult how to open and run the notebook.
    _, *prose = for_everyone(lesson, "markdown")
    assert [found for text in prose for found in ABOUT_CODE.findall(text)] == []


@every_lesson
def test_cells_that_everyone_sees_hold_no_working_and_need_no_code_only_cell(lesson):
    nodes = list(ast.walk(ast.parse("\n".join(for_everyone(lesson, "code")))))
    assert not any(isinstance(node, ast.FunctionDef | ast.For | ast.While) for node in nodes)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    known = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    known |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    assert {name.id for name in names} <= known | set(dir(builtins))


@every_lesson
def test_an_investigation_has_exercises_and_an_earlier_lesson_ends_with_a_cell_to_change(lesson):
    code = lesson_cells(lesson, "code")
    if lesson.number <= 10:
        assert is_code_only(code[-1])
        assert code[-1]["outputs"]
    else:
        exercises = [cell for cell in code if "exercise" in cell["metadata"].get("tags", [])]
        assert len(exercises) >= 2
        assert all(map(is_code_only, exercises))


def printed(number):
    """What a lesson's working prints. nbval holds the stored text to the code."""
    working = filter(is_code_only, lesson_cells(LESSONS[number - 1], "code"))
    return "".join("".join(out.get("text", "")) for cell in working for out in cell["outputs"])


def test_the_solver_in_view_agrees_with_the_real_one():
    (sure,) = winning_cards(OPENER)
    assert re.findall(r"Is (\w+) a sure win\? True", printed(11)) == [str(sure)]
    won = [won for pile in solve_every_deal().values() for won in pile]
    assert f"You win {sum(won)} of {len(won)} deals" in printed(11)


def test_dealing_listing_and_multiplying_in_view_agree_with_the_formula():
    def no_seven(size):
        return Fraction(comb(48, size), comb(52, size))

    assert printed(12).count(f"3 cards: {no_seven(3)}\n") == 2
    assert f"13 cards: {no_seven(13)}," in printed(12)
    dealt = int(re.search(r"(\d+) of 10000 hands", printed(12))[1])
    assert Estimate.of(dealt, 10_000).allows(no_seven(13))


def test_a_small_tally_only_sometimes_tells_the_seats_apart_and_the_big_one_does():
    def first_beats_last(wins):
        games = sum(wins)
        return check_clearly_ahead.answer(wins[0] / games, wins[-1] / games, games)

    tallies = map(ast.literal_eval, re.findall(r"\{1: .*\}", printed(13)))
    small, big = (list(tally.values()) for tally in tallies)
    samples = (simulate(games=sum(small), seed=seed).wins for seed in range(20))
    assert set(map(first_beats_last, samples)) == {True, False}
    assert first_beats_last(big)


def test_lesson_13_never_shows_a_seat_0():
    text = (NOTEBOOKS / "13_is_it_fair.ipynb").read_text(encoding="utf-8").lower()
    assert set(re.findall(r"seat (\d+)", text)) == set("1234")


def test_the_strategies_in_view_do_about_as_well_as_the_lesson_says_their_tiles_do():
    tile_a, highest = map(int, re.findall(r"wins (\d+)%", printed(14)))
    assert (tile_a, highest) == pytest.approx((40, 25), abs=5)


def test_the_recursion_in_view_fills_the_grid():
    grid = [int(number) for number in printed(15).split()[:49]]
    assert grid == [comb(low + high, low) for low in range(7) for high in range(7)]
