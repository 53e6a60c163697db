"""A table that is set up from its own cover."""

from dataclasses import replace

from fantan_edu.activities.activity import Scene
from fantan_edu.activities.table import screens
from fantan_edu.activities.table.computer import COMPUTERS
from fantan_edu.activities.table.seating import Seat
from fantan_edu.activities.table.table import Table
from fantan_edu.art.cards import FACES
from fantan_edu.engine import Rules, codes
from fantan_edu.tutor.phrases import say


class OpenTable(Table):
    """A table whose cover lets players change the seats, for the site, which has no panel."""

    def scene(self) -> Scene:
        scene = super().scene()
        if self.screen == "cover":
            screens.draw_seat_choices(scene.stage, self.view.seating, self.faces)
        return scene

    def tap(self, target: str) -> None:
        action, _, kind = target.partition(":")
        if action not in ("more", "fewer", "strength", "faces") or self.screen != "cover":
            return super().tap(target)
        people = [seat for seat in self.seats if not seat.computer]
        robots = [seat for seat in self.seats if seat.computer]
        if action == "faces":
            faces = FACES[(FACES.index(self.faces) + 1) % len(FACES)]
            people, robots = (
                [replace(s, faces=faces) for s in group] for group in (people, robots)
            )
        elif action == "strength":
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

    def enter(self, text: str) -> None:
        try:
            players, self.rules, seed = codes.decode(text)
        except ValueError:
            self.say(say("table.bad_code"))
        else:
            self.seats = (*self.seats, *[Seat(computer="easy")] * players)[:players]
            self._show_cover(seed)

    def _reseat(self, seats: tuple[Seat, ...]) -> None:
        rules = self.rules
        if rules == Rules.little(len(self.seats), rules.together):
            rules = Rules.little(len(seats), rules.together)
        try:
            rules.deck(len(seats))
        except ValueError:
            self.say(say("table.seats_limit"))
        else:
            same_deal = len(seats) == len(self.seats)
            self.seats, self.rules = seats, rules
            self._show_cover(self.game.seed if same_deal else None)
