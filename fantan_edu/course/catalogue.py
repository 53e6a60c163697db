"""The lessons in order, and their activities by name."""

from importlib import import_module
from operator import attrgetter
from pkgutil import iter_modules
from typing import cast

from fantan_edu import course
from fantan_edu.course.lesson import Lesson, OpenEnded, is_task
from fantan_edu.practice.practice import Practice
from fantan_edu.stage.activity import Activity

# Every folder here is a lesson, and its record's stem begins with its number.
_FOLDERS = [found.name for found in iter_modules(course.__path__) if found.ispkg]
LESSONS: tuple[Lesson, ...] = tuple(
    sorted(
        (import_module(f"{course.__name__}.{folder}").LESSON for folder in _FOLDERS),
        key=attrgetter("stem"),
    )
)
LESSON_OF = {step.activity: lesson for lesson in LESSONS for step in lesson.steps}
ABOUT = {name: about for lesson in LESSONS for name, about in lesson.activities.items()}
JOURNAL_HEADINGS = {name: words for lesson in LESSONS for name, words in lesson.journal.items()}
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
    if is_task(maker):
        activity: Activity = Practice(name, maker, level, seed)
    else:
        activity = cast(OpenEnded, maker)(level, seed)
    activity.name, activity.about = name, ABOUT[name]
    activity.skill = next(step.skill for step in lessons[0].steps if step.activity == name)
    return activity
