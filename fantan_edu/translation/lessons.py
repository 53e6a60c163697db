"""The messages in the lessons' notebooks: all that their pages show, in the order of the page."""

from collections.abc import Iterator

from babel.messages import Message

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.outline import STEMS, PageStep, outline
from fantan_edu.course.write_up import question_lists
from fantan_edu.translation.markdown import in_markdown


def messages() -> Iterator[Message]:
    """Each heading, each paragraph, and the label of each button that reveals a chart."""
    for name, stem in STEMS.items():
        for step in outline(name).steps:
            yield from in_markdown("\n\n".join(_blocks(step)), f"lessons/{stem}.ipynb")
    # The site's Python prints these in a write-up, and is sent only its own modules' messages.
    for lesson in LESSONS:
        for questions in question_lists(lesson).values():
            yield from in_markdown(questions, "fantan_edu/course/write_up.py")


def _blocks(step: PageStep) -> list[str]:
    buttons = [step.parts[at].arguments["reveal"] for at in step.to_reveal]
    return [it for it in (step.heading, *step.lead, *buttons, *step.after) if isinstance(it, str)]
