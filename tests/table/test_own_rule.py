"""A learner's own rule at a notebook's table."""

from dataclasses import replace
from random import Random

import pytest

from fantan_edu import Game, OwnRule, Rules, learner_code, play, replay
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.deleting import _matches
from fantan_edu.stage.actions import Place
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.own_rule_table import OwnRuleTable
from fantan_edu.table.replay import Replay
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.saved import KEPT
from fantan_edu.table.seating import seats_for
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.records import logged
from tests.support.scenes import check_scene
from tests.support.tables import make_move, play_on


def upwards(game, move):
    """Nothing below a five."""
    return all(card.rank >= 5 for card in move.cards)


def in_pairs(game, move):
    return len(move.cards) > 1 or len(game.moves) % 3 == 0


def seven_again(game, move):
    return game.turn if any(card.rank == 7 for card in move.cards) else None


def to_the_right(game, move):
    return (game.turn - 1) % game.players


def hearts_count(hand):
    return 1000 * sum(card.suit == "H" for card in hand) - 3


NO_LOW = OwnRule("No low cards", allowed=upwards)
RULES = [
    NO_LOW,
    OwnRule("Pairs", allowed=in_pairs, next_seat=seven_again),
    OwnRule("Black only", lambda game, move: move.cards[0].suit in "CS", score=hearts_count),
    OwnRule(
        "W" * 80, lambda game, move: (len(game.moves) + move.cards[0].rank) % 3 > 0, to_the_right
    ),
    OwnRule("Nothing", lambda game, move: False, lambda game, move: 0),
]
GAMES = [
    Rules(passes=1),
    Rules("domino", "trumps", scoring="pips"),
    Rules("diamonds", "crazy", wrap=True),
    Rules.little(3, together=True),
]


def hearts(own, *hands, **settings):
    return Game.from_hands(hands, Rules(suits="H", top_rank=11, own=own, **settings))


def sit(rules=None, game=None, store=None, seed=1, players=3, people=1, seat=None, **options):
    rules, players = (game.rules, game.players) if game else (rules, players)
    seats = seats_for(players, people, **(seat or {}))
    table = (OwnRuleTable if rules.own else OpenTable)(seats, rules, seed, game=game)
    return Learner(table, store=store, **options)


def check_help(child):
    """Whatever is lit up, or pointed at, belongs to a move that is allowed."""
    table = child.activity
    turn = table.showing == "play" and not table.screen.overlay and table.screen.turn
    if not turn:
        return
    moves = table.game.legal_moves()
    assert turn.target in moves
    allowed = {card for move in moves for card in move.cards}
    assert {held.card for held in turn.glowing()} <= allowed
    assert set(turn.ghost_cards()) <= allowed
    pointed = turn.pointed_answer()
    if isinstance(pointed, Place):
        assert pointed.card in turn.target.places
    tip = table.screen._tip
    assert tip is None or tip.move in moves or not table.rules.own.allowed


@pytest.mark.parametrize("own", RULES, ids=lambda own: own.name[:12])
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.summary)
def test_random_taps_never_break_the_table_or_point_at_a_refused_move(own, rules):
    rng = Random(f"{own.name} {rules.summary}")
    seat = {"help": rng.choice(["show", "ask", "off"]), "names": ["Ana"]}
    child = sit(
        replace(rules, own=own),
        seat=seat,
        people=rng.choice([1, 1, 2]),
        shape=rng.choice(["wide", "tall"]),
        language=rng.choice(["en", "es"]),
    )
    for _ in range(100):
        table, chance = child.activity, rng.random()
        offered = [id for id in child.targets + child.controls if id == "!hint" or id[0] != "!"]
        if child.scene["tick"] is not None and chance < 0.9:
            child.send(type="tick")
        elif "!hint" in offered and chance < 0.25 and not table.screen.turn.hand.chosen:
            make_move(child, rng.choice(table.game.legal_moves()))
        elif "!hint" in offered and chance < 0.45:
            child.tap("!hint")
        else:
            child.tap(rng.choice(offered or ["!who"]))
        check_scene(child.scene, tallest=800)
        check_help(child)
        assert "problem" not in child.items
        assert child.activity.game.rules.own == own
        assert not {"deal-code", "page:code"} & child.items.keys()
        assert not child.scene["notice"]


