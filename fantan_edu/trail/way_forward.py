"""The one button that leads on from a step of a lesson, or from a stop of Today."""

from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Control
from fantan_edu.tutor.phrases import say


def with_way_forward(controls: list[Control], onward: Action, done: bool) -> list[Control]:
    """These buttons, and one that leaves. Children are told to tap the gold arrow, so there is one.

    Until the work is `done`, the button that leaves is plain and shows a flag. After that it is
    the gold arrow, and no other button is gold or has that arrow.
    """
    if not done:
        return [*controls, Control(onward, "flag", say("Enough for now"))]
    plain = [
        control._replace(
            primary=False, pointed=False, icon="again" if control.icon == "next" else control.icon
        )
        for control in controls
        if control.enabled or control.icon != "next"
    ]
    return [*plain, Control(onward, "next", say("Next"), primary=True, pointed=True)]
