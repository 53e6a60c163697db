"""A child's game against computer players, in a live class."""

from dataclasses import replace
from itertools import product

from fantan_edu.art.cards import FACES
from fantan_edu.records import keys
from fantan_edu.table.saved import SavedMatch, SavedMatches, slot_for
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.table.table import Table


class SoloTable(Table):
    """A pupil's game against computer players.

    It also takes up a match that she began before the teacher changed her cards or help.
    """

    def resumable_matches(self) -> list[SavedMatch]:
        stored = self.sitting.records.keys_in(self.sitting.folder, keys.MATCH)
        found = []
        for faces, help in product(FACES, HELP_LEVELS):
            seats = tuple(replace(seat, faces=faces, help=help) for seat in self.seats)
            slot = slot_for(seats, self.rules, self.seed, self.open_hands, self.guided)
            if any(slot in key for key in stored):
                found += SavedMatches(self.sitting, slot).resumable()
        found.sort(key=lambda saved: -saved.at)
        return [saved._replace(seats=self.seats) for saved in found]
