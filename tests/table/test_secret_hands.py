"""What is said aloud is heard by every player, so it never depends on a secret hand."""

from itertools import cycle, product
from random import Random

import pytest

from fantan_edu import Card, Game, OwnRule, Rules
from fantan_edu.art.cards import FACES
from fantan_edu.engine import Match, Move
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Command, Option, Place
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.layout import SILENT_NOTE
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.screen import Screen
from fantan_edu.table.seating import HELP_LEVELS, Seating, seats_for
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Phrase, Translator
from fantan_edu.web.links import Link
from tests.support.deals import after, dealt
from tests.support.learner import Learner
from tests.support.scenes import check_scene
from tests.support.tables import play_on, sit
from tests.table.test_hints import HOUSES

NO_KINGS = OwnRule("No kings", allowed=lambda game, move: all(c.rank != 13 for c in move.cards))
RULES = [
    Rules(opening, style, **house) for opening, style, house in product(OPENINGS, STYLES, HOUSES)
]
RULES += [Rules.little(3), Rules(style="crazy", own=NO_KINGS)]
# Each set of rules is tried with one of these, and each of these with several sets of rules.
SEATS = cycle(product(FACES, HELP_LEVELS))
TABLES = [(rules, *next(SEATS), number % 4 == 0) for number, rules in enumerate(RULES)]


def screen_for(game, faces, help, guided):
    seats = seats_for(game.players, 2, "hard", faces=faces, help=help)
    match = SeatedMatch(Match((game,)), Seating(seats))
    return Screen(match, Sitting(Page(MemoryStore())), guided=guided)


def wrong_try(screen, game, chance):
    """Choose some cards, and tap a place where they cannot go."""
    turn, said = screen.turn, []
    for held in chance.sample(turn.hand.cards, min(2, len(turn.hand.cards))):
        said.append(screen.tap(held))
    ranks, suits = game.rules.row.ranks, game.rules.suits
    mistaken_for = {6: 9, 9: 6, 1: 13, 11: 12}.get(held.card.rank, held.card.rank)
    places = [Card(mistaken_for, held.card.suit), Card(held.card.rank, chance.choice(suits))]
    places = chance.sample(places, 2)[: chance.randint(0, 2)]
    for place in [*places, *(Card(chance.choice(ranks), chance.choice(suits)) for _ in range(50))]:
        chosen = turn.hand.chosen
        if place.rank in ranks and not isinstance(turn.judge.lay(chosen, place), Move):
            return [*said[-1:], screen.tap(Place(place))]
    raise AssertionError("every place is right")


def heard_in_a_turn(game, script, chance, faces, help, guided):
    """All that is said, in both languages, as a player begins a turn and follows a script."""
    screen = screen_for(game, faces, help, guided)
    said = [*screen.catch_up(game.turn), screen.tap("close")]
    for step in script:
        said += wrong_try(screen, game, chance) if step == "try" else [screen.tap(step)]
    # A sampled deal need not agree with the passes that an own rule forced.
    if 2 in screen.seat_view.last_moves and not game.rules.own:
        said.append(screen.tap(Option("seat", 2)))
    translators = [Translator(language, faces) for language in LANGUAGES]
    return [each(words) for words in said if isinstance(words, Phrase) for each in translators]


def same_to_an_onlooker(game, seat):
    """Deals that look the same from another seat, and in which the player can or cannot lay too."""
    others = (game.view(seat).sample(Random(seed)) for seed in range(3))
    return [other for other in others if bool(other.lays()) == bool(game.lays())]


@pytest.mark.parametrize(("rules", "faces", "help", "guided"), TABLES, ids=range(len(TABLES)))
def test_the_same_is_said_whatever_she_holds(rules, faces, help, guided):
    game, chance, compared = Game.deal(3, rules, seed=3), Random(3), 0
    while not game.over and compared < 8:
        if game.turn < 2 and len(game.hands[game.turn]) > 1 and chance.random() < 0.4:
            # A try that an own rule refuses takes no rung, so only the first is the same.
            script = ["try"] if rules.own else chance.choices(["try", "pass", Command.HINT], k=4)
            heard = heard_in_a_turn(game, script, chance, faces, help, guided)
            for other in same_to_an_onlooker(game, 1 - game.turn):
                assert heard_in_a_turn(other, script, chance, faces, help, guided) == heard
                compared += other.hands[game.turn] != game.hands[game.turn]
        game = game.play(chance.choice(game.legal_moves()))
    assert compared


def cards_named(words):
    if isinstance(words, Phrase):
        return {card for _, value in words.values for card in cards_named(value)}
    if isinstance(words, list):
        return set().union(*map(cards_named, words))
    return {words} if isinstance(words, Card) else set()


@pytest.mark.parametrize(("style", "house"), [*zip(cycle(STYLES), HOUSES)], ids=str)
def test_a_device_that_is_passed_round_names_no_card_that_is_not_on_the_table(style, house):
    child, chance = sit(3, Rules(style=style, **house), people=2, guided=True), Random(1)
    table = child.tap("start").activity
    for step in range(160):
        game = table.game
        if game.over:
            break
        seen = {*game.fans.laid, *game.face_up, game.naming_card}
        seen |= {card for move in game.moves for card in move.cards}
        if "wraps round" in child.caption:  # this tip names an open place, whoever has its card
            seen |= game.fans.open
        assert cards_named(table.caption) <= seen, child.caption
        check_scene(child.scene, tallest=660)
        if step % 4 == 0 or not table.screen.turn:
            play_on(child.turn(chance.choice(SHAPES)), len(game.moves) + 1)
            if "reveal" in child.targets:
                child.tap("reveal")
        else:
            child.tap(chance.choice([*child.targets, *["!hint"] * 20]))


