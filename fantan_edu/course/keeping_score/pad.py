"""A score pad for a match played with real cards."""

from dataclasses import asdict
from math import ceil
from typing import NamedTuple

from fantan_edu.art.pictures import PICTURES
from fantan_edu.course.keeping_score.players import (
    champions_named,
    draw_crown,
    draw_player,
    lowest,
    name_of,
)
from fantan_edu.course.keeping_score.sheet import MAX_SCORES, SHAPE, ScoreSheet
from fantan_edu.engine.rules import MAX_PLAYERS, SCORINGS
from fantan_edu.practice.number_pad import NumberPad, draw_key
from fantan_edu.stage.actions import Action, Cell, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import MIN_TARGET, Box, Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_KIND = "score-pad"
_DEALS_A_PAGE = 4
_MOST_TALL_COLUMNS = 7  # with more players, a tall sheet is in two parts, one above the other
_KEYS = (*"0123456789", "erase", "enter")
_PLAYERS_NEEDED = say_plural(
    "A match needs from 2 to {count} player. Tap a picture to add or drop one.",
    "A match needs from 2 to {count} players. Tap a picture to add or drop one.",
    count=MAX_PLAYERS,
)


class _Scoring(NamedTuple):
    label: Phrase
    explanation: Phrase
    prompt: Phrase


_SCORINGS = {
    "cards": _Scoring(
        say("Count cards"),
        say("Each card left in a hand scores 1."),
        say(
            "Deal {deal}: how many cards does {name} have left? "
            "Tap the number, then the gold button."
        ),
    ),
    "pips": _Scoring(
        # Translators: A way to score: add up the cards' numbers.
        say("Add up pips"),
        say("Each card left in a hand scores its number. A jack is 11, a queen 12 and a king 13."),
        say(
            "Deal {deal}: add up the cards that {name} has left. "
            "Tap the total, then the gold button."
        ),
    ),
}