@pytest.mark.parametrize("own", RULES, ids=lambda own: own.name[:12])
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.summary)
def test_following_the_pointing_hand_finishes_a_deal_with_nothing_wrong(own, rules):
    child = sit(replace(rules, own=own), seat={"names": ["Ana"]}).tap("start")
    while not child.wait().activity.game.over:
        turn = child.activity.screen.turn
        target = str(turn.pointed_answer() or "!hint")
        child.tap(target if target in child.targets + child.controls else "more")
        assert "does not allow" not in child.caption
    assert all(attempt.right for attempt in logged(child.store))


@pytest.mark.parametrize(
    ("language", "refusal"),
    [
        ("en", "The rule “{a} <b>[x|y]” does not allow"),
        ("es", "La regla «{a} <b>[x|y]» no permite"),
    ],
)
def test_a_refusal_names_her_rule_and_is_no_slip_and_a_forced_pass_is_right(language, refusal):
    own = OwnRule("{a} <b>[x|y]", allowed=upwards)
    game = hearts(own, "7H 5H 4H AH 2H", "6H 8H 3H 9H 10H JH")
    game = game.play("7H").play("6H").play("5H").play("8H")
    child = sit(game=game, seat={"names": ["Ana"]}, language=language)
    assert own.name in str(child.scene["items"])
    child.tap("start")
    for place in ("at:H:4", "at:H:4", "at:H:9"):
        assert child.tap("4H", place).caption.startswith(refusal)
    assert (child.activity.game, logged(child.store)) == (game, [])
    assert own.name in child.tap("pass").caption
    assert [(each.right, each.helped) for each in logged(child.store)] == [(True, False)]


@pytest.mark.parametrize("taps", [("!hint", "!hint"), ("9H", "at:H:4", "!hint")])
def test_the_tutors_picture_shows_only_the_end_that_her_rule_allows(taps):
    game = hearts(NO_LOW, "7H 5H 4H 9H 2H", "6H 8H 3H AH 10H JH")
    child = sit(game=game.play("7H").play("6H").play("5H").play("8H")).tap("start")
    before = set(child.items)
    child.tap(*taps)
    written = [
        item["text"] for id, item in child.items.items() if id not in before and "text" in item
    ]
    assert written == ["9"]


def test_a_run_that_her_rule_refuses_is_named_and_a_shorter_one_goes_down():
    own = OwnRule("Two at most", allowed=lambda game, move: len(move.cards) <= 2)
    rules = Rules(style="crazy", suits="CH", top_rank=9, own=own)
    hands = ["6H 7H 8H AC 2C 3C 4C", "AH 2H 3H 4H 5H 5C 6C"]
    child = sit(game=Game.from_hands(hands, rules, rest="7C 8C 9C 9H")).tap("start")
    assert "Two at most" in child.tap("6H", "7H", "8H", "at:H:7").caption
    assert len(child.tap("7H", "8H", "at:H:7").activity.game.fans.laid) == 2


def test_extra_turns_and_turns_out_of_order_are_told():
    game = hearts(OwnRule("Again", next_seat=seven_again), "7H 5H 4H 9H 2H", "6H 8H 3H AH 10H JH")
    assert "gives you another turn" in sit(game=game).tap("start", "7H", "at:H:7").caption
    assert "gives Player 1 another turn" in Learner(Replay(game)).tap("next").caption
    game = hearts(
        OwnRule("Right", next_seat=to_the_right), "7H 5H 4H 9H", "6H 8H 3H", "2H AH 10H JH"
    )
    child = sit(game=game).tap("start", "7H", "at:H:7")
    name = Translator()(child.activity.match.seating.name(2))
    assert f"By the rule “Right”, {name} plays next." in child.caption


def test_a_blocked_deal_says_so_and_who_won_by_her_score():
    own = OwnRule("No low cards", upwards, score=lambda hand: -sum(card.rank for card in hand))
    game = hearts(own, "7H 5H 4H 9H 3H JH", "6H 8H 2H AH 10H")
    child = play_on(sit(game=game).tap("start"))
    assert "blocked. You have the lowest score, -7. You win!" in child.caption
    assert {"-7", "-3"} <= {item.get("text") for item in child.tap("scores").scene["items"]}
    assert "blocked. Player 1 has the lowest" in Learner(Replay(game)).tap("last").caption


