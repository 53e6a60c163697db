"""Lesson 01: sorting, comparing piles, and guessing rules."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.charts.sorting import handful, odd_ones, picture_graph, tidy_up
from fantan_edu.course.sorting_by_suit.graph import CountAndCompare
from fantan_edu.course.sorting_by_suit.groups import COLOURS, sign_svg
from fantan_edu.course.sorting_by_suit.guessing import guess_rule
from fantan_edu.course.sorting_by_suit.mats import SortOntoMats
from fantan_edu.course.sorting_by_suit.secret import KEPT, SECRETS, SecretRule
from fantan_edu.engine import SUITS, cards
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command, Number, Option
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung, Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.records import keys_with
from tests.support.scenes import check_scene, overlap

SEEDS, ANY_LEVEL = st.integers(0, 10**6), st.sampled_from(LEVELS)
FEATURE = {
    "colour": lambda card: card.suit in "DH",
    "suit": lambda card: card.suit,
    "number": lambda card: card.rank,
}


def move(problem, card, mat):
    problem.act_on(str(card))
    return problem.act_on(f"place:{mat}")


def moves_on_the_way(level):
    """Every card and mat that could be tried while problems are worked correctly."""
    for seed in range(60):
        problem = Problem(make_task(SortOntoMats, level, seed, 0))
        while not problem.finished:
            for card in list(problem.task.loose):
                for mat, model in enumerate(problem.task.models):
                    yield problem, card, mat, model
            problem.solve_a_little()


def attempt(level, fits):
    """Make the first wrong move that `fits(task, card, model, card_beside)`."""
    for problem, card, mat, model in moves_on_the_way(level):
        task = problem.task
        beside = task.piles[mat][-1] if task.piles[mat] else None
        if mat != task.home(card) and fits(task, card, model, beside):
            move(problem, card, mat)
            return problem, card
    raise AssertionError("no problem allows this attempt")


def alike(feature, card, other):
    return other is not None and FEATURE[feature](card) == FEATURE[feature](other)


@settings(max_examples=30)
@given(SEEDS, ANY_LEVEL)
def test_a_card_is_right_only_on_the_mat_that_shares_the_spoken_attribute(seed, level):
    task = make_task(SortOntoMats, level, seed, 0)
    while not task.done:
        if not task.loose:
            task.tick()
        words, card = Translator()(task.prompt()), task.loose.cards[0]
        feature = "colour" if "colours" in words else "suit" if "shapes" in words else "number"
        fits = [alike(feature, card, model) for model in task.models]
        assert sum(fits) == 1
        task.tap(card)
        for mat in sorted(range(len(fits)), key=fits.__getitem__):
            assert isinstance(task.tap(Option("place", mat)), Right if fits[mat] else Wrong)


def test_a_diamond_with_the_hearts_is_sorting_by_colour():
    problem, _ = attempt(2, lambda _, c, m, b: alike("colour", c, m) and not alike("number", c, b))
    assert problem.task.help.ladder.slip is Slip.COLOUR


def test_a_card_beside_its_number_is_looking_at_the_number_alone():
    problem, _ = attempt(2, lambda _, c, m, b: alike("number", c, b) and not alike("colour", c, m))
    assert problem.task.help.ladder.slip is Slip.NUMBER_ONLY


@pytest.mark.parametrize("old", ["suit", "number"])
def test_a_card_put_back_where_it_went_before_is_the_old_rule(old):
    def fits(task, card, model, _):
        by_colour_too = old == "number" and alike("colour", card, model)
        return task.round and alike(old, card, model) and not by_colour_too

    problem, _ = attempt(3, fits)
    assert problem.task.help.ladder.slip is Slip.OLD_RULE


def test_an_attempt_that_shows_no_slip_is_helped_but_not_blamed():
    problem, _ = attempt(1, lambda _task, _card, _model, beside: beside is None)
    assert problem.task.help.rung is Rung.QUESTION
    assert problem.task.help.ladder.slip is None


@pytest.mark.parametrize(("changed", "by_number"), [(0, Slip.NUMBER_ONLY), (1, Slip.OLD_RULE)])
@pytest.mark.parametrize("shared", ["suit", "colour", "number"])
def test_an_attempt_that_fits_two_slips_is_probed(changed, by_number, shared):
    def fits(task, card, model, beside):
        twins = alike("number", card, model) and alike("number", card, beside)
        return task.round == changed and twins and alike("colour", card, model)

    problem, card = attempt(3, fits)
    assert problem.task.help.probing
    shown = [choice.shown for choice in problem.task.help.ladder.choices]
    closest = [next(f for f in ("suit", "colour", "number") if alike(f, card, s)) for s in shown]
    problem.act_on(f"probe:{closest.index(shared)}")
    expected = {"suit": None, "colour": Slip.COLOUR, "number": by_number}
    assert problem.task.help.ladder.slip is expected[shared]


@settings(max_examples=30)
@given(SEEDS)
def test_every_card_changes_mats_when_the_rule_changes(seed):
    problem = Problem(make_task(SortOntoMats, 3, seed, 0))
    task = problem.task
    before = {card: task.home(card) for card in task.loose}
    for card, mat in before.items():
        move(problem, card, mat)
    assert Translator()(problem.act(Command.TICK)).startswith("New rule!")
    assert len(task.loose) == 6
    assert all(task.home(card) != mat for card, mat in before.items())


@settings(max_examples=30)
@given(SEEDS, ANY_LEVEL, st.sampled_from([SortOntoMats, SecretRule]))
def test_pushing_each_card_straight_up_does_not_pass(seed, level, kind):
    task = make_task(kind, level, seed, 0)
    mats = task.lay_out(Stage(Translator()))
    above = {
        card: min(mats, key=lambda mat: abs(mats[mat].cx - spot.cx))
        for card, spot in task.loose.spots.items()
    }
    assert any(isinstance(task.put(card, mat), Wrong) for card, mat in above.items())


@settings(max_examples=30)
@given(SEEDS, ANY_LEVEL)
def test_graph_answers_agree_with_the_cards_on_show(seed, level):
    task = make_task(CountAndCompare, level, seed, 0)
    while task.pause:
        task.tick()
    while not task.done:
        stage = Stage(Translator())
        task.draw(stage)
        heights = Counter(item.box.y for item in stage.items if item.id.startswith("card:"))
        counts = [heights[y] for y in sorted(heights)]
        assert max(counts) <= 10
        assert len(set(counts)) == len(counts) <= 3
        kind, row, other = task.topic
        answer = {
            "count": Number(counts[row]),
            "difference": Number(counts[row] - counts[other]),
            "fewest": Option("place", counts.index(min(counts))),
        }.get(kind, Option("place", counts.index(max(counts))))
        offered = [i.action for i in stage.items if i.tap and not i.id.startswith("card:")]
        offered.remove(answer)
        assert all(isinstance(task.tap(target), Wrong) for target in offered)
        assert isinstance(task.tap(answer), Right)


def test_touching_a_card_twice_does_not_count_it_twice():
    child = Learner("sorting.graph", 3).start()
    assert child.tap("card:0:2", "card:0:2", "card:0:0").caption == "2"


@settings(max_examples=40)
@given(SEEDS, ANY_LEVEL)
def test_any_secret_that_fits_owls_examples_is_marked_right(seed, level):
    task = make_task(SecretRule, level, seed, 0)
    kept, left = task.piles
    fitting = [
        secret
        for secrets in SECRETS.values()
        for secret in secrets
        if all(map(secret.keeps, kept)) and not any(map(secret.keeps, left))
    ]
    assert fitting
    for card in task.loose:
        (keep,) = {secret.keeps(card) for secret in fitting}
        assert isinstance(task.put(card, int(keep)), Wrong)
        assert isinstance(task.put(card, int(not keep)), Right)


@pytest.mark.parametrize(
    ("piles", "rule", "odd_one"),
    [
        ("2H 9D / 2S 9C", "colour", ""),
        ("2H 9H / 2D / 3S 9S", "shape", ""),
        ("2H 2S / 9D 9C /", "number", ""),
        ("9H 8S / 2D 3C", "smaller and bigger numbers", ""),
        ("2D 9C 3S / 2H 9H", "hearts or not hearts", ""),
        ("2D 9S / 2H 9C", "pointed tops and round tops", ""),
        ("2D 8H 2C / 3H 9S 9D", "odd and even", ""),
        ("2H 9D 3H 8S / 2S 9C 8C", "colour", "8S"),
    ],
)
def test_owl_names_the_rule_behind_the_piles(piles, rule, odd_one):
    guess = guess_rule([cards(pile) for pile in piles.split("/")])
    opening = f"Is your rule {rule}?" if odd_one else f"Owl thinks your rule is {rule}."
    assert Translator()(guess.words).startswith(opening)
    assert str(guess.odd_one or "") == odd_one


@pytest.mark.parametrize("piles", ["2H 9S 3C 8D / 2S 9H 3D 8C", "2H 9S /"])
def test_owl_admits_to_having_no_guess(piles):
    assert guess_rule([cards(pile) for pile in piles.split("/")]) is None


def test_a_sort_of_your_own_survives_a_reload_and_is_guessed():
    child = Learner("sorting.own").tap("start", "more")
    first, *rest = child.activity.loose
    child.tap(str(first), "place:1", "undo", str(first), "place:2")
    child = Learner("sorting.own", store=child.store).tap("start")
    assert child.activity.piles == [[], [], [first]]
    for card in rest:
        child.tap(str(card), f"place:{2 * alike('colour', card, first)}")
    check_scene(child.wait().scene)
    assert child.caption.startswith("Owl thinks your rule is colour. Is it?")
    assert [len(pile) for pile in child.tap("fewer").activity.piles] == [4, 4]


def test_a_damaged_sort_of_your_own_starts_afresh():
    child = Learner("sorting.own").tap("start")
    (key,) = keys_with(child.store, "sorting.own")
    child.store.write(key, child.store.read(key).replace('"mats": 2', '"mats": 99'))
    child = Learner("sorting.own", store=child.store)
    assert "damaged" in child.scene["notice"]
    check_scene(child.tap("start").scene)


def test_the_charts_say_what_they_hold():
    assert len(set(handful())) == 10
    label = tidy_up(3, " Colour ").get_label()
    assert f"“red” has {sum(card.suit in 'DH' for card in handful())}" in label
    assert (
        "“hearts” has 0 cards. The group “spades” has 10 cards" in picture_graph(0, 10).get_label()
    )
    with pytest.raises(ValueError, match="hearts must be from 0 to 10"):
        picture_graph(11)
    with pytest.raises(ValueError, match="colour, suit, number"):
        tidy_up(sort_by="size")


@pytest.mark.parametrize("puzzle", range(1, 7))
def test_each_puzzle_has_the_three_answers_that_the_notebook_gives(puzzle):
    def alone(feature, among):
        (card,) = [c for c in among if sum(alike(feature, c, other) for other in among) == 1]
        return card

    four = odd_ones(puzzle)
    by_colour = alone("colour", four)
    by_suit = alone("suit", [card for card in four if card != by_colour])
    assert len({by_colour, by_suit, alone("number", four)}) == 3


SIGNS = {sign_svg(group) for group in (*COLOURS, *SUITS, *range(1, 11))}


def drawn(problem, tall):
    problem.draw(stage := Stage(Translator(tall=tall)))
    return stage


@pytest.mark.parametrize("tall", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_the_sign_for_a_misplaced_card_is_beside_that_card_and_on_no_mat(level, tall):
    for card in make_task(SortOntoMats, level, 1, 0).loose:
        problem = Problem(make_task(SortOntoMats, level, 1, 0))
        task = problem.task
        for _ in range(2):
            if card not in task.loose.chosen:
                problem.act(card)
            problem.act(Option("place", (task.home(card) + 1) % len(task.piles)))
            if task.help.probing:
                problem.act(Option("probe", 0))
        assert task.help.shows_picture
        stage = drawn(problem, tall)
        sign, own = stage.find("clue"), stage.find(card).box
        assert sign.art == sign_svg(task.rule.of(card))
        assert 0 < sign.box.x - own.right < 10
        assert sign.box.cy == pytest.approx(own.cy)
        assert sign.box.right <= stage.width
        targets = [item.box for item in stage.items if item.tap]
        assert not any(overlap(sign.box, box) for box in targets)
        assert not any(overlap(*pair) for pair in combinations(targets, 2))


@pytest.mark.parametrize("tall", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_the_secret_is_shown_only_on_the_mat_that_it_describes(level, tall):
    problem = Problem(make_task(SecretRule, level, 1, 0))
    before = drawn(problem, tall).items
    problem.act(Command.HINT)
    problem.act(Command.HINT)
    stage = drawn(problem, tall)
    shown = [item.box for item in stage.items if item not in before]
    mat = stage.find(Option("place", KEPT)).box
    assert shown
    for box in shown:
        assert mat.x <= box.x < box.right <= mat.right
        assert mat.y <= box.y < box.bottom <= mat.bottom


@pytest.mark.parametrize("tall", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_no_hint_adds_a_sign_to_the_graph(level, tall):
    problem = Problem(make_task(CountAndCompare, level, 1, 0))
    while not problem.finished:
        if problem.waiting:
            signs = [item for item in drawn(problem, tall).items if item.art in SIGNS]
            problem.act(Command.HINT)
            problem.act(Command.HINT)
            assert [item for item in drawn(problem, tall).items if item.art in SIGNS] == signs
        problem.solve_a_little()
