"""Why a move is refused."""

from enum import StrEnum


class Reason(StrEnum):
    """The rule that a move breaks. The tutor has words for each."""

    UNREADABLE = "unreadable"
    GAME_OVER = "game_over"
    NOT_HELD = "not_held"
    NOT_FACE_UP = "not_face_up"
    OPENER_FIRST = "opener_first"
    LEAD_ONE_CARD = "lead_one_card"
    FAN_NOT_OPEN = "fan_not_open"
    NOT_NEXT = "not_next"
    PLACE_TAKEN = "place_taken"
    WRONG_SUIT = "wrong_suit"
    NEVER_STANDS_IN = "never_stands_in"
    DISPLACED = "displaced"
    ONE_CARD = "one_card"
    NOT_A_SET = "not_a_set"
    MUST_PLAY = "must_play"
    MUST_DRAW = "must_draw"
    CANNOT_DRAW = "cannot_draw"
    OWN_RULE = "own_rule"


_EXPLANATIONS = {
    Reason.UNREADABLE: "write a rank and a suit, like 7H or seven of hearts",
    Reason.GAME_OVER: "the game is over",
    Reason.NOT_HELD: "it is not in this player's hand",
    Reason.NOT_FACE_UP: "it is not among the face-up cards",
    Reason.OPENER_FIRST: "the starting diamond has to be laid first",
    Reason.LEAD_ONE_CARD: "the lead is one card, from the hand, on its own suit",
    Reason.FAN_NOT_OPEN: "that fan has not been started",
    Reason.NOT_NEXT: "it is not the next card down or up on that fan",
    Reason.PLACE_TAKEN: "that place is already filled",
    Reason.WRONG_SUIT: "it does not belong on that suit's fan",
    Reason.NEVER_STANDS_IN: "the starting trump and the card that named trumps never stand in",
    Reason.DISPLACED: "a trump stood in for it, so it goes on the trump fan",
    Reason.ONE_CARD: "a turn is one card in this game",
    Reason.NOT_A_SET: "these cards are not a run, parallel cards or parallel runs",
    Reason.MUST_PLAY: "a card fits, and a player who can play must",
    Reason.MUST_DRAW: "a player who cannot play draws before passing",
    Reason.CANNOT_DRAW: "there is no draw to take now",
    Reason.OWN_RULE: "the rule “{own}” does not allow it",
}


class IllegalMove(ValueError):
    """The error for a move that the rules do not allow. It is a kind of `ValueError`.

    Text that names no card or move raises its subclass, `fantan_edu.engine.UnreadableMove`.

    Attributes:
        reason: A short name for the rule that the move breaks.

    Example:
        >>> from fantan_edu import Game, IllegalMove
        >>> try:
        ...     Game.deal(players=4, seed=1).play("9S")
        ... except IllegalMove as error:
        ...     print(error.reason, "-", error)
        fan_not_open - Cannot play 9S: that fan has not been started.
    """

    def __init__(self, move: str, reason: Reason, own_rule_name: str = "") -> None:
        super().__init__(move, reason)
        self.reason, self._own_rule_name = reason, own_rule_name

    def __str__(self) -> str:
        verb = "read" if self.reason is Reason.UNREADABLE else "play"
        why = _EXPLANATIONS[self.reason].format(own=self._own_rule_name)
        return f"Cannot {verb} {self.args[0]}: {why}."


class UnreadableMove(IllegalMove):
    """Text that names no card or move."""


def unreadable(text: object) -> UnreadableMove:
    """The error for `text`, cut short if it is long."""
    shown = repr(text[:40] + "…" if isinstance(text, str) and len(text) > 40 else text)
    return UnreadableMove(shown, Reason.UNREADABLE)
