"""`play()`: the table in a notebook."""

from collections.abc import Sequence
from types import EllipsisType

from fantan_edu.course.parts import Part, PartKind
from fantan_edu.engine import Game, Rules, codes
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.own_rule_table import OwnRuleTable
from fantan_edu.table.seating import seats_for
from fantan_edu.widgets.panel import Panel
from fantan_edu.widgets.view import ActivityView

_CLASSIC = Rules()
_USUAL_PLAYERS = 4


class TablePanel(Panel):
    """A table, whose game can be looked into from code."""

    def __init__(self, table: OpenTable, language: str | None) -> None:
        self._table = table
        super().__init__(repr(table)[1:-1], ActivityView(table, language))

    @property
    def game(self) -> Game:
        """The game on the table now, to save, replay or look into."""
        return self._table.game


def play(
    players: int = _USUAL_PLAYERS,
    rules: Rules = _CLASSIC,
    seed: int | None = None,
    code: str | EllipsisType | None = ...,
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
    game: Game | None = None,
) -> TablePanel:
    """Show a card table in a notebook, for a match against computer players or other people.

    The result's `game` is the `Game` that is now on the table.

    Args:
        players: The number of seats, from 2 to 14.
        rules: The `Rules` to play by.
        seed: A whole number that gives the same deal everywhere. None gives a fresh deal.
        code: A deal code, which takes the place of those three.
        people: How many of the seats, from the first, are people. Computers fill the rest.
        computer: How well they play: "easy", "medium" or "hard".
        names: The people's names, of up to 40 characters. Each is a learner of the class, and
            her attempts go into her record.
        faces: How the cards look: "learner", "standard", "shapes", "learner-four-colour" or
            "standard-four-colour".
        help: With "ask", a mistake gets a question, then a picture, then the answer. "show"
            also lights up the cards that fit, and "off" gives one sentence.
        open_hands: Whether every hand is shown. Otherwise a curtain falls between the turns of
            people who share the device.
        stacked: Whether each fan starts squared up into piles, with only its top cards in view.
        guided: Whether the table asks a leading question on every turn.
        language: "en" or "es". None means the language that was last chosen.
        game: A `Game` to play on from, which brings its own players, rules and deal.

    Raises:
        ValueError: An argument is out of range; `game` or `code` disagrees with another one; or
            `code` is None, as it is for a game that has none, and there is no `seed`.

    Example:
        >>> from fantan_edu import Game, Rules, play
        >>> hearts = Rules(suits="H", top_rank=5, start=3)
        >>> ours = Game.from_hands(["3H 5H", "AH 2H 4H"], rules=hearts).play("3H")
        >>> play(game=ours, people=2).game.legal_moves()
        (2H, 4H)
    """
    if game is not None:
        _check_alone(game, players, rules, seed, code)
        players, rules = game.players, game.rules
    elif code is None and seed is None:
        raise ValueError(
            "code is None: a game has no deal code unless it was dealt from a seed, "
            "with no rule of your own. "
            "Use play(game=...) to play that game, or leave code out for a fresh deal."
        )
    elif code is not None and code is not ...:
        if isinstance(rules, Rules) and rules.own:
            raise ValueError(
                f"A deal code brings its own rules, which would leave out “{rules.own.name}”. "
                "For the same cards under your rule, use seed=Game.from_code(code).seed."
            )
        players, rules, seed = codes.decode(code)
    named = names.split(",") if isinstance(names, str) else list(names or ())
    seats = seats_for(players, people, computer, named, faces, help)
    table = (OwnRuleTable if isinstance(rules, Rules) and rules.own else OpenTable)(
        seats, rules, seed, open_hands=open_hands, stacked=stacked, guided=guided, game=game
    )
    panel = TablePanel(table, language)
    # A saved notebook's outputs must not gain children's names, and cannot hold an own rule.
    if game is None and not named and not rules.own:
        seating = {"players": players, "people": people, "computer": computer, "help": help}
        seating["faces"] = faces
        options = {"seed": seed, "open_hands": open_hands, "stacked": stacked, "guided": guided}
        arguments = {"rules": rules.settings, "seats": seating, "table": options}
        panel.part = Part(PartKind.GAME, "", arguments)
    return panel


def _check_alone(game: object, players: int, rules: Rules, seed: object, code: object) -> None:
    """Refuse what is not a game, and any argument that would describe another."""
    if not isinstance(game, Game):
        raise ValueError(
            f"game must be a Game, such as Game.from_hands([...]) or Game.load(...), "
            f"not a value of type {type(game).__name__}."
        )
    clashes = {
        "players": players not in (_USUAL_PLAYERS, game.players),
        "rules": rules is not _CLASSIC and rules != game.rules,
        "seed": seed is not None,
        "code": code not in (..., None),
    }
    if names := [name for name, clash in clashes.items() if clash]:
        raise ValueError(
            f"A game has its own players, rules and deal. Leave out {' and '.join(names)}."
        )
