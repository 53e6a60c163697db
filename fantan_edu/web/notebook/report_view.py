"""The report's page in a notebook: in a frame, with the kernel to answer it."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from traitlets import Unicode

from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.report.opening import FolderRegister, open_register
from fantan_edu.report.register import Register
from fantan_edu.shipped import PACKAGE
from fantan_edu.web.pages.render import render
from fantan_edu.web.report_page import ReportPage
from fantan_edu.widgets.bundle import joined_module
from fantan_edu.widgets.relayed import RelayedWidget
from fantan_edu.widgets.still import WithStill

_FOLDERS = (Path(__file__).with_name("static"), PACKAGE / "web" / "pages" / "static")


class ReportView(WithStill, RelayedWidget):
    """Puts the page's requests together from their pieces, and answers them."""

    _esm = joined_module("report_widget.js", *_FOLDERS)
    _html = Unicode().tag(sync=True)

    def __init__(self, register: Register) -> None:
        self._page = ReportPage(register)
        # A progress file is made of this computer's records, which a folder's report does not show.
        self._page.can_save = not isinstance(register, FolderRegister)
        self._pieces: dict[str, list[str]] = {}
        self._html = render(
            "report_frame.html",
            language=Page(FolderStore()).settings.language,
            script=joined_module("report_frame.js", *_FOLDERS),
        )
        super().__init__()
        self.layout.width = "100%"
        self.on_msg(self._take)

    def _take(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        id = message["id"]
        self._pieces.setdefault(id, []).append(message["piece"])
        if not message["last"]:
            return
        answer = None
        try:
            answer = self._page.answer(json.loads("".join(self._pieces.pop(id))))
        finally:  # the page must not wait for ever, whatever has gone wrong
            self.send({"id": id, "answer": answer})

    def __repr__(self) -> str:
        return "<Progress report>"


def progress_report(folder: str | Path | None = None) -> ReportView:
    """Show the teacher's report on what each child understands.

    Args:
        folder: A folder or zip of progress files. None means this computer's own records.

    Raises:
        ValueError: `folder` is not a path, or there is nothing at that path.

    Example:
        >>> from fantan_edu import progress_report
        >>> progress_report()
        <Progress report>
    """
    if not isinstance(folder, str | PathLike | None):
        raise ValueError(f'folder must be a path in quotes, such as "class", not {folder!r:.40}.')
    places = [Path(folder).expanduser()] if folder else []
    return ReportView(open_register(places, in_the_room=True))
