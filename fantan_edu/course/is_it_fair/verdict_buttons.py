"""The choice between luck and a real difference (lessons 13 and 16)."""

from fantan_edu.stage.actions import Action
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say

_VERDICTS = {
    "luck": say("It could easily be luck"),
    "real": say("The difference looks real"),
}


def draw_verdict_buttons(stage: Stage, region: Box, given: Action | None = None) -> None:
    """Both verdicts side by side, or only the one that has been `given`."""
    strip = region.centred(min(region.w - 12, 676), stage.pick(50, 72))
    boxes = strip.split_across(None, None, gap=stage.pick(16, 6))
    for (verdict, words), box in zip(_VERDICTS.items(), boxes, strict=True):
        if given in (None, verdict):
            stage.button(verdict, box, words, size=18, chosen=given is not None)
