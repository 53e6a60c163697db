"""A score pad for a match played with real cards."""

from dataclasses import asdict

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
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import Phrase, say

_KIND = "score-pad"
_DEALS_A_PAGE = 4
_ACROSS = 12
_KEYS = (*"0123456789", "erase", "enter")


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

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self._choosing is not None:
            self._draw_choice(stage, self._choosing)
            back = Control("back", "back", say("score.keep_scores"))
            return Scene(stage, [back] if self.sheet else [])
        assert self.sheet is not None
        self._draw_sheet(stage, self.sheet)
        cover = say("score.show_totals" if self._covered else "score.hide_totals")
        controls = [Control("new", "again", say("score.new_match")), Control("cover", "eye", cover)]
        last_page = (len(self.sheet.deals) - 1) // _DEALS_A_PAGE
        if last_page:
            controls += [
                Control(Option("page", -1), "up", say("score.earlier_deals"), self._page > 0),
                Control(
                    Option("page", 1), "down", say("score.later_deals"), self._page < last_page
                ),
            ]
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        if self._changed_elsewhere():
            self._resume(say("score.changed_elsewhere"))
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
                self.say(say(f"score.about_{scoring}"))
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
                self.say(say("score.tap_a_box"))
            case "cover":
                self._covered = not self._covered
                self.say(say("score.add_yourself") if self._covered else self._news())
            case "new" if self.sheet:
                self._choosing = list(self.sheet.players)
                self.say(say("score.replace_warning"))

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
        words = self._news() if self.sheet else say("score.choose_players")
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
            self.say(say("score.how_many_players", most=MAX_PLAYERS))

    def _start(self) -> None:
        if self._choosing and len(self._choosing) >= 2:
            self._keep(ScoreSheet.blank(tuple(self._choosing), self._scoring))
            self._resume()
        else:
            self.say(say("score.how_many_players", most=MAX_PLAYERS))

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
            return say("score.tap_a_box")
        deal, seat = self._cell
        key = "score.pips_prompt" if self.sheet.scoring == "pips" else "score.pad_prompt"
        return say(key, deal=deal + 1, name=name_of(self.sheet.players[seat]))

    def _news(self, entered: int | None = None) -> Phrase:
        """What comes next. A doubtful deal is queried as it is entered, and again at the end."""
        sheet = self.sheet
        assert sheet is not None
        doubtful = sheet.doubtful_deals
        if entered is not None and entered in doubtful:
            return say("score.one_winner", deal=entered + 1)
        if doubtful and not sheet.first_blank:
            return say("score.one_winner", deal=doubtful[0] + 1)
        if sheet.first_blank:
            return self._asking()
        if self._covered:
            return say("score.add_yourself")
        return champions_named(sheet.players, sheet.totals)

    def _draw_choice(self, stage: Stage, chosen: list[str]) -> None:
        for index, player in enumerate(PICTURES):
            box = row_of(_ACROSS, 24 + index // _ACROSS * 84, 62, 62, 5)[index % _ACROSS]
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
        *ways, start = row_of(3, 300, 220, 68, 16)
        for scoring, icon, box in zip(SCORINGS, ("spread", "suits"), ways, strict=True):
            words, on = say(f"score.by_{scoring}"), scoring == self._scoring
            stage.tab(Named("scoring", scoring), box, words, on, icon=icon, size=17)
        stage.button("start", start, say("common.start"), "play", fill="gold")

    def _draw_sheet(self, stage: Stage, sheet: ScoreSheet) -> None:
        count = len(sheet.players)
        columns = row_of(count, 0, min(120, 740 / count - 4), 0, 4, 446)
        left = columns[0].x - 76
        first = self._page * _DEALS_A_PAGE
        deals = range(first, min(first + _DEALS_A_PAGE, count))
        foot = 60 + 48 * len(deals)
        settled = not (sheet.first_blank or sheet.doubtful_deals or self._covered)
        for deal in deals:
            heading = Box(left, 58 + 48 * (deal - first), 72, 44)
            key = "score.check_deal" if deal in sheet.doubtful_deals else "score.deal_number"
            stage.text(say(key, deal=deal + 1), heading, 15, ink="soft")
        stage.text(say("score.total"), Box(left, foot, 72, 44), 17)
        for seat, (player, column) in enumerate(zip(sheet.players, columns, strict=True)):
            name, total = name_of(player), sheet.totals[seat]
            draw_player(stage, player, Box(column.cx - 23, 8, 46, 46))
            if settled and seat in lowest(sheet.totals):
                draw_crown(stage, Box(column.cx + 4, 1, 24, 24))
            for deal in deals:
                box = Box(column.x, 58 + 48 * (deal - first), column.w, 44)
                self._draw_cell(stage, sheet, deal, seat, box)
            shown = "?" if self._covered else total
            stage.text(
                shown,
                Box(column.x, foot, column.w, 44),
                24 if total < 100 else 16,
                label=say("score.total_cell", name=name, score=shown),
                fill="white",
                ink="dark",
            )
            if total and not self._covered:
                length = column.w * total / max(sheet.totals)
                stage.panel(Box(column.x, foot + 49, length, 14), "sky", radius=3)
        if self._cell:
            for key, box in zip(_KEYS, row_of(len(_KEYS), 326, 62, 62, 5), strict=True):
                draw_key(stage, key, box, "common.done")

    def _draw_cell(self, stage: Stage, sheet: ScoreSheet, deal: int, seat: int, box: Box) -> None:
        score, chosen = sheet.deals[deal][seat], self._cell == (deal, seat)
        shown = (self._keys.typed if chosen else "") or ("" if score is None else str(score))
        name = name_of(sheet.players[seat])
        label = say("score.cell", name=name, deal=deal + 1, score=shown or say("common.empty"))
        edge = "rose" if deal in sheet.doubtful_deals else "line"
        stage.text(
            shown or ("?" if chosen else ""),
            box,
            24,
            id=Cell("cell", deal, seat),
            label=label,
            tap=True,
            fill="well",
            edge=edge,
            chosen=chosen,
        )
