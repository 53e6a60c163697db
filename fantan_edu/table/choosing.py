"""Setting up a game: which page is open, and what each tap on it changes."""

from dataclasses import replace
from functools import partial

from fantan_edu.engine.rules import NO_HOUSE_RULES
from fantan_edu.progress.page import Page
from fantan_edu.records.names import clean_name
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.who import choice_of
from fantan_edu.table import set_up_pages as pages
from fantan_edu.table.covers import game_title
from fantan_edu.table.games import GAMES
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.table.set_up import ROBOT, ImpossibleError, SetUp
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_SWITCHED_ON = {"aces": "high", "wrap": True, "scoring": "pips"}
_MOST_PASSES = 3
_QUESTIONS = {
    "game": say("Which game shall we play?"),
    "rules": say("Any house rules? Tap one to hear what it does."),
    "players": say("Who is playing? Tap a seat to change it."),
    "code": say("Type a friend's deal code to get the same cards."),
    "seat": say("Seat {number}: who sits here, and how do they like to play?"),
    "name": say("Choose a picture for seat {number}, or type a nickname."),
}
_ABOUT_HELP = {
    "show": say("The cards that fit will light up."),
    "ask": say("Hints come one at a time, when you need them."),
    "off": say("After a slip, you hear just the rule."),
}
_ABOUT_HOUSE_RULES = {
    "aces": say("The ace comes after the king, at the top of its row."),
    "wrap": say("A row goes round: the ace is next to both the king and the 2."),
    "passes": say_plural(
        "You may pass {count} time even when a card fits. Tap again to change it.",
        "You may pass {count} times even when a card fits. Tap again to change it.",
    ),
    "scoring": say("Each card left in your hand scores its number."),
}


class Choosing:
    """A set-up being changed. A choice that cannot be made raises ImpossibleError."""

    def __init__(self, set_up: SetUp, page: Page) -> None:
        self.set_up, self.page = set_up, "game"
        self._learner, self._known_as = page.learner, page.known_as
        pictured = page.picture_learners()
        others = [each for each in page.recent_learners() if each not in pictured.values()]
        self._learners = {choice_of(each.name).name: each for each in others} | pictured
        self._index = 0  # the seat that the seat and name pages are about

    @property
    def question(self) -> Phrase:
        """What the open page asks."""
        return _QUESTIONS[self.page].fill(number=self._index + 1)

    def draw(self, stage: Stage, code: str | None) -> None:
        seating = Seating(self.set_up.seats, self._learner)
        under_tabs = partial(pages.draw_tabs, stage, self.page, self.set_up.rules)
        match self.page:
            case "game":
                pages.draw_games(stage, under_tabs(), self.set_up.rules)
            case "rules":
                pages.draw_rules(stage, under_tabs(), self.set_up)
            case "players":
                pages.draw_players(stage, under_tabs(), seating)
            case "code":
                pages.draw_code(stage, under_tabs(), code)
            case "seat":
                pages.draw_seat(stage, seating, self._index)
            case "name":
                pages.draw_names(stage, self._learners, self._seat.name)

    def tap(self, action: Action) -> Phrase:
        """Make a choice, and give what to say of it."""
        match action:
            case Named("page", page):
                self.page = page
            case Named("game", name):
                self.set_up = self.set_up.with_game(GAMES[f"game.{name}"][0])
                # Translators: A choice is said back to the child: a game's name, a nickname or "2
                # decks".
                chosen = say("{choice}.", choice=game_title(self.set_up.rules))
                return (
                    chosen + say("Everyone can see everyone's cards.")
                    if self.set_up.open_hands
                    else chosen
                )
            case Named("house", rule):
                return self._switch(rule)
            case Option("decks", count):
                self.set_up = self.set_up.with_decks(count)
                return say(
                    "{choice}.", choice=say_plural("{count} deck", "{count} decks", count=count)
                )
            case "open_hands":
                self.set_up = replace(self.set_up, open_hands=not self.set_up.open_hands)
                return (
                    say("Everyone can see everyone's cards.")
                    if self.set_up.open_hands
                    else say("Each player's cards are secret.")
                )
            case Named("help", level):
                self._change_seat(help=level)
                return _ABOUT_HELP[level]
            case _:
                self._tap_seats(action)
        return self.question

    def name_seat(self, typed: str) -> None:
        """Give the seat a nickname."""
        try:
            name = clean_name(typed)
        except ValueError:
            raise ImpossibleError(say("That name is too long. Try a shorter one.")) from None
        if name:
            self._seat_learner(self._known_as(name))

    @property
    def _seat(self) -> Seat:
        return self.set_up.seats[self._index]

    def _tap_seats(self, action: Action) -> None:
        seats, people = list(self.set_up.seats), Seating(self.set_up.seats).people
        match action:
            case Option("chair", index):
                self.page, self._index = "seat", index
            case Named("add", "person"):
                index = max(people, default=-1) + 1
                seats.insert(index, Seat(faces=seats[0].faces))
                self._reseat(seats)
                self.page, self._index = "name", index
            case Named("add", "robot"):
                self._reseat([*seats, next((seat for seat in seats if seat.computer), ROBOT)])
            case Named("sits", "person"):
                self._change_seat(computer="")
                self.page = "name"
            case Named("sits", strength):
                self._change_seat(name="", learner="", picture="", computer=strength)
            case Named("called", key):
                self._seat_learner(self._learners.get(key, GUEST))
                self.page = "seat"
            case "use_nickname":
                self.page = "seat"
            case Named("faces", faces):
                self._change_seat(faces=faces)
            case Option("move", step):
                index = (self._index + step) % len(seats)
                seats.insert(index, seats.pop(self._index))
                self._reseat(seats)
                self._index = index
            case "remove":
                del seats[self._index]
                self._reseat(seats)
                self.page, self._index = "players", 0

    def _switch(self, rule: str) -> Phrase:
        rules = self.set_up.rules
        if rule == "passes":
            value: object = rules.passes + 1 if rules.passes < _MOST_PASSES else 0
        else:
            value = NO_HOUSE_RULES[rule] if rule in rules.house else _SWITCHED_ON[rule]
        self.set_up = self.set_up.with_rules(**{rule: value})
        if rule in self.set_up.rules.house:
            return _ABOUT_HOUSE_RULES[rule].fill(count=value)
        return say("That house rule is off.")

    def _seat_learner(self, learner: Profile) -> None:
        self._change_seat(name=learner.name, learner=learner.id, picture=learner.picture)

    def _change_seat(self, **changes: str) -> None:
        seats = list(self.set_up.seats)
        seats[self._index] = replace(self._seat, **changes)
        self._reseat(seats)

    def _reseat(self, seats: list[Seat]) -> None:
        self.set_up = self.set_up.with_seats(*seats, learner=self._learner)
