"""The new sheets and the check of grades 6 to 8, done from what is printed on them."""

import re
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from fantan_edu import Card, cards
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, page
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.sheets import VERSIONS, check_sheet, find_sheet
from tests.prose.checking import value
from tests.prose.facts import names, waits_for
from tests.support.positions import game_reaching

each_version = pytest.mark.parametrize("seed", VERSIONS.values())
english = Translator("en", "standard")
CHECK = check_sheet("grades-6-8")
SHEETS = [*map(find_sheet, ("15.stuck", "12.dealing", "14.tournament")), CHECK]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", english(words))]


def cards_in(words):
    return cards(" ".join(re.findall(r"\w+[♣♦♥♠]", english(words))))


def answers(item):
    return [english(cell.answer) for cell in item.body.rows[0][1::2]]


@each_version
def test_each_list_of_waiting_cards_is_the_engines_on_a_table_from_real_play(seed):
    example, trails, _, _, lost, _ = find_sheet("15.stuck").design(seed).items
    for item in (example, trails):
        board, table = item.body.pieces
        assert game_reaching(board.fans.rules, board.fans, players=4)
        for card, gap in table.rows:
            assert gap.answer.split(", ") == names(waits_for(Card.parse(card), board.fans))[::-1]
    (missing,), (*blocked, start) = cards_in(lost.ask), cards_in(lost.reason)
    held = [card for card in board.fans.rules.deck(4) if not board.fans.at(card)]
    assert set(blocked) == {card for card in held if missing in waits_for(card, board.fans)}
    assert start in blocked


@each_version
def test_each_estimate_is_exact_and_the_prediction_uses_the_pooled_one(seed):
    example, table, trust, predict, *_ = find_sheet("12.dealing").design(seed).items
    for item in (example, table):
        *groups, (_, hands, none, *pooled) = item.body.rows
        assert [hands.answer, none.answer] == [sum(row[n] for row in groups) for n in (1, 2)]
        for _, size, count, fraction, percent in [
            *groups,
            ("", hands.answer, none.answer, *pooled),
        ]:
            assert fraction.answer == f"{count}/{size}"
            assert Fraction(percent.answer[:-1]) == Fraction(100 * count, size)
    best, (later,) = numbers(percent.answer), numbers(predict.ask)
    assert numbers(trust.reason) == best
    assert numbers(predict.reason) == [*best, later, later * count / size]


@each_version
def test_the_tournaments_verdicts_follow_from_its_printed_bars(seed):
    example, table, *comparisons, _, _ = find_sheet("14.tournament").design(seed).items
    bars = {}
    for number, _, wins, reach, bar, better in (*example.body.rows, *table.body.rows):
        bars[number] = [wins - reach, wins + reach]
        assert numbers(bar.answer) == bars[number]
        assert english(better.answer) == ("Yes" if wins - reach > 25 else "No")
    for item in comparisons:
        (low, high), (other_low, other_high) = (bars[number] for number in numbers(item.ask))
        verdict = "Yes." if low > other_high else "No." if high < other_low else "Not yet."
        assert english(item.reason).startswith(verdict)


@each_version
def test_the_checks_counts_and_chances_agree_with_listing_every_case(seed):
    row, _, estimate, listing, product, *_ = CHECK.design(seed).items
    low, high, missing = numbers(row.ask)
    legal = [
        order
        for order in permutations(range(low, high + 1))
        if order[0] == 7 and all(max(order[:n]) - min(order[:n]) < n for n in range(1, len(order)))
    ]
    fillings = [
        order
        for order in permutations(range(missing))
        if all(card in (min(order[n:]), max(order[n:])) for n, card in enumerate(order))
    ]
    assert answers(row) == [str(len(legal)), str(len(fillings))]

    hands, none, _, later = numbers(estimate.ask)
    assert answers(estimate) == [f"{100 * none / hands:g}%", f"{later * none / hands:g}"]

    pairs = list(combinations(cards_in(listing.ask), 2))
    count = sum(7 not in (card.rank for card in pair) for pair in pairs)
    assert listing.reason.split(" ") == [
        *("".join(names(pair)) + (":" if pair == pairs[-1] else "") for pair in pairs),
        f"{count}/{len(pairs)}",
    ]

    deck, _, hand, _ = numbers(product.ask)
    dealt = list(combinations(range(deck), hand))
    chance = Fraction(sum(min(it) >= 2 for it in dealt), len(dealt))
    assert list(map(value, answers(product))) == [chance, chance]


@each_version
def test_the_checks_samples_give_the_verdicts_of_its_key(seed):
    *_, spread, error_bar, _ = CHECK.design(seed).items
    dots, (_, usual, rare) = spread.body.dots, numbers(spread.ask)
    assert numbers(spread.reason) == [min(dots), max(dots), usual, rare]
    assert min(dots) < usual < max(dots) < rare - 3
    fair, share, _, reach = numbers(error_bar.ask)
    assert answers(error_bar) == [f"{share - reach}% to {share + reach}%", "Neither"]
    assert share - reach < fair < share


@each_version
def test_the_checks_sure_win_is_the_only_card_that_wins_against_every_reply(seed):
    def fitting(hand, row):
        return hand & {min(row) - 1, max(row) + 1}

    def wins(card, hand, rival, row):
        """Does this card win? A card of None is a pass."""
        hand, row = hand - {card}, row | {card} - {None}
        replies = fitting(rival, row) or {None}
        return not hand or not any(wins(reply, rival, hand, row) for reply in replies)

    item = CHECK.design(seed).items[-1]
    low, high, *held = numbers(item.ask)
    yours, owl, row = set(held[:3]), set(held[3:]), {low, high}
    sure, replies = answers(item)
    results = {card: wins(card, yours, owl, row) for card in fitting(yours, row)}
    assert len(results) == 2
    assert [card for card, won in results.items() if won] == [int(sure)]
    assert set(map(int, replies.split(", "))) == owl


def test_the_check_after_the_unit_repeats_no_question_from_the_one_before():
    before, after = ({english(it.ask) for it in CHECK.design(VERSIONS[v]).items} for v in "AB")
    assert not before & after


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda it: it.name)
def test_the_versions_differ_and_each_fits_its_page_in_both_languages(sheet):
    pages = [page(sheet, seed, Translator(it)) for seed in VERSIONS.values() for it in LANGUAGES]
    assert len({it.ink for it in pages}) == len(pages)
    assert all(it.width <= WIDTH + 0.1 and it.height <= HEIGHT + 0.1 for it in pages)
