"""What activities offer elsewhere, but not on a live class's devices.

A host acts only on what its last scene offered, so whatever is taken out cannot be tapped either.
"""

from collections.abc import Collection

from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Scene
from fantan_edu.table.covers import DEAL_CODE


def withhold(scene: Scene) -> None:
    """Take out of a scene all that a pupil must not have."""
    withhold_deal_code(scene)
    withhold_set_up(scene)
    withhold_printing(scene)
    withhold_projecting(scene)


def withhold_deal_code(scene: Scene) -> None:
    """A deal's code gives away every hand. It is on covers, score pads and the rule card."""
    _remove(scene, {DEAL_CODE, "code"})


def withhold_set_up(scene: Scene) -> None:
    """In a game's set-up a child could open the hands, add names or take another's."""
    _remove(scene, {"set_up"})


def withhold_printing(scene: Scene) -> None:
    """Printing leaves the task, and a lesson's printouts include its key."""
    _remove(scene, {Command.PRINT_JOURNAL, "print"})
    if scene.lesson:
        scene.lesson = scene.lesson._replace(may_print=False)
    if journal := scene.journal:
        kept = tuple(action for action in journal.actions if action != Command.PRINT_JOURNAL)
        scene.journal = journal._replace(actions=kept)


def withhold_projecting(scene: Scene) -> None:
    """The card mat can fill a projector's screen, which is for the teacher to do."""
    _remove(scene, {"large"})


def _remove(scene: Scene, actions: Collection[Action]) -> None:
    scene.stage.items = [item for item in scene.stage.items if item.id not in actions]
    scene.controls = [control for control in scene.controls if control.action not in actions]
