"""The start page's Reset and Put back, and the JupyterLab tabs that they must not overlook."""

import asyncio
import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlencode

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.websocket import WebSocketMixin
from jupyter_server.utils import url_path_join
from tornado.web import authenticated
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fantan_edu.tutor.phrases import say
from fantan_edu.web.jupyter import backups
from fantan_edu.web.jupyter.notebook_copies import find_stem, shipped_stems
from fantan_edu.web.jupyter.start_page import START, StartHandler, WorkspaceHandler

SECONDS_TO_SAVE = 5


class LabTabSocket(WebSocketMixin, WebSocketHandler, WorkspaceHandler):
    """A JupyterLab tab. It sends the paths of its unsaved notebooks whenever they change."""

    tabs: ClassVar[set["LabTabSocket"]] = set()

    @ws_authenticated
    async def get(self) -> None:
        self._marks: dict[str, ExitStack] = {}
        await super().get()

    def open(self, *arguments: Any, **options: Any) -> None:
        super().open(*arguments, **options)
        self.tabs.add(self)

    def on_message(self, message: str | bytes) -> None:
        paths = json.loads(message)
        self._mark({stem for stem in shipped_stems() if self._path(stem) in paths})

    def on_close(self) -> None:
        self.tabs.discard(self)
        self._mark(set())

    def ask_to(self, action: str, stem: str) -> None:
        """Have the tab `save` or `reload` a notebook, if it has that one open."""
        with suppress(WebSocketClosedError):
            self.write_message({"action": action, "path": self._path(stem)})

    def _mark(self, unsaved: set[str]) -> None:
        for stem in self._marks.keys() - unsaved:
            self._marks.pop(stem).close()
        for stem in unsaved - self._marks.keys():
            self._marks[stem] = ExitStack()
            self._marks[stem].enter_context(backups.marked_unsaved(stem, self.notebooks_home))

    def _path(self, stem: str) -> str:
        return (self.notebooks_home / f"lessons/{stem}.ipynb").relative_to(self.root).as_posix()


class ResetHandler(StartHandler):
    """Resets the `lesson` that the start page has asked about, or puts a `backup` back."""

    @authenticated
    async def post(self) -> None:
        home, name = self.notebooks_home, self.get_body_argument("backup", "")
        backup = {each.path.name: each for each in backups.list_backups(home)}.get(name)
        try:
            if backup:
                change = partial(backups.restore_backup, backup, home)
                await self._replace(backup.stem, change, "restored")
            elif name:
                self.show(say("Nothing was changed, because that backup is no longer there."))
            else:
                stem = find_stem(self.get_body_argument("lesson"))
                await self._replace(stem, partial(backups.reset_copy, stem, home), "was_reset")
        except backups.UnsavedEditsError:
            self.show(
                say(
                    "Nothing was changed, because a JupyterLab tab has edits to this notebook that "
                    "it could not save. Save it or close it there, and try again."
                )
            )
        except (ValueError, OSError) as error:
            self.show(say("The notebook was not changed: {cause}", cause=str(error)))

    async def _replace(self, stem: str, change: Callable[[], Path | None], outcome: str) -> None:
        """Have open tabs save first, and show the new notebook afterwards."""
        for tab in LabTabSocket.tabs:
            tab.ask_to("save", stem)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SAVE):
                while backups.has_unsaved_edits(stem, self.notebooks_home):
                    await asyncio.sleep(0.05)
        kept = change()
        for tab in LabTabSocket.tabs:
            tab.ask_to("reload", stem)
        # The result has an address of its own, so reloading it changes nothing.
        query = urlencode({outcome: stem, "kept": kept.name if kept else ""})
        self.redirect(f"{url_path_join(self.base_url, START)}?{query}", status=303)
