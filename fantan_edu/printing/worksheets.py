"""Worksheets and their answer keys, from the same tasks as the screen's problems."""

from fantan_edu.activities.activity import about
from fantan_edu.activities.catalogue import Lesson
from fantan_edu.activities.problem import make_task
from fantan_edu.activities.stage import WIDTH, Stage
from fantan_edu.activities.task import LEVELS, Exercise, Task
from fantan_edu.documents import Block, heading, paragraph
from fantan_edu.printing.figures import figure_bounds, figure_svg
from fantan_edu.printing.typeset import TEXT_WIDTH, Sheet, boxed, figure, space
from fantan_edu.tutor.phrases import Voice

PROBLEMS = 3
_TALLEST_FIGURE = 56


def exercises(lesson: Lesson, level: int, seed: int) -> list[Exercise]:
    """The first problems that this seed gives on screen, leaving out any repeat."""
    kind = next(iter(lesson.makers.values()))
    assert isinstance(kind, type)
    assert issubclass(kind, Task)
    found: dict[tuple[str, str], Exercise] = {}
    for number in range(10 * PROBLEMS):
        task = make_task(kind, level, seed, number)
        exercise = task.on_paper(Stage(Voice("en", task.faces)))
        picture = figure_svg(exercise.figure) if exercise.figure else ""
        found.setdefault((exercise.question, picture), exercise)
        if len(found) == PROBLEMS:
            break
    return list(found.values())


def worksheet(lesson: Lesson, seed: int) -> list[Sheet]:
    """A page for each level, and then the key."""
    title, activity = f"{lesson.number} · {lesson.title}", next(iter(lesson.makers))
    sheets, key = [], [heading(f"Answer key: {title}", 1)]
    for level in LEVELS:
        problems = exercises(lesson, level, seed)
        blocks = [heading(f"{title}  {'●' * level}", 1), paragraph("Name: " + "_" * 32)]
        blocks += [_problem(number, exercise) for number, exercise in enumerate(problems, 1)]
        footer = f"Fan Tan · Lesson {lesson.number}, level {level} · Seed {seed}"
        sheets.append(Sheet(footer, blocks, one_page=True, size=11.5))
        key.append(heading(f"Level {level}: {Voice()(about(activity, f'level_{level}'))}"))
        key.append({"kind": "list", "items": [e.answer for e in problems], "numbered": True})
    return [*sheets, Sheet(f"Fan Tan · Lesson {lesson.number} · Seed {seed}", key)]


def _problem(number: int, exercise: Exercise) -> Block:
    question = paragraph(f"{number}.  {exercise.question}")
    if exercise.figure is None:
        return boxed([question, space(_TALLEST_FIGURE - 8)])
    width = min(TEXT_WIDTH, 1.25 * TEXT_WIDTH * figure_bounds(exercise.figure).w / WIDTH)
    return boxed([question, figure(figure_svg(exercise.figure), width, _TALLEST_FIGURE)])
