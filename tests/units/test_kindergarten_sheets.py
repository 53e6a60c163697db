"""The kindergarten unit's own sheets and its check, each done from what is printed."""

import pytest

from fantan_edu.engine import Rules
from fantan_edu.practice.paper import Face, Gap, Numeral, Picture
from fantan_edu.printing import worksheets
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import find_unit
from fantan_edu.units.sheets import VERSIONS, check_sheet, find_sheet
from tests.support.paper import cards_shown, every
from tests.support.positions import game_ending

SEEDS = range(1, 7)
CHECK = check_sheet("kindergarten")


def ringed(pieces):
    return [piece for piece in pieces if piece.ringed]


def longer_row_has_fewer(body):
    lengths = [draw(row.pieces[1].pieces[0], Translator()).width for row in body.pieces]
    return (lengths[0] > lengths[1]) != (cards_shown(body.pieces[0]) > cards_shown(body.pieces[1]))


def which_has_more(body):
    counts = [cards_shown(row) for row in body.pieces]
    assert [gap.answer for gap in every(Gap, body)] == ["✓" * (it > min(counts)) for it in counts]
    assert min(counts) < max(counts) <= 10
    return tuple(sorted(counts))


def owls_secret(body):
    faces = every(Face, body)
    kept, offered = [face.card for face in faces[:3]], faces[3:]
    (secret,) = set(kept[0]).intersection(*kept)
    assert ringed(offered) == [face for face in offered if secret in face.card] != []
    if len(reds := {card.suit in "DH" for card in kept}) == 1:
        assert ringed(offered) == [face for face in offered if (face.card.suit in "DH") in reds]
    assert len({face.card for face in faces}) == len(faces)
    return secret


def how_many(body):
    (face,) = every(Face, body)
    assert not face.numbered
    assert [it.number for it in ringed(every(Numeral, body))] == [face.card.rank]
    return face.card.rank


def one_more(body):
    numbers = [face.card.rank for face in every(Face, body)]
    (start,) = numbers + [numeral.number for numeral in every(Numeral, body)]
    assert [gap.answer for gap in every(Gap, body)] == [start + 1]
    return start


def hops(body):
    start = body.places[body.start].card.rank
    written = {
        place - body.start: it for place, it in enumerate(body.places) if place != body.start
    }
    assert [gap.answer for gap in written.values()] == [start + hop for hop in written]
    return start, len(written)


def smallest(body):
    numerals = every(Numeral, body)
    numbers = tuple(numeral.number for numeral in numerals)
    assert [numeral.number for numeral in ringed(numerals)] == [min(numbers)]
    return numbers


def who_has_fewer(body):
    left = smallest(body)
    assert tuple(cards_shown(row[1]) for row in body.rows) in (left, (0, 0))
    assert game_ending(Rules.little(3), [0, *left])
    return left


def same_shape(body):
    (sign,), faces = every(Picture, body), every(Face, body)
    assert ringed(faces) == [face for face in faces if face.card.suit == sign.name]
    assert sum((face.card.suit in "DH") == (sign.name in "DH") for face in faces) > len(
        ringed(faces)
    )


def both_ends(body):
    row, offered = (every(Face, part) for part in body.pieces)
    ends = {row[0].card.rank - 1, row[-1].card.rank + 1}
    assert {face.card.rank for face in ringed(offered)} == ends


SOLVERS = {
    "1.more": which_has_more,
    "1.secret": owls_secret,
    "2.how_many": how_many,
    "3.one_more": one_more,
    "4.both_ways": hops,
    "5.fewer": who_has_fewer,
}


@pytest.mark.parametrize("name", SOLVERS)
def test_a_sheets_key_is_right_and_no_item_comes_twice(name):
    for seed in SEEDS:
        *items, own = find_sheet(name).design(seed).items
        problems = [SOLVERS[name](item.body) for item in items]
        assert len(set(problems)) == len(problems) >= 6
        assert (items[0].role, own.role) == ("worked", "own")


def test_choosing_the_longer_row_does_not_pass_the_sheet_or_the_check():
    for seed in SEEDS:
        items = find_sheet("1.more").design(seed).items[:-1]
        assert sum(longer_row_has_fewer(item.body) for item in items) == 2
        assert longer_row_has_fewer(CHECK.design(seed).items[1].body)


def test_the_checks_key_is_right_and_its_versions_differ():
    solvers = (same_shape, which_has_more, how_many, hops, one_more, hops, both_ends, smallest)
    for seed in SEEDS:
        for solve, item in zip(solvers, CHECK.design(seed).items, strict=True):
            assert item.ask
            solve(item.body)
    assert len({repr(CHECK.design(seed)) for seed in VERSIONS.values()}) == len(VERSIONS)


def test_every_sheet_of_the_unit_stays_within_ten():
    periods = find_unit("kindergarten").periods
    others = [way.sheet for it in periods for way in (it.easier, it.harder) if way.sheet]
    for sheet in (CHECK, *(period.sheet for period in periods), *others):
        for item in (item for seed in SEEDS for item in sheet.design(seed).items):
            body = getattr(item.body, "places", item.body)
            numbers = [face.card.rank for face in every(Face, body)]
            numbers += [numeral.number for numeral in every(Numeral, body)]
            numbers += [int(it.answer) for it in every(Gap, body) if str(it.answer).isdecimal()]
            assert set(numbers) <= set(range(1, 11)), sheet.name


@pytest.mark.parametrize("sheet", [CHECK, *map(find_sheet, SOLVERS)], ids=lambda it: it.name)
def test_it_fits_the_page_and_each_item_fits_its_frame(sheet):
    for seed in VERSIONS.values():
        for language in LANGUAGES:
            assert (
                worksheets.page(sheet, seed, Translator(language)).height
                <= worksheets.HEIGHT + 0.01
            )
        design = sheet.design(seed)
        widest = max(draw(item.body, Translator()).width for item in design.items)
        assert widest <= worksheets.WIDTH / design.columns - 10
