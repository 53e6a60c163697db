"""The table's other screens: the cover and the score pad."""

from collections.abc import Sequence

from fantan_edu.activities.covers import draw_play_button
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.table.saved import SavedMatch
from fantan_edu.activities.table.seating import Seating
from fantan_edu.art.cards import card_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card, Match, Rules
from fantan_edu.tutor.phrases import Phrase, say


def game_title(rules: Rules) -> Phrase:
    """The name of a game."""
    if rules.top_rank <= 10 and rules.style == "classic" and rules.opening == "seven":
        return say("table.title_together" if rules.together else "table.title_little")
    return say(f"table.title_{rules.style}_{rules.opening}")


def draw_cover(stage: Stage, match: Match, seating: Seating, saved: Sequence[SavedMatch]) -> None:
    """The game's name and seats, a start button, and any matches to carry on."""
    game = match.game
    stage.text(game_title(game.rules), Box(20, 12, WIDTH - 40, 50), 32)
    width = min(110, 800 / game.players - 4)
    for seat, box in enumerate(row_of(game.players, 72, width, 48, 4)):
        stage.picture(seating.art(seat), box, label=seating.name(seat))
        if width > 80:
            name = stage.voice(seating.name(seat))
            stage.text(name[:11] + "…" * (len(name) > 11), Box(box.x, 122, box.w, 22), 14)
    if not saved:
        draw_play_button(stage, "start", 160)
        for left, suit in ((92, "H"), (518, "S")):
            for step, card in enumerate(_around_start(game.rules, suit)):
                stage.card(
                    "", card, Box(left + 72 * step, 166 - 12 * (step == 1), 66, 86), label=""
                )
    else:
        for index, (old, box) in enumerate(
            zip(saved, row_of(len(saved), 164, 256, 72), strict=True)
        ):
            moves = len(old.match.game.moves)
            stage.button(
                f"resume:{index}",
                box,
                say("table.carry_on"),
                "play",
                size=24,
                fill="white" if index else "gold",
            )
            about = say("table.saved", deal=len(old.match.games), moves=moves)
            stage.text(about, Box(box.x, 238, box.w, 22), 14, ink="soft")
        stage.button("start", Box(WIDTH / 2 - 110, 268, 220, 52), say("table.new_game"), "again")
    stage.text(say("table.code", code=game.code), Box(250, 368, 320, 24), 14, ink="soft")


def _around_start(rules: Rules, suit: str) -> list[Card]:
    middle = min(max(rules.start, 2), 12)
    return [Card(rank, suit) for rank in (middle - 1, middle, middle + 1)]


def draw_seat_choices(stage: Stage, seating: Seating, faces: str) -> None:
    """Controls for the players, the cards and a deal code, where there is no set-up panel."""
    people = len(seating.people)
    rows = (
        ("people", "person", people, 20),
        ("robots", "computer", len(seating.seats) - people, 590),
    )
    for kind, icon, count, x in rows:
        stage.button(
            f"fewer:{kind}",
            Box(x, 326, 52, 52),
            say(f"table.fewer_{kind}"),
            "minus",
            repeatable=True,
        )
        stage.picture(icon_svg(icon), Box(x + 64, 334, 36, 36))
        stage.text(count, Box(x + 102, 326, 46, 52), 28)
        stage.button(
            f"more:{kind}",
            Box(x + 158, 326, 52, 52),
            say(f"table.more_{kind}"),
            "plus",
            repeatable=True,
        )
    stage.button(
        "faces",
        Box(20, 262, 210, 56),
        say("table.other_cards"),
        art=card_svg(7, "D", faces),
        size=17,
    )
    stage.add(
        "code",
        Box(290, 324, 240, 44),
        label=say("table.type_code"),
        kind="entry",
        tap=True,
        fill="white",
        ink="dark",
        size=17,
    )
    if strength := next((seat.computer for seat in seating.seats if seat.computer), ""):
        stage.button(
            "strength", Box(590, 262, 210, 56), say(f"table.{strength}"), "computer", size=17
        )


def draw_score_pad(stage: Stage, match: Match, seating: Seating) -> None:
    """The cards left after each deal, the totals, and a crown for each champion."""
    game, rows = match.game, match.score_pad
    column = min(130, 680 / game.players)
    line = min(40, 236 / max(len(rows), 1))
    width = 108 + column * game.players
    sheet = Box((WIDTH - width) / 2, 0, width, 126 + line * len(rows))
    sheet = sheet._replace(y=(368 - sheet.h) / 2 + 2)
    stage.panel(sheet, "white", radius=16)
    top, bottom = sheet.y + 76, sheet.bottom - 46
    stage.panel(Box(sheet.x + 10, bottom, sheet.w - 20, 2), "dark")
    stage.text(say("table.total"), Box(sheet.x + 6, bottom, 94, 44), 18, ink="dark")
    for index in range(len(rows)):
        box = Box(sheet.x + 6, top + index * line, 94, line)
        stage.text(say("table.deal", number=index + 1), box, min(16, line * 0.8), ink="dark")
    for seat, total in enumerate(match.totals):
        x, name = sheet.x + 100 + seat * column, stage.voice(seating.name(seat))
        if seat in match.champions:
            stage.panel(Box(x + 2, sheet.y + 4, column - 4, sheet.h - 8), "gold")
            stage.picture(icon_svg("crown"), Box(x, sheet.y + 4, column, 18), ink="dark")
        said = say("table.score_column", name=name, scores=[row[seat] for row in rows], total=total)
        stage.picture(seating.art(seat), Box(x, sheet.y + 22, column, 30), said, ink="dark")
        letters = int(column / 8.5)
        stage.text(
            name if len(name) <= letters else name[: letters - 2] + "…" + name[-1],
            Box(x, sheet.y + 53, column, 20),
            13,
            ink="dark",
        )
        for index, row in enumerate(rows):
            stage.text(
                row[seat],
                Box(x, top + index * line, column, line),
                min(22, line * 0.85),
                ink="dark",
            )
        stage.text(total, Box(x, bottom, column, 44), 24, ink="dark")
    stage.text(say("table.code", code=match.games[0].code), Box(250, 370, 320, 24), 14, ink="soft")
