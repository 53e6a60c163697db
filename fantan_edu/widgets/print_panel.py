"""The button in each lesson that makes its PDFs."""

from base64 import b64encode
from html import escape

from ipywidgets import HTML, Box, Button, Dropdown

from fantan_edu.activities.catalogue import Lesson, find_lesson
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.widgets.panel import Message, Panel


class PrintPanel(Panel):
    """Makes a lesson's pages on request, with fresh problems each time."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._paper = Dropdown(
            options={"A4": "a4", "US Letter": "letter"},
            description="Paper",
            style={"description_width": "initial"},
            layout={"width": "160px", "align_self": "center"},
        )
        size = {"width": "fit-content", "height": "44px"}
        self._button = Button(description="Make pages to print", layout=size)
        self._button.on_click(lambda _button: self._make())
        self._links, self._message = HTML(), Message()
        row = Box([self._button, self._paper], layout={"flex_flow": "row wrap", "grid_gap": "12px"})
        super().__init__(f"Printables for lesson {lesson.number}", row, self._message, self._links)

    def _make(self) -> None:
        from fantan_edu.printing.catalogue import Options, for_lesson

        self._message.show("Making the pages…")
        options = Options(self._paper.value, seed=fresh_seed(4))
        try:
            links = [
                _download_link(f"{page.name}.pdf", page.title, page.pdf(options))
                for page in for_lesson(self._lesson)
            ]
        except (OSError, RuntimeError) as error:
            self._message.show(f"The pages could not be made: {error}")
            return
        self._message.show("")
        self._links.value = f"<ul>{''.join(links)}</ul>"


def _download_link(file_name: str, title: str, pdf: bytes) -> str:
    address = f"data:application/pdf;base64,{b64encode(pdf).decode()}"
    style = "text-decoration:underline;color:var(--jp-content-link-color)"
    return (
        f'<li><a download="{file_name}" href="{address}" style="{style}">{escape(title)}</a></li>'
    )


def printables(lesson: int | str) -> PrintPanel:
    """A button that makes a lesson's worksheet, answer key, plan and materials as PDFs."""
    return PrintPanel(find_lesson(lesson))
