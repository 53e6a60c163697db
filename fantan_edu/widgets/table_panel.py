"""`play()`: the table in a notebook."""

from collections.abc import Sequence
from types import EllipsisType

from fantan_edu.course.parts import Kind, Part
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
    """Open the card table. The first `people` seats are people; computers fill the rest.

    A deal `code` sets the players, the rules and the deal. A `game` is played on from where it
    stands. docs/playing.md has every option.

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
        panel.part = Part(Kind.GAME, "", arguments)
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
