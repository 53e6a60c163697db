"""What the table shows in place of the cards: its cover and the score pad."""

from collections.abc import Sequence
from dataclasses import replace

from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card, Game, Match, OwnRule, Rules
from fantan_edu.engine.cards import KING
from fantan_edu.practice.covers import draw_play_button
from fantan_edu.records.profiles import Profile
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.saved import SavedMatch
from fantan_edu.table.seating import Seating
from fantan_edu.table.sketches import size_to_fit
from fantan_edu.tutor.phrases import Phrase, say, say_in_context, say_plural

DEAL_CODE, CHOICES = "deal-code", "choices"
_TITLES = {
    ("classic", "seven"): say("Fan Tan"),
    ("classic", "diamonds"): say("Fan Tan, diamonds first"),
    ("classic", "domino"): say("Domino Tan"),
    ("trumps", "seven"): say("Fan Tan Trumps"),
    ("trumps", "diamonds"): say("Trumps, diamonds first"),
    ("trumps", "domino"): say("Domino Tan with trumps"),
    ("crazy", "seven"): say("Crazy Tan"),
    ("crazy", "diamonds"): say("Crazy Tan, diamonds first"),
    ("crazy", "domino"): say("Crazy Domino Tan"),
}
_HOUSE_RULE_NAMES = {
    "aces": say("Aces high"),
    # Translators: A house rule: the two ends of a row are next to each other.
    "wrap": say("Rows wrap"),
    "passes": say("Passes by choice"),
    # Translators: A house rule: each card that is left in a hand scores its number.
    "scoring": say("Score by pips"),
}


def game_title(rules: Rules) -> Phrase:
    """The name of a game."""
    if rules.top_rank <= 10 and rules.style == "classic" and rules.opening == "seven":
        return say("Little Fan Tan, together") if rules.together else say("Little Fan Tan")
    return _TITLES[rules.style, rules.opening]


def full_title(rules: Rules) -> Phrase:
    """The name of a game, with any house rules."""
    title, names = game_title(rules), [house_rule_name(rule, rules) for rule in rules.house]
    if rules.own:
        names.append(_own_rule_name(rules.own))
    # Translators: A game's name, and the names of its house rules: "Fan Tan (Aces high)".
    return say("{title} ({rules})", title=title, rules=names) if names else title


def _own_rule_name(own: OwnRule) -> Phrase:
    # Translators: {rule} is the name that a child gave to a rule which she made up.
    return say("Own rule: {rule}", rule=own.name)


def house_rule_name(rule: str, rules: Rules) -> Phrase:
    """A house rule's short name, by its keyword."""
    if rule == "passes" and rules.passes:
        return say_plural("{count} pass by choice", "{count} passes by choice", count=rules.passes)
    return _HOUSE_RULE_NAMES[rule]


def draw_cover(stage: Stage, match: SeatedMatch, saved: Sequence[SavedMatch]) -> None:
    """The game's name and seats, a start button, and any matches to carry on."""
    game, seating = match.game, match.seating
    title, house, seats, rest, foot = stage.box.inset(8, 4).split_down(
        stage.pick(46, 60), stage.pick(22, 34), stage.pick(76, 96), None, 26
    )
    stage.text(game_title(game.rules), title, stage.pick(32, 25))
    if names := _choices(stage, game.rules, match.open_hands):
        stage.text(names, house, 14, ink="gold", id=CHOICES)
    if match.open_hands:
        eye = stage.pick(Box(title.right - 48, title.y + 4, 44, 44), foot._replace(w=26))
        stage.picture(icon_svg("eye"), eye, fill="gold", ink="dark", radius=13)
    if game.rules.own:
        words = stage.translator(_own_rule_name(game.rules.own))
        room = foot if names else house  # such a game has no deal code for the foot
        stage.text(words, room, size_to_fit(words, room, 17), ink="gold")
    crowded = game.players > stage.pick(8, 4)
    for seat, box in enumerate(seats.grid(game.players, *((48, 48) if crowded else (84, 72)), 4)):
        picture, name = box.split_down(None, 0 if crowded else 22)
        stage.picture(seating.art(seat), picture, label=seating.name(seat))
        if not crowded:
            stage.text(seating.short_name(seat, stage.translator, box.w / 8.4), name, 12)
    if saved:
        _draw_saved(stage, rest, saved, seating.learner)
    else:
        draw_play_button(stage, "start", rest.y + stage.pick(24, 40))
        _draw_openings(stage, game.rules)
    _draw_code(stage, game)


