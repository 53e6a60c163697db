"""The pages on which a game is set up, each a grid of pictures to tap."""

from collections.abc import Mapping, Sequence
from math import ceil

from fantan_edu.art.cards import FACES, back_svg, card_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import PICTURES, picture_svg
from fantan_edu.engine import Rules
from fantan_edu.players.playing import COMPUTERS
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.stage.who import display_name, learner_art
from fantan_edu.table.covers import game_title, house_rule_name
from fantan_edu.table.games import GAMES, emblem, same_game
from fantan_edu.table.seat_choices import FACES_NAMES, HELP_NAMES, STRENGTH_NAMES
from fantan_edu.table.seating import Seating, shortened
from fantan_edu.table.set_up import SetUp
from fantan_edu.tutor.phrases import say, say_in_context, say_plural

_TABS = {
    "game": (say("Game"), "fan"),
    "rules": (say("House rules"), "home"),
    "players": (say("Players"), "group"),
    "code": (say_in_context("a narrow tab", "Deal code"), "numbers"),
}
_HELP_ICONS = {"show": "star", "ask": "hint", "off": "close"}
_HOUSE_CARDS = {"aces": (12, 13, 1), "wrap": (13, 1, 2), "scoring": (2, 5, 10)}


def draw_games(stage: Stage, room: Box, rules: Rules) -> None:
    """Every game, with a style's three openings side by side."""
    little, full = stage.pick(room.split_across(200, None), room.split_down(132, None))
    width, height = stage.pick((190, 102), (110, 126))
    boxes = little.grid(2, width, height, gap=6) + full.grid(
        len(GAMES) - 2, width, height, gap=6, across=3
    )
    for (name, (game, _)), box in zip(GAMES.items(), boxes, strict=True):
        cards = [card_svg(*card, stage.translator.faces) for card in emblem(game)]
        action = Named("game", name.removeprefix("game."))
        _tile(stage, action, box, game_title(game), cards, same_game(game, rules))


def draw_rules(stage: Stage, room: Box, set_up: SetUp) -> None:
    """The house rules, the decks and open hands."""
    rules = set_up.rules
    house, rest = room.split_down(None, stage.pick(None, 170), gap=8)
    names = ("aces", "wrap", "passes", "scoring")
    for rule, box in zip(names, house.grid(len(names), 168, 140), strict=True):
        cards = [card_svg(rank, "S", "standard") for rank in _HOUSE_CARDS.get(rule, ())]
        words, on = house_rule_name(rule, rules), rule in rules.house
        _tile(stage, Named("house", rule), box, words, cards or [icon_svg("pass")], on)
    *decks, hands = rest.row(3, stage.pick(168, 110), 140, gap=6)
    for count, box in enumerate(decks, 1):
        words, on = (
            say_plural("{count} deck", "{count} decks", count=count),
            count == rules.deck_count(len(set_up.seats)),
        )
        _tile(stage, Option("decks", count), box, words, [back_svg()] * count, on)
    _tile(stage, "open_hands", hands, say("Open hands"), [icon_svg("eye")], set_up.open_hands)


def draw_players(stage: Stage, room: Box, seating: Seating) -> None:
    """The seats in the order of play, and a way to add a person or a robot."""
    chairs, more = room.split_down(None, 84, gap=8)
    for index, box in enumerate(chairs.grid(len(seating.seats), 108, 112, gap=6)):
        name, strength = stage.translator(seating.name(index)), seating.seats[index].computer
        words = STRENGTH_NAMES[strength] if strength else shortened(name, box.w / 9)
        if strength:
            # Translators: A robot's seat, for a screen reader: "Seat 2: Robot Bip, Easy".
            label = say("Seat {number}: {name}, {strength}", strength=words)
        else:
            label = say("Seat {number}: {name}")
        label = label.fill(number=index + 1, name=name)
        _tile(stage, Option("chair", index), box, words, [seating.art(index)], label=label)
    person, robot = more.row(2, 168, 80)
    plus = icon_svg("plus")
    _tile(stage, Named("add", "person"), person, say("Add a person"), [plus, icon_svg("person")])
    _tile(stage, Named("add", "robot"), robot, say("Add a robot"), [plus, icon_svg("computer")])


def draw_code(stage: Stage, room: Box, code: str | None) -> None:
    """This deal's code, and a box for another."""
    shown, typing, _ = room.split_down(90, 60, None)
    if code:
        stage.text(say_in_context("at the table", "Deal code {code}", code=code), shown, 22)
    entry, done = typing.centred(340, 60).split_across(None, 60, gap=8)
    stage.entry("code", entry, say("Deal code"))
    stage.button("use_code", done, say("Use this code"), "check")