def test_the_end_of_a_deal_tells_the_hands_by_her_score():
    game = hearts(OwnRule("Hearts", score=hearts_count), "7H 5H 9H 3H JH", "6H 8H 4H 2H AH 10H")
    caption = play_on(sit(game=game).tap("start")).caption
    assert "By the rule “Hearts”, the hands score: You 997, Robot Bip -3." in caption


def test_the_rules_pages_name_her_rule_and_give_its_docstring():
    own = OwnRule("Ours", upwards, score=len)
    pages = {it.topic: Translator()(it.words) for it in rule_pages(Rules(scoring="pips", own=own))}
    assert [*pages][4:] == ["allowed", "score", "blocked"]
    assert "“Ours”" in pages["allowed"]
    assert pages["allowed"].endswith("Nothing below a five.")


def raises(*_):
    return 1 / 0


def loops(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("role", "fault", "message"),
    [
        ("allowed", raises, "ZeroDivisionError"),
        ("allowed", loops, "loop with no end"),
        ("next_seat", lambda *_: "left", "gave back 'left'"),
        ("score", lambda *_: None, "gave back nothing"),
    ],
)
def test_a_failing_function_is_shown_and_its_match_goes_on_once_it_is_mended(
    role, fault, message, monkeypatch
):
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.3)
    sound = {"allowed": lambda *_: True, "next_seat": lambda *_: None, "score": len}[role]

    def faulty(*given):
        return fault(*given) if role == "score" or len(given[0].moves) >= 9 else sound(*given)

    child = sit(Rules(own=OwnRule("Ours", **{role: faulty}))).tap("start")
    while "problem" not in child.wait().items:
        make_move(child, child.activity.game.legal_moves()[-1])
    check_scene(child.scene)
    assert message in child.items["problem"]["text"]
    assert "“Ours”" in child.caption
    moves = child.activity.game.moves
    assert len(moves) >= 9
    assert "resume:0" in child.tap("new").targets
    mended = sit(Rules(own=OwnRule("Ours", **{role: sound})), store=child.store).tap("resume:0")
    assert mended.activity.game.moves == moves
    assert play_on(mended).activity.game.over


def test_a_function_that_fails_at_once_is_shown_in_place_of_the_cover():
    child = sit(Rules("domino", own=OwnRule("Ours", allowed=raises)))
    assert "ZeroDivisionError" in child.tap("new").items["problem"]["text"]


def test_her_match_is_kept_apart_and_unharmed_by_tables_without_her_rule():
    store, rules = MemoryStore(), Rules(own=NO_LOW)
    usual = play_on(sit(Rules(), store=store, seed=None).tap("start"), 5).activity.game
    hers = play_on(sit(rules, store=store, seed=None).tap("start"), 20).activity.game
    for changed in (lambda game, move: False, raises):
        other = sit(Rules(own=OwnRule(NO_LOW.name, changed)), store=store, seed=None)
        assert ("resume:0" in other.items, other.scene["notice"]) == (False, "")
    plain = sit(Rules(), store=store, seed=None)
    assert ("resume:1" in plain.items, plain.scene["notice"]) == (False, "")
    assert plain.tap("resume:0").activity.game == usual
    assert len([*_matches(Roster(store), "1", ["classes/1/guest"])]) == 2
    again = sit(rules, store=store, seed=None)
    assert "resume:1" not in again.items
    assert again.tap("resume:0").activity.game == hers


def test_matches_of_a_rule_that_keeps_changing_do_not_pile_up():
    store = MemoryStore()
    for rank in range(1, 13):
        own = OwnRule("Ours", lambda game, move, rank=rank: move.cards[0].rank == rank)
        child = sit(Rules("domino", own=own), players=2, store=store).tap("start")
        play_on(child, 2)
    assert len([name for name in store.names("classes/1/guest") if "match" in name]) == KEPT


def test_no_lesson_page_or_deal_code_carries_such_a_game(home):
    rules = Rules(own=NO_LOW)
    game = Game.deal(rules=rules, seed=1)
    assert [shown.part for shown in (play(rules=rules), play(game=game), replay(game))] == [
        None
    ] * 3
    assert "own" not in play(seed=1).part.arguments["rules"]
    with pytest.raises(ValueError, match="would leave out “No low cards”"):
        play(rules=rules, code=Game.deal(seed=1).code)
