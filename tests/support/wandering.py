"""Tapping at random on whatever a scene offers."""

from tests.support.offers import live


def any_tap(scene, chance, avoided=()):
    """Mostly a button, since the stage has far more targets than the bars."""
    avoided = ("!mute", *avoided)
    ids, buttons = (
        [it["id"] for it in things if not it["id"].startswith(avoided)]
        for things in (live({**scene, "tick": None}), filter(_is_enabled, scene["controls"]))
    )
    return chance.choice(buttons if buttons and chance.random() < 0.5 else ids)


def _is_enabled(control):
    return control["enabled"]


def wander(child, taps, chance, avoided=()):
    for _ in range(taps):
        if child.scene["tick"] is not None and chance.random() < 0.8:
            child.send(type="tick")
        else:
            child.tap(any_tap(child.scene, chance, avoided))
    return child


def press_about(tablet, taps, chance):
    for _ in range(taps):
        if tablet.scene["tick"] is not None:
            tablet.report(type="tick")
        elif (id := any_tap(tablet.scene, chance)) != "!who":
            tablet.tap(id)
