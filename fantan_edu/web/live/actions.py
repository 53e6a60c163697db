"""What the teacher can do, each as one POST to `/teacher/ACTION` with a form's fields."""

import asyncio
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from tornado.web import HTTPError

from fantan_edu.art.cards import FACES
from fantan_edu.class_lists.saving import save_list
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice, check_number
from fantan_edu.records.classes import checked_title, set_title
from fantan_edu.report.register import Register
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.web.links import Link
from fantan_edu.web.live.asking import AskingPage
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.controls import TeacherControls, check_sendable
from fantan_edu.web.live.interruptions import Interruptions
from fantan_edu.web.live.list_form import ListForm
from fantan_edu.web.pages.render import macros, render

_LINK_FIELDS = ("play", "level", "lang", "code", "cards", "house")
_FIELDS = {"rename": "name", "move": "class", "join": "other"}  # beside `to`, which is the child


class ActionHandler(AskingPage):
    """Carries out one of the teacher's actions. `_do` has a case for each.

    Answers `{}`, or status 400 and a `problem` to show. A plain form goes to the projector.

    An answer may have a `message` that says what was done, or a `dialog` to show.
    """

    def get(self, action: str) -> None:
        """The question before sending a `link`, for a button on another server's page."""
        if action != "send":
            raise HTTPError(405)
        if not self.get_argument("link", ""):  # the question's page has been loaded again
            self.redirect("/teacher/")
            return
        try:
            self.ask(action, self._interrupted_by(action))
        except ValueError as error:
            self.refuse(str(error), 400)

    async def post(self, action: str) -> None:
        self._answer: dict[str, str] = {}
        try:
            if action != "change-class":
                self.check_class()
            if self.must_ask and (lines := self._interrupted_by(action)):
                self.ask(action, lines)
                return
            await self._do(action)
        except (ValueError, OSError) as error:
            self.set_status(400)
            self.finish({"problem": str(error)})
            return
        await self.school.store.settle()
        if self.is_plain_form:
            self.redirect("/teacher/projector", status=303)
        else:
            self.finish(self._answer)
        if action == "stop":
            self.school.stopped = True
            self.settings["sockets"].sweep()  # which tells her open pages
            self.settings["stopping"].set()

    def _interrupted_by(self, action: str) -> list[str]:
        room = self.school.room
        would = Interruptions(room)
        match action:
            case "send":
                check_sendable(link := self._link())
                return would.send(link, self._children())
            case "seat":
                return would.seat(self._children())
            case "bring-back":
                games = self.get_arguments("game")
                return would.bring_back(TeacherControls(room).children_of_games(games))
            case "move":
                moving = room.members.named(self.get_argument("to", ""))
                return would.take_off_list([moving] if moving else [])
            case "save-list":
                leaving = (room.members.with_id(it.id) for it in self._list_form().leaving)
                return would.take_off_list([*filter(None, leaving)])
            case "change-class" if self.get_argument("class", "") == room.class_id:
                return []
            case "change-class" | "add-class" | "remove-class":
                return would.change_class()
        without_fields = {
            "project": would.project,
            "end-projecting": would.end_projecting,
            "end-tables": would.end_tables,
            "ask-who": would.ask_who,
            "change-code": would.change_code,
            "stop": would.stop,
        }
        return without_fields[action]() if action in without_fields else []

    async def _do(self, action: str) -> None:
        school, room = self.school, self.school.room
        controls = TeacherControls(room)
        match action:
            case "send":
                controls.send(self._link(), self._children())
            case "pause" | "resume":
                controls.pause(action == "pause")
            case "seat":
                seats, most = (self._count(name, MAX_PLAYERS) for name in ("seats", "children"))
                same_deal = bool(self.get_argument("same_deal", ""))
                controls.seat(self._link(), self._children(), seats, most, same_deal)
            case "end-tables":
                controls.end_tables()
            case "bring-back":
                controls.bring_back(self.get_arguments("game"))
            case "allow-move" | "refuse-move":
                if len(children := self._children()) != 1:
                    raise ValueError("Say which child with one `to`.")
                request = room.devices.requests.find(children[0], self.get_argument("request", ""))
                if action == "allow-move":
                    controls.allow_move(request)
                else:
                    room.devices.refuse(request)
            case "to-computer" | "to-child":
                for child in self._children():
                    room.tables.hand_over(child, action == "to-computer")
            case "project":
                link = self._link()
                room.projection.start(link.play, link.level)
            case "end-projecting":
                room.projection.end()
            case "adjust":
                choices = {"lang": LANGUAGES, "cards": FACES, "help": HELP_LEVELS}
                chosen = [self._choice(name, among) for name, among in choices.items()]
                for child in self._children():
                    controls.adjust(child, *chosen)
            case "visited":
                for child in self._children():
                    controls.note_visit(child)
            case "ask-who":
                room.devices.swap_tablets()
            case "preview-list":
                self._preview(self._list_form())
            case "save-list":
                await self._save_list()
            case "rename" | "move" | "join":
                change = {"rename": Register.rename, "move": Register.move, "join": Register.join}
                name, value = self.get_argument("to", ""), self.get_argument(_FIELDS[action], "")
                await self._change_records(partial(change[action], self.register, name, value))
            case "part":
                await self._change_records(partial(self.register.part, self.get_argument("to", "")))
            case "remove-class":
                title = school.title
                await school.remove_class()
                self._answer["message"] = f"Removed {title}. This is {school.title}."
            case "add-class":
                await school.add_class(self.get_argument("title", ""))
            case "change-class":
                await school.change_class(self.get_argument("class", ""))
            case "change-code":
                school.change_code()
            case "delete":
                await self._delete()
            case "stop":
                await school.wait_until_saved()
                self._answer["stopped"] = str(macros("live/parts.html").stopped())
            case _:
                raise HTTPError(404)

    def _link(self) -> Link:
        """A whole `link`, or else its fields one by one."""
        fields = {name: ",".join(filter(None, self.get_arguments(name))) for name in _LINK_FIELDS}
        built = urlencode({name: value for name, value in fields.items() if value})
        return Link.parse(self.get_argument("link", "").rpartition("#")[2] or built)

    def _children(self) -> list[Child]:
        room, children = self.school.room, []
        for name in self.get_arguments("to"):
            if not (child := room.members.named(name)):
                raise ValueError(f"{name[:40]} is not on this class's list.")
            if child not in children:
                children.append(child)
        return children

    def _count(self, name: str, most: int) -> int:
        typed = self.get_argument(name, "") or "0"
        return check_number(name, int(typed) if typed.isdecimal() else typed, 0, most)

    def _choice(self, name: str, choices: tuple[str, ...]) -> str:
        typed = self.get_argument(name, "")
        return typed and check_choice(name, typed, choices)

    def _list_form(self) -> ListForm:
        # Not stripped, since a tab may stand before an empty first cell.
        return ListForm(self.school.room, lambda name: self.get_arguments(name, strip=False))

    def _preview(self, form: ListForm) -> None:
        title = self.get_argument("title", self.school.title)
        self._answer["dialog"] = render("live/dialog_list.html", form=form, title=title)

    async def _save_list(self) -> None:
        room, storage = self.school.room, self.school.storage
        form = self._list_form()
        if form.is_out_of_date:
            self._preview(form)
            return
        entries = form.entries()
        title = checked_title(storage, self.get_argument("title", self.school.title), room.class_id)
        busy = {child.id for child in room.members.children if child.device}

        def save() -> str:
            save_list(room.roster, room.class_id, entries, busy)
            set_title(storage, room.class_id, title)
            return f"Saved the list of {title}."

        await self._change_records(save)

    async def _delete(self) -> None:
        register, name = self.register, self.get_argument("to", None)
        if self.get_argument("sure", "") != "yes":
            raise ValueError("Deleting needs sure=yes.")
        agreed = self.get_arguments("agreed")

        def delete() -> str:
            plan = register.plan_deleting_all() if name is None else register.plan_deletion(name)
            if agreed and not {*plan.ids} <= {*agreed}:
                raise ValueError(
                    "The class has changed since this was asked. Close it and ask again."
                )
            return register.delete(plan)

        await self._change_records(delete)

    async def _change_records(self, change: Callable[[], str]) -> None:
        """Change who is in the class, once all the work that is waiting has been saved."""
        await self.school.wait_until_saved()
        try:
            self._answer["message"] = await asyncio.to_thread(change)
        finally:
            self.school.room.members.follow_roster()