class ScorePad(Activity):
    """Choose the players, then enter each deal. Every score is kept as soon as it is entered."""

    sheet: ScoreSheet | None
    _choosing: list[str] | None  # the players picked so far, while a match is being set up
    _cell: tuple[int, int] | None  # the deal and seat that the number keys fill
    _page: int
    _keys: NumberPad

    def begin(self) -> None:
        self._key = self.record_key()
        self.sheet = self._stored = self._load()
        self._covered = False
        self._resume()

    @property
    def closing_words(self) -> Phrase | None:
        filled_in = self._choosing is None and self.sheet and not self.sheet.first_blank
        return self.caption if filled_in else None

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self._choosing is not None:
            self._draw_choice(stage, self._choosing)
            # Translators: A button that goes back without rubbing out the scores.
            back = Control("back", "back", say("Keep scores"))
            return Scene(stage, [back] if self.sheet else [])
        assert self.sheet is not None
        self._draw_sheet(stage, self.sheet)
        cover = say("Show totals") if self._covered else say("Hide totals")
        controls = [Control("new", "again", say("New match")), Control("cover", "eye", cover)]
        last_page = (len(self.sheet.deals) - 1) // _DEALS_A_PAGE
        if last_page:
            controls += [
                Control(Option("page", -1), "up", say("Earlier deals"), self._page > 0),
                Control(Option("page", 1), "down", say("Later deals"), self._page < last_page),
            ]
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        if self._changed_elsewhere():
            self._resume(say("The scores changed in another window."))
            return
        if self._keys.typed and not (isinstance(action, Named) and action.kind == "pad"):
            self._press("enter")  # a score that is showing in its box looks entered
        match action:
            case "back":
                self._resume()
            case Named("player", player):
                self._choose(player)
            case Named("scoring", scoring):
                self._scoring = scoring
                self.say(_SCORINGS[scoring].explanation)
            case "start":
                self._start()
            case Named("pad", key):
                self._press(key)
            case Cell("cell", deal, seat):
                self._select((deal, seat))
                self.say(self._asking())
            case Option("page", step):
                self._page += step
                self._cell = None
                self.say(say("Tap a box to enter or change its score."))
            case "cover":
                self._covered = not self._covered
                self.say(
                    say("Add up each column yourself. Then show the totals to check.")
                    if self._covered
                    else self._news()
                )
            case "new" if self.sheet:
                self._choosing = list(self.sheet.players)
                self.say(say("Choose the players. Start will rub out the old scores."))

    def _load(self) -> ScoreSheet | None:
        return self.sitting.records.load(self._key, _KIND, SHAPE, ScoreSheet.from_record)

    def _keep(self, sheet: ScoreSheet) -> None:
        self.sheet = self._stored = sheet
        self.sitting.records.save(self._key, _KIND, **asdict(sheet))

    def _changed_elsewhere(self) -> bool:
        """Adopt what another window has entered, so that this one does not write over it."""
        stored = self._load()
        if stored is None or stored == self._stored:
            return False
        self.sheet = self._stored = stored
        return True

    def _resume(self, lead_in: Phrase | None = None) -> None:
        self._choosing = None if self.sheet else []
        self._scoring = self.sheet.scoring if self.sheet else "cards"
        self._page = 0
        self._select(self.sheet.first_blank if self.sheet else None)
        words = (
            self._news() if self.sheet else say("Tap a picture for each player. Then tap Start.")
        )
        self.say(lead_in, words)

    def _select(self, cell: tuple[int, int] | None) -> None:
        self._cell, self._keys = cell, NumberPad(len(str(MAX_SCORES[self._scoring])))
        if cell:
            self._page = cell[0] // _DEALS_A_PAGE

    def _choose(self, player: str) -> None:
        assert self._choosing is not None
        if player in self._choosing:
            self._choosing.remove(player)
        elif len(self._choosing) < MAX_PLAYERS:
            self._choosing.append(player)
        else:
            self.say(_PLAYERS_NEEDED)

    def _start(self) -> None:
        if self._choosing and len(self._choosing) >= 2:
            self._keep(ScoreSheet.blank(tuple(self._choosing), self._scoring))
            self._resume()
        else:
            self.say(_PLAYERS_NEEDED)

    def _press(self, key: str) -> None:
        assert self.sheet is not None
        assert self._cell is not None
        score = self._keys.press(key)
        if score is not None:
            deal, seat = self._cell
            self._keep(self.sheet.with_score(deal, seat, score))
            self._select(self.sheet.first_blank)
            self.say(self._news(deal))
        elif key == "enter":
            self.say(self._asking())

    def _asking(self) -> Phrase:
        assert self.sheet is not None
        if self._cell is None:
            return say("Tap a box to enter or change its score.")
        deal, seat = self._cell
        prompt = _SCORINGS[self.sheet.scoring].prompt
        return prompt.fill(deal=deal + 1, name=name_of(self.sheet.players[seat]))

    def _news(self, entered: int | None = None) -> Phrase:
        """What comes next. A doubtful deal is queried as it is entered, and again at the end."""
        sheet = self.sheet
        assert sheet is not None
        doubtful = sheet.doubtful_deals
        at_the_end = doubtful[0] if doubtful and not sheet.first_blank else None
        queried = entered if entered in doubtful else at_the_end
        if queried is not None:
            return say(
                "Check deal {deal}: one player, the winner, should have 0. "
                "Tap a score to change it.",
                deal=queried + 1,
            )
        if sheet.first_blank:
            return self._asking()
        if self._covered:
            return say("Add up each column yourself. Then show the totals to check.")
        return champions_named(sheet.players, sheet.totals)

    def _draw_choice(self, stage: Stage, chosen: list[str]) -> None:
        pictures, buttons = stage.box.inset(6, 12).split_down(None, stage.pick(100, 162), gap=12)
        slots = pictures.grid(len(PICTURES), 62, stage.pick(79, 70), gap=5)
        for player, slot in zip(PICTURES, slots, strict=True):
            box = slot.centred(slot.w, slot.w)
            draw_player(
                stage,
                player,
                box,
                id=Named("player", player),
                tap=True,
                radius=18,
                chosen=player in chosen,
            )
            if player in chosen:
                tag = Box(box.right - 26, box.y - 10, 30, 28)
                stage.tag(chosen.index(player) + 1, tag, 17, radius=14)
        *ways, start = buttons.grid(3, *stage.pick((220, 68), (260, 50)), gap=stage.pick(16, 6))
        for scoring, icon, box in zip(SCORINGS, ("spread", "suits"), ways, strict=True):
            words, on = _SCORINGS[scoring].label, scoring == self._scoring
            stage.tab(Named("scoring", scoring), box, words, on, icon=icon, size=17)
        stage.button("start", start, say("Start"), "play", fill="gold")

    def _draw_sheet(self, stage: Stage, sheet: ScoreSheet) -> None:
        count = len(sheet.players)
        figure, keys = stage.box.split_down(None, stage.pick(76, 110))
        parts = ceil(count / _MOST_TALL_COLUMNS) if stage.tall else 1
        across = ceil(count / parts)
        for part, region in enumerate(figure.split_down(*[None] * parts)):
            seats = range(count)[part * across : (part + 1) * across]
            self._draw_columns(stage, sheet, seats, region, across)
        if self._cell:
            boxes = keys.inset(4, 2).grid(len(_KEYS), stage.pick(62, 54), stage.pick(62, 50), gap=5)
            for key, box in zip(_KEYS, boxes, strict=True):
                draw_key(stage, key, box, say("Done"))

    def _draw_columns(
        self, stage: Stage, sheet: ScoreSheet, seats: range, region: Box, across: int
    ) -> None:
        """This page's deals for some of the players, in a table with room for `across` of them."""
        first = self._page * _DEALS_A_PAGE
        deals = range(first, min(first + _DEALS_A_PAGE, len(sheet.players)))
        margin = stage.pick(76, min(68, region.w - across * MIN_TARGET))
        pitch = min(124, (region.w - margin - stage.pick(4, 0)) / across)
        table = region.centred(margin + pitch * across, region.h)
        headings, *columns, _ = table.split_across(margin, *[pitch] * across, None)
        _, *rows, total, _ = _down_a_column(headings, len(deals))
        for deal, row in zip(deals, rows, strict=True):
            words = say("Deal {deal}")
            if deal in sheet.doubtful_deals:
                # Translators: A narrow heading. The scores of deal number {deal} look wrong.
                words = say("Check deal {deal}")
            stage.text(words.fill(deal=deal + 1), row, min(15, margin / 5), ink="soft")
        stage.text(say("Total"), total, stage.pick(17, 15))
        for seat, column in zip(seats, columns, strict=False):
            spaced = column.inset(min(2, (pitch - MIN_TARGET) / 2), 0)
            self._draw_column(stage, sheet, seat, deals, spaced)

    def _draw_column(
        self, stage: Stage, sheet: ScoreSheet, seat: int, deals: range, column: Box
    ) -> None:
        player, total = sheet.players[seat], sheet.totals[seat]
        head, *cells, foot, bar = _down_a_column(column, len(deals))
        face = head.centred(46, 46)
        draw_player(stage, player, face)
        settled = not (sheet.first_blank or sheet.doubtful_deals or self._covered)
        if settled and seat in lowest(sheet.totals):
            draw_crown(stage, Box(face.cx + 2, head.y - 2, face.w / 2, face.w / 2))
        for deal, cell in zip(deals, cells, strict=True):
            self._draw_cell(stage, sheet, deal, seat, cell)
        shown = "?" if self._covered else total
        label = say("{name}, total: {score}", name=name_of(player), score=shown)
        stage.tag(shown, foot, 24 if total < 100 else 16, "white", label=label)
        if total and not self._covered:
            stage.panel(bar._replace(w=bar.w * total / max(sheet.totals)), "sky", radius=3)

    def _draw_cell(self, stage: Stage, sheet: ScoreSheet, deal: int, seat: int, box: Box) -> None:
        score, chosen = sheet.deals[deal][seat], self._cell == (deal, seat)
        shown = (self._keys.typed if chosen else "") or ("" if score is None else str(score))
        name = name_of(sheet.players[seat])
        words = say("{name}, deal {deal}: {score}") if shown else say("{name}, deal {deal}: empty")
        label = words.fill(name=name, deal=deal + 1, score=shown)
        edge = "rose" if deal in sheet.doubtful_deals else "line"
        stage.text(
            shown or ("?" if chosen else ""),
            box,
            24 if len(shown) < 3 else min(24, box.w * 0.4),
            id=Cell("cell", deal, seat),
            label=label,
            tap=True,
            fill="well",
            edge=edge,
            chosen=chosen,
        )


def _down_a_column(column: Box, deals: int) -> list[Box]:
    """Boxes for a player's picture, each deal's score, the total and its bar."""
    heights: list[float]
    if column.h < 300:
        # In half of a tall stage only the scores, which are tapped, keep their height.
        heights, gap = [29, *[MIN_TARGET] * deals, 26, 4], 1
    else:
        cell = min(64, (column.h - 100) / (_DEALS_A_PAGE + 1))
        heights, gap = [50, *[cell] * (deals + 1), 14], 4
    return column.inset(0, gap + 1).split_down(*heights, gap=gap)