def draw_giving_up(stage: Stage, saved: SavedMatch, learner: Profile) -> None:
    """A saved match, and the choice between keeping it and giving it up."""
    match, keep, give_up = stage.box.centred(320, 290).split_down(None, 64, 56, gap=16)
    stage.panel(match, "white", radius=14)
    _draw_match(stage, match, saved, learner)
    # Translators: The answer that keeps a saved match, in place of giving it up.
    stage.button("keep", keep, say("Keep it"), "back", fill="gold")
    stage.button("give_up", give_up, say("Give up this match"), "close", size=17)


def _choices(stage: Stage, rules: Rules, open_hands: bool) -> str:
    """A line that names open hands and the house rules; empty if there are none."""
    names = [say("Open hands")] * open_hands
    names += [house_rule_name(rule, rules) for rule in rules.house]
    return " · ".join(stage.translator(name) for name in names)


def _draw_code(stage: Stage, game: Game) -> None:
    if game.code:
        foot = stage.box.split_down(None, 26)[1]
        stage.text(
            say_in_context("at the table", "Deal code {code}", code=game.code),
            foot,
            14,
            ink="soft",
            id=DEAL_CODE,
        )


def _draw_saved(stage: Stage, room: Box, saved: Sequence[SavedMatch], learner: Profile) -> None:
    matches, foot = room.split_down(None, 56, gap=6)
    boxes = matches.grid(len(saved), *stage.pick((260, 136), (344, 96)), 8)
    for index, (one, box) in enumerate(zip(saved, boxes, strict=True)):
        card, side = box.split_across(None, 44, gap=3)
        seating = Seating(one.seats, learner)
        # Translators: A saved match's button, for a screen reader. {players} is a list of names,
        # and {progress} says "Deal 1 of 4, after 9 moves".
        label = say(
            "Carry on: {game}, with {players}. {progress}",
            game=full_title(one.match.game.rules),
            players=[seating.name(seat) for seat in range(len(one.seats))],
            progress=_progress(one.match),
        )
        if one.open_hands:
            label += say("Everyone can see everyone's cards.")
        fill = "gold" if index == 0 else "white"
        stage.button(Option("resume", index), card, "", label=label, fill=fill)
        _draw_match(stage, card, one, learner)
        close = side._replace(h=44)
        stage.button(
            Option("give_up", index),
            close,
            say("Give up this match"),
            "close",
            fill="well",
            ink="ink",
        )
    stage.button("start", foot.centred(220, 52), say("New game"), "again")


def _draw_match(stage: Stage, box: Box, saved: SavedMatch, learner: Profile) -> None:
    """A saved match's game, players and progress."""
    title, players, progress = box.inset(6, 4).split_down(box.h * 0.3, None, box.h * 0.24)
    if choices := _choices(stage, saved.match.game.rules, saved.open_hands):
        line, players = players.split_down(stage.pick(26, 22), None)
        stage.text(choices, line, size_to_fit(choices, line, 12), ink="dark")
    icon, words = title.split_across(28, None)
    if saved.open_hands:
        words, eye = words.split_across(None, 24)
        stage.picture(icon_svg("eye"), eye, ink="dark")
    stage.picture(icon_svg("play"), icon, ink="dark")
    stage.text(game_title(saved.match.game.rules), words, 16, ink="dark")
    seating = Seating(saved.seats, learner)
    for seat, spot in enumerate(players.grid(len(saved.seats), 44, 44, 2)):
        seated = seating.learner_at(seat)
        if seated and not seated.picture:
            stage.text(seated.name[:2], spot, spot.h * 0.45, fill="sky", ink="dark")
        else:
            stage.picture(seating.art(seat), spot, ink="dark")
    stage.text(_progress(saved.match), progress, 13, ink="dark")


def _progress(match: Match) -> Phrase:
    game = match.game
    deals = 1 if game.rules.together else game.players
    return say_plural(
        "Deal {deal} of {deals}, after {count} move",
        "Deal {deal} of {deals}, after {count} moves",
        deal=len(match.games),
        deals=deals,
        count=len(game.moves),
    )


def _draw_openings(stage: Stage, rules: Rules) -> None:
    """Three cards of a whole suit around the start, beside the play button or under it."""
    row = replace(rules, top_rank=KING).row
    first = min(max(row.column(rules.start) - 1, 0), len(row.ranks) - 3)
    for left, top, suit in stage.pick([(92, 186, "H"), (518, 186, "S")], [(75, 430, "H")]):
        for step, lift in enumerate((0, 12, 0)):
            card = Card(row.rank_at(first + step), suit)
            stage.card("", card, Box(left + 72 * step, top - lift, 66, 86), label="")


