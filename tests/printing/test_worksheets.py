"""What every worksheet keeps to, as paper. A unit's check has to fit its page too."""

import re

import pytest

from fantan_edu.practice.paper import BoardDiagram, Face, Hops, Numeral
from fantan_edu.printing import pen
from fantan_edu.printing.american import AmericanTranslator
from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.illustrations.kinds import illustrate
from fantan_edu.printing.keys import Version, key_pages, sharing_pages
from fantan_edu.printing.pieces import draw
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, designed, full_size_page, page, worksheet
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import units
from fantan_edu.units.sheets import VERSIONS, every_sheet, find_sheet
from tests.support.paper import every, fits_both_papers, leaves, printed_words

ENGLISH = Translator()
SHEETS = every_sheet()


def each(sheets):
    return pytest.mark.parametrize("named", sheets, ids=lambda named: named.name)


def mathematics(item, with_suits):
    """An item apart from the order of its cards, and from suits where they are only decoration."""
    shown = []
    for leaf in leaves(item.body.places if isinstance(item.body, Hops) else item.body):
        if isinstance(leaf, Face):
            shown.append(leaf.card if with_suits else leaf.card.rank)
        elif isinstance(leaf, BoardDiagram):
            shown += [card.rank for card in leaf.fans.laid]
        else:
            shown.append(leaf)
    return repr(item.ask), getattr(item.body, "start", 0), *sorted(map(repr, shown))


@each(SHEETS)
def test_no_item_comes_twice_and_a_seed_gives_fresh_sheets(named):
    sheets = [designed(named, seed) for seed in range(8 if named.level else 4)]
    for sheet in sheets:
        items = [mathematics(item, named.lesson.number in (1, 11)) for item in sheet.items[:-1]]
        if not named.level:  # the arrangement of its pictures can be what an item is about
            items = [repr((item.ask, item.body)) for item in sheet.items[:-1]]
        assert len(set(items)) == len(items) >= 3
        roles = [item.role for item in sheet.items]
        assert roles == ["worked", *["to do"] * (len(roles) - 2), "own"]
    assert len(set(map(repr, sheets))) >= 4
    assert len({repr(sheets[seed]) for seed in VERSIONS.values()}) == len(VERSIONS)
    assert named.design(1) == sheets[1]


@each([*SHEETS, *(unit.check for unit in units())])
def test_a_sheet_fills_its_page_and_nothing_runs_over(named):
    for seed in range(4):
        sheet = designed(named, seed)
        for translator in (ENGLISH, AmericanTranslator(), Translator("es")):
            drawn = full_size_page(named, seed, translator)
            assert (drawn.width, drawn.height) == pytest.approx((WIDTH, HEIGHT))
            room = WIDTH / sheet.columns - 10
            bodies = [draw(item.body, translator, room) for item in sheet.items]
            assert max(body.width for body in bodies) <= room
            # Lines take what is spare, and each item of a check has words of its own.
            if named.lesson and all(item.reason is None for item in sheet.items):
                assert sum(body.height for body in bodies) / sheet.columns > 0.6 * HEIGHT


@each([named for named in SHEETS if named.level and named.lesson.number <= 6])
def test_a_young_childs_sheet_has_one_action_and_no_words_below_its_instruction(named):
    sheet = designed(named, 1)
    for item in sheet.items:
        drawn = draw(item.body, ENGLISH)
        assert (item.ask, item.reason) == ("", None)
        assert not re.search(r">[^<]*[a-z][^<]*</text>", drawn.ink)
        rings = sum(it.ringed for it in every((Face, Numeral), item.body))
        assert drawn.pencil.count("<rect") == rings
        assert bool(drawn.pencil) == (item.role != "own")
        assert bool(rings) == (sheet.action == "ring" and item.role != "own")


@each(SHEETS)
def test_the_child_sees_only_the_examples_answers_and_the_key_has_them_all(named):
    keys = key_pages([Version(named, seed) for seed in VERSIONS.values()], ENGLISH)
    drawn, handed = page(named, 1, ENGLISH), worksheet(named, 1, ENGLISH)
    assert drawn.ink + drawn.pencil in keys[0].drawing["svg"]
    assert all(map(fits_both_papers, [handed, *keys]))
    example, *others = designed(named, 1).items[:-1]
    translator = Translator("en", designed(named, 1).faces)
    assert draw(example.body, translator).pencil in handed.drawing["svg"]
    for item in others:
        assert item.reason or pen.PENCIL in draw(item.body, translator).pencil
        assert draw(item.body, translator).pencil in drawn.pencil
        assert pen.PENCIL not in draw(item.body, translator).ink or named.lesson.number == 15


def test_a_question_that_wants_words_has_lines_under_it():
    for named in SHEETS:
        asking = [it for it in designed(named, 1).items if it.role != "worked" and not it.body]
        assert all(item.reason is not None for item in asking)
        rules = re.findall(r"M8 [\d.]+h(?:178|83)", page(named, 1, ENGLISH).ink)
        assert len(rules) >= 2 * len(asking)


def test_a_sheets_file_has_three_versions_and_the_slides_example_is_on_the_first():
    *versions, key = find(["sheet-3-1"])[0].sheets(Options())
    assert [sheet.footer[-9:] for sheet in versions] == ["Version A", "Version B", "Version C"]
    assert re.findall(r"Version (\w)", printed_words(key)) == ["A", "B", "C"]
    example = illustrate({"example": "3.1"}, ENGLISH).drawing
    body = draw(find_sheet("3.1").design().items[0].body, ENGLISH)
    assert body.ink in example.ink
    assert body.pencil in example.ink
    assert body.ink in versions[0].drawing["svg"]


def test_another_seed_shows_its_number_on_the_sheet_and_its_key():
    first, *_, key = find(["worksheet-03"])[0].sheets(Options(seed=4821, language="es"))
    assert first.footer.endswith("Semilla 4821")
    assert "Semilla 4821" in printed_words(key)


@pytest.mark.parametrize(
    ("names", "shared"),
    [("3.1 3.2 4.1 4.2 5.1", [4, 1]), ("12.1 12.2 12.3", [2, 1]), ("3.1 3.2 12.2 4.1", [2, 2])],
)
def test_four_keys_share_a_page_or_two_with_reasons_to_read(names, shared):
    versions = [Version(find_sheet(name), 1) for name in names.split()]
    assert [len(group) for group in sharing_pages(versions)] == shared


@pytest.mark.parametrize("unit", units(), ids=lambda unit: unit.name)
def test_a_check_has_a_date_and_its_key_says_where_each_item_is_taught(unit):
    sheets = find([f"check-{unit.name}"])[0].sheets(Options())
    versions, (key, *more) = sheets[:3], sheets[3:]
    assert len(more) == any(item.reason for item in unit.check.design().items)
    assert [sheet.footer[-1] for sheet in versions] == ["A", "B", "C"]
    assert all("Date" in printed_words(it) and "●" not in it.footer for it in versions)
    (rows,) = [block["rows"] for block in key.blocks if block["kind"] == "table"]
    assert len(rows) == len(unit.check.design().items)
    taught = [tuple(map(int, row[2].split(","))) for row in rows]
    assert taught == [item.periods for item in unit.check_items]
    assert re.findall(r"Version (\w)", printed_words([key.blocks[-1], *more])) == ["A", "B", "C"]
