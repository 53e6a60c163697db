"""A learner's place in one lesson's page, as her record keeps it."""

from dataclasses import asdict, dataclass, field

from fantan_edu.course.outline import LAST_STEP, Outline
from fantan_edu.engine.rules import check_number
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import keys
from fantan_edu.records.formats import Record

_KIND, _SHAPE = "lesson-place", {"step": str, "done": [str], "problems": int}


@dataclass
class LessonPlace:
    """The step that she is at, the `problems` finished there, and the steps that she has `done`.

    Steps go by their names.
    """

    step: str = ""
    done: list[str] = field(default_factory=list)
    problems: int = 0

    @staticmethod
    def load(sitting: Sitting, lesson: str) -> "LessonPlace":
        key = keys.lesson_place(sitting.folder, lesson)
        return sitting.records.load(key, _KIND, _SHAPE, _checked) or LessonPlace()

    def save(self, sitting: Sitting, lesson: str) -> None:
        """Keep this place, along with any steps that she has done in another tab."""
        with sitting.records.store.lock():
            self.done = list(dict.fromkeys([*self.load(sitting, lesson).done, *self.done]))
            sitting.records.save(keys.lesson_place(sitting.folder, lesson), _KIND, **asdict(self))

    def opening_step(self, outline: Outline) -> int:
        """Where the page opens: at her step, or at the start of a lesson that she has finished.

        If the lesson no longer has her step, it opens after the last one that she has done.
        """
        names = [step.name for step in outline.steps]
        if self.step in names:
            return 0 if self.step == LAST_STEP else names.index(self.step)
        return max((at + 1 for at, name in enumerate(names[:-1]) if name in self.done), default=0)


def _checked(record: Record) -> LessonPlace:
    check_number("problems", record["problems"], 0, 10**6)
    return LessonPlace(**record)
