"""Every number in the lessons and the periods' answers is right, and a wrong one is caught."""

import ast
from pathlib import Path

import pytest

from tests.prose.checking import faults
from tests.prose.mutation import is_caught
from tests.prose.pages import PAGES, Page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_numbers_are_right_and_changing_any_of_them_would_fail(page):
    claims = list(page.claims())
    if found := list(faults(page, claims)):
        pytest.fail("\n".join(found), pytrace=False)
    missed = [span for span in page.numbers() if not is_caught(page, claims, *span)]
    assert [page.text[:end][-40:] for _, end in missed] == []


def test_no_claim_is_a_typed_copy_of_its_sentence():
    typed = [
        f"{path.name}: {node.value.value}"
        for path in Path(__file__).with_name("claims").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Yield) and isinstance(node.value, ast.Constant)
    ]
    assert typed == []


@pytest.mark.parametrize(
    ("text", "claims", "fault"),
    [
        ("So 52 = 5 × 10 + 2, 9 − 3 = 6, 8 ÷ 2 = 4 and 4/6 × 3/5 = 12/30 = 2/5.", [], None),
        ("So 52 = 5 × 10 + 3.", [], "false equation: 52 = 5 × 10 + 3"),
        ("Six hops reach the third card.", ["6 hops … 3 card"], None),
        ("It takes 16 hops.", ["6 hops"], "should say: 6 hops"),
        ("It takes 6.5.", ["takes 6"], "should say: takes 6"),
        ("From 7 take 2 hops to 9.", ["From 7 … to 9"], "«2» hops"),
        ("It takes 6 hops.", [], "tests/prose/claims/new.py"),
        ("Two cards. <details>Six hops.</details>", [], "«Six» hops"),
    ],
)
def test_a_fault_is_named(text, claims, fault):
    found = list(faults(Page("notebook", "16_new", text), claims))
    assert fault in found[0] if fault else not found
