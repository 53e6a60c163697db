"""The report in a live class, where a group can be sent its activity."""

import asyncio
import json
from collections.abc import Sequence
from urllib.parse import urlencode

from tornado.http1connection import HTTP1Connection
from tornado.web import stream_request_body

from fantan_edu.documents import Block
from fantan_edu.progress.findings import Findings
from fantan_edu.report import class_page
from fantan_edu.report.groups import Group, groups
from fantan_edu.web.live import tiles
from fantan_edu.web.live.limits import MAX_REPORT_REQUEST_BYTES, REPORT_REQUEST_SECONDS
from fantan_edu.web.live.teacher_pages import TeacherPage
from fantan_edu.web.pages.render import render
from fantan_edu.web.report_page import Answer, ReportPage, Request, changes_records


class _GroupedReport(ReportPage):
    """Remembers the groups that it has shown."""

    shown: Sequence[Group] = ()

    def class_report(self, everyone: Sequence[Findings], most: int) -> list[Block]:
        self.shown = groups(everyone, most)
        return super().class_report(everyone, most)


@stream_request_body
class ClassReportHandler(TeacherPage):
    """The page, and the answers to what its script asks.

    The body is streamed so that the token is checked first, and she alone may send large files.
    """

    def prepare(self) -> None:
        super().prepare()
        self._body = bytearray()
        if isinstance(connection := self.request.connection, HTTP1Connection):
            connection.set_max_body_size(MAX_REPORT_REQUEST_BYTES)
            connection.set_body_timeout(REPORT_REQUEST_SECONDS)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def get(self) -> None:
        if self.is_of_this_class():
            address = "report?" + urlencode({"for_class": self.school.room.class_id})
            learner = self.get_query_argument("learner", "")
            self.show("report", config={"address": address, "learner": learner})

    async def post(self) -> None:
        try:
            request = await asyncio.to_thread(json.loads, self._body)
        except ValueError:
            request = None
        if not isinstance(request, dict):
            self.refuse("The report takes one JSON object.", 400)
        try:
            if changes_records(request):
                await self.school.wait_until_saved()
            else:
                await self.school.store.settle()
            self.check_class()
        except ValueError as error:
            self.finish({"problem": str(error)})
        else:
            self.finish(await self._answer(request))

    async def _answer(self, request: Request) -> Answer:
        page = _GroupedReport(self.register)
        try:
            # Not on this thread, because the children are still tapping.
            answer = await asyncio.to_thread(page.answer, request)
        finally:
            self.school.room.members.follow_roster()
        if page.register.class_id == self.school.room.class_id:
            answer["group_buttons"] = self._buttons(page.shown)
        return answer

    def _buttons(self, shown: Sequence[Group]) -> dict[int, str]:
        """The buttons of each group that has anyone on the class's list, by its number."""
        members, buttons = self.school.room.members, {}
        for number, group in enumerate(shown, start=1):
            parts = [([*filter(members.named, part.names)], part.step) for part in group.parts]
            if parts := [(to, step) for to, step in parts if to]:
                buttons[number] = render(
                    "live/group_buttons.html", number=number, parts=parts, tiles=tiles
                )
        return buttons


class CsvHandler(TeacherPage):
    """The class's spreadsheet, at an address that a link or a script can use."""

    async def get(self) -> None:
        if not self.is_of_this_class():
            return
        register = self.register
        await self.school.store.settle()
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", 'attachment; filename="fan-tan-report.csv"')
        self.finish(
            await asyncio.to_thread(lambda: class_page.as_csv(register.read()[0], register.title))
        )
