"""The checker, and every notebook cell tagged `exercise` with right and wrong answers."""

import ast
import re
import sys
from dataclasses import replace
from fractions import Fraction
from functools import cache

import nbformat
import pytest

from fantan_edu.exercises.checker import Exercise
from fantan_edu.shipped import NOTEBOOKS

HOPS = Exercise(
    lambda rank: abs(rank - 7),
    [(9,), (4,), (7,)],
    slips={lambda rank: abs(rank - 7) + 1: "The seven is not a hop."},
    seconds=0.1,
)


def defined(body):
    names = {}
    exec(f"def hops(rank):\n    {body}", names)
    return names["hops"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return abs(7 - rank)", "Right. It works in all 3 cases."),
        ("return ...", "Your turn. Put your own code in place of `...`"),
        ("return abs(rank - ...)", "Your turn."),
        ("return max([rank], key=lambda rank: ...)", "Your turn."),
        ("return 2", "`hops(4)` gave `2`, but it should give `3`."),
        ("return '2'", "`hops(9)` gave `'2'`"),
        ("return abs(rank - 7) + 1", "should give `2`. The seven is not a hop."),
        ("print(rank - 7)", "return missing? It has to return `2`.\nIt printed:\n2"),
        (
            "gap = 7\n    return rnak",
            "`hops(9)` tripped on its line 3. Python says NameError: name 'rnak'",
        ),
        ("raise SystemExit", "SystemExit"),
        ("return hops(rank)", "kept calling itself"),
        ("while True: pass", "loop with no end"),
        ("while True: print(rank)", "loop with no end"),
        ("while True:\n        try: rank += 1\n        except Exception: pass", "loop with no end"),
        ("while rank == 4: pass\n    return 0", "`hops(9)` gave `0`"),
        ("return list(range(10**5))", "13, ...]`"),
        ("return 10**5000", "Not yet."),
        ("return int(input())", "called input()"),
        ("return __import__('numpy').abs(rank - 7)", "Right."),
        ("return __import__('numpy').array([1, 2])", "gave `[1, 2]`"),
    ],
)
def test_the_checker_says_what_happened_and_leaves_no_trace(body, said, capsys):
    tracer = sys.gettrace()
    feedback = repr(replace(HOPS, seconds=0.1 if "while" in body else 3)(defined(body)))
    assert said in feedback
    assert len(feedback) < 500
    assert sys.gettrace() is tracer
    assert capsys.readouterr().out == ""


def test_a_result_in_place_of_a_function_is_explained_and_her_text_stays_text():
    assert "no brackets" in HOPS(3).message
    assert "<img" not in HOPS(lambda rank: "<img src=x>")._repr_html_()


def test_rounding_error_is_forgiven_and_a_function_cannot_spoil_the_cases():
    check = Exercise(lambda numbers: sum(numbers) / 10, [([1, 2],), ([4],)])
    assert check(lambda numbers: numbers.clear()).verdict == "Not yet"
    assert check(lambda numbers: sum(0.1 * n for n in numbers)).verdict == "Right"
    assert check(lambda numbers: Fraction(sum(numbers), 10)).verdict == "Right"


@cache
def cells_of(path):
    return nbformat.read(path, as_version=4).cells


def tags(cell):
    return cell.metadata.get("tags", [])


@cache
def names_before(path, place):
    """What the imports and the working above a cell have defined."""
    if place == 0:
        return {}
    names, cell = dict(names_before(path, place - 1)), cells_of(path)[place - 1]
    if cell.cell_type == "code" and ("code-only" in tags(cell) or cell.source.startswith("from ")):
        tree = ast.parse(cell.source)
        tree.body = [line for line in tree.body if not isinstance(line, ast.Expr)]  # no showing
        exec(compile(tree, path.name, "exec"), names)
    return names


class Task:
    """An exercise cell, which ends `check(function)`, and the folded help in the next cell."""

    def __init__(self, path, place):
        self.path, self.place = path, place
        self.starter, self.help = (cell.source for cell in cells_of(path)[place : place + 2])
        self.call = self.starter.splitlines()[-1]

    @property
    def solution(self):
        return re.search(r"(?s)<details.*```python\n(.*?)```.*</details>", self.help)[1]

    @property
    def exercise(self):
        return names_before(self.path, self.place + 1)[self.call.partition("(")[0]]

    def check(self, source):
        names = dict(names_before(self.path, self.place + 1))
        exec(source, names)
        return eval(self.call, names)


TASKS = [
    Task(path, place)
    for path in sorted(NOTEBOOKS.glob("*.ipynb"))
    for place, cell in enumerate(cells_of(path))
    if "exercise" in tags(cell)
]
every_task = pytest.mark.parametrize("task", TASKS, ids=lambda t: f"{t.path.stem} {t.call}")
SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
}


def with_one_mistake(solution):
    """The solution with each number, truth value and operator changed in turn."""
    for place in range(len(list(ast.walk(ast.parse(solution))))):
        tree = ast.parse(solution)
        match node := list(ast.walk(tree))[place]:
            case ast.Constant(value=bool()):
                node.value = not node.value
            case ast.Constant(value=int() | float()):
                node.value += 1
            case ast.Compare(ops=[op]) if type(op) in SWAPS:
                node.ops = [SWAPS[type(op)]()]
            case ast.BinOp(op=op) | ast.BoolOp(op=op) if type(op) in SWAPS:
                node.op = SWAPS[type(op)]()
            case _:
                continue
        yield ast.unparse(tree)


@every_task
def test_the_starter_waits_and_the_folded_solution_is_right(task):
    assert "hint</summary>" in task.help
    assert task.check(task.starter).verdict == "Your turn"
    assert task.check(task.solution).verdict == "Right"


@every_task
def test_no_constant_no_known_slip_and_no_small_mistake_passes(task):
    check = task.exercise
    for case in check.cases:
        constant = check.answer(*case)
        assert check(lambda *_, constant=constant: constant).verdict == "Not yet"
    for slip, advice in check.slips.items():
        assert check(slip).message.endswith(advice)
    for source in with_one_mistake(task.solution):
        assert task.check(source).verdict == "Not yet", source
