"""The lessons' typed questions, by the names that a lesson's page and its journal know them by."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.engine.rules import check_choice
from fantan_edu.practice.typed_question import TypedQuestion


def find_question(topic: str, name: str) -> tuple[str, TypedQuestion]:
    """A question of the lesson with this topic, and its name as that lesson spells it."""
    questions = _questions(lesson_with(topic).slug)
    name = check_choice("question", name, tuple(questions))
    return name, questions[name]


def questions_of(lesson: Lesson) -> dict[str, TypedQuestion]:
    """A lesson's questions, by their names in its journal."""
    return {name_in_journal(lesson.topic, name): it for name, it in _questions(lesson.slug).items()}


def name_in_journal(topic: str, question: str) -> str:
    """
    >>> name_in_journal("ways", "ace last")
    'ways.ace_last'
    """
    return f"{topic}.{question.replace(' ', '_')}"


def lesson_with(topic: str) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.topic == topic)


@cache
def _questions(slug: str) -> dict[str, TypedQuestion]:
    module = f"fantan_edu.course.{slug}.questions"
    return import_module(module).QUESTIONS if find_spec(module) else {}
