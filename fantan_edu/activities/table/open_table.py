"""A table that is set up from its own cover."""

from dataclasses import replace

from fantan_edu.activities.activity import Scene
from fantan_edu.activities.table import screens
from fantan_edu.activities.table.computer import COMPUTERS
from fantan_edu.activities.table.seating import Seat
from fantan_edu.activities.table.table import Table
from fantan_edu.engine import Rules
from fantan_edu.tutor.phrases import say


class OpenTable(Table):
    """A table whose cover lets players change the seats, for the site, which has no panel."""

    def scene(self) -> Scene:
        scene = super().scene()
        if self.screen == "cover":
            screens.draw_seat_choices(scene.stage, self.view.seating)
        return scene

    def tap(self, target: str) -> None:
        action, _, kind = target.partition(":")
        if action not in ("more", "fewer", "strength") or self.screen != "cover":
            return super().tap(target)
        people = [seat for seat in self.seats if not seat.computer]
        robots = [seat for seat in self.seats if seat.computer]
        if action == "strength":
            strengths = list(COMPUTERS)
            stronger = strengths[(strengths.index(robots[0].computer) + 1) % len(strengths)]
            robots = [replace(seat, computer=stronger) for seat in robots]
        elif action == "fewer":
            del (people if kind == "people" else robots)[-1:]
        elif kind == "people":
            people.append(Seat(faces=self.faces))
        else:
            robots.append(robots[0] if robots else Seat(computer="easy"))
        self._reseat((*people, *robots))
        return None

    def _reseat(self, seats: tuple[Seat, ...]) -> None:
        rules = self.rules
        if rules == Rules.little(len(self.seats), rules.together):
            rules = Rules.little(len(seats), rules.together)
        try:
            rules.deck(len(seats))
        except ValueError:
            self.say(say("table.seats_limit"))
        else:
            self.seats, self.rules = seats, rules
            self._show_cover(None)
