"""Where the teacher's pages are being shown."""

from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.report.register import Register
from fantan_edu.web.pages.render import render


class Venue(NamedTuple):
    """What differs between Jupyter, the site and the live class.

    Addresses start from the front page, which `home` leads to from the guide's top. `play` comes
    before a link's fields. The Tablets button posts to `send` with `form_token`; on the site,
    which has no server, `python` says where the page finds Python to make a QR code instead.
    `register` opens the class's records. Only the pages under `standing/` read them, so every
    other page can be projected. A live class has a page on which to pool an `experiment`.
    """

    home: str = "../"
    theme: str = "light"
    play: str = "#"
    send: str = ""
    form_token: str = ""
    python: dict[str, str] | None = None
    register: Callable[[], Register] | None = None
    experiment: str = ""

    def page(self, template: str, path: str, **values: object) -> bytes:
        """The page at this path in the guide, with links that lead up from there."""
        top = "../" * path.count("/")
        places = {"top": top, "home": top + self.home, "venue": self, "theme": self.theme}
        return render(template, **places, **values).encode()
