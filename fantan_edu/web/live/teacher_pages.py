"""The teacher's pages: her class, its list and cards, the projector and the guide."""

import asyncio
from mimetypes import guess_type
from typing import Any
from urllib.parse import urlencode

import segno
from tornado.web import HTTPError

from fantan_edu.class_lists.reading import list_text
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.documents import as_html
from fantan_edu.report.opening import WorkspaceRegister
from fantan_edu.report.register import Register
from fantan_edu.table.games import GAMES
from fantan_edu.table.seat_choices import FACES_NAMES, HELP_NAMES
from fantan_edu.tutor.phrases import Phrase
from fantan_edu.web.links import Link
from fantan_edu.web.live import tiles
from fantan_edu.web.live.auth import TeacherHandler
from fantan_edu.web.live.put_away import MAX_PUT_AWAY
from fantan_edu.web.live.put_away_list import list_put_away
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.render import render
from fantan_edu.web.pages.venue import Venue

_DIALOGS = ("send", "seat", "project", "child", "learner", "delete", "put_away")


class TeacherPage(TeacherHandler):
    """The base of the teacher's pages, which are about the class that is in the room."""

    def prepare(self) -> None:
        super().prepare()
        self.school.room.members.follow_roster()

    @property
    def register(self) -> Register:
        return WorkspaceRegister(self.school.storage).of_class(self.school.room.class_id)

    def check_class(self) -> None:
        """Raises ValueError if this comes from a page that was opened for another class."""
        class_id = self.school.room.class_id
        if self.get_argument("for_class", class_id) != class_id:
            raise ValueError(
                f"Nothing was done, because {self.school.title} is in the room now, and this page "
                "is of another class. Reload it."
            )

    def is_of_this_class(self) -> bool:
        """If the link came from another class's page, this shows a page that says so."""
        try:
            self.check_class()
        except ValueError as error:
            self.show("another_class", problem=str(error))
            return False
        return True

    def show(self, template: str, **values: Any) -> None:
        self.set_header("Cache-Control", "no-store")
        school = self.school
        self.finish(render(f"live/{template}.html", school=school, room=school.room, **values))


class PageHandler(TeacherPage):
    """Serves her main page, the projector's page, the class list or the picture cards."""

    def get(self, name: str) -> None:
        room = self.school.room
        qr = segno.make(self.school.join_addresses[0], micro=False)
        self.show(
            name or "teacher",
            qr=qr.svg_data_uri(scale=8, border=2, light="#fff"),
            names=list_text([child.name for child in room.members.children])
            if name == "list"
            else "",
            groups=room.roster.groups(room.class_id) if name == "list" else [],
        )


class DialogHandler(TeacherPage):
    """A form to show over her page. `to` names the children that it is about."""

    async def get(self, name: str) -> None:
        if name not in _DIALOGS:
            raise HTTPError(404)
        try:
            self.check_class()
            await self._show_dialog(name)
        except ValueError as error:
            self.show("dialog_problem", problem=str(error))

    async def _show_dialog(self, name: str) -> None:
        room, to = self.school.room, self.get_query_arguments("to")
        values: dict[str, Any] = {"to": to, "lessons": LESSONS, "games": GAMES, "tiles": tiles}
        if name == "child":
            if not (to and (child := room.members.named(to[0]))):
                raise HTTPError(404)
            values.update(
                child=child, faces=_in_english(FACES_NAMES), help_levels=_in_english(HELP_NAMES)
            )
        elif name == "put_away":
            values.update(batches=await list_put_away(room), most=MAX_PUT_AWAY)
        elif name in ("learner", "delete"):
            await self.school.store.settle()
            values.update(await asyncio.to_thread(self._about_records, name, *to[:1]))
        self.show(f"dialog_{name}", **values)

    def _about_records(self, dialog: str, name: str | None = None) -> dict[str, Any]:
        register = self.register
        if dialog == "learner":
            if name not in (names := register.names()):
                raise ValueError(f"There is no child of that name in {register.title} now.")
            return {"name": name, "names": names}
        plan = register.plan_deleting_all() if name is None else register.plan_deletion(name)
        return {"plan": plan, "listing": as_html(plan.listing())}


class ClassGuideHandler(TeacherPage):
    """Serves the teacher guide, with buttons that send work to this class."""

    async def get(self, path: str) -> None:
        path, register = path or "index.html", self.register
        shown = urlencode({"class": self.school.room.class_id, "title": self.school.title})
        venue = Venue(
            play="play?",
            send="send",
            register=lambda: register,
            class_script=f"static/follow_class.js?{shown}",
            experiment="experiment",
        )
        make = guide_pages(venue).get(path)
        if make is None:
            raise HTTPError(404)
        self.set_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.finish(await asyncio.to_thread(make))


class TrialHandler(TeacherPage):
    """Where the guide's links lead: the mat, or a lesson for her to try."""

    def get(self) -> None:
        try:
            Link.parse(self.request.query).activity()
        except ValueError as error:
            self.refuse(str(error), 400)
        self.finish(render("play.html", root="/teacher/", language="en", theme="auto"))


def _in_english(names: dict[str, Phrase]) -> list[tuple[str, str]]:
    """Each choice, with the words that a game's set-up has for it."""
    return [(choice, name.text) for choice, name in names.items()]
