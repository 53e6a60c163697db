"""The button in each lesson that makes its PDFs."""

from ipywidgets import HTML, Button, Dropdown

from fantan_edu.activities.catalogue import Lesson, find_lesson
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.widgets.panel import PAPERS, Message, Panel, download_link, labelled, wrapped


class PrintPanel(Panel):
    """Makes a lesson's pages on request, with fresh problems each time."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._paper = Dropdown(options=PAPERS, **labelled("Paper", 160))
        size = {"width": "fit-content", "height": "44px"}
        self._button = Button(description="Make pages to print", layout=size)
        self._button.on_click(lambda _button: self._make())
        self._links, self._message = HTML(), Message()
        row = wrapped(self._button, self._paper)
        super().__init__(f"Printables for lesson {lesson.number}", row, self._message, self._links)

    def _make(self) -> None:
        from fantan_edu.printing.catalogue import Options, for_lesson

        self._message.show("Making the pages…")
        options = Options(self._paper.value, seed=fresh_seed(4))
        try:
            links = [
                download_link(f"{page.name}.pdf", page.title, page.pdf(options))
                for page in for_lesson(self._lesson)
            ]
        except (OSError, RuntimeError) as error:
            self._message.show(f"The pages could not be made: {error}")
            return
        self._message.show("")
        self._links.value = f"<ul>{''.join(links)}</ul>"


def printables(lesson: int | str) -> PrintPanel:
    """A button that makes a lesson's worksheet, answer key, plan and materials as PDFs."""
    return PrintPanel(find_lesson(lesson))
