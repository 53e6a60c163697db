"""Where the teacher's pages are being shown."""

from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.report.register import Register
from fantan_edu.web.pages.render import render


class Venue(NamedTuple):
    """What differs between Jupyter, the site and the live class.

    Attributes:
        home: The address of the front page, from the guide's top folder. The other addresses
            start from the front page.
        play: What goes in front of a link's fields to make its address.
        send: Where the Tablets button posts a link, together with `form_token`.
        starts_class: Whether that post starts a live class, if none is running.
        python: On the site, which has no server, where the page finds Python to make a QR code.
        register: Opens the class's records. Only the pages under `standing/` read them, so
            every other page is safe to project.
        class_script: A script that reloads those pages when the live class changes.
        experiment: The live class's page on which the children's results are pooled.
    """

    home: str = "../"
    theme: str = "light"
    play: str = "#"
    send: str = ""
    form_token: str = ""
    starts_class: bool = False
    python: dict[str, str] | None = None
    register: Callable[[], Register] | None = None
    class_script: str = ""
    experiment: str = ""

    def page(self, template: str, path: str, **values: object) -> bytes:
        """The page at this path in the guide, with links that lead up from there."""
        top = "../" * path.count("/")
        places = {"top": top, "home": top + self.home, "venue": self, "theme": self.theme}
        return render(template, **places, **values).encode()
