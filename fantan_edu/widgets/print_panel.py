"""The button in each lesson that makes its PDFs."""

from ipywidgets import HTML, Dropdown

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.lesson import Lesson
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.printing.language_choices import language_choices
from fantan_edu.widgets.panel import (
    PAPERS,
    Message,
    Panel,
    button,
    download_link,
    labelled,
    wrapped,
)


class PrintPanel(Panel):
    """Makes a lesson's pages on request, with fresh problems each time."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self.part = lesson, Part(PartKind.PRINTABLES, "", {"lesson": lesson.number})
        self._paper = Dropdown(options=PAPERS, **labelled("Paper", 160))
        languages = [(label, code) for code, label in language_choices().items()]
        self._language = Dropdown(options=languages, **labelled("Language", 260))
        self._links, self._message = HTML(), Message()
        make = button("Make pages to print", self._make, width="fit-content")
        row = wrapped(make, self._paper, self._language)
        super().__init__(f"Printables for lesson {lesson.number}", row, self._message, self._links)

    def _make(self) -> None:
        from fantan_edu.printing.catalogue import Options, for_lesson

        self._message.show("Making the pages…")
        options = Options(self._paper.value, fresh_seed(4), self._language.value)
        try:
            links = [
                download_link(page.file_name(options), page.title, page.pdf(options))
                for page in for_lesson(self._lesson)
            ]
        except (OSError, RuntimeError, ValueError) as error:
            self._message.show(f"The pages could not be made: {error}")
            return
        self._message.show("")
        self._links.value = f"<ul>{''.join(links)}</ul>"


def printables(lesson: int | str) -> PrintPanel:
    """Show a button that makes a lesson's plans, worksheets, keys and cards as PDFs.

    Args:
        lesson: The lesson's number, or the name of its notebook.

    Raises:
        ValueError: There is no such lesson.

    Example:
        >>> from fantan_edu import printables
        >>> printables(3)
        <Printables for lesson 3>
    """
    return PrintPanel(find_lesson(lesson))
