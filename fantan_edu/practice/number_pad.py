"""Answering with a number by tapping digits, so that nothing needs typing."""

from dataclasses import dataclass

from fantan_edu.stage.actions import Named, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say

WIDTH, HEIGHT = 198, 310
TALL_HEIGHT = 164  # across the foot of a tall stage
_GUESSES = 20
_CHECK = say("Check")
_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "erase", "0", "enter")
_LOW_KEYS = ("1", "2", "3", "4", "5", "erase", "6", "7", "8", "9", "0", "enter")


@dataclass
class NumberPad:
    """A display and twelve keys, each a `Named("pad", …)`."""

    digits: int = 3
    typed: str = ""

    def draw(self, stage: Stage, x: float, y: float) -> None:
        """Draw the pad, WIDTH by HEIGHT, from its top left corner."""
        self.draw_in(stage, Box(x, y, WIDTH, HEIGHT))

    def draw_in(self, stage: Stage, region: Box) -> None:
        """Draw the pad in the middle of a region: three keys across, or six if it is low."""
        if region.w > region.h:
            display, keys = region.inset(4).split_down(44, None, gap=5)
            boxes, order = keys.grid(len(_KEYS), 54, 51, 5, across=6), _LOW_KEYS
        else:
            display, keys = region.centred(WIDTH, HEIGHT).split_down(54, None, gap=6)
            boxes, order = keys.grid(len(_KEYS), 62, 58, 6, across=3), _KEYS
        stage.text(self.typed or "?", display, 34, fill="well", edge="line")
        for key, box in zip(order, boxes, strict=True):
            draw_key(stage, key, box)

    def press(self, key: str) -> int | None:
        """Press a key. Gives the number when it is entered, and clears the display."""
        if key == "enter":
            typed, self.typed = self.typed, ""
            return int(typed) if typed else None
        if key == "erase":
            self.typed = self.typed[:-1]
        elif len(self.typed) < self.digits:
            self.typed = str(int(self.typed + key))
        return None

    def next_key(self, answer: int) -> Named:
        """The key that leads towards entering `answer`."""
        wanted = str(answer)
        if not wanted.startswith(self.typed):
            return Named("pad", "erase")
        return Named("pad", "enter" if self.typed == wanted else wanted[len(self.typed)])

    def near(self, answer: int) -> list[Number]:
        """The numbers that a guesser is taken to choose among: those nearest the answer."""
        least = max(0, min(answer - _GUESSES // 2, 10**self.digits - _GUESSES))
        return [Number(value) for value in range(least, min(least + _GUESSES, 10**self.digits))]


def draw_key(stage: Stage, key: str, box: Box, entering: Phrase = _CHECK) -> None:
    """One key, which the keyboard's own presses too. `entering` labels `enter`."""
    action = Named("pad", key)
    if key == "enter":
        stage.button(action, box, entering, "check", fill="gold", key="Enter")
    elif key == "erase":
        stage.button(action, box, say("Rub out"), "erase", repeatable=True, key="Backspace")
    else:
        stage.button(action, box, key, size=28, repeatable=True, key=key)
