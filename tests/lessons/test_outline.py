"""Cutting a notebook into the steps of its page."""

from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from fantan_edu.course.outline import cut_into_steps, page_cells
from fantan_edu.course.parts import PART_TYPE, Part, PartKind

NOTE = "<details><summary>For grown-ups</summary>\n\nAsk why.\n\n## Not a step\n\n</details>"
TABLE = Part(PartKind.ACTIVITY, "order.stairs", {})
CHART = Part(PartKind.CHART, "card_order.staircase", {})


def steps(*cells):
    def cell(given):
        if isinstance(given, str):
            return new_markdown_cell(given)
        shown = new_output("display_data", {PART_TYPE: given.data()})
        return new_code_cell("show()", outputs=[shown])

    return cut_into_steps([cell(given) for given in cells])


def contents(*cells):
    return [(step.heading, step.lead, step.parts, step.after) for step in steps(*cells)]


def test_a_step_is_an_output_with_the_prose_before_it_and_the_note_after_it():
    assert contents("# One\n\nHi.", "## A\n\n### B\n\nTap.", TABLE, f"{NOTE}\n\nGo.", TABLE) == [
        ("One", ["Hi."], [], []),
        ("A", ["### B", "Tap."], [TABLE], [NOTE]),
        ("A", ["Go."], [TABLE], []),
    ]


def test_questions_stay_under_a_chart_and_follow_a_table():
    assert contents(CHART, "Why?", "## Play", TABLE, "How?", "**Next:** [2](02_b.ipynb)") == [
        ("", [], [CHART], ["Why?"]),
        ("Play", [], [TABLE], []),
        ("Play", ["How?"], [], []),
    ]


def test_adding_a_step_renames_no_other():
    harder = TABLE._replace(arguments={"level": 2})
    names = [step.name for step in steps("# One", "Hi.", "## A", TABLE, harder)]
    assert names == ["start", "order_stairs", "order_stairs_level_2"]
    longer = [step.name for step in steps("# One", "Hi.", "## New", CHART, "## A", TABLE, harder)]
    assert longer == ["start", "staircase", *names[1:]]


def test_cells_tagged_code_only_are_left_out():
    tagged = {"metadata": {"tags": ["code-only"]}}
    cells = [new_markdown_cell("Hi."), new_markdown_cell("Type.", **tagged)]
    assert page_cells({"cells": [*cells, new_code_cell("1 / 0", **tagged)]}) == cells[:1]