def sitting_at(game, people):
    child = sit(game.players, game.rules, people=people)
    child.activity.seat_players(Match((game,)), child.activity.seats, open_hands=False)
    child.tap("start").wait()
    return child.tap("reveal") if people > 1 else child


def test_with_pips_her_dearest_card_is_shown_and_not_said():
    game = dealt("KS", "7H", scoring="pips")
    alone, together = (sitting_at(game.play(game.legal_moves()[0]), people) for people in (1, 2))
    assert "costs 13" in alone.caption
    assert "low is best" in together.caption
    assert "13" not in together.caption
    assert "costs" in together.items[SILENT_NOTE]["text"]


def test_a_second_fan_is_shown_on_her_cards_and_said_once_it_is_on_the_table():
    child = sitting_at(after(dealt("7H 7S", "7H 8H", decks=2), "7H"), people=2)
    assert child.caption == "Player 2, your turn."
    assert "The 7 of hearts can go on the pink one" in child.items[SILENT_NOTE]["text"]
    child.tap("7H", "at:H:7")
    assert SILENT_NOTE not in child.items
    assert "A card may go on either" in child.tap("reveal", "7S", "at:S:7", "reveal").caption


def test_a_nine_taken_for_a_six_gets_the_same_words_as_any_mistake():
    game, heard = after(dealt("7H 9H 3H", "8H"), "7H, 8H"), []
    for card in ("9H", "3H"):
        child = sitting_at(game, people=2)
        heard.append([child.tap(card, "at:H:6").caption for _ in range(3)])
    assert heard[0] == heard[1]
    assert "probe:0" in sitting_at(game, people=1).tap("9H", "at:H:6").targets


def test_hints_still_lead_her_to_the_card_by_eye_and_by_screen_reader():
    child = sitting_at(after(dealt("7H", "8H"), "7H"), people=2).tap(*["!hint"] * 3)
    assert child.caption == "Follow the pointing hand."
    held = next(
        item for item in child.items.values() if item.get("effect") == "glow" and item.get("tap")
    )
    assert held["label"] in child.items["hand"]["label"]
    assert held["label"] in child.items[SILENT_NOTE]["text"].lower()


@pytest.mark.parametrize("only_screen", [True, False])
def test_one_person_is_told_her_cards_unless_other_devices_are_at_the_table(only_screen):
    match = SeatedMatch(Match((dealt("7H", ""),)), Seating(seats_for(2)))
    screen = Screen(match, Sitting(Page(MemoryStore())), only_screen=only_screen)
    screen.catch_up(0)
    *_, answer = (screen.tap(Command.HINT) for _ in range(3))
    assert bool(cards_named(answer)) == only_screen


def family(play="game.classic.seven", **options):
    return Learner(Link(play).activity(), **options)


def hands_are_open(child):
    """What the cover shows, which must be what the match then does."""
    shown = "Open hands" in child.items.get("choices", {}).get("text", "")
    assert shown == ("everyone's cards" in child.caption)
    child.tap("start")
    assert shown == any(id.startswith("open:") for id in child.items)
    return shown


@pytest.mark.parametrize(
    ("play", "taps", "opened"),
    [
        ("game.classic.seven", "set_up game:together cover", True),
        ("game.classic.seven", "set_up game:together start new", True),
        ("game.classic.seven", "set_up game:together game:classic.seven cover", False),
        ("game.classic.seven", "set_up game:together game:little cover", False),
        (
            "game.classic.seven",
            "set_up game:together start new set_up game:crazy.seven cover",
            False,
        ),
        (
            "game.classic.seven",
            "set_up page:rules open_hands page:game game:crazy.seven cover",
            True,
        ),
        ("game.classic.seven", "set_up page:rules open_hands start new", False),
        ("game.classic.seven", "set_up page:rules open_hands start new resume:0 new", False),
        ("game.little", "start new", True),
        ("game.little", "set_up page:rules open_hands start new", False),
        ("game.little", "set_up game:classic.seven cover", False),
    ],
)
def test_hands_are_open_only_for_the_match_that_asked(play, taps, opened):
    assert hands_are_open(family(play).tap(*taps.split())) == opened


@pytest.mark.parametrize("taps", ["game:together", "page:rules open_hands"])
def test_the_next_visit_has_secret_hands_and_a_saved_match_says_that_its_own_are_open(taps):
    store = family().choose("fox").tap("set_up", *taps.split(), "start").store
    again = family(store=store)
    assert "everyone's cards" in again.items["resume:0"]["label"]
    assert "Open hands" in [item.get("text") for item in again.items.values()]
    assert not hands_are_open(again)


def test_a_deal_code_for_another_game_closes_a_little_games_hands():
    child = family("game.together").tap("set_up", "page:code")
    assert not hands_are_open(child.send(type="tap", id="use_code", text="104-200-0385"))


def test_hands_that_she_closed_stay_closed_on_her_next_visit():
    child = Learner(OpenTable(seats_for(2), Rules.little(), open_hands=True)).choose("fox")
    child.tap("set_up", "page:rules", "open_hands")
    table = OpenTable(seats_for(2), Rules.little(), open_hands=True)
    assert not hands_are_open(Learner(table, store=child.store))
