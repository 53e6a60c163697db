"""`play()`: the table, with a panel underneath for setting up another game."""

from collections.abc import Sequence

from ipywidgets import Accordion, Box, Button, Checkbox, Dropdown, Text, VBox

from fantan_edu.activities.table.computer import COMPUTERS
from fantan_edu.activities.table.seating import Seat, seats_for
from fantan_edu.activities.table.table import Table
from fantan_edu.art.cards import FACES
from fantan_edu.engine import Game, Rules, codes
from fantan_edu.engine.rules import MAX_PLAYERS
from fantan_edu.widgets.panel import Message, Panel, labelled, wrapped
from fantan_edu.widgets.view import ActivityView

_STYLES = {"Classic": "classic", "Trumps": "trumps", "Crazy Tan": "crazy"}
_OPENINGS = {"Any seven": "seven", "Seven of diamonds": "diamonds", "Domino Tan": "domino"}
_HELP = {"Light up cards that fit": "show", "Tutor": "ask", "Just the rule": "off"}
_WHO = {"Person": "", **{f"Computer, {name}": name for name in COMPUTERS}}
_CLASSIC = Rules()


class _SeatRow(Box):
    def __init__(self, number: int, seat: Seat) -> None:
        faces = {name.replace("-", " ").capitalize(): name for name in FACES}
        self._who = Dropdown(options=_WHO, value=seat.computer, **labelled(f"Seat {number}", 195))
        self._name = Text(seat.name, **labelled("Name", 150))
        self._faces = Dropdown(options=faces, value=seat.faces, **labelled("Cards", 180))
        self._help = Dropdown(options=_HELP, value=seat.help, **labelled("Help", 180))
        children = (self._who, self._name, self._faces, self._help)
        super().__init__(children, layout={"flex_flow": "row wrap", "grid_gap": "6px 12px"})

    def seat(self) -> Seat:
        return Seat(self._name.value, self._who.value, self._faces.value, self._help.value)


class _SetUp(VBox):
    """The controls, which start out showing the table as it is."""

    def __init__(self, table: Table, deal: Button, message: Message) -> None:
        self._table, rules = table, table.rules
        self._style = Dropdown(options=_STYLES, value=rules.style, **labelled("Game", 195))
        self._opening = Dropdown(options=_OPENINGS, value=rules.opening, **labelled("Opening", 230))
        sizes = {"Full, 1 to 13": "full", "Little, 1 to 10": "little"}
        size = "full" if (rules.suits, rules.top_rank, rules.start) == ("CDHS", 13, 7) else "own"
        if size == "own":
            sizes[f"As now: {len(rules.suits)} suits, 1 to {rules.top_rank}"] = "own"
        self._size = Dropdown(options=sizes, value=size, **labelled("Deck", 230))
        decks = {"To suit the players": 0, "One": 1, "Two": 2}
        self._decks = Dropdown(options=decks, value=rules.decks or 0, **labelled("Decks", 210))
        counts = range(2, MAX_PLAYERS + 1)
        self._players = Dropdown(options=counts, value=len(table.seats), **labelled("Players", 130))
        self._open = Checkbox(table.open_hands, indent=False, **labelled("Open hands", 130))
        self._together = Checkbox(rules.together, indent=False, **labelled("Play together", 130))
        self._code = Text(placeholder="optional", **labelled("Deal code"))
        self._rows = [_SeatRow(number, seat) for number, seat in enumerate(table.seats, 1)]
        self._seats = VBox(self._rows)
        self._players.observe(lambda change: self._show_seats(change.new), "value")
        super().__init__(
            [
                wrapped(self._style, self._opening, self._size),
                wrapped(self._players, self._decks, self._open, self._together),
                self._seats,
                wrapped(self._code, deal),
                message,
            ]
        )

    def table(self) -> Table:
        """The table that the controls describe. A deal code overrules the rules and players."""
        if self._code.value.strip():
            self._players.value, rules, seed = codes.decode(self._code.value)
        else:
            rules, seed = self._rules(), None
        seats = tuple(row.seat() for row in self._seats.children)
        old = self._table
        return Table(
            seats,
            rules,
            seed,
            open_hands=self._open.value,
            stacked=old.stacked,
            guided=old.guided,
            slot=old.slot,
        )

    def _rules(self) -> Rules:
        decks = {"full": _CLASSIC, "little": Rules.little(self._players.value)}
        deck = decks.get(self._size.value, self._table.rules)
        return Rules(
            self._opening.value,
            self._style.value,
            self._decks.value or None,
            deck.suits,
            deck.top_rank,
            deck.start,
            self._together.value,
        )

    def _show_seats(self, count: int) -> None:
        while len(self._rows) < count:
            self._rows.append(_SeatRow(len(self._rows) + 1, Seat(computer="easy")))
        self._seats.children = self._rows[:count]


class TablePanel(Panel):
    """A table, and the folded set-up panel that replaces it with another."""

    def __init__(self, table: Table, language: str | None) -> None:
        self._table, self._language = table, language
        self._view = ActivityView(table, language)
        self._set_up: _SetUp | None = None
        self._folder = Accordion([VBox()], titles=("Set up a game",))
        # Dozens of controls slow a page's opening, so they are made when first unfolded.
        self._folder.observe(lambda _change: self._unfold(), "selected_index")
        super().__init__(repr(table)[1:-1], self._view, self._folder)

    @property
    def game(self) -> Game:
        """The game on the table now, to save, replay or look into."""
        return self._table.game

    def _unfold(self) -> None:
        if self._set_up is None:
            deal, self._message = Button(description="Deal", layout={"height": "44px"}), Message()
            deal.on_click(lambda _button: self._deal())
            self._set_up = _SetUp(self._table, deal, self._message)
            self._folder.children[0].children = (self._set_up,)

    def _deal(self) -> None:
        assert self._set_up is not None
        try:
            table = self._set_up.table()
        except ValueError as error:
            self._message.show(str(error))
            return
        self._message.show("")
        old, self._view, self._table = self._view, ActivityView(table, self._language), table
        self.children = (self._view, self._folder)
        self._folder.selected_index = None
        old.close()


def play(
    players: int = 4,
    rules: Rules = _CLASSIC,
    seed: int | None = None,
    code: str | None = None,
    *,
    people: int = 1,
    computer: str = "easy",
    names: str | Sequence[str] | None = None,
    faces: str = "learner",
    help: str = "ask",
    open_hands: bool = False,
    stacked: bool = False,
    guided: bool = False,
    language: str | None = None,
) -> TablePanel:
    """Open the card table. The first `people` seats are people; computers fill the rest.

    A deal `code` sets the players, the rules and the deal. docs/playing.md has every option.
    """
    if code is not None:
        players, rules, seed = codes.decode(code)
    named = names.split(",") if isinstance(names, str) else list(names or ())
    seats = seats_for(players, people, computer, named, faces, help)
    table = Table(seats, rules, seed, open_hands=open_hands, stacked=stacked, guided=guided)
    return TablePanel(table, language)
