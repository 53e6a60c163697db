"""The lessons, and their activities by name.

An activity called `leftovers.deal` is the entry `deal` in the `ACTIVITIES` of
activities/lessons/leftovers. Lessons load one at a time, which keeps the site quick to start.
"""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple, cast

from fantan_edu.activities.activity import Activity
from fantan_edu.activities.practice import Practice
from fantan_edu.activities.task import Task

# Makes an activity from a level and a seed, either of which may be None.
OpenEnded = Callable[[int | None, int | None], Activity]
Maker = type[Task] | OpenEnded


class Lesson(NamedTuple):
    """`topic` names the lesson's module of activities and its file of words."""

    number: int
    slug: str
    topic: str
    title: str
    ages: str

    @property
    def stem(self) -> str:
        """The name of the notebook and of the teacher's plan, without an ending."""
        return f"{self.number:02}_{self.slug}"

    @property
    def makers(self) -> dict[str, Maker]:
        """Each activity by its full name. The first is the main one, and makes the worksheet."""
        module = import_module(f"fantan_edu.activities.lessons.{self.topic}")
        return {f"{self.topic}.{name}": maker for name, maker in module.ACTIVITIES.items()}


LESSONS = (
    Lesson(1, "sorting_by_suit", "sorting", "Sorting by suit", "4–6"),
    Lesson(2, "card_order", "order", "Card order", "4–6"),
    Lesson(3, "counting_up", "counting_up", "Counting up", "4–7"),
    Lesson(4, "counting_down", "counting_down", "Counting down", "5–7"),
    Lesson(5, "little_fan_tan", "little", "Little Fan Tan", "4–7"),
    Lesson(6, "fan_tan", "fan_tan", "Fan Tan", "6–10"),
    Lesson(7, "keeping_score", "score", "Keeping score", "6–9"),
    Lesson(8, "domino_tan", "domino", "Domino Tan", "6–9"),
    Lesson(9, "leftovers_and_trumps", "leftovers", "Leftovers and Trumps", "8–10"),
    Lesson(10, "crazy_tan", "crazy", "Crazy Tan", "8–10"),
    Lesson(11, "think_ahead", "think_ahead", "Think ahead", "9+"),
    Lesson(12, "what_are_the_chances", "chances", "What are the chances?", "10+"),
    Lesson(13, "is_it_fair", "fair", "Is it fair?", "11+"),
    Lesson(14, "teach_the_computer", "strategy", "Teach the computer", "10+"),
    Lesson(15, "how_many_ways", "ways", "How many ways?", "10+"),
)
FIRST_INVESTIGATION = 11


def find_lesson(name: int | str) -> Lesson:
    """The lesson with this number or notebook name."""
    text = str(name).strip().lower().removesuffix(".ipynb")
    for lesson in LESSONS:
        if text in (str(lesson.number), f"{lesson.number:02}", lesson.stem, lesson.slug):
            return lesson
    raise ValueError(f"There is no lesson {name!r}. Use a number from 1 to {len(LESSONS)}.")


def make_activity(name: str, level: int | None = None, seed: int | None = None) -> Activity:
    """The activity with this name, or the main one of the lesson with this number."""
    name = str(name).strip().lower()
    if name.isdecimal():
        name = next(iter(find_lesson(name).makers))
    lessons = [lesson for lesson in LESSONS if name.startswith(f"{lesson.topic}.")]
    makers = {key: maker for lesson in lessons or LESSONS for key, maker in lesson.makers.items()}
    if name not in makers:
        from difflib import get_close_matches  # slow to load in a browser, and seldom needed

        nearest = get_close_matches(name[:80], makers, n=3, cutoff=0)
        raise ValueError(f"There is no activity {name[:80]!r}. Nearest: {', '.join(nearest)}.")
    maker = makers[name]
    if isinstance(maker, type) and issubclass(maker, Task):
        return Practice(name, maker, level, seed)
    activity = cast(OpenEnded, maker)(level, seed)
    activity.name = name
    return activity
