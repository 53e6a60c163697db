"""The lessons' typed questions, by the names that a lesson's page knows them by."""

from importlib import import_module

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.engine.rules import check_choice
from fantan_edu.practice.typed_question import TypedQuestion


def find_question(topic: str, name: str) -> tuple[str, TypedQuestion]:
    """A question of the lesson with this topic, and its name as that lesson spells it."""
    slug = next(lesson.slug for lesson in LESSONS if lesson.topic == topic)
    questions = import_module(f"fantan_edu.course.{slug}.questions").QUESTIONS
    name = check_choice("question", name, tuple(questions))
    return name, questions[name]