def draw_seat(stage: Stage, seating: Seating, index: int) -> None:
    """Who sits in one seat, with which cards and help, and where."""
    seat = seating.seats[index]
    who, faces, helps, moves = stage.box.inset(8).split_down(None, None, None, 56, gap=8)
    height = min(who.h, 120)
    person, *robots = who.row(4, stage.pick(160, 81), height, gap=6)
    name = say("Person") if seat.computer else stage.translator(seating.name(index))
    shown = shortened(stage.translator(name), person.w / 9)
    art = learner_art(GUEST) if seat.computer else seating.art(index)
    label = say("{name}: choose a picture or a nickname", name=name)
    _tile(stage, Named("sits", "person"), person, shown, [art], not seat.computer, label=label)
    for stars, (strength, box) in enumerate(zip(COMPUTERS, robots, strict=True), 1):
        pictures, on = [icon_svg("computer")] * stars, seat.computer == strength
        _tile(stage, Named("sits", strength), box, STRENGTH_NAMES[strength], pictures, on)
    if not seat.computer:
        for kind, box in zip(
            FACES, faces.row(len(FACES), stage.pick(128, 64), height, gap=6), strict=True
        ):
            cards = [card_svg(12, "D", kind), card_svg(3, "C", kind)][: stage.pick(2, 1)]
            _tile(stage, Named("faces", kind), box, FACES_NAMES[kind], cards, seat.faces == kind)
        for (level, icon), box in zip(
            _HELP_ICONS.items(), helps.row(3, stage.pick(214, 110), height, gap=6), strict=True
        ):
            words = HELP_NAMES[level]
            _tile(stage, Named("help", level), box, words, [icon_svg(icon)], seat.help == level)
    earlier, later, remove = moves.row(3, stage.pick(214, 110), 56, gap=6)
    # Translators: A button that moves a player one seat earlier in the order of play.
    stage.button(Option("move", -1), earlier, say("Sit earlier"), "first", size=17)
    stage.button(Option("move", 1), later, say("Sit later"), "last", size=17)
    stage.button("remove", remove, say("Remove seat"), "minus", size=17)


def draw_names(stage: Stage, names: Mapping[str, Profile], current: str) -> None:
    """The nicknames that this device knows, the pictures, and a box for another nickname."""
    pictures, foot = stage.box.inset(8).split_down(None, 52, gap=8)
    for (key, learner), box in zip(
        names.items(), pictures.grid(len(names), 68, 68, gap=5), strict=True
    ):
        name = learner.name
        action, on = Named("called", key), name == current
        if key in PICTURES:
            art, label = picture_svg(key), display_name(learner)
            stage.picture(art, box, label, id=action, tap=True, radius=18, chosen=on)
        else:
            stage.button(action, box, shortened(name, box.w / 8), label=name, size=12, chosen=on)
    entry, done, nobody = foot.centred(min(foot.w, 520), 52).split_across(None, 52, 96, gap=6)
    stage.entry("nickname", entry, say("Or type a nickname"))
    stage.button("use_nickname", done, say("Play with this nickname"), "check")
    stage.button(Named("called", ""), nobody, say("No name"), size=15)


def draw_tabs(stage: Stage, page: str, rules: Rules) -> Box:
    """Draw the tabs, and give the room that is left. A game with an own rule takes no code."""
    names = [name for name in _TABS if not (name == "code" and rules.own)]
    tabs, rest = stage.box.inset(8, 6).split_down(52, None, gap=8)
    for name, box in zip(names, tabs.row(len(names), stage.pick(196, 81), 52, gap=6), strict=True):
        words, icon = _TABS[name]
        stage.tab(Named("page", name), box, words, name == page, icon=icon, size=18)
    return rest


def _tile(
    stage: Stage,
    action: Action,
    box: Box,
    words: object,
    pictures: Sequence[str],
    chosen: bool = False,
    label: object = "",
) -> None:
    """A button with pictures above its words, and a tick if it is chosen."""
    stage.button(
        action, box, "", label=label or words, chosen=chosen, fill="gold" if chosen else "white"
    )
    size = 15 if box.w > 120 else 13 if box.w > 70 else 12
    lines = min(ceil(len(stage.translator(words)) * size * 0.62 / box.w), 3)
    top, foot = box.inset(3, 5).split_down(None, 4 + lines * size * 1.15)
    side = min(top.h, 76)
    for art, spot in zip(
        pictures, top.inset(4, 0).row(len(pictures), side * 0.8, side, gap=2), strict=True
    ):
        stage.picture(art, spot, ink="dark")
    stage.text(words, foot, size, ink="dark")
    if chosen:
        tick = Box(box.right - 20, box.y - 2, 22, 22)
        stage.picture(icon_svg("check"), tick, fill="dark", ink="white", radius=11)
