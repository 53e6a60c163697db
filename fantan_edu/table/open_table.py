"""A table that is set up from its own cover, in a notebook and on the site alike."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from fantan_edu.engine import Match, codes
from fantan_edu.records import keys
from fantan_edu.records.formats import SEAT, Record
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.table.choosing import Choosing
from fantan_edu.table.covers import full_title
from fantan_edu.table.games import same_game
from fantan_edu.table.house_rules import house_settings, keep_house_rules, kept_house_rules
from fantan_edu.table.saved import SavedMatch, is_lesson_slot
from fantan_edu.table.seating import Seat, enrolled
from fantan_edu.table.set_up import ImpossibleError, SetUp
from fantan_edu.table.table import Table
from fantan_edu.tutor.phrases import Phrase, Typed, say, say_plural

_KIND, _SHAPE = "seats", {"seats": [SEAT], "open_hands": bool}
_PAGE_BEFORE = {"name": "seat", "seat": "players"}


class OpenTable(Table):
    """A card table with a set-up screen, on which the game and the seats can be changed.

    It remembers each learner's seats and house rules, and opens with the game asked for.
    """

    _choosing: Choosing | None = None
    _recalled_house: Record | None = None

    def begin(self) -> None:
        self._choosing = None
        if self.showing == "cover":
            self._recall_seats()
            self._recall_house_rules()
        super().begin()

    def scene(self) -> Scene:
        if self._choosing is None:
            scene = super().scene()
            if self.showing == "cover" and self.giving_up is None:
                scene.controls.append(Control("set_up", "group", say("Set up a game")))
            return scene
        self._choosing.draw(stage := self.new_stage(), self.game.code)
        before = _PAGE_BEFORE.get(self._choosing.page)
        back = Control(Named("page", before) if before else "cover", "back", say("Back"))
        return Scene(stage, [back, Control("start", "play", say("Start"), primary=True)])

    def tap(self, action: Action) -> None:
        match action:
            case "set_up":
                self._choosing = Choosing(self._set_up, self.sitting.page)
                self.say(self._choosing.question)
            case "cover" | "use_code":
                self._choosing = None
                self.show_cover(self.match.deals)
            case "start":
                self._choosing = None
                self._keep_choices()
                super().tap(action)
            case Option("resume"):
                super().tap(action)
                # A new deal is for whoever sits here now, and of the game that they are playing.
                self._adopt(SetUp(self.match.seating.seats, self.game.rules, self.match.open_hands))
            case _ if self._choosing:
                try:
                    self.say(self._choosing.tap(action))
                except ImpossibleError as error:
                    self.say(error.why)
                self._follow(self._choosing)
            case _:
                super().tap(action)

    def show_cover(self, deals: Match) -> None:
        if self.showing != "cover":  # a match that opened the hands asked only for itself
            asked = self._asked_for
            usual = asked.open_hands and same_game(asked.rules, self.rules)
            self.open_hands &= usual or self.rules.together
        super().show_cover(deals)

    def resumable_matches(self) -> list[SavedMatch]:
        """The saved matches to offer.

        They are those begun at this table. Unless it is for one deal or one lesson, any other
        matches of the same game are offered too.
        """
        asked = self._asked_for
        if self._is_for_one_deal or is_lesson_slot(self.slot):
            return super().resumable_matches()
        return [
            saved
            for saved in self.saves.resumable(any_table=True)
            if self.saves.began_here(saved)
            or (same_game(saved.match.game.rules, asked.rules) and not saved.is_of_a_lesson)
        ]

    def enter(self, text: str) -> bool:
        assert self._choosing is not None
        try:
            if self._choosing.page == "name":
                self._choosing.name_seat(text)
                self._follow(self._choosing)
                self.say(say("{choice}.", choice=Typed(text)))
            else:
                self.say(self._take_code(self._choosing, text))
        except ImpossibleError as error:
            self.say(error.why)
            return False
        return True

    def _take_code(self, choosing: Choosing, text: str) -> Phrase:
        try:
            players, rules, seed = codes.decode(text)
        except ValueError:
            raise ImpossibleError(
                say("That is not a deal code that I know. Check each digit, or empty the box.")
            ) from None
        choosing.set_up, self.seed = choosing.set_up.for_deal(players, rules), seed
        self._follow(choosing, Match.start(players, rules, seed))
        # Translators: {game} is a game's name, such as "Crazy Tan".
        return say_plural(
            "That deal is {game}, for {count} player.",
            "That deal is {game}, for {count} players.",
            game=full_title(rules),
            count=players,
        )

    @property
    def _set_up(self) -> SetUp:
        return SetUp(self.seats, self.rules, self.open_hands)

    @property
    def _is_for_one_deal(self) -> bool:
        """Does the deal on the table settle the rules and the number of seats?"""
        return self.seed is not None or self.game.code is None or bool(self.game.moves)

    @cached_property
    def _asked_for(self) -> SetUp:
        """The set-up before anyone's choices."""
        return self._set_up

    def _adopt(self, set_up: SetUp) -> None:
        self.seats, self.rules, self.open_hands = set_up.seats, set_up.rules, set_up.open_hands

    def _follow(self, choosing: Choosing, deals: Match | None = None) -> None:
        self._adopt(choosing.set_up)
        self.seat_players(deals or self._deal_that_fits(), self.seats, self.open_hands)
        self._keep_choices()

    def _deal_that_fits(self) -> Match:
        """The deal on the table, unless a later choice has made it another game's."""
        if (self.game.players, self.game.rules) == (len(self.seats), self.rules):
            return self.match.deals
        self.seed = None
        return self.dealt(None)

    def _seats_key(self, folder: str) -> str:
        return f"{folder}/{keys.SEATS}{self.slot}.json"

    def _keep_choices(self) -> None:
        self._keep_seats()
        keep_house_rules(self.sitting, self.slot, self.rules, self._asked_for.rules)

    def _recall_house_rules(self) -> None:
        """Take up this learner's house rules, unless others have just been chosen here."""
        usual = house_settings(self._asked_for.rules)
        if self._is_for_one_deal or house_settings(self.rules) != (self._recalled_house or usual):
            return
        with suppress(ImpossibleError):  # they were chosen for another game
            hers = kept_house_rules(self.sitting, self.slot) or usual
            self._adopt(self._set_up.with_rules(**hers))
        self._recalled_house = house_settings(self.rules)
        self.match.deals = self._deal_that_fits()

    def _keep_seats(self) -> None:
        records, key = self.sitting.records, self._seats_key(self.sitting.folder)
        as_named = tuple(replace(seat, learner="", picture="") for seat in self.seats)
        if (as_named, self.open_hands) == (self._asked_for.seats, self._asked_for.open_hands):
            records.delete(key)
        else:
            seats = [seat.record() for seat in enrolled(self.seats, self.sitting.page)]
            records.save(key, _KIND, seats=seats, open_hands=self.open_hands)

    def _kept_seats(self, folder: str) -> tuple[tuple[Seat, ...], bool] | None:
        kept = self.sitting.records.load(self._seats_key(folder), _KIND, _SHAPE, _seats_in)
        return kept and (enrolled(kept[0], self.sitting.page), kept[1])

    def _guests_seats(self) -> tuple[tuple[Seat, ...], bool] | None:
        """The seats that a family chose before it said who was playing, if one could be hers."""
        kept = self._kept_seats(keys.guest_folder(self.sitting.page.class_id))
        people = [seat.learner for seat in kept[0] if not seat.computer] if kept else []
        return kept if len(people) > 1 and {"", self.sitting.learner.id} & {*people} else None

    def _recall_seats(self) -> None:
        """Seat this learner's family. The last learner's names must not be given her work."""
        usual, now = self._asked_for, self._set_up
        if any(seat.name for seat in self.seats):
            now = replace(now, seats=usual.seats)
        kept = self._kept_seats(self.sitting.folder) or self._guests_seats()
        seats, left_open = kept or (now.seats, True)
        # Her record may close hands that this table would open, and never opens any.
        open_hands = now.open_hands and (left_open or not usual.open_hands)
        game = self.game
        try:
            if self._is_for_one_deal:
                hers = replace(now, seats=seats).for_deal(game.players, game.rules)
            else:
                hers = self._set_up.with_seats(*seats)
            self._adopt(replace(hers, open_hands=open_hands))
        except ImpossibleError:  # the seats were chosen for another game
            self._adopt(usual)
        self.match.deals = self._deal_that_fits()


def _seats_in(record: dict[str, Any]) -> tuple[tuple[Seat, ...], bool]:
    return tuple(Seat(**seat) for seat in record["seats"]), record["open_hands"]
