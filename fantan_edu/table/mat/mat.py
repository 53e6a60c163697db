"""The card mat as an activity: a chosen tool, a card chosen, and a way back from every move."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.records.formats import Record
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.table.mat import moves, pages
from fantan_edu.table.mat.arrangement import Arrangement, ArrangementError, parse
from fantan_edu.table.mat.pieces import HIDDEN_NAMES, Area, Piece, Side, Spot
from fantan_edu.table.mat.view import EmptyPlace, MatView, snug_room
from fantan_edu.tutor.phrases import Phrase, Suit, say, say_in_context

_KIND, _SHAPE = "mat", {"cards": str}
_STARTER = "6H 7H 8H / ~7S . ^7D"
_MOST_UNDOS = 200


class _Tool(NamedTuple):
    icon: str
    name: Phrase
    how: Phrase


_TOOLS = {
    "move": _Tool(
        "move",
        say_in_context("a tool on the card mat", "Move"),
        say("Drag a card, or tap it and then a place."),
    ),
    "turn": _Tool(
        "again",
        say_in_context("a tool on the card mat", "Turn"),
        say("Tap a card to turn it over."),
    ),
    "cup": _Tool(
        "cup",
        say_in_context("a tool on the card mat", "Cup"),
        say("Tap a card to hide it under a cup. Tap a cup to lift it."),
    ),
    "ring": _Tool(
        "ring", say_in_context("a tool on the card mat", "Ring"), say("Tap where the ring begins.")
    ),
    "away": _Tool(
        "erase", say("Remove"), say("Tap a card to remove it, or an empty place in a ring.")
    ),
}


class Mat(Activity):
    """The mat, as this learner last left it; or with `cards`, which never replace her own."""

    name = "mat"
    seats_everyone = True
    arrangement: Arrangement
    _room: Area  # the places that must stay in sight
    _chosen_number: int | None
    _corner: Spot | None  # where the ring that is being drawn began
    _shows_text: bool  # on the page of more choices
    _refused: str  # typed text that made no sense

    def __init__(self, cards: str | None = None) -> None:
        self._given = None if cards is None else parse(cards)
        self._large, self._suit = False, "H"
        self._open_with(self._given or parse(_STARTER))

    def begin(self) -> None:
        kept = self.sitting.records.load(self.record_key(), _KIND, _SHAPE, _arrangement_in)
        kept = kept or parse(_STARTER)
        # The site's address follows the learner's mat, so after a reload its cards are her own.
        self._is_learners_mat = self._given is None or str(self._given) == str(kept)
        if self._given is None:
            self._open_with(kept)
        self.say(_TOOLS["move"].how)

    def scene(self) -> Scene:
        stage, done = self.new_stage(), Control("back", "check", say("Done"), primary=True)
        if self._page == "decks":
            pages.draw_decks(stage, self.arrangement, self._suit)
            return Scene(stage, [self._undo_control, done], large=self._large)
        if self._page == "more":
            pages.draw_more(stage, self.arrangement, self._snaps, self._large, self._shows_text)
            return Scene(stage, [Control("back", "back", say("Back"))], large=self._large)
        MatView(stage, self._room).draw(self.arrangement, self._corner or self._chosen, self._snaps)
        tools = [
            Control(Named("tool", id), tool.icon, tool.name, pressed=id == self._tool)
            for id, tool in _TOOLS.items()
        ]
        decks = Control("decks", "draw", say("Cards"))
        more = Control("more", "more", say("More"))
        return Scene(stage, [decks, *tools, self._undo_control, more], large=self._large)

    def tap(self, action: Action) -> None:
        try:
            match action:
                case Option("card", number):
                    self._tap_card(self._piece(number))
                case EmptyPlace(at):
                    self._tap_place(at)
                case Named("tool", tool):
                    self._select_tool(tool)
                case "decks" | "more":
                    self._select_tool("move")
                    self._page, self.faces = str(action), self.arrangement.faces
                    self._shows_text = not self.arrangement.hides_cards
                    self.say(
                        say("Tap the cards that you want on the mat.")
                        if action == "decks"
                        else say("Change the mat, or keep it.")
                    )
                case "show_text":
                    self._shows_text = True
                    self.say(
                        say(
                            "This text keeps the mat, and so does the site's address. "
                            "Copy it, or type another."
                        )
                    )
                case "undo":
                    self.arrangement, self._room = self._undo_stack.pop()
                    self._chosen_number = self._corner = None
                    self._save()
                    self.say(say("It is back as it was."))
                case "use_text" if self._refused:
                    pass  # the caption says what is wrong with it
                case _ if self._page == "decks" and action != "back":
                    self._tap_decks(action)
                case _:
                    self._tap_more(action)
        except ArrangementError as error:
            self.say(error.why)

    def drag(self, action: Action, across: float, down: float) -> None:
        assert isinstance(action, Option)
        piece = self._piece(action.number)
        to = self._view.dragged(piece.at, across, down)
        to = to.place if self._snaps else to
        if to != piece.at:
            self._move(piece, to)
        else:  # a finger that slipped while tapping
            self.tap(action)

    def enter(self, text: str) -> bool:
        if not (text.strip() or self._shows_text):  # the box began empty, so she cleared nothing
            return True
        try:
            typed = parse(text)
        except ArrangementError as error:
            self.say(error.why)
            # A second tap on Back goes through, so that bad text does not shut anyone in.
            again, self._refused = text == self._refused, text
            return again
        self._refused = ""
        if str(typed) != str(self.arrangement):
            self._change(typed, snug_room(typed))
            self._select_tool("move")
        return True

    @property
    def link_fields(self) -> dict[str, str]:
        return {"cards": str(self.arrangement) or self.arrangement.faces}

    def _open_with(self, arrangement: Arrangement) -> None:
        self.arrangement, self._room = arrangement, snug_room(arrangement)
        self._snaps = all(piece.at == piece.at.place for piece in arrangement.pieces)
        self._undo_stack: deque[tuple[Arrangement, Area]] = deque(maxlen=_MOST_UNDOS)
        self._page, self._tool, self._refused = "mat", "move", ""
        self._chosen_number = self._corner = None
        self.faces = arrangement.faces

    @property
    def _view(self) -> MatView:
        return MatView(self.new_stage(), self._room)

    @property
    def _chosen(self) -> Piece | None:
        return None if self._chosen_number is None else self._piece(self._chosen_number)

    @property
    def _undo_control(self) -> Control:
        return Control("undo", "undo", say("Undo"), bool(self._undo_stack))

    def _piece(self, number: int) -> Piece:
        return next(piece for piece in self.arrangement.pieces if piece.number == number)

    def _announce(self, piece: Piece, then: Phrase | None = None) -> None:
        """Say what can be seen of a card, in its own deck's words."""
        self.faces = piece.faces
        seen = piece.card if piece.side == "up" else HIDDEN_NAMES[piece.side]
        self.say(say("{things}.", things=[seen]), then)

    def _select_tool(self, tool: str) -> None:
        self._page, self._tool, self._chosen_number, self._corner = "mat", tool, None, None
        self._refused = ""
        self.say(_TOOLS[tool].how)

    def _tap_card(self, piece: Piece) -> None:
        hidden, again = piece.side != "up", piece is self._chosen
        match self._tool:
            case "move" if hidden and again:
                self._show(piece, "up")
            case "move":
                self._chosen_number = None if again else piece.number
                self._announce(piece, say("Tap it again to look.") if hidden else None)
            case "turn":
                self._show(piece, "up" if hidden else "down")
            case "cup":
                self._show(piece, "up" if piece.side == "cup" else "cup")
            case "ring":
                self._tap_corner(piece.at.place)
            case "away":
                self._change(moves.put_away(self.arrangement, piece))
                # Translators: A card, a gap or a ring has been taken off the mat.
                self.say(say("It has gone."))

    def _tap_place(self, place: Spot) -> None:
        rubbed_out = moves.rub_out(self.arrangement, place)
        if self._chosen:
            self._move(self._chosen, place)
        elif self._tool == "ring":
            self._tap_corner(place)
        elif self._tool == "away" and rubbed_out != self.arrangement:
            self._change(rubbed_out)
            self.say(say("It has gone."))
        else:
            self.say(_TOOLS[self._tool].how)

    def _tap_corner(self, place: Spot) -> None:
        first, self._corner = self._corner, None
        if first is None:
            self._corner = place
            self.say(say("Now tap where the ring ends."))
            return
        area = Area.around(first, place)
        self._change(moves.ring(self.arrangement, area))
        self.say(
            say("There is your ring.") if area in self.arrangement.rings else say("It has gone.")
        )

    def _tap_decks(self, action: Action) -> None:
        match action:
            case Named("suit", suit):
                self._suit = suit
                self.say(say("Tap the cards that you want on the mat."))
            case Named("deck", faces):
                self.arrangement = replace(self.arrangement, faces=faces)
                self._save()
                self.say(say("Tap the cards that you want on the mat."))
            case Card():
                self._change(moves.take(self.arrangement, [action], self._view.area))
                self._announce(self.arrangement.pieces[-1])
            case "whole_suit":
                suit_cards = pages.whole_suit(self._suit)
                self._change(moves.take(self.arrangement, suit_cards, self._view.area))
                self.say(say("All the {suit} are on the mat.", suit=Suit(self._suit)))

    def _tap_more(self, action: Action) -> None:
        self._select_tool("move")
        match action:
            case "snap":
                self._snaps = not self._snaps
                self.say(
                    say("Cards line up when you drop them.")
                    if self._snaps
                    else say("Cards stay just where you drop them.")
                )
            case "large":
                self._large = not self._large
            case "bigger":
                self._room = snug_room(self.arrangement)
            case "more_room":
                area = self._view.area
                self._room = area.grown_to(area.columns + 3, area.rows + 1)
            case "no_rings":
                self._change(replace(self.arrangement, rings=()))
            case "clear":
                empty = Arrangement(faces=self.arrangement.faces)
                self._change(empty, snug_room(empty))
                self.say(say("The mat is empty. Undo brings the cards back."))

    def _move(self, piece: Piece, to: Spot) -> None:
        self._change(moves.move(self.arrangement, piece, to, swap=self._snaps))
        self._chosen_number = piece.number if self._tool == "move" else None
        self._announce(piece)

    def _show(self, piece: Piece, side: Side) -> None:
        self._change(moves.show(self.arrangement, piece, side))
        self._announce(self._piece(piece.number))

    def _change(self, arrangement: Arrangement, room: Area | None = None) -> None:
        """Make an undoable change, and save it. The view moves only if the cards need more room."""
        self._undo_stack.append((self.arrangement, self._room))
        needed = () if arrangement.is_empty else arrangement.area.corners
        if room is None and not all(map(self._room.holds, needed)):
            room = Area.around(*self._view.area.corners, *needed)
        self.arrangement, self._room = arrangement, room or self._room
        self._save()

    def _save(self) -> None:
        self.faces = self.arrangement.faces
        if self._is_learners_mat:
            self.sitting.records.save(self.record_key(), _KIND, cards=str(self.arrangement))


def _arrangement_in(record: Record) -> Arrangement:
    return parse(record["cards"])
