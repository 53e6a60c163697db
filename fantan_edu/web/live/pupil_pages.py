"""All that a pupil's device can reach: one page and its socket, beside the lessons' files."""

import re

from tornado.web import HTTPError

from fantan_edu.stage.encoder import Message
from fantan_edu.tutor.phrases import say, say_plural
from fantan_edu.web.handlers.sockets import MESSAGES_A_SECOND, CloseCode
from fantan_edu.web.live import limits
from fantan_edu.web.live.auth import PupilHandler
from fantan_edu.web.live.device import Device
from fantan_edu.web.live.sockets import ClassSocket
from fantan_edu.web.pages.render import render

_DEVICE_ID = re.compile(r"[0-9a-f]{32}")
_WAITING = 429  # the status of an address that has given too many wrong codes


class PupilPageHandler(PupilHandler):
    """Serves the one page that every pupil's device loads."""

    def get(self, typed: str) -> None:
        code = self.school.access.code
        if typed != code:
            self.redirect(f"/{code}")
            return
        refusals = {
            _WAITING: say("Too many wrong codes. Wait a minute, then try again."),
            "blocked": say(
                "This network is blocking the class. Put your hand up. (Teacher: "
                "ask IT to allow WebSockets to this address.)"
            ),
            CloseCode.TOO_BIG: say_plural(
                "That was too long to send. The limit is {count} byte.",
                "That was too long to send. The limit is {count} bytes.",
                count=limits.MAX_MESSAGE_BYTES,
            ),
            CloseCode.TOO_FAST: say(
                "Too many taps at once. The limit is {limit} a second.", limit=MESSAGES_A_SECOND
            ),
            CloseCode.FULL: say_plural(
                "The class is full. The limit is {count} device.",
                "The class is full. The limit is {count} devices.",
                count=limits.device_limit(),
            ),
        }
        self.note_admitted()
        self.set_header("Content-Security-Policy", "script-src 'self'; object-src 'none'")
        look = {"language": "en", "theme": "auto"}
        self.finish(render("live/pupil.html", root=f"/{code}/", refusals=refusals, **look))


class PupilSocket(PupilHandler, ClassSocket):
    """The WebSocket of a pupil's page.

    `device` is a secret of the page's own making, by which it finds its place again.

    A new tab tries the secret of the browser's last tab, as `inherited`. It is turned away if that
    tab is still open, and then gives that secret as its `sibling`.
    """

    _device: Device | None = None

    def prepare(self) -> None:
        super().prepare()
        if not _DEVICE_ID.fullmatch(self.get_query_argument("device", "")):
            raise HTTPError(400, reason="A socket needs a device of 32 hexadecimal digits")

    def opened(self) -> None:
        id, devices = self.get_query_argument("device"), self.room.devices
        here = {device.id for device in devices.connected}
        if id in here and self.get_query_argument("inherited", ""):
            self.hang_up(CloseCode.REPLACED)
        elif len(here - {id}) >= limits.device_limit():
            self.hang_up(CloseCode.FULL)
        else:
            self._device = devices.connect(id, self)
            self._device.sibling = self.get_query_argument("sibling", "")

    def take(self, event: Message) -> None:
        if self._device:
            self.room.devices.receive(self._device, event)

    def closed(self) -> None:
        if self._device:
            self.room.devices.disconnect(self._device, self)