def draw_score_pad(stage: Stage, match: Match, seating: Seating) -> None:
    """The cards left after each deal, the totals, and a crown for each champion."""
    if stage.tall:
        _draw_line_each(stage, match, seating)
    else:
        _draw_column_each(stage, match, seating)
    _draw_code(stage, match.games[0])


def _scores_in_words(name: object, scores: Sequence[object], total: int) -> Phrase:
    # Translators: {scores} is a list of numbers, one for each deal.
    words = say("{name}: {scores}. Total {total}.") if scores else say("{name}: no score yet.")
    return words.fill(name=name, scores=scores, total=total)


def _draw_score(stage: Stage, score: int, box: Box, size: float) -> None:
    """An own rule's scores may be long, and are then written smaller."""
    stage.text(score, box, min(size, box.w / (0.7 * len(str(score)))), ink="dark")


def _draw_line_each(stage: Stage, match: Match, seating: Seating) -> None:
    rows, players = match.score_pad, match.game.players
    sheet = stage.box.inset(4, 28).centred(352, min(544, 56 * (players + 1)))
    stage.panel(sheet, "white", radius=16)
    deals: list[float | None] = [None] * max(len(rows), 1)
    heading, *lines = sheet.inset(4).split_down(32, *[None] * players)
    *_, last = cells = heading.split_across(32, 76, *deals, 48)
    size = min(20, cells[2].w * 0.7)
    stage.text(say("Total"), last, 14, ink="dark")
    for number, cell in enumerate(cells[2 : 2 + len(rows)], 1):
        words = say("Deal {number}", number=number) if cell.w > 60 else number
        stage.text(words, cell, min(13, size), ink="dark")
    for seat, (line, total) in enumerate(zip(lines, match.totals, strict=True)):
        portrait, name, *cells, last = line.split_across(32, 76, *deals, 48)
        stage.panel(line._replace(h=1), "dark")
        if seat in match.champions:
            stage.panel(line.inset(0, 2), "gold")
            stage.picture(icon_svg("crown"), Box(last.right - 14, line.y + 2, 14, 14), ink="dark")
        scores = [row[seat] for row in rows]
        said = _scores_in_words(seating.name(seat), scores, total)
        stage.picture(seating.art(seat), portrait.inset(2), said, ink="dark")
        stage.text(seating.short_name(seat, stage.translator, 8), name, 13, ink="dark")
        for score, cell in zip(scores, cells, strict=False):
            _draw_score(stage, score, cell, size)
        _draw_score(stage, total, last, 22)


def _draw_column_each(stage: Stage, match: Match, seating: Seating) -> None:
    game, rows = match.game, match.score_pad
    column = min(130, 680 / game.players)
    line = min(40, 236 / max(len(rows), 1))
    width = 108 + column * game.players
    sheet = Box((stage.width - width) / 2, 0, width, 126 + line * len(rows))
    sheet = sheet._replace(y=(368 - sheet.h) / 2 + 2)
    stage.panel(sheet, "white", radius=16)
    top, bottom = sheet.y + 76, sheet.bottom - 46
    stage.panel(Box(sheet.x + 10, bottom, sheet.w - 20, 2), "dark")
    stage.text(say("Total"), Box(sheet.x + 6, bottom, 94, 44), 18, ink="dark")
    for index in range(len(rows)):
        box = Box(sheet.x + 6, top + index * line, 94, line)
        stage.text(say("Deal {number}", number=index + 1), box, min(16, line * 0.8), ink="dark")
    for seat, total in enumerate(match.totals):
        x, name = sheet.x + 100 + seat * column, stage.translator(seating.name(seat))
        if seat in match.champions:
            stage.panel(Box(x + 2, sheet.y + 4, column - 4, sheet.h - 8), "gold")
            stage.picture(icon_svg("crown"), Box(x, sheet.y + 4, column, 18), ink="dark")
        said = _scores_in_words(name, [row[seat] for row in rows], total)
        stage.picture(seating.art(seat), Box(x, sheet.y + 22, column, 30), said, ink="dark")
        name = seating.short_name(seat, stage.translator, column / 8.5)
        stage.text(name, Box(x, sheet.y + 53, column, 20), 13, ink="dark")
        for index, row in enumerate(rows):
            box = Box(x, top + index * line, column, line)
            _draw_score(stage, row[seat], box, min(22, line * 0.85))
        _draw_score(stage, total, Box(x, bottom, column, 44), 24)
