"""Answering with a number by tapping digits, so that nothing needs typing."""

from dataclasses import dataclass

from fantan_edu.activities.stage import Box, Stage
from fantan_edu.tutor.phrases import say

WIDTH, HEIGHT = 198, 310
_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "erase", "0", "enter")


@dataclass
class NumberPad:
    """A display and twelve keys, whose targets begin with `pad:`."""

    digits: int = 3
    typed: str = ""

    def draw(self, stage: Stage, x: float, y: float) -> None:
        """Draw the pad, WIDTH by HEIGHT, from its top left corner."""
        stage.text(self.typed or "?", Box(x, y, WIDTH, 54), 34, fill="well", edge="line")
        for index, key in enumerate(_KEYS):
            box = Box(x + index % 3 * 68, y + 60 + index // 3 * 64, 62, 58)
            if key == "enter":
                stage.button("pad:enter", box, say("common.check"), "check", fill="gold")
            elif key == "erase":
                stage.button("pad:erase", box, say("common.erase"), "erase", repeatable=True)
            else:
                stage.button(f"pad:{key}", box, key, size=28, repeatable=True)

    def tap(self, target: str) -> int | None:
        """Press a key. Gives the number when it is entered, and clears the display."""
        key = target.removeprefix("pad:")
        if key == "enter":
            typed, self.typed = self.typed, ""
            return int(typed) if typed else None
        if key == "erase":
            self.typed = self.typed[:-1]
        elif len(self.typed) < self.digits:
            self.typed = str(int(self.typed + key))
        return None

    def next_tap(self, answer: int) -> str:
        """The key that leads towards entering `answer`."""
        wanted = str(answer)
        if not wanted.startswith(self.typed):
            return "pad:erase"
        return "pad:enter" if self.typed == wanted else f"pad:{wanted[len(self.typed)]}"
