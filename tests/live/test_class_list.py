"""A class list, as it is really typed or pasted."""

import pytest

from fantan_edu.web.live.class_list import list_text, read_list

NAMES = ["Ana", "José", "Mary Jo"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nJosé\nMary Jo",
        "\ufeffAna \r\n\r\nJose\u0301\r\n Mary\u00a0Jo\r\n\r\n",
        "Ana, José, Mary Jo",
        "1. Ana\n2) José\n• Mary Jo",
        "1\tAna\t\n2\tJosé\t\n3\tMary Jo\t",
        "Room 4\t\nLast name\tFirst name\nRuiz\tAna\nPaz\tJosé\nLee\tMary Jo",
        'Apellido;Nombre\nRuiz;"Ana"\nPaz;José\nLee;Mary Jo',
    ],
)
def test_a_list_reads_the_same_however_it_was_pasted(text):
    assert read_list(text) == read_list("\n".join(NAMES))
    assert [child.name for child in read_list(text)] == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ana\nANA", "Two children are called Ana"),
        ("Ruiz\tAna\nPaz\tJosé", "Which part of “Ruiz, Ana” is the name"),
        ("Name,Picture\nAna,dragonfly", "no picture “dragonfly”"),
        ("Ana,fox\nFox", "each need a picture of their own"),
        ("A" * 200, "too long"),
        ("\n".join(f"Child {n}" for n in range(501)), "at most 500"),
    ],
    ids=range(6),
)
def test_a_list_that_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_list(text)


def test_36_children_have_a_picture_each_and_keep_it_when_the_list_changes():
    before = read_list("\n".join(['"Lee, J"', *(f"Child {n}" for n in range(35))]))
    assert len({child.picture for child in before}) == 36
    after = read_list("Newcomer\n" + list_text(before[:-1]), before)
    assert after[1:] == before[:-1]
    assert after[0].picture == before[-1].picture
